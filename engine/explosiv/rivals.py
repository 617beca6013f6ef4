"""The twelve gangsters. Each opens a round by habit, thinks as far as it can, and counts out the end."""

from ..game import NO_MOVE
from ..native import const
from ..player import THINKING
from . import habits
from . import view as table
from .choices import as_played
from .habits import any_will_do
from .search import Search

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

# Efforts without a search: the instincts of Easy and of Normal. Any other is in ticks.
_BEGINNER = const(0)
_INSTINCT = const(1)
_BOSS = const(1_950_000)

# The habit for lines, that for numbers, for how many cards of a round they hold, the effort, and how many
# turns from the round's end are counted out.
STYLES = (
    (any_will_do, habits.highest, 7, _BEGINNER, 0),  # Tiny
    (habits.richest, any_will_do, 4, _BEGINNER, 2),  # Goldie
    (habits.just_played_on, any_will_do, 5, _INSTINCT, 0),  # Shadow
    (any_will_do, habits.lowest, 3, _INSTINCT, 4),  # Penny
    (habits.shortest, any_will_do, 5, _INSTINCT, 4),  # Mouse
    (habits.longest, any_will_do, 3, _INSTINCT, 8),  # Sparky
    (any_will_do, habits.just_played, 4, 8_000, 6),  # Polly
    (habits.cheapest, any_will_do, 2, 20_000, 8),  # Crumbs
    (habits.richest_of_a_rival, any_will_do, 2, 60_000, 9),  # Bruno
    (any_will_do, habits.not_the_eight, 4, 150_000, 10),  # Ace
    (habits.empty, any_will_do, 1, 650_000, 10),  # Doc
    (any_will_do, any_will_do, 0, _BOSS, 10),  # Nonna
)

_COUNTING_TICKS = const(500_000)
_MOST_COUNTED_IN_A_CROWD = const(9)

# The boss's duels, by the turns left.
_SOLVED_TURNS = const(13)
_SOLVING_TICKS = const(2_200_000)
_RANKED_TURNS = const(10)
_RANKING_TICKS = (10_000, 50_000, 200_000, 600_000)  # with 10 to 13 turns left


def play(scratch: bytearray, view: bytearray, rung: int, seed: int) -> "Iterator[int]":
    """Yield THINKING, then the move of the gangster on a rung, counted from 0."""
    for_line, for_number, habit_cards, effort, counted = STYLES[rung]
    players, move = view[table.PLAYERS], NO_MOVE
    boss_duels = effort == _BOSS and players == 2
    search = Search(scratch, view, round_alone=boss_duels)
    if boss_duels and search.turns_left <= _SOLVED_TURNS:
        move = yield from _solve_duel(search, seed)
    elif search.turns_left <= (counted if players == 2 else min(counted, _MOST_COUNTED_IN_A_CROWD)):
        move = yield from search.solve(max(_COUNTING_TICKS, effort * 3 // 4))
    if move == NO_MOVE:
        among = bytearray()
        if view[table.TURNS] < habit_cards * players:
            among = habits.habitual_moves(view, for_line, for_number)
            yield THINKING
        if effort <= _INSTINCT:
            from .instinct import choose

            yield from choose(view, effort == _BEGINNER, seed, among)
            return
        move = yield from search.sample(effort, search.exact_turns_for(effort), seed, among)
    yield as_played(view, move)


def _solve_duel(search: Search, seed: int) -> "Generator[int, None, int]":
    """Sampling ranks the moves, so that a solver that runs out of work has tried the likeliest."""
    from .solver import Solver

    if search.turns_left >= _RANKED_TURNS:
        effort = _RANKING_TICKS[search.turns_left - _RANKED_TURNS]
        yield from search.sample(effort, search.exact_turns_for(effort), seed)
    solver = Solver(search.cells, search.view, search.view[table.MOVER], _SOLVING_TICKS - search.ticks)
    return (yield from solver.best_move(search.ranking, search.margin))
