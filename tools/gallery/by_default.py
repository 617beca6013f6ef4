"""The table's scenes for a game that has no module of its own here."""

import importlib
import importlib.util
import random
from collections.abc import Iterator
from typing import Any

from ...engine import games
from ...engine.game import MOST_MOVES, NOBODY
from ...engine.setup import Setup
from .pilot import Pilot

_FARTHEST = 200  # moves in which to find the fullest table


def scenes_of(game: str) -> Any:
    """Return something with a game's `scenes` and `fullest`."""
    is_own = importlib.util.find_spec(f".{game}", __package__)
    return importlib.import_module(f".{game}", __package__) if is_own else DefaultScenes(game)


class DefaultScenes:
    def __init__(self, game: str) -> None:
        self._game = game
        self._facts = games.facts(game)
        self._options = games.default_options(game)

    def fullest(self) -> tuple[Setup, bytes]:
        """Play at random with the most seats, and stop where the mover has the most choice."""
        counts = range(self._facts.fewest_players, self._facts.most_players + 1)
        players = max(count for count in counts if self._facts.playable(count, self._options))
        setup = Setup(self._game, bytes(players), self._options, 0)
        game, rng, legal, played = games.deal(setup), random.Random(0), bytearray(MOST_MOVES), bytearray()
        stops = []
        while game.to_move() != NOBODY and len(played) < _FARTHEST:
            choice = game.legal_moves(legal)
            if not game.midway():
                stops.append((choice, len(played)))
            played.append(legal[int(rng.random() * choice)])
            game.play(played[-1])
        return setup, bytes(played[: max(stops)[1]])

    def scenes(self, pilot: Pilot) -> Iterator[str]:
        duel = Setup(self._game, bytes([0] + [1] * (self._facts.fewest_players - 1)), self._options, 0)
        for name, (setup, moves) in {"opening": (duel, b""), "fullest": self.fullest()}.items():
            pilot.start(setup, moves)
            pilot.settle()
            pilot.pass_curtain()
            yield name
            pilot.press("right")
            yield f"{name}, cursor moved"
