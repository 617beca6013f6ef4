"""A walk past every screen. Each function stops, with a name, wherever there is something to see."""

import importlib
import itertools
import random
from collections.abc import Iterator
from typing import Any

from ...engine import games
from ...engine.game import MOST_MOVES, NOBODY, Game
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
    return _random_moves(games.deal(setup), setup.seed)


def _game_ending_in(setup: Setup, is_win: bool) -> bytes:
    """Return the moves of a game that the first seat wins alone, or loses."""
    for luck in itertools.count():
        game = games.deal(setup)
        moves = _random_moves(game, luck)
        if game.winners() == 1 if is_win else not game.winners() & 1:
            break
    return moves


def _random_moves(game: Game, luck: int) -> bytes:
    rng = random.Random(luck)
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
            ("rated", 5),
            ("climbed", player),
            ("beat", {other: 9 + player}),
        ):
            store.documents.keep_progress(player, games.GAMES[0], name, value)
    pilot.choose("player.leaders")
    yield "who leads"
    pilot.press("right")
    yield "against each other"
    pilot.press("b")
    pilot.choose("player", 1)
    yield "player"
    pilot.choose("player.helpers")
    for helper in range(len(pilot.screen.items)):
        pilot.choose("helper", helper)
        yield f"helper {helper + 1}"
    pilot.press("b")
    pilot.choose("title.statistics")
    pilot.press("a")
    yield "reset a player"
    pilot.press("b b")
    pilot.choose("player.name")
    pilot.type_in("SUNNY")
    yield "name taken"
    pilot.press("a " + "b " * 6)
    pilot.choose("player.remove")
    yield "remove"
    setup = Setup(games.GAMES[1], bytes(4), games.default_options(games.GAMES[1]), 1)
    pilot.start(setup, players=[7, 1, 0, 0])
    pilot.go("title")
    yield "continue together"


def _rivals(pilot: Pilot, game: str) -> Iterator[str]:
    rivals = games.facts(game).rivals
    if not rivals:
        return
    pilot.go("ladder", game, True)
    yield "first meeting"
    pilot.press("right")
    yield "shut rung"
    pilot.press("left a")
    if pilot.screen_name == "briefing":
        yield "briefing"
        pilot.press("a")
    pilot.match.referee.tag("begun")
    pilot.console.store.documents.keep({(1, game): {"climbed": rivals - 1, "rating": 1888, "rated": 5}})
    pilot.go("game_menu", game)
    yield "match under way"
    pilot.go("ladder", game)
    pilot.press("left a")
    yield "give up"
    pilot.press("b")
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
    pilot.point_at("setup.players")
    while len(pilot.screen.seats) != games.facts(game).fewest_players:
        pilot.press("a")
    if games.facts(game).options:
        pilot.point_at("option")
        yield "fewest players"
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
    facts = games.facts(fullest.game)
    rival = FIRST_RIVAL if facts.rivals else EASY
    match = {"rated": 1, "rival": 0} if facts.rivals else {}
    endings: list[tuple[str, int, bool, dict[str, Any]]] = [
        ("win", facts.fewest_players, True, match),
        ("loss", facts.fewest_players, False, {**match, "helped": 1}),
        (f"ending of {len(fullest.seats)}", len(fullest.seats), False, {"wins": [10] * len(fullest.seats)}),
    ]
    for name, players, is_win, tags in endings:
        setup = Setup(fullest.game, bytes([0, rival] + [EASY] * (players - 2)), fullest.options, fullest.seed)
        pilot.start(setup, _game_ending_in(setup, is_win), players=[1] + [0] * (players - 1), **tags)
        pilot.wait(700)
        yield name
        pilot.settle()
        yield f"standings of {players}" if "wins" in tags else f"standings after a {name}"
    if "standings.play-on" in pilot.screen.choices:
        pilot.choose_button("standings.play-on")
        pilot.match.finish_animation()
        pilot.match.referee.play(_random_moves(pilot.match.game.copy(), 0))
        pilot.wait(1100)
        pilot.settle()
        yield "played on"
    pilot.go("past_games", fullest.game)
    pilot.settle()
    for _ in pilot.screen.items:
        yield f"past game {pilot.screen.cursor + 1}"
        pilot.press("down")
    pilot.console.change_setting("game", fullest.game)
    pilot.go("title")
    pilot.choose("title.players")
    pilot.choose("player")
    pilot.choose("title.statistics")
    yield "statistics"
