"""Hands a seat to the computer in mid-game, or back to a person."""

from ...engine.native import const
from ...engine.setup import EXPERT
from .menu import Item, Menu, cycle
from .names import name_seats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..console import Console
    from .match import Match


class Seats(Menu):
    title = "pause.seats"
    has_help = True

    def __init__(self, console: "Console", match: "Match") -> None:
        super().__init__(console)
        self._match = match
        self._seats = bytearray(match.seats)  # the game sees only where the dial stops
        self._list()

    def adjust(self, item: Item, step: int) -> None:
        self._seats[item.seat] = cycle(range(EXPERT + 1), item.value, step)
        self._list()

    def leave(self) -> None:
        if self._match.seats != self._seats:
            self._match.reseat(self._seats)
        super().leave()

    def _list(self) -> None:
        name_seats(self.console, self._seats)
        self.show([Item("seat", 0, level, seat) for seat, level in enumerate(self._seats)])
