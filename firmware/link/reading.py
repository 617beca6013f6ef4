"""Reads names, the roster and the record of papers.py."""

import struct

from ...engine import games
from ...engine.game import NO_SEAT, NOBODY
from ...engine.native import const
from ...engine.setup import EXPERT, Setup
from ..players import GUEST_FACE
from .papers import need, split

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_LONGEST_NAME = const(6)


def plain(text: bytes) -> str:
    """Keep the letters of ASCII alone, as a pen takes some other bytes for commands."""
    return "".join([chr(byte) for byte in text if 32 <= byte < 127])


def read_person(field: bytes) -> "list[Any]":
    """Read a face and a name."""
    need(len(field) > 0)
    return [plain(field[1:])[:_LONGEST_NAME], min(field[0], GUEST_FACE)]


class Roster:
    def __init__(self, paper: bytes) -> None:
        fields = split(paper[3:], 4)
        game, seats, options = plain(fields[0]), fields[1], fields[2]
        self.seat = NOBODY if paper[1] == NO_SEAT else paper[1]
        self.has_begun = bool(paper[2])
        self.setup = Setup(game, seats, options, 0)  # the seed would give every hand away
        self.people = [read_person(field) for field in fields[3:]]
        need(game in games.GAMES and self.seat < len(self.people) <= len(seats) and max(seats) <= EXPERT)
        facts = games.facts(game)
        need(len(seats) <= facts.most_players and len(options) == len(facts.options))
        need(all(value in option[1] for value, option in zip(options, facts.options)))
        need(not self.has_begun or facts.playable(len(seats), options))


def read_record(paper: bytes) -> "tuple[int, bytes]":
    """Return the seed and the moves."""
    need(len(paper) > 5)
    return struct.unpack_from("<I", paper, 1)[0], paper[5:]
