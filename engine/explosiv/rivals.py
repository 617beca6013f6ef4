"""The twelve gangsters. Each opens a round by habit, thinks as far as it can, and counts out the end."""

from .. import modules
from ..chance import mix
from ..game import NO_MOVE
from ..native import const
from ..player import THINKING
from . import view as table
from .choices import as_played, thinker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

# Efforts without a search: the instincts of Easy and of Normal. Any other is in ticks.
_BEGINNER = const(0)
_INSTINCT = const(1)

# For how many cards of a round the habit holds; the effort; how many turns from the round's end are counted
# out; and on how many turns in 100 the gangster plays at a glance instead.
STYLES = (
    (5, _BEGINNER, 2, 0),  # Tiny
    (2, _INSTINCT, 0, 60),  # Goldie
    (2, _INSTINCT, 0, 30),  # Shadow
    (1, _BEGINNER, 6, 0),  # Penny
    (3, _BEGINNER, 4, 30),  # Mouse
    (4, 7_000, 8, 4),  # Sparky
    (3, 8_000, 8, 7),  # Polly
    (2, 650_000, 12, 1),  # Crumbs
    (3, 650_000, 11, 0),  # Bruno
    (4, 250_000, 11, 2),  # Ace
    (2, 200_000, 12, 6),  # Doc
    (0, 1_950_000, 13, 0),  # Nonna
)

_LAPSE_STREAM = const(64)  # above the moves, which instinct mixes with the same seed
_COUNTING_TICKS = const(500_000)
_MOST_COUNTED = const(10)  # without the solver
_MOST_COUNTED_IN_A_CROWD = const(9)
_SOLVING_TICKS = const(2_320_000)
_RANKED_TURNS = const(12)
_RANKING_TICKS = (150_000, 450_000)  # with that many turns left, and with one more


def play(scratch: bytearray, view: bytearray, rung: int, seed: int) -> "Iterator[int]":
    """Yield THINKING, then the move of the gangster on a rung, counted from 0."""
    habit_cards, effort, counted, lapses = STYLES[rung]
    if mix(seed, _LAPSE_STREAM) % 100 < lapses:
        effort, counted = _BEGINNER if effort <= _INSTINCT else _INSTINCT, 0
    players = view[table.PLAYERS]
    if players > 2:
        counted = min(counted, _MOST_COUNTED_IN_A_CROWD)
    has_solver, is_counting = counted > _MOST_COUNTED, table.turns_left(view) <= counted
    among = bytearray()
    if not is_counting and view[table.TURNS] < habit_cards * players:
        with modules.borrowed("engine.explosiv.habits"):
            among = modules.load("engine.explosiv.habits").habitual_moves(view, rung)
        yield THINKING
    move = NO_MOVE
    if is_counting and has_solver:
        move = yield from _solve_duel(scratch, view, seed)
    elif is_counting or effort > _INSTINCT:
        search = thinker("search").Search(scratch, view, round_alone=has_solver)
        if is_counting:
            move = yield from search.solve(max(_COUNTING_TICKS, effort * 3 // 4))
        if move == NO_MOVE and effort > _INSTINCT:
            move = yield from search.sample(effort, search.exact_turns_for(effort), seed, among)
    if move == NO_MOVE:
        yield from thinker("instinct").choose(view, effort == _BEGINNER, seed, among)
    else:
        yield as_played(view, move)


def _solve_duel(scratch: bytearray, view: bytearray, seed: int) -> "Generator[int, None, int]":
    """A long search may run out of work, so it tries the moves in the order that sampling ranks them."""
    ranking, guess, effort = b"", 0, 0
    if table.turns_left(view) >= _RANKED_TURNS:
        effort = _RANKING_TICKS[table.turns_left(view) - _RANKED_TURNS]
        ranking, guess = yield from _rank(scratch, view, effort, seed)
        yield THINKING
    solver = thinker("solver").Solver(scratch, view, view[table.MOVER], _SOLVING_TICKS - effort)
    move: int = yield from solver.best_move(ranking, guess)
    return move


def _rank(
    scratch: bytearray, view: bytearray, effort: int, seed: int
) -> "Generator[int, None, tuple[bytes, int]]":
    search = thinker("search").Search(scratch, view, round_alone=True)
    yield from search.sample(effort, search.exact_turns_for(effort), seed)
    return search.ranking, search.margin
