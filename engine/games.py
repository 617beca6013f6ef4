"""The list of games, their facts, and the loading of their parts. See docs/adding-a-game.md."""

from . import modules
from .native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from .game import Game
    from .player import Player
    from .setup import Setup

GAMES: "tuple[str, ...]" = ("explosiv", "unstable", "boom")


class Facts:
    """The little that menus need to know of a game, as its package declares it."""

    def __init__(self, package: "Any") -> None:
        declared = package.__dict__.get
        self.fewest_players: int = declared("FEWEST_PLAYERS", 2)
        self.most_players: int = declared("MOST_PLAYERS", 4)
        #: Each option's name in records, and its values, the default first.
        self.options: "tuple[tuple[str, tuple[int, ...]], ...]" = declared("OPTIONS", ())
        self.playable: "Callable[[int, bytes | bytearray], bool]" = declared("playable", self._seats_enough)
        self.secret_hands: bool = declared("SECRET_HANDS", False)
        self.open_hands: bool = declared("OPEN_HANDS", False)
        self.takes_turns_at_first_seat: bool = declared("TAKES_TURNS_AT_FIRST_SEAT", False)
        self.fits_small_panel: bool = declared("FITS_SMALL_PANEL", False)
        self.memory_bytes: int = declared("MEMORY_BYTES", 0)
        self.scratch_bytes: int = declared("SCRATCH_BYTES", 0)
        self.rivals: int = declared("RIVALS", 0)
        self.medals: int = declared("MEDALS", 0)
        self.modes: "tuple[str, ...]" = declared("MODES", ())
        self.has_judge: bool = declared("HAS_JUDGE", False)
        self.has_puzzles: bool = declared("HAS_PUZZLES", False)

    def _seats_enough(self, players: int, options: "bytes | bytearray") -> bool:
        return self.fewest_players <= players <= self.most_players


def facts(game: str) -> Facts:
    return Facts(modules.load("engine." + game))


def part(game: str, name: str) -> "Any":
    """Return a game's `rules`, `memory`, `computer` or `advice` module."""
    return modules.load("engine." + game + "." + name)


def deal(setup: "Setup") -> "Game":
    game: "Game" = part(setup.game, "rules").Rules(setup)
    return game


def computer(game: str, scratch: bytearray) -> "Player":
    """Return a game's own computer player, or else the one that plays any card game."""
    own = modules.find("engine." + game + ".computer")
    player: "Player" = (
        own.Computer(scratch) if own else modules.load("engine.cards.search").Computer(scratch, game)
    )
    return player


def reason(game: str, view: bytearray, memory: bytearray, moves: bytes) -> "tuple[int, int]":
    """Return N for the phrase `reason.N` that goes with a hint, and its value."""
    own = modules.find("engine." + game + ".advice")
    if own:
        number, value = own.reason(view, memory, moves)
    else:
        number, value = modules.load("engine.cards.advice").reason(game, view, moves)
    return number, value


def default_options(game: str) -> bytes:
    return bytes(values[0] for _, values in facts(game).options)
