"""Easy and Normal: they judge each move by the table it leaves, and look no further."""

from ..chance import mix
from ..native import const
from ..player import THINKING
from . import view as table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

_SURE = const(16)  # chances are in sixteenths, so a move's value is in 256ths of a point
_USUAL_RISK = const(6)
_WHIM = const(16)
_BEGINNERS_WHIM = const(500)


def choose(view: bytearray, beginner: bool, seed: int, among: "bytes | bytearray" = b"") -> "Iterator[int]":
    """Yield THINKING, then the move: any that fits, or one of those `among`. It never forfeits a card."""
    seat, players = view[table.MOVER], view[table.PLAYERS]
    lines = range(players + 1)
    to_come = 7 - view[table.TURNS] // players  # the mover's cards, after this one
    # High cards are worth keeping at a crowded table. In a duel, and for a beginner, they go first.
    thrift = to_come * (-2 if beginner else 5 * players - 12)
    grips = []
    for line in lines:
        grips.append(_grip(view, seat, line, to_come))
        yield THINKING
    hand = view[table.HANDS + seat]
    choice = table.ASIDE << 3 | min(bit for bit in range(8) if hand >> bit & 1)
    best = -0xFFFF
    after = bytearray(view)
    for line in lines:
        cards = table.fitting(view, seat, line)
        if among:
            cards = sum(1 << (move & 7) for move in among if move >> 3 == line)
        worths: "list[int]" = []
        for bit in range(8):
            if cards >> bit & 1:
                move = line << 3 | bit
                after[:] = view
                table.make_move(after, move)
                if not worths:
                    worths = [
                        _glance(view, after, at) if beginner else _prospect(after, at, to_come)
                        for at in lines
                    ]
                    yield THINKING
                value = mix(seed, move) % (_BEGINNERS_WHIM if beginner else _WHIM) - thrift * bit
                for at in lines:
                    value += worths[at] * (_grip(after, seat, at, to_come) if at == line else grips[at])
                if value > best:
                    best, choice = value, move
                yield THINKING
    yield choice


def _grip(view: bytearray, seat: int, line: int, to_come: int) -> int:
    """Return how much of a line's worth a seat can count on, less what its rivals can."""
    players = view[table.PLAYERS]
    rival = 0
    for other in range(players):
        if other != seat:
            rival = max(rival, table.total(view, other, line))
    lead = _SURE * (table.total(view, seat, line) - rival) // (1 + 3 * to_come)
    return max(-_SURE, min(lead, _SURE)) + 4 * (players - 2)  # one rival's gain hurts less among many


def _glance(view: bytearray, after: bytearray, line: int) -> int:
    """Return a line's worth to a beginner, who sees no bomb coming until the last two cards."""
    if view[table.TURNS] >= 6 * view[table.PLAYERS]:
        return _SURE * table.worth(after, line)
    return _SURE * (view[table.FRONTS + line] if view[table.LONGEST_EXPLODES] else table.worth(view, line))


def _prospect(view: bytearray, line: int, to_come: int) -> int:
    """Return what a line is likely to be worth, given the risk that it explodes (E7, E8)."""
    length = view[table.LENGTHS + line]
    if view[table.LONGEST_EXPLODES]:
        others = max(view[table.LENGTHS + at] for at in range(view[table.PLAYERS] + 1) if at != line)
        risk = _SURE * (2 * (length - others) + 1) // (2 + 5 * to_come)
    else:
        risk = _SURE if length > 7 else _SURE * (2 * length + to_come - 15) // (2 + to_come)
    return _SURE * view[table.FRONTS + line] - 9 * max(0, min(_USUAL_RISK + risk, _SURE))
