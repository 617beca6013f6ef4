"""What each seat is called."""

from ...engine.native import const
from ...engine.setup import PERSON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..console import Console


def name_seats(console: "Console", seats: "bytes | bytearray", players: "list[int] | None" = None) -> None:
    """Tell the pen the names: a person's own, or else the seat's colour; the game's for a computer."""
    canvas = console.canvas
    for seat in range(len(seats)):
        own = console.setting("name.%d" % seat) if seats[seat] == PERSON else ""
        usual = "person" if seats[seat] == PERSON else "computer"
        canvas.pen.names[seat] = own.encode() if own else canvas.say(usual, seat).copy()
