"""The people who have a record on this console. Who they are is kept in the settings."""

from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .console import Console

GUEST = const(0)  # in place of a player's number
FIRST_PLAYER = const(1)
MOST_PLAYERS = const(8)
FACES = const(12)
GUEST_FACE = const(12)
UNNAMED = "Sunny"  # for the first face. Not "You", which no sentence about a seat would fit
_AT_FIRST = ((FIRST_PLAYER, "", 0),)

# The helpers that a player can have in a game of sums. They change no rule.
DOTS = const(1)
NUMBER_LINE = const(2)
MORE_TIME = const(4)


class Player:
    def __init__(self, number: int, name: str, face: int) -> None:
        self.id = number  # never given out twice
        self.name = name  # "" until one is typed
        self.face = face


def roster(settings: "dict[str, Any]") -> "list[Player]":
    """Return the players. There is always one, so that nobody need be asked before a first game."""
    return [Player(number, name, face) for number, name, face in settings.get("players", _AT_FIRST)]


def everyone(console: "Console") -> "list[Player]":
    return roster(console.store.settings)


def find(console: "Console", number: int) -> "Player | None":
    for each in console.store.settings.get("players", _AT_FIRST):
        if each[0] == number:
            return Player(*each)
    return None


def current(console: "Console") -> int:
    """Return whose ladder, puzzles and solo games these are."""
    return (find(console, console.setting("player")) or everyone(console)[0]).id


def name_of(console: "Console", number: int) -> bytes:
    player = find(console, number)
    return (player.name or UNNAMED).encode() if player else console.canvas.say("player.guest").copy()


def helpers_of(console: "Console", number: int) -> int:
    helpers: int = console.setting("helpers.%d" % number)
    return helpers


def among(console: "Console", seated: "list[int]") -> "list[int]":
    """Return those of the seated who are players, and not guests, computers or removed."""
    return [number for number in seated if find(console, number)]


def names_of(console: "Console", numbers: "list[int]") -> bytes:
    """Say whose a game is, however many they are."""
    names = b", ".join([name_of(console, number) for number in numbers])
    return names or console.canvas.say("player.nobody").copy()


def face_of(console: "Console", number: int) -> int:
    player = find(console, number)
    return player.face if player else GUEST_FACE
