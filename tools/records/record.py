"""A game that has been read from a record, and the fault of one that could not be."""

import re
from dataclasses import dataclass

from ...engine import games
from ...engine.game import Game
from ...engine.setup import Setup
from ..errors import UserError

WHOLE_FILE = 0
_LONG_WORD = re.compile(r"([^\s`]{30})[^\s`]{10,}")


def start_game(setup: Setup) -> Game:
    game: Game = games.part(setup.game, "rules").Rules(setup)
    return game


@dataclass(frozen=True)
class Record:
    setup: Setup  #: with a person in every seat, unless the record says who plays
    moves: bytes
    game: Game  #: the position after the moves
    line_numbers: tuple[int, ...] = ()  #: for each of the moves, the line that it stands on
    names_seats: bool = False  #: whether the record says who plays
    doubt: str = ""  #: a comment that was passed over, though it may be meant to say who plays


class RecordError(UserError):
    def __init__(self, line: int, reason: str, so_far: Record | None = None) -> None:
        """`line` counts from 1, or is WHOLE_FILE. `so_far` is the game up to a move that was refused."""
        super().__init__(line, reason)
        self.line = line
        self.reason = _LONG_WORD.sub(r"\1...", reason)
        self.so_far = so_far
        self.path = ""

    def __str__(self) -> str:
        place = ", ".join(filter(None, (self.path, f"line {self.line}" if self.line else "")))
        return f"{place}: {self.reason}" if place else self.reason
