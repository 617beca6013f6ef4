"""Cards in places that stay where they are, and a card in the air.

A *painter* gives them their look: `paint(layer, card, state, x, y, width, height)`. The card and its state
are the game's own numbers, from 0 to 255.
"""

from array import array

from ...engine.native import const
from ..effects import Flight
from ..layer import Layer
from .places import Places

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..screen import Area
    from ..screens.table import Table
    from .looks import Painter

NO_CARD = const(-1)


class Grid(Places):
    def __init__(
        self,
        table: "Table",
        area: "Area",
        count: int,
        paint: "Painter",
        across: int = 0,
        items: int = 6,
    ) -> None:
        super().__init__(table, count, items)
        self._paint = paint
        self.cards = array("h", [NO_CARD] * count)
        self._states = bytearray(count)
        self.place(area, across)

    def set(self, index: int, card: int, state: int = 0) -> None:
        if card != self.cards[index] or state != self._states[index]:
            self.cards[index] = card
            self._states[index] = state
            self.repaint(index)

    def paint_place(self, index: int, x: int, y: int) -> None:
        card, rim = self.cards[index], self.rim
        if card != NO_CARD:
            width, height = self._width - 2 * rim, self._height - 2 * rim
            self._paint(self, card, self._states[index], x + rim, y + rim, width, height)


class Flying(Flight):
    """A flight that paints itself. Make it after the parts that it passes over."""

    def __init__(self, table: "Table", paint: "Painter", width: int, height: int) -> None:
        super().__init__(table.match, width, height)
        self._layer = Layer(table, 1, 7, self._paint_card)
        self._paint = paint

    def mark(self) -> None:
        self._layer.repaint(0)

    def _paint_card(self, layer: Layer, cell: int) -> None:
        width, height = self.width, self.height
        if self.is_up:
            self._paint(layer, self.card, 0, self.x - width // 2, self.y - height // 2, width, height)
