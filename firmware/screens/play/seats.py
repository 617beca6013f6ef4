"""Hands a seat to the computer in mid-game, or back to a person."""

from ....engine.native import const
from ....engine.setup import EXPERT
from ..widgets.menu import Item, Menu, cycle
from ..widgets.names import kind_of, name_seats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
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
        first = self._match.referee.first_seats[item.seat]
        levels = tuple(range(EXPERT + 1)) + (first,) * (first > EXPERT)  # a rival can come back
        self._seats[item.seat] = cycle(levels, self._seats[item.seat], step)
        self._list()

    def leave(self) -> None:
        if self._match.seats != self._seats:
            self._match.reseat(self._seats)
        super().leave()

    def _list(self) -> None:
        name_seats(self.console, self._seats, self._match.referee.tags.get("players"))
        self.show([Item("seat", 0, kind_of(level), seat) for seat, level in enumerate(self._seats)])
