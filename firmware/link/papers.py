"""The three things that a guest is sent: who sits where, its view of the latest turn, and the whole game.

Each is read with care, and raises ValueError if it makes no sense.
"""

import struct

from ...engine import games
from ...engine.events import KEPT
from ...engine.game import NO_SEAT, NOBODY
from ...engine.native import const
from ...engine.setup import EXPERT, Setup
from ..players import GUEST_FACE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...engine.game import Game

    People = list[list[Any]]  # a name and a face for each of the first seats

# A paper's first byte, and the order in which they are sent.
ROSTER = const(0)
TURN = const(1)
RECORD = const(2)

LONGEST_PAPER = const(8192)
USUAL_PACE = const(0xFFFF)
_LONGEST_NAME = const(6)
_TURN = const("<BHHHBBB")
_TURN_BYTES = const(10)


def join(*fields: "bytes | bytearray") -> bytes:
    return b"".join([bytes((len(field),)) + field for field in fields])


def split(data: bytes, fewest: int) -> "list[bytes]":
    fields = []
    while data and data[0] < len(data):
        fields.append(data[1 : 1 + data[0]])
        data = data[1 + data[0] :]
    _need(not data and len(fields) >= fewest)
    return fields


def plain(text: bytes) -> str:
    """Keep the letters of ASCII alone, as a pen takes some other bytes for commands."""
    return "".join([chr(byte) for byte in text if 32 <= byte < 127])


def person(field: bytes) -> "list[Any]":
    """Read a face and a name."""
    _need(len(field) > 0)
    return [plain(field[1:])[:_LONGEST_NAME], min(field[0], GUEST_FACE)]


def write_person(name: str, face: int) -> bytes:
    return bytes((face,)) + name.encode()


def write_roster(setup: Setup, people: "People", seat: int, has_begun: bool) -> bytes:
    head = bytes((ROSTER, seat & 255, has_begun))
    named = [write_person(name, face) for name, face in people]
    return head + join(setup.game.encode(), setup.seats, setup.options, *named)


class Roster:
    def __init__(self, paper: bytes) -> None:
        fields = split(paper[3:], 4)
        game, seats, options = plain(fields[0]), fields[1], fields[2]
        self.seat = NOBODY if paper[1] == NO_SEAT else paper[1]
        self.has_begun = bool(paper[2])
        self.setup = Setup(game, seats, options, 0)  # the seed would give every hand away
        self.people = [person(field) for field in fields[3:]]
        _need(game in games.GAMES and self.seat < len(self.people) <= len(seats) and max(seats) <= EXPERT)
        facts = games.facts(game)
        _need(len(seats) <= facts.most_players and len(options) == len(facts.options))
        _need(all(value in option[1] for value, option in zip(options, facts.options)))
        _need(not self.has_begun or facts.playable(len(seats), options))


def write_turn(game: "Game", seat: int, before: int, count: int, first_event: int, pace_ms: int) -> bytes:
    """Tell a seat of the action that took the game from `before` moves to `count`."""
    events = game.events
    numbers = range(max(first_event, events.end - KEPT), events.end)
    view = bytearray(game.VIEW_BYTES)
    game.view(seat, view)
    head = struct.pack(_TURN, TURN, before, count, pace_ms, game.to_move() & 255, game.midway(), len(numbers))
    return head + b"".join([bytes(events.get(number)) for number in numbers]) + view


class Turn:
    def __init__(self, paper: bytes, game: "Game") -> None:
        _need(len(paper) >= _TURN_BYTES)
        _, self.before, self.count, self.pace_ms, mover, midway, events = struct.unpack_from(_TURN, paper)
        self.mover: int = NOBODY if mover == NO_SEAT else mover
        self.is_midway = bool(midway)
        self.events = paper[_TURN_BYTES : _TURN_BYTES + 4 * events]
        self.view = paper[_TURN_BYTES + 4 * events :]
        _need(self.mover < game.players and len(self.view) == game.VIEW_BYTES)


def write_record(seed: int, moves: bytes) -> bytes:
    return struct.pack("<BI", RECORD, seed) + moves


def read_record(paper: bytes) -> "tuple[int, bytes]":
    """Return the seed and the moves."""
    _need(len(paper) > 5)
    return struct.unpack_from("<I", paper, 1)[0], paper[5:]


def _need(is_true: object) -> None:
    if not is_true:
        raise ValueError("nonsense")
