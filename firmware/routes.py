"""The ways to the screens that take over the whole console.

Each is written as the function that makes the screen. `route` puts off calling it, and so importing the
screen, until the code of those before it has been unloaded.
"""

from ..engine import games, modules
from ..engine.native import const
from ..hw.system import OPENING_TO_WRITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Concatenate, ParamSpec

    from ..engine.setup import Setup
    from .console import Console
    from .referee import Referee
    from .screen import Screen

    Arguments = ParamSpec("Arguments")


def route(
    make: "Callable[Concatenate[Console, Arguments], Screen | None]",
) -> "Callable[Concatenate[Console, Arguments], None]":
    def go(console: "Console", *arguments: "Any", **keywords: "Any") -> None:
        console.go(make, console, *arguments, **keywords)

    return go  # type: ignore[return-value]


def _fits(console: "Console", game: str) -> bool:
    return not console.canvas.tiny or games.facts(game).fits_small_panel


def _apology(console: "Console", key: str) -> "Screen":
    """Return a card that says why the console is back at its title."""
    from .screens.widgets.card import Card

    console.open(title(console))
    return Card(console, console.canvas.say(key).copy())


to_apology = route(_apology)


def to_start(console: "Console", rejoins: bool) -> None:
    """Go to the first screen. If it `rejoins`, that is any linked game that the power went off in."""
    linked = console.setting("linked") if rejoins else ""
    if not console.setting("language"):
        to_language(console)
    elif linked == "visiting":
        to_joining(console)
    elif linked:
        to_saved_match(console, linked)
    else:
        to_title(console)


@route
def to_language(console: "Console") -> "Screen":
    from .screens.home.language import Language

    return Language(console)


def title(console: "Console") -> "Screen":
    from .screens.home.title import Title

    return Title(console)


to_title = route(title)


@route
def to_shelf(console: "Console") -> "Screen":
    from .screens.home.games import Games

    return Games(console)


@route
def to_game_menu(console: "Console", game: str) -> "Screen":
    if not _fits(console, game):
        return _apology(console, "panel.too-small")
    from .screens.home.game_menu import GameMenu

    return GameMenu(console, game)


@route
def to_ladder(console: "Console", game: str, is_first_meeting: bool = False) -> "Screen":
    from .screens.ladder.challenge import Ladder

    return Ladder(console, game, is_first_meeting)


@route
def to_even_match(console: "Console", game: str) -> "Screen":
    from .screens.ladder.challenge import EvenMatch

    return EvenMatch(console, game)


@route
def to_setup(
    console: "Console", game: str, deal: int = -1, seats: bytes = b"", options: bytes = b""
) -> "Screen":
    from .screens.starting.setup import SetUp

    return SetUp(console, game, deal, seats, options)


@route
def to_new_match(
    console: "Console",
    setup: "Setup",
    slot: str = "",
    tags: "dict[str, Any] | None" = None,
    start: bytes = b"",
) -> "Screen":
    from .referee import new_game

    return _stage_for(console, new_game(console.store, setup, slot, tags, start), slot)


@route
def to_saved_match(console: "Console", slot: str) -> "Screen | None":
    from .referee import saved_game

    referee = saved_game(console.store, slot)
    return _stage_for(console, referee, slot) if referee else None


def _stage_for(console: "Console", referee: "Referee", slot: str) -> "Screen":
    if not _fits(console, referee.setup.game):
        return _apology(console, "panel.too-small")
    is_linked = referee.tags.get("link")
    if is_linked:
        console.change_setting("linked", slot)
    if is_linked or not console.system.is_roomy:  # the table will leave no room for a game's first write
        console.store.flush()
        console.system.collect()
    elif console.store.saves.is_due():
        console.system.limit_garbage(OPENING_TO_WRITE)
    if is_linked:
        from .screens.together.as_host import AsHost

        return AsHost(console, referee, slot).stage
    from .screens.play.match import Match

    stage = Match(console, referee).stage
    console.store.start_flush()
    return stage


@route
def to_lobby(console: "Console", game: str) -> "Screen":
    from .screens.together.lobby import Lobby

    return Lobby(console, game)


@route
def to_joining(console: "Console") -> "Screen":
    from .screens.together.joining import Joining

    return Joining(console)


@route
def to_visit(console: "Console", game: str, roster: bytes, turn: bytes, peer: int) -> "Screen":
    if not _fits(console, game):
        return _apology(console, "panel.too-small")
    from .screens.together.as_guest import AsGuest

    return AsGuest(console, roster, turn, peer).stage


@route
def to_mode(console: "Console", game: str, mode: str) -> "Screen":
    """Open one of a game's own MODES: a package in its firmware folder that has `open_mode`."""
    console.load_theme(game)
    screen: "Screen" = modules.load("firmware." + game + "." + mode).open_mode(console)
    return screen


@route
def to_lesson(console: "Console", game: str) -> "Screen":
    from .screens.play.lesson import Lesson

    return Lesson(console, game).stage


@route
def to_puzzle(console: "Console", game: str, number: int = 0, is_visit: bool = False) -> "Screen":
    """Open a puzzle, counting from 1; or the list if there is no such one; or the menu if there is none.

    A visit, by a link, leaves the player's place in the list as it is.
    """
    with modules.borrowed("firmware.screens.puzzles.opening"):
        from .screens.puzzles.opening import open_puzzle

    return open_puzzle(console, game, number, is_visit)


@route
def to_past_games(console: "Console", game: str) -> "Screen":
    from .screens.review.past_games import PastGames

    return PastGames(console, game)


def to_review(console: "Console", referee: "Referee") -> None:
    """Review a game that has just ended."""
    from .screens.review.routes import to_review_of

    to_review_of(console, referee)
