"""A position with a goal. A game's `puzzles` module may offer a `Puzzle`, made from one row of its data."""

from .native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .game import Game
    from .setup import Setup

UNDECIDED = const(0)
REACHED = const(1)
MISSED = const(2)


class Goal:
    """Ends play before the game does."""

    #: The kind of event from which the deciding move is not shown, as when it deals the next round.
    stops_at = -1

    def outcome(self, game: "Game") -> int:
        """Return UNDECIDED, REACHED or MISSED. It is asked after each whole action, and is quick."""
        raise NotImplementedError


class Puzzle(Goal):
    setup: "Setup"  # the solver's seat is the one PERSON
    lead_up: bytes  # the moves from the deal to the position
    solution: bytes  # every seat's moves from there to the end
    grade: int  # from 1
    theme: int  # N of the game's phrase `theme.N`
    target: int  # the number in the game's phrase `goal`

    def __init__(self, row: bytes) -> None:
        raise NotImplementedError

    def best_action(self, game: "Game", scratch: bytearray) -> "Iterator[bytes | None]":
        """Yield None every few milliseconds, then the best action of whoever is to move, on either side."""
        raise NotImplementedError

    def is_within_reach(self, game: "Game", scratch: bytearray) -> "Iterator[bool | None]":
        """Yield None every few milliseconds, then whether the goal can still be forced."""
        raise NotImplementedError
