"""The computer's four levels. Easy and Normal go by instinct; Hard and Expert search."""

from ..game import NO_MOVE
from ..native import const
from ..player import Player
from ..setup import EASY, FIRST_RIVAL, HARD
from . import view as table
from .choices import as_played, thinker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from .search import Search

_HARD_TICKS = const(20_000)
_EXPERT_TICKS = const(650_000)


class Computer(Player):
    def think(self, view: bytearray, memory: bytearray, level: int, seed: int) -> "Iterator[int]":
        if level >= FIRST_RIVAL:
            from .rivals import play

            yield from play(self.scratch, view, level - FIRST_RIVAL, seed)
        elif level < HARD:
            yield from thinker("instinct").choose(view, level == EASY, seed)
        else:
            move = yield from look_ahead(thinker("search").Search(self.scratch, view), level == HARD, seed)
            yield as_played(view, move)


def look_ahead(search: "Search", hard: bool, seed: int) -> "Generator[int, None, int]":
    """Solve the round if that is likely to fit the budget, and otherwise sample it."""
    budget = _HARD_TICKS if hard else _EXPERT_TICKS
    # How many turns can be solved: once, and at the end of every playout.
    solvable, exact_turns = (10, 6) if search.view[table.PLAYERS] == 2 else (9, 4)
    move = NO_MOVE
    if search.turns_left <= solvable - 2 * hard:
        move = yield from search.solve(budget * 3 // 4)
    if move == NO_MOVE:
        move = yield from search.sample(budget, exact_turns - 2 * hard - (search.turns_left > 14), seed)
    return move
