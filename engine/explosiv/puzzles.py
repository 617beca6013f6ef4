"""A puzzle: finish the first round a given margin ahead of every rival, against their best defence."""

from .. import puzzle
from ..native import const
from ..player import THINKING
from ..setup import EXPERT, PERSON, Setup
from . import view as table
from .rules import ROUND_BEGUN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..game import Game
    from .solver import Solver

# A row has these bytes, then the front of each line, then all the moves of the round.
_PLAYERS = const(0)
_LONGEST_LINE = const(1)
_THEME = const(2)
_TARGET = const(3)
_TRAPS = const(4)
_TURNS_TAKEN = const(5)
_FRONTS = const(6)


def make_row(view: bytearray, moves: bytes, theme: int, target: int, traps: int) -> bytes:
    """`view` is the puzzle's position, and `moves` are those of the whole round."""
    players = view[table.PLAYERS]
    longest_line = view[table.LONGEST_EXPLODES] if players > 2 else 0
    head = bytes((players, longest_line, theme, target, traps, view[table.TURNS]))
    return head + bytes(view[table.FRONTS : table.FRONTS + players + 1]) + moves


class Puzzle(puzzle.Puzzle):
    """Its grade is the number of turns that the solver has left."""

    stops_at = ROUND_BEGUN

    def __init__(self, row: bytes) -> None:
        players, taken = row[_PLAYERS], row[_TURNS_TAKEN]
        first_move = _FRONTS + players + 1
        self.seat = taken % players
        self.theme = row[_THEME]
        self.target = row[_TARGET]
        self.traps = row[_TRAPS]  # how many tempting first moves fail
        self.grade = 8 - taken // players
        self.lead_up = row[first_move : first_move + taken]
        self.solution = row[first_move + taken :]
        seats = bytes(PERSON if seat == self.seat else EXPERT for seat in range(players))
        self.setup = Setup("explosiv", seats, bytes((row[_LONGEST_LINE], 0)), 0)
        self.setup.decks[0] = [_deck_from(row[_FRONTS:first_move])]

    def outcome(self, game: "Game") -> int:
        if game.state[table.ROUND] == 1:
            return puzzle.UNDECIDED
        rivals = max(game.score(seat) for seat in range(game.players) if seat != self.seat)
        return puzzle.REACHED if game.score(self.seat) - rivals >= self.target else puzzle.MISSED

    def best_action(self, game: "Game", scratch: bytearray) -> "Iterator[bytes | None]":
        for step in self._best_move(game, scratch):
            yield None if step == THINKING else bytes((step,))

    def is_within_reach(self, game: "Game", scratch: bytearray) -> "Iterator[bool | None]":
        for step in self._can_force(game, scratch):
            yield None if step == THINKING else bool(step)

    def _best_move(self, game: "Game", scratch: bytearray) -> "Iterator[int]":
        yield (yield from self._solver(game, scratch).best_move(guess=self.target))

    def _can_force(self, game: "Game", scratch: bytearray) -> "Iterator[int]":
        if self.outcome(game) == puzzle.UNDECIDED:
            yield (yield from self._solver(game, scratch).can_force(self.target))
        else:
            yield self.outcome(game) == puzzle.REACHED

    def _solver(self, game: "Game", scratch: bytearray) -> "Solver":
        from .solver import Solver  # which a briefing or a menu can do without

        view = bytearray(game.VIEW_BYTES)
        game.view(game.to_move(), view)
        return Solver(scratch, view, self.seat)


def _deck_from(fronts: bytes) -> bytes:
    """Return a deck that starts with these cards."""
    rest = [front for front in range(1, 9) for _ in range(2)]
    for front in fronts:
        rest.remove(front)
    return bytes(fronts) + bytes(rest)
