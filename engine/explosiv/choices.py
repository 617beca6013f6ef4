"""What those who look ahead share: a seat's moves, its margin, and the ways to think.

Forfeiting a card (E9) comes to the same on any line that refuses it, so a search counts it as one move:
setting the card aside.
"""

from .. import modules
from ..native import const
from . import view as table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_PACKAGE = const("engine.explosiv.")
_thinkers = modules.borrowed(_PACKAGE + "instinct", _PACKAGE + "search", _PACKAGE + "solver")
_latest = ""


def thinker(name: str) -> "Any":
    """Return the module `instinct`, `search` or `solver`. The heap has room for one of them at a time."""
    global _latest
    if name != _latest:
        _latest = name
        _thinkers.give_back()
    return modules.load(_PACKAGE + name)


def as_searched(view: bytearray, move: int) -> int:
    line, number = table.line_of(move), table.number_of(move)
    if line != table.ASIDE and table.obstacle(view, view[table.MOVER], number, line):
        return table.move_of(table.ASIDE, number)
    return move


def as_played(view: bytearray, move: int) -> int:
    """Turn a move of a search's into one that the rules accept."""
    seat, number = view[table.MOVER], table.number_of(move)
    if table.line_of(move) != table.ASIDE or table.is_stuck(view, seat):
        return move
    line = 0
    while not table.obstacle(view, seat, number, line):
        line += 1
    return table.move_of(line, number)


def distinct_moves(view: bytearray) -> bytearray:
    """Return the legal moves, with one forfeit for each card that can be forfeited. Those come last."""
    seat = view[table.MOVER]
    hand = everywhere = view[table.HANDS + seat]
    moves = bytearray()
    for line in range(view[table.PLAYERS] + 1):
        cards = table.fitting(view, seat, line)
        everywhere &= cards
        _add(moves, line, cards)
    fitting = len(moves)
    if view[table.STRICT] or not fitting:
        _add(moves, table.ASIDE, hand ^ everywhere)
        for index in range(fitting, len(moves)):
            moves[index] = as_played(view, moves[index])
    return moves


def margin(view: bytearray, seat: int) -> int:
    """Return a seat's points less those of its strongest rival, if the round were scored as it lies."""
    points = [0] * view[table.PLAYERS]
    for line in range(view[table.PLAYERS] + 1):
        leader = table.leader(view, line)
        if leader != table.NO_SEAT:
            points[leader] += table.worth(view, line)
    return points.pop(seat) - max(points)


def _add(moves: bytearray, line: int, cards: int) -> None:
    for bit in range(8):
        if cards >> bit & 1:
            moves.append(line << 3 | bit)
