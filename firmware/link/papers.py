"""The three things that a guest is sent: who sits where, its view of the latest turn, and the whole game.

Each is read with care, and raises ValueError if it makes no sense. reading.py has what a host at its table
can do without.
"""

import struct

from ...engine.events import KEPT
from ...engine.game import NO_SEAT, NOBODY
from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...engine.game import Game
    from ...engine.setup import Setup

    People = list[list[Any]]  # a name and a face for each of the first seats

# A paper's first byte, and the order in which they are sent.
ROSTER = const(0)
TURN = const(1)
RECORD = const(2)

LONGEST_PAPER = const(8192)
USUAL_PACE = const(0xFFFF)
_TURN = const("<BHHHBBB")
_TURN_BYTES = const(10)
_MARK = const(b"\xfe")
_OWN_MARK = const(b"\xfe\x01")
_RUN_MARK = const(b"\xfe\x02")
_ZEROS = bytes(6)


def join(*fields: "bytes | bytearray") -> bytes:
    return b"".join([bytes((len(field),)) + field for field in fields])


def split(data: bytes, fewest: int) -> "list[bytes]":
    fields = []
    while data and data[0] < len(data):
        fields.append(data[1 : 1 + data[0]])
        data = data[1 + data[0] :]
    need(not data and len(fields) >= fewest)
    return fields


def write_person(name: str, face: int) -> bytes:
    return bytes((face,)) + name.encode()


def write_roster(setup: "Setup", people: "People", seat: int, has_begun: bool) -> bytes:
    head = bytes((ROSTER, seat & 255, has_begun))
    named = [write_person(name, face) for name, face in people]
    return head + join(setup.game.encode(), setup.seats, setup.options, *named)


def write_turn(game: "Game", seat: int, before: int, count: int, first_event: int, pace_ms: int) -> bytes:
    """Tell a seat of the action that took the game from `before` moves to `count`."""
    events = game.events
    numbers = range(max(first_event, events.end - KEPT), events.end)
    view = bytearray(game.VIEW_BYTES)
    game.view(seat, view)
    head = struct.pack(_TURN, TURN, before, count, pace_ms, game.to_move() & 255, game.midway(), len(numbers))
    return head + b"".join([bytes(events.get(number)) for number in numbers]) + squeezed(bytes(view))


def squeezed(view: bytes) -> bytes:
    """Views are mostly zeros, and a turn that fits in one piece needs no answer before it can be shown."""
    return view.replace(_MARK, _OWN_MARK).replace(_ZEROS, _RUN_MARK)


class Turn:
    def __init__(self, paper: bytes, game: "Game") -> None:
        need(len(paper) >= _TURN_BYTES)
        _, self.before, self.count, self.pace_ms, mover, midway, events = struct.unpack_from(_TURN, paper)
        self.mover: int = NOBODY if mover == NO_SEAT else mover
        self.is_midway = bool(midway)
        self.events = paper[_TURN_BYTES : _TURN_BYTES + 4 * events]
        self._view = view = paper[_TURN_BYTES + 4 * events :]
        size = len(view) + view.count(_RUN_MARK) * (len(_ZEROS) - len(_RUN_MARK)) - view.count(_OWN_MARK)
        need(self.mover < game.players and size == game.VIEW_BYTES)

    def view(self) -> bytes:
        return self._view.replace(_RUN_MARK, _ZEROS).replace(_OWN_MARK, _MARK)


def write_record(seed: int, moves: "bytes | bytearray") -> bytes:
    return struct.pack("<BI", RECORD, seed) + moves


def need(is_true: object) -> None:
    if not is_true:
        raise ValueError("nonsense")
