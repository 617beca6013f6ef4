"""The screens of a review."""

from collections.abc import Iterator

from ...engine.setup import Setup
from .pilot import Pilot


def scenes(pilot: Pilot, setup: Setup, moves: bytes) -> Iterator[str]:
    """`moves` are those of a whole game. Only its start is judged, to save time."""
    pilot.start(setup, moves)
    pilot.settle()
    pilot.go("past_games", setup.game)
    yield "past games"
    pilot.pause_taps()
    pilot.press("a")
    study = pilot.screen.study
    points = study.points
    while not points[study.seat] and pilot.console.busy:
        pilot.step()
    pilot.press("right")
    yield "review"
    if points[study.seat]:
        while study.cursor:
            pilot.press("left")
        yield "turning point"
        pilot.press("a")
        yield "the table as it was"
        pilot.press("a")
        yield "your move"
        page = 0
        while pilot.screen.is_card:
            page += 1
            pilot.press("a")
            yield f"verdict {page}"
        pilot.press("b")
        pilot.press("right")
        pilot.settle()
        yield "stepping"
