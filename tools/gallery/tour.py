"""A walk past every screen. Each function stops, with a name, wherever there is something to see."""

import importlib
import random
from collections.abc import Iterator

from ...engine import games
from ...engine.game import MOST_MOVES, NOBODY
from ...engine.setup import EASY, FIRST_RIVAL, Setup
from ...firmware.store import DAMAGED, NEWER, NOT_SAVING
from . import medals, puzzles, review
from .pilot import Pilot


def tour(pilot: Pilot, game: str) -> Iterator[str]:
    """Walk past the screens of a game, or the console's own if it is ""."""
    if not game:
        yield from _console(pilot)
        yield from _players(pilot)
        yield from _settings(pilot)
        yield from _troubles(pilot)
        return
    table = importlib.import_module(f".{game}", __package__)
    yield from _set_up(pilot, game)
    yield from _rivals(pilot, game)
    yield from table.scenes(pilot)
    yield from _pause(pilot, *table.fullest())
    yield from _ending(pilot, table.fullest()[0])
    yield from puzzles.scenes(pilot, game)
    fullest = table.fullest()[0]
    reviewed = Setup(game, bytes([0] + [EASY] * (len(fullest.seats) - 1)), fullest.options, fullest.seed)
    yield from review.scenes(pilot, reviewed, random_game(reviewed))
    yield from lesson(pilot, game)
    yield from medals.scenes(pilot, game)


def random_game(setup: Setup) -> bytes:
    """Return the moves of a whole game, the same each time."""
    game = games.part(setup.game, "rules").Rules(setup)
    rng = random.Random(setup.seed)
    legal, played = bytearray(MOST_MOVES), bytearray()
    while game.to_move() != NOBODY:
        played.append(legal[int(rng.random() * game.legal_moves(legal))])
        game.play(played[-1])
    return bytes(played)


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


def _console(pilot: Pilot) -> Iterator[str]:
    pilot.go("language")
    yield "language"
    pilot.go("title")
    yield "title"
    pilot.choose("title.play")
    for game in games.GAMES:
        yield game
        pilot.press("right")
    pilot.press("a")
    yield "lesson offer"
    pilot.press("b")
    pilot.choose("setup.deal")
    pilot.press("a a")
    yield "deal number"
    pilot.go("setup", games.GAMES[0])
    pilot.choose("setup.start")
    pilot.go("title")
    yield "continue"
    pilot.choose("title.statistics")
    yield "no statistics"
    pilot.press("a")
    yield "reset"
    pilot.go("setup", games.GAMES[0])
    pilot.choose("setup.start")
    yield "replace"


def _players(pilot: Pilot) -> Iterator[str]:
    pilot.go("title")
    pilot.choose("title.players")
    pilot.choose("player.new")
    yield "name"
    pilot.type_in("WOMMOM")
    yield "face"
    pilot.press("a")
    yield "players"
    store = pilot.console.store
    for player, other in ((1, 7), (7, 1)):
        for name, value in (
            ("rating", 1000 + 50 * player),
            ("climbed", player),
            ("beat", {other: 9 + player}),
        ):
            store.keep_progress(player, games.GAMES[0], name, value)
    pilot.choose("player.leaders")
    yield "who leads"
    pilot.press("b")
    pilot.choose("player", 1)
    yield "player"
    pilot.choose("player.remove")
    yield "remove"


def _rivals(pilot: Pilot, game: str) -> Iterator[str]:
    rivals = games.facts(game).rivals
    if not rivals:
        return
    pilot.go("ladder", game)
    pilot.press("right")
    yield "shut rung"
    pilot.console.store.keep_progress(1, game, "climbed", rivals - 1)
    pilot.go("ladder", game)
    for rung in range(rivals):
        pilot.press("right")
        yield f"rung {rung + 1}"
    pilot.go("even_match", game)
    yield "even match"


def _settings(pilot: Pilot) -> Iterator[str]:
    pilot.go("title")
    pilot.choose("title.settings")
    for item in pilot.screen.items:
        pilot.point_at(item.key)
        yield item.key.removeprefix("setting.")
    pilot.press("a x a")
    yield "self-test"


def _troubles(pilot: Pilot) -> Iterator[str]:
    pilot.go("title")
    for code in (DAMAGED, NEWER, NOT_SAVING):
        for game in ("", games.GAMES[-1]):
            pilot.console.store.notify(code, game)
            pilot.wait(1100)
            yield f"notice {code}"
            pilot.press("a")
    crash = importlib.import_module("shortfuse.firmware.crash")
    pilot.console.screens.append(crash.Crash("MemoryError: memory allocation failed, allocating 28800 bytes"))
    pilot.console.canvas.mark_all()
    pilot.console.canvas.flush(pilot.screen)
    yield "crash"


def _set_up(pilot: Pilot, game: str) -> Iterator[str]:
    pilot.go("game_menu", game)
    for item in pilot.screen.items[:-2]:
        pilot.point_at(item.key)
        yield item.key.removeprefix("menu.")
    pilot.go("setup", game)
    yield "set-up"
    pilot.choose("seat", 1)
    yield "seat"
    pilot.press("b")
    for option, (_, values) in enumerate(games.facts(game).options):
        pilot.point_at("option", option)
        for value in values:
            yield f"option {option} = {value}"
            pilot.press("a")
    pilot.choose("setup.rules")
    page = 0
    while pilot.screen_name == "rules":
        page += 1
        yield f"rules {page}"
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


def _ending(pilot: Pilot, fullest: Setup) -> Iterator[str]:
    for players in (games.facts(fullest.game).fewest_players, len(fullest.seats)):
        rival = FIRST_RIVAL if games.facts(fullest.game).rivals else EASY
        setup = Setup(fullest.game, bytes([0, rival] + [EASY] * (players - 2)), fullest.options, fullest.seed)
        tags: dict[str, object] = {"players": [1] + [0] * (players - 1), "wins": [10] * players}
        pilot.start(setup, random_game(setup), rated=rival != EASY, **tags)
        pilot.wait(500)
        yield f"ending of {players}"
        pilot.settle()
        yield f"standings of {players}"
    pilot.console.change_setting("game", fullest.game)
    pilot.go("title")
    pilot.choose("title.players")
    pilot.choose("player")
    pilot.choose("title.statistics")
    yield "statistics"
