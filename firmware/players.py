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
UNNAMED = "Sunny"  # for the first face. Not "You", which no sentence about a seat would fit
_SEATS = const(6)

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
    if "players" in settings:
        return [Player(number, name, face) for number, name, face in settings["players"]]
    # Format 1 gave names to seats. Each different one is a player.
    found = [Player(FIRST_PLAYER, settings.get("name.0", ""), 0)]
    for seat in range(1, _SEATS):
        name = settings.get("name.%d" % seat)
        if name and name not in [player.name for player in found]:
            found.append(Player(FIRST_PLAYER + seat, name, seat))
    return found


def named_for_seats(settings: "dict[str, Any]") -> "list[int]":
    """Return the player for each seat of a game or a set-up from format 1, which names none."""
    numbers = {player.name: player.id for player in roster(settings) if player.name}
    seated = [FIRST_PLAYER]
    for seat in range(1, _SEATS):
        number = numbers.get(settings.get("name.%d" % seat, ""), GUEST)
        seated.append(GUEST if number in seated else number)
    return seated


def everyone(console: "Console") -> "list[Player]":
    return roster(console.store.settings)


def find(console: "Console", number: int) -> "Player | None":
    for player in everyone(console):
        if player.id == number:
            return player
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
