"""A player's rating in one game, on Elo's scale and in whole numbers. `ladder` is the game's module."""

from .chance import mix
from .native import const
from .setup import FIRST_RIVAL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from .game import Game

    class Ladder(Protocol):
        RATINGS: tuple[int, ...]
        LEVEL_RATINGS: tuple[int, ...]


FIRST_RATING = const(800)  # Easy's
SHOWN_AFTER = const(5)  # rated games. Until then a rating leaps about, to find the player's strength
_LONGEST_STEP = const(100)  # of a rating that is shown
_LOWEST = const(100)
_SETTLED_PACE = const(32)  # Elo's K: the most that one game can move a rating, after many games
_WIN = const(1000)
# The share of the wins, out of _WIN, that falls to a player who is 0, 50, 100... points behind.
_SHARES = const((500, 429, 360, 297, 240, 192, 151, 118, 91, 70, 53, 40, 31, 23, 17, 13, 10))


def of_level(ladder: "Ladder", level: int) -> int:
    """Return the rating of a computer player: a level or a rival."""
    return ladder.RATINGS[level - FIRST_RIVAL] if level >= FIRST_RIVAL else ladder.LEVEL_RATINGS[level - 1]


def expected(rating: int, other: int) -> int:
    """Return a player's chance against another, in thousandths."""
    if rating > other:
        return _WIN - expected(other, rating)
    step, part = divmod(min(other - rating, 799), 50)
    return _SHARES[step] - (_SHARES[step] - _SHARES[step + 1]) * part // 50


def moved(ladder: "Ladder", rating: int, played: int, results: "list[tuple[int, int]]") -> int:
    """Return a rating after one more rated game than `played`.

    `results` has, for each opponent, their rating and 2, 1 or 0 for finishing ahead, level or behind.
    The first games move it furthest, and by enough to cross the whole ladder in a dozen.
    """
    pace = max(_SETTLED_PACE, (ladder.RATINGS[-1] - ladder.RATINGS[0]) * 3 // (2 * played + 8))
    surprise = sum(halves * _WIN // 2 - expected(rating, other) for other, halves in results)
    step = (pace * surprise // len(results) + _WIN // 2) // _WIN
    if played >= SHOWN_AFTER:
        step = max(-_LONGEST_STEP, min(step, _LONGEST_STEP))
    return max(_LOWEST, rating + step)


def results_of(game: "Game", seat: int, ratings: "list[int]") -> "list[tuple[int, int]]":
    """Return a seat's `results` in a finished game, given everyone's rating by seat."""
    mine = game.place(seat)
    others = [(ratings[other], game.place(other)) for other in range(game.players) if other != seat]
    return [(rating, (mine <= place) + (mine < place)) for rating, place in others]


def even_match(ladder: "Ladder", rating: int, seed: int) -> int:
    """Return the level of the rival to play. Between two, the lot favours the nearer, which evens it out."""
    ratings = ladder.RATINGS
    for index in range(len(ratings) - 1):
        below, above = ratings[index], ratings[index + 1]
        if rating < above:
            return FIRST_RIVAL + index + (mix(seed, rating) % max(above - below, 1) < rating - below)
    return FIRST_RIVAL + len(ratings) - 1
