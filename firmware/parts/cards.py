"""Cards in a row, a hand or a pile. grid.py says what a painter is."""

from ...engine.native import const
from ..style import CENTRE, GREY, INK, PAPER, RAISED
from .grid import NO_CARD, Flying, Grid
from .looks import DIMMED, FACE_DOWN, playing_card, sprite_card
from .places import Places

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from ..screen import Area
    from ..screens.table import Table
    from .looks import Painter

__all__ = (
    "DIMMED",
    "FACE_DOWN",
    "NO_CARD",
    "Flying",
    "Grid",
    "Hand",
    "Pile",
    "Row",
    "playing_card",
    "sprite_card",
)

_MOST_EDGES = const(3)


class Row(Grid):
    """As many cards as there are, side by side. They overlap when they must."""

    centred = True

    def __init__(
        self,
        table: "Table",
        area: "Area",
        most: int,
        paint: "Painter" = playing_card,
        card_width: int = 0,
        items: int = 6,
    ) -> None:
        """`card_width` includes the rim. Without it, cards have the usual shape."""
        self._card_width = card_width
        super().__init__(table, area, most, paint, 0, items)

    def place(self, area: "Area", across: int = 0) -> None:
        self._area = area
        self._y, self._height = area[1], area[3]
        self._width = min(area[2], self._card_width or 3 * area[3] // 4)
        self._across = len(self.cards)
        self._spread(len(self.cards) - list(self.cards).count(NO_CARD))
        self.repaint()

    def hold(self, cards: "Sequence[int]", dimmed: int = 0) -> None:
        """Show these cards. `dimmed` has a bit for each that cannot be played, the first card's lowest."""
        if self._spread(len(cards)):
            self.repaint()
        for index in range(len(self.cards)):
            self.set(index, cards[index] if index < len(cards) else NO_CARD, dimmed >> index & DIMMED)
        self.point(min(self.cursor, self.count - 1))

    def _spread(self, count: int) -> bool:
        """Work out where so many cards lie. Tell whether that has changed."""
        if count > len(self.cards):
            raise ValueError("more cards than the row was made for")
        self.count = count
        spare = self._area[2] - self._width
        pitch = min(self._width, spare // (count - 1)) if count > 1 else self._width
        x = self._area[0] + (spare - pitch * (count - 1)) // 2 * self.centred
        has_moved = x != self._x or pitch != self._pitch
        self._x = x
        self._pitch = pitch
        return has_moved


class Hand(Row):
    """A row in which the cursor is on a card, until `point(NO_CARD)` hides it."""

    @property
    def card(self) -> int:
        return self.cards[self.cursor] if self.cursor >= 0 else NO_CARD

    def hold(self, cards: "Sequence[int]", dimmed: int = 0) -> None:
        self.cursor = max(self.cursor, 0)
        Row.hold(self, cards, dimmed)

    def step(self, by: int) -> None:
        """Move the cursor, and go round at the ends."""
        if self.count:
            self.point((self.cursor + by) % self.count)

    def point_at(self, card: int) -> None:
        """Put the cursor on a card, if the hand has it."""
        for index in range(self.count):
            if self.cards[index] == card:
                self.point(index)
                return


class Pile(Places):
    """The top card or an empty place, with the edges of those under it and their number."""

    def __init__(self, table: "Table", area: "Area", paint: "Painter" = playing_card) -> None:
        super().__init__(table, 1, 10)
        self._paint = paint
        self._top = NO_CARD
        self._held = 0
        self.place(area)

    def show(self, top: int, count: int = -1) -> None:
        """A count below 0 is not shown."""
        self._top = top
        self._held = count
        self.repaint(0)

    def paint_place(self, index: int, x: int, y: int) -> None:
        top, count = self._top, self._held
        rim, edge = self.rim, self.px(2)
        x, y = x + rim, y + rim
        width, height = self._width - 2 * rim, self._height - 2 * rim
        if top == NO_CARD:
            self.frame(x, y, width, height, RAISED, 1)
        else:
            edges = max(0, min(count - 1, _MOST_EDGES))
            height -= edge * edges
            for below in range(edges, 0, -1):
                self.box(x, y + edge * below, width, height, GREY if below & 1 else RAISED)
            self._paint(self, top, 0, x, y, width, height)
        if count > 0:
            line, room = self.canvas.line, self.canvas.say_number(count).width() + 4
            x, y = x + (width - room) // 2, y + height - line
            self.box(x, y, room, line, INK)
            self.pen.write(x, y, room, PAPER, CENTRE)
