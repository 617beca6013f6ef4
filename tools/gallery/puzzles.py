"""The screens of a game's puzzles."""

from collections.abc import Iterator

from ...engine import games
from ...engine.game import MOST_MOVES
from .pilot import Pilot


def scenes(pilot: Pilot, game: str) -> Iterator[str]:
    if not games.facts(game).has_puzzles:
        return
    pilot.go("puzzle", game)
    count = pilot.screen.catalogue.count
    number = count * 2 // 3
    begun = {"solved": "db" * (number // 8), "helped": "20" * (number // 8), "last": number - 1}
    pilot.console.store.documents.keep_progress(1, game, "puzzles", begun)
    pilot.go("puzzle", game)
    pilot.settle()
    yield "puzzles"
    pilot.press("up" if pilot.console.buttons.has_pad else "b")
    pilot.press("right")
    yield "puzzle themes"
    pilot.go("puzzle", game, number)
    yield "puzzle briefing"
    pilot.press("a")
    yield "puzzle"
    pilot.wait(5200)
    yield "puzzle at rest"
    pilot.match.choose(wrong_action(pilot))
    pilot.wait(1)
    watch(pilot)
    yield "puzzle spoilt"
    pilot.press("a")
    watch(pilot)
    yield "puzzle missed"
    pilot.press("b")
    yield "puzzle pause"
    pilot.choose("pause.hint")
    pilot.settle()
    yield "puzzle hint"
    pilot.press("a")
    solve(pilot)
    yield "puzzle solved with help"
    pilot.go("puzzle", game, 1)
    pilot.press("a")
    pilot.hold("b")
    pilot.choose("puzzle.solution")
    watch(pilot)
    yield "puzzle solution"
    pilot.go("puzzle", game, 2)
    pilot.press("a")
    solve(pilot)
    yield "puzzle solved"


def watch(pilot: Pilot) -> None:
    """Press on through all that is shown, until a card comes or the solver is to move."""
    pilot.settle()
    while pilot.screen_name == "attempt" and pilot.match.script:
        pilot.press("a")
        pilot.settle()
    pilot.pause_taps()


def best_action(pilot: Pilot) -> bytes:
    attempt = pilot.match
    return bytes(next(filter(None, attempt.mode.puzzle.best_action(attempt.game, _scratch(pilot)))))


def solve(pilot: Pilot) -> None:
    while pilot.screen_name == "attempt":
        pilot.match.choose(best_action(pilot))
        pilot.wait(1)
        watch(pilot)


def actions(pilot: Pilot, begun: bytes = b"") -> Iterator[tuple[bytes, bool]]:
    """Yield each action that the solver could make, and whether the goal is within reach after it."""
    attempt = pilot.match
    game = type(attempt.game)(attempt.mode.puzzle.setup)
    game.state[:] = attempt.game.state
    for move in begun:
        game.play(move)
    if begun and not game.midway():
        answers = attempt.mode.puzzle.is_within_reach(game, _scratch(pilot))
        yield begun, next(answer for answer in answers if answer is not None)
        return
    legal = bytearray(MOST_MOVES)
    for move in legal[: game.legal_moves(legal)]:
        if move != game.interruption():
            yield from actions(pilot, begun + bytes((move,)))


def wrong_action(pilot: Pilot) -> bytes:
    return next(moves for moves, is_sound in actions(pilot) if not is_sound)


def _scratch(pilot: Pilot) -> bytearray:
    return bytearray(games.facts(pilot.console.game).scratch_bytes)
