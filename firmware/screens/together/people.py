"""The rows of a menu that show who has sat down."""

from ....engine.native import const
from ..widgets.menu import Item
from ..widgets.names import name_game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from ...link.papers import People


def rows_of(console: "Console", people: "People") -> "list[Item]":
    name_game(console, bytes(len(people)), {"players": [0] * len(people), "people": people})
    return [Item("seat", seat=seat, face=console.canvas.faces[seat]) for seat in range(len(people))]
