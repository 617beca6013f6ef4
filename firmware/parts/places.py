"""A layer of like things side by side, with a cursor: what seats and cards have in common."""

from ...engine.native import const
from ..layer import Layer
from ..style import INK, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..effects import Point
    from ..screen import Area
    from ..screens.table import Table

NOWHERE = const(-1)


class Places(Layer):
    """Each place has a cell, and the cursor has the last."""

    def __init__(self, table: "Table", count: int, items: int) -> None:
        super().__init__(table, count + 1, items)
        self.count = self._cursor_cell = count
        self.cursor = NOWHERE
        self.cursor_colour = SPARK
        self.rim = self.px(3)  # the cursor's width
        # The first place, and how far the others lie from it.
        self._x = self._y = self._width = self._height = self._pitch = 0
        self._across = 1

    def place(self, area: "Area", across: int = 0) -> None:
        """Share out a rectangle, with so many places in a row, or else all."""
        self._x, self._y, width, height = area
        self._across = across = across or self.count
        self._width = self._pitch = width // across
        self._height = height // -(-self.count // across)
        self.repaint()

    def left(self, index: int) -> int:
        return self._x + index % self._across * self._pitch

    def top(self, index: int) -> int:
        return self._y + index // self._across * self._height

    def area(self, index: int) -> "Area":
        return self.left(index), self.top(index), self._width, self._height

    def middle(self, index: int) -> "Point":
        return self.left(index) + self._width // 2, self.top(index) + self._height // 2

    def at(self, x: int, y: int) -> int:
        """Return the place that is in view at a point, or NOWHERE."""
        for index in range(self.count - 1, -1, -1):
            if 0 <= x - self.left(index) < self._width and 0 <= y - self.top(index) < self._height:
                return index
        return NOWHERE

    def point(self, index: int) -> None:
        """Put the cursor on a place, or NOWHERE."""
        self.cursor = index
        self.repaint(self._cursor_cell)

    def paint(self, cell: int) -> None:
        index = self.cursor
        if cell != self._cursor_cell:
            self.paint_place(cell, self.left(cell), self.top(cell))
        elif index >= 0:
            x, y = self.left(index), self.top(index)
            width, thick = self._width, self.rim - 1 or 1
            if 0 < self._pitch < width - self.rim - 1 and index < self.count - 1:
                width = self._pitch + self.rim + 1  # the next card lies on the rest
            self.frame(x, y, width, self._height, self.cursor_colour, thick)
            # A dark gap inside the ring lets it be seen on any colour.
            self.frame(x + thick, y + thick, width - 2 * thick, self._height - 2 * thick, INK, 1)

    def paint_place(self, index: int, x: int, y: int) -> None:
        raise NotImplementedError
