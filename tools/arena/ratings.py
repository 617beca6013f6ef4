"""Rates a game's rivals and levels from two-player matches between near neighbours."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from itertools import pairwise
from math import log10

from ...engine import games
from ...engine.rating import FIRST_RATING
from .shares import Share, shares

LEVELS = ("easy", "normal", "hard", "expert")
_SCOUTING = 10  # a level's place on the ladder is sought with a tenth of the games
_FIT_ROUNDS = 5000

#: Plays two entries against each other, given a count of games and a seed. Gives a bit for each winner.
Duel = Callable[[str, str, int, int], list[int]]
Results = Mapping[tuple[str, str], Share]


def rivals_of(game: str) -> list[str]:
    return [f"rival-{number + 1}" for number in range(games.facts(game).rivals)]


def play_matches(game: str, duel: Duel, count: int, seed: int) -> Results:
    """Play each rival against the one below, and each level against the two rivals nearest to it."""
    rivals = rivals_of(game)

    def share(first: str, second: str, games: int) -> Share:
        return shares(duel(first, second, games, seed), 2)[0]

    def nearest(level: str) -> list[str]:
        if level in (LEVELS[0], LEVELS[-1]):
            return rivals[:2] if level == LEVELS[0] else rivals[-2:]
        games = max(count // _SCOUTING, min(count, 20))
        above = bisect_left(
            rivals, 0.5, 1, len(rivals) - 1, key=lambda rival: share(rival, level, games).share
        )
        return rivals[above - 1 : above + 1]

    pairs = [(above, below) for below, above in pairwise(rivals)]
    pairs += [(rival, level) for level in LEVELS for rival in nearest(level)]
    return {pair: share(*pair, count) for pair in pairs}


def fit(results: Results, count: int) -> dict[str, int]:
    """Return the likeliest ratings (Bradley-Terry, by Zermelo's iteration), with Easy at FIRST_RATING.

    Each match counts one drawn game more than was played, so that a clean sweep is not infinitely strong.
    """
    meetings: dict[str, list[tuple[str, float]]] = {}
    for (first, second), share in results.items():
        meetings.setdefault(first, []).append((second, share.wins + 0.5))
        meetings.setdefault(second, []).append((first, count - share.wins + 0.5))
    strength = dict.fromkeys(meetings, 1.0)
    for _ in range(_FIT_ROUNDS):
        for name, met in meetings.items():
            weight = sum((count + 1) / (strength[name] + strength[other]) for other, _ in met)
            strength[name] = sum(wins for _, wins in met) / weight
    return {
        name: FIRST_RATING + round(400 * log10(strength[name] / strength[LEVELS[0]])) for name in strength
    }
