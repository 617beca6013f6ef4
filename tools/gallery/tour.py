"""A walk past every screen. Each function stops, with a name, wherever there is something to see."""

from collections.abc import Iterator

from ...engine import games
from ...engine.setup import EASY, Setup
from . import endings, medals, menus, puzzles, review
from .by_default import scenes_of
from .pilot import Pilot


def tour(pilot: Pilot, game: str) -> Iterator[str]:
    """Walk past the screens of a game, or the console's own if it is ""."""
    if not game:
        yield from menus.of_the_console(pilot)
        return
    table = scenes_of(game)
    yield from menus.of_a_game(pilot, game)
    yield from table.scenes(pilot)
    yield from _pause(pilot, *table.fullest())
    yield from endings.scenes(pilot, table.fullest()[0])
    yield from puzzles.scenes(pilot, game)
    fullest = table.fullest()[0]
    reviewed = Setup(game, bytes([0] + [EASY] * (len(fullest.seats) - 1)), fullest.options, fullest.seed)
    yield from review.scenes(pilot, reviewed, random_game(reviewed))
    yield from lesson(pilot, game)
    yield from medals.scenes(pilot, game)


def random_game(setup: Setup) -> bytes:
    """Return the moves of a whole game, the same each time."""
    return endings.random_moves(games.deal(setup), setup.seed)


def lesson(pilot: Pilot, game: str) -> Iterator[str]:
    pilot.go("lesson", game)
    match = pilot.match
    while pilot.match is match:
        step = match.mode.step
        if pilot.screen is not match:
            yield f"lesson {step}"
            pilot.pause_taps()
            pilot.press("a")
        elif match.script or not (match.mode.is_coached() and match.table.active):
            pilot.wait(50)
            if not pilot.console.busy and match.script:
                pilot.press("a")
        else:
            yield f"task {step}"
            match.table.advise(match.mode.plan.STEPS[step])
            pilot.console.canvas.mark_all()
            pilot.pause_taps()
            while match.mode.step == step:
                pilot.press("a")


def _pause(pilot: Pilot, setup: Setup, moves: bytes) -> Iterator[str]:
    pilot.start(setup, moves)
    if pilot.screen_name == "curtain":
        pilot.wait(700)
        yield "curtain"
        pilot.settle()
        yield "behind the curtain"
        pilot.pause_taps()
        pilot.press("a")
    pilot.hold("b")
    yield "pause"
    for name in ("log", "seats", "explain", "hint"):
        if any(item.key == f"pause.{name}" for item in pilot.screen.items):
            pilot.choose(f"pause.{name}")
            pilot.settle()
            yield name
            pilot.press("b")
            if pilot.screen_name != "pause":
                pilot.hold("b")
