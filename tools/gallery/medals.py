"""The shelf of medals, and a new one's moment."""

import importlib
from collections.abc import Iterator

from ...engine import games
from .pilot import Pilot


def scenes(pilot: Pilot, game: str) -> Iterator[str]:
    count = games.facts(game).medals
    if not count:
        return
    console = pilot.console
    pilot.go("game_menu", game)
    console.store.documents.keep_progress(1, game, "medals", 0b1010_0101_1011)
    console.open(importlib.import_module("shortfuse.firmware.screens.medals.shelf").Shelf(console, 1, game))
    pilot.wait(1)
    pilot.settle()
    for _ in range(2):
        yield f"medal {pilot.screen.cursor + 1}"
        pilot.press("left " * (count // 2 - 1))
    console.open(importlib.import_module("shortfuse.firmware.screens.medals.moment").Moment(console, 1, 0))
    pilot.wait(1000)
    yield "new medal"
