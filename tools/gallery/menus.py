"""The screens outside a game: the title, the players, the settings, a game's menu, set-up and ladder."""

import importlib
from collections.abc import Iterator

from ...engine import games
from ...engine.chance import SEED_MASK
from ...engine.setup import Setup
from ...firmware.store import DAMAGED, NEWER, NOT_SAVING
from .pilot import Pilot


def of_the_console(pilot: Pilot) -> Iterator[str]:
    yield from _console(pilot)
    yield from _players(pilot)
    yield from _settings(pilot)
    yield from _troubles(pilot)


def of_a_game(pilot: Pilot, game: str) -> Iterator[str]:
    yield from _set_up(pilot, game)
    yield from _rivals(pilot, game)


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
    pilot.press("right a a")
    yield "deal number"
    pilot.type_in("9" * (len(str(SEED_MASK)) - len(pilot.screen.text)))
    yield "deal too large"
    pilot.go("setup", games.GAMES[1], SEED_MASK, bytes(2))
    yield "a shared deal"
    pilot.point_at("setup.hands")
    yield "hands"
    pilot.choose("seat", 1)
    pilot.point_at("player.guest")
    yield "guest"
    pilot.go("setup", games.GAMES[2], -1, bytes(6), b"\1\1\3")
    pilot.press("a")
    yield "too few cards"
    pilot.go("past_games", games.GAMES[0])
    yield "no past games"
    pilot.console.store.documents.keep_progress(0, games.GAMES[1], "levels", {"1": [1, 0, None, 0, 0]})
    pilot.go("past_games", games.GAMES[1])
    yield "none kept"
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
            ("climbed", 5 + player),
            ("beat", {other: 9 + player}),
        ):
            store.documents.keep_progress(player, games.GAMES[0], name, value)
    pilot.choose("player.leaders")
    yield "who leads"
    pilot.press("right")
    yield "against each other"
    pilot.press("b")
    pilot.choose("player", 0)
    yield "player"
    pilot.choose("menu.medals")
    yield "a player's medals"
    pilot.press("b b")
    pilot.choose("player", 1)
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
    pilot.start(Setup(games.GAMES[0], bytes(2), bytes(2), 1), players=[0, 0])
    pilot.go("game_menu", games.GAMES[0])
    yield "guests' game"
    pilot.point_at("menu.player")
    yield "playing as"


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
