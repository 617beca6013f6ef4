"""The list of games, and the loading of their parts. docs/adding-a-game.md says what each part holds."""

from . import modules
from .native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

GAMES: "tuple[str, ...]" = ("explosiv", "unstable", "boom")


def about(game: str) -> "Any":
    """Return a game's package, which holds the few facts that menus need and none of its rules."""
    return modules.load("engine." + game)


def part(game: str, name: str) -> "Any":
    """Return a game's `rules`, `memory`, `computer` or `advice` module."""
    return modules.load("engine." + game + "." + name)


def default_options(game: str) -> bytes:
    return bytes(values[0] for _, values in about(game).OPTIONS)
