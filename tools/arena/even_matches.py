"""Has computer players stand in for people who always choose an even match."""

from collections import defaultdict
from collections.abc import Callable
from itertools import count
from typing import Any

from ...engine import games, rating
from ...engine.chance import mix
from ..records.game_setup import seat_name
from .ratings import Duel
from .shares import Share, share_of

STAND_INS = ("easy", "learner", "normal", "hard", "expert")
SETTLING_GAMES = 20
COUNTED_GAMES = 20
_BATCH = 10  # games played ahead against one rival: an even number, to share out the seats
_HALVES = {0b01: 2, 0b11: 1, 0b10: 0}  # by the winners' bits


def settled_share(ladder: Any, play: Callable[[int], int], careers: int, seed: int) -> Share:
    """Return the share won once new players have settled. `play` takes a level, and gives 2, 1 or 0."""
    won = 0
    for career in range(careers):
        mine = rating.FIRST_RATING
        for played in range(SETTLING_GAMES + COUNTED_GAMES):
            level = rating.even_match(ladder, mine, mix(mix(seed, career), played))
            halves = play(level)
            mine = rating.moved(ladder, mine, played, [(rating.of_level(ladder, level), halves)])
            won += halves * (played >= SETTLING_GAMES)
    return share_of(won / 2, careers * COUNTED_GAMES)


def stand_in_share(game: str, stand_in: str, duel: Duel, careers: int, seed: int) -> Share:
    """Return `settled_share` over real games, none of which is used twice."""
    waiting: defaultdict[int, list[int]] = defaultdict(list)
    batches = count()

    def play(level: int) -> int:
        if not waiting[level]:
            waiting[level] = duel(stand_in, seat_name(level), _BATCH, mix(seed, next(batches)))
        return _HALVES[waiting[level].pop()]

    return settled_share(games.part(game, "ladder"), play, careers, seed)
