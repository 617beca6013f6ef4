"""Finds the medals of a finished game by playing it again, so that none of this is in memory during play."""

from ...engine import games
from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from ...engine.setup import Setup

_SLICE = const(4)  # moves


def find_medals(setup: "Setup", moves: "Iterator[int]") -> "Generator[int, None, list[int]]":
    """Yield 0 every few milliseconds. Return, for each seat, a bit for each medal that it earned."""
    earned = [0] * len(setup.seats)
    game = games.deal(setup)
    part = games.part(setup.game, "medals")

    def note(seat: int, medal: int, figure: int) -> None:
        if figure >= part.NEEDED[medal]:
            earned[seat] |= 1 << medal

    feats, seen = part.Feats(game, note), 0
    for count, move in enumerate(moves):
        if count % _SLICE == 0:
            yield 0
        game.play(move)
        while seen < game.events.end:
            feats.see(*game.events.get(seen))
            seen += 1
    return earned
