"""Who is in each seat: one name and one face for each person and rival, wherever they sit.

`seated` holds a player's number for each seat. A game from a record has none.
"""

from ....engine.native import const
from ....engine.setup import EXPERT, FIRST_RIVAL, PERSON
from ... import players
from ...progress import seated_in
from .portraits import RIVAL_FACE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...console import Console

COMPUTER_FACE = const(13)


def name_seats(console: "Console", seats: "bytes | bytearray", seated: "list[int] | None" = None) -> None:
    """Tell the canvas the faces and the names: a player's or a rival's own, or else the seat's usual ones."""
    canvas, names = console.canvas, console.canvas.pen.names
    rivals: "list[bytes]" = []
    while canvas.has_phrase("rival", len(rivals)):
        rivals.append(canvas.say_nth("rival", len(rivals)).copy())
    for seat, level in enumerate(seats):
        player = player_in(console, seat, seated) if level == PERSON else None
        if player:
            name = players.name_of(console, player.id)
        elif level >= FIRST_RIVAL:
            name = canvas.say_nth("rival", level - FIRST_RIVAL).copy()
        else:
            name = canvas.say("person" if level == PERSON else "computer", seat).copy()
        names[seat] = name
    for seat, level in enumerate(seats):  # a computer gives up a name that a rival or a player has too
        if PERSON < level < FIRST_RIVAL and names[: len(seats)].count(names[seat]) > 1:
            names[seat] = canvas.say("person", seat).copy()
        canvas.faces[seat] = _face_of(console, seat, level, seated, rivals)


def name_game(console: "Console", seats: "bytes | bytearray", tags: "dict[str, Any]") -> None:
    """Likewise from a game's tags. A linked game's `people` have names and faces from their own consoles."""
    name_seats(console, seats, tags.get("players"))
    for seat, (name, face) in enumerate(tags.get("people", ())):
        console.canvas.pen.names[seat] = name.encode() or console.canvas.say("person", seat).copy()
        console.canvas.faces[seat] = face


def _face_of(
    console: "Console", seat: int, level: int, seated: "list[int] | None", rivals: "list[bytes]"
) -> int:
    """A computer that a game names after a rival looks like them too."""
    if level == PERSON:
        player = player_in(console, seat, seated)
        return player.face if player else players.GUEST_FACE
    if level >= FIRST_RIVAL:
        return RIVAL_FACE + level - FIRST_RIVAL
    name = console.canvas.pen.names[seat]
    return RIVAL_FACE + rivals.index(name) if name in rivals else COMPUTER_FACE


def helpers_in(console: "Console", seat: int, seated: "list[int] | None") -> int:
    player = player_in(console, seat, seated)
    return players.helpers_of(console, player.id) if player else 0


def player_in(console: "Console", seat: int, seated: "list[int] | None") -> "players.Player | None":
    return players.find(console, (seated or seated_in({}))[seat])


def seat_current(console: "Console", seats: "bytes | bytearray") -> "list[int]":
    """Return `seated` for a game that the current player plays alone."""
    return [players.current(console) if level == PERSON else players.GUEST for level in seats]


def kind_of(level: int) -> int:
    """Return the value of the phrase `seat-value` for a seat, where all rivals are one kind."""
    return min(level, EXPERT + 1)
