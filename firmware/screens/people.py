"""Lists the people at the table, to give each a name."""

from ...engine.native import const
from ...engine.setup import PERSON
from .menu import NO_VALUE, Item, Menu
from .names import name_seats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..console import Console


class People(Menu):
    title = "setup.names"

    def __init__(self, console: "Console", seats: bytearray) -> None:
        super().__init__(console)
        self._seats = seats
        self.show([Item("seat", 0, NO_VALUE, seat) for seat in range(len(seats)) if seats[seat] == PERSON])

    def choose(self, item: Item) -> None:
        from .spelling import Spelling

        self.console.open(Spelling(self.console, item.seat))

    def resume(self) -> None:
        name_seats(self.console, self._seats)
