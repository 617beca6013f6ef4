"""The ways to the screens that take over the whole console.

Each screen is imported only once the code of those before it has been unloaded.
"""

from ..engine import modules
from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..engine.setup import Setup
    from .console import Console
    from .referee import Referee
    from .screen import Screen

RETRY = "-retry"  # after a game's name, the slot for playing on from a review


def to_language(console: "Console") -> None:
    def make() -> "Screen":
        from .screens.language import Language

        return Language(console)

    console.go(make)


def to_title(console: "Console") -> None:
    def make() -> "Screen":
        from .screens.title import Title

        return Title(console)

    console.go(make)


def to_shelf(console: "Console") -> None:
    def make() -> "Screen":
        from .screens.games import Games

        return Games(console)

    console.go(make)


def to_game_menu(console: "Console", game: str) -> None:
    def make() -> "Screen":
        from .screens.game_menu import GameMenu

        return GameMenu(console, game)

    console.go(make)


def to_ladder(console: "Console", game: str) -> None:
    def make() -> "Screen":
        from .screens.ladder.challenge import Ladder

        return Ladder(console, game)

    console.go(make)


def to_even_match(console: "Console", game: str) -> None:
    def make() -> "Screen":
        from .screens.ladder.challenge import EvenMatch

        return EvenMatch(console, game)

    console.go(make)


def to_setup(console: "Console", game: str, deal: int = -1) -> None:
    def make() -> "Screen":
        from .screens.setup import SetUp

        return SetUp(console, game, deal)

    console.go(make)


def to_deal(console: "Console", game: str, number: int) -> None:
    """Open a game's set-up with a deal number typed in."""
    to_setup(console, game, number)


def to_new_match(
    console: "Console",
    setup: "Setup",
    slot: str = "",
    tags: "dict[str, Any] | None" = None,
    start: bytes = b"",
) -> None:
    def make() -> "Screen":
        from .referee import new_game
        from .screens.match import Match

        return Match(console, new_game(console.store, setup, slot, tags, start))

    console.go(make)


def to_saved_match(console: "Console", slot: str) -> None:
    def make() -> "Screen | None":
        from .referee import saved_game
        from .screens.match import Match

        referee = saved_game(console.store, slot)
        return Match(console, referee) if referee else None

    console.go(make)


def to_mode(console: "Console", game: str, mode: str) -> None:
    """Open one of a game's own MODES: a package in its firmware folder that has `open_mode`."""

    def make() -> "Screen":
        console.load_theme(game)
        screen: "Screen" = modules.load("firmware." + game + "." + mode).open_mode(console)
        return screen

    console.go(make)


def to_lesson(console: "Console", game: str) -> None:
    def make() -> "Screen":
        from .screens.lesson import Lesson

        return Lesson(console, game)

    console.go(make)


def to_puzzles(console: "Console", game: str) -> None:
    to_puzzle(console, game, 0)


def to_puzzle(console: "Console", game: str, number: int) -> None:
    """Open a puzzle, counting from 1; or the list if there is no such one; or the menu if there is none."""

    def make() -> "Screen":
        console.load_theme(game)
        count = console.pack.row_count("puzzles")
        if 1 <= number <= count:
            from .screens.puzzles.opening import open_puzzle

            return open_puzzle(console, number - 1)
        if count:
            from .screens.puzzles.chooser import Chooser

            return Chooser(console)
        from .screens.game_menu import GameMenu

        return GameMenu(console, game)

    console.go(make)


def to_past_games(console: "Console", game: str) -> None:
    def make() -> "Screen":
        from .screens.review.past_games import PastGames

        return PastGames(console, game)

    console.go(make)


def to_review(console: "Console", referee: "Referee") -> None:
    """Review a game that has just ended."""
    from .screens.review.routes import to_review_of

    to_review_of(console, referee)
