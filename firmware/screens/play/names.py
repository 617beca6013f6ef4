"""What each seat is called, and which face it has."""

from ....engine.native import const
from ....engine.setup import EXPERT, FIRST_RIVAL, PERSON
from ... import players

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console

# Faces beyond the players' own. They take the seat's colour.
GUEST_FACE = const(12)
COMPUTER_FACE = const(13)


def name_seats(console: "Console", seats: "bytes | bytearray", seated: "list[int] | None" = None) -> None:
    """Tell the pen the names: a player's or a rival's own, or else the game's usual one for the seat."""
    canvas, names = console.canvas, console.canvas.pen.names
    seated = seated or players.named_for_seats(console.store.settings)
    for seat, level in enumerate(seats):
        player = player_in(console, seat, seated) if level == PERSON else None
        if player and player.name:
            name = player.name.encode()
        elif level >= FIRST_RIVAL:
            name = canvas.say_nth("rival", level - FIRST_RIVAL).copy()
        else:
            name = canvas.say("person" if level == PERSON else "computer", seat).copy()
        names[seat] = name
    for seat, level in enumerate(seats):  # a computer gives up a name that a rival or a player has too
        if PERSON < level < FIRST_RIVAL and names[: len(seats)].count(names[seat]) > 1:
            names[seat] = canvas.say("person", seat).copy()


def player_in(console: "Console", seat: int, seated: "list[int] | None") -> "players.Player | None":
    """`seated` holds a player's number for each seat. A game from format 1 or from a record has none."""
    return players.find(console, (seated or players.named_for_seats(console.store.settings))[seat])


def face_of(console: "Console", seat: int, level: int, seated: "list[int] | None") -> int:
    if level != PERSON:
        return COMPUTER_FACE
    player = player_in(console, seat, seated)
    return player.face if player else GUEST_FACE


def kind_of(level: int) -> int:
    """Return the value of the phrase `seat-value` for a seat, where all rivals are one kind."""
    return min(level, EXPERT + 1)
