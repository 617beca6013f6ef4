"""A picture that remembers how it was painted, so that drawing it is one call and it marks its own changes.

It is a row of cells, and later ones lie on top. A cell is painted with the calls of a canvas: at once,
between `begin` and `end`, or by `paint` when it has been asked to `repaint`. That waits for the next picture,
so it happens once however much has changed, and from where the chip's small stack has most room.
"""

from ..engine.native import const
from .items import (
    BOX,
    CARRIES_ON,
    COUNT_SHIFT,
    FILL,
    FRAME,
    IS_LARGE,
    IS_TOO_WIDE,
    OPENS_LINE,
    OPENS_PHRASE,
    TEXT,
    add_item,
    add_sprite,
    add_text,
    begin_cell,
    blank_layer,
    draw_layer,
    end_cell,
    widened,
)
from .surface import Surface

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from .pen import Pen
    from .screens.table import Table

EVERY_CELL = const(-1)


class Layer(Surface):
    draw = draw_layer

    def __init__(
        self, table: "Table", cells: int, items: int = 6, paint: "Callable[[Layer, int], None] | None" = None
    ) -> None:
        """`items` is the room in a cell: one for each call or six letters. To outgrow it allocates."""
        self.canvas = canvas = table.canvas
        self.pen = canvas.pen
        self.tiny = canvas.tiny
        self.px = canvas.px  # type: ignore[method-assign]  # bound already, so that to name it allocates nothing
        self.is_stale = False
        self._stale = bytearray(cells)
        self._paint_cell = paint or type(self).paint
        self.sprites = table.sprites
        self.items = blank_layer(cells, items)
        self._symbol = bytearray(1)
        table.parts.append(self)

    def paint(self, cell: int) -> None:
        """Paint a cell, in a subclass."""

    def repaint(self, cell: int = EVERY_CELL) -> None:
        self.is_stale = True
        if cell == EVERY_CELL:
            for each in range(len(self._stale)):
                self._stale[each] = True
        else:
            self._stale[cell] = True

    def catch_up(self) -> None:
        """Paint the cells that are waiting for it."""
        self.is_stale = False
        stale, pen = self._stale, self.pen
        pen.layer = self
        while (cell := stale.find(b"\1")) >= 0:
            stale[cell] = False
            begin_cell(self.items, cell)
            self._paint_cell(self, cell)
            end_cell(self.items, self.canvas)
        pen.layer = None

    def begin(self, cell: int) -> None:
        """Start to paint a cell anew."""
        self._stale[cell] = False
        self.pen.layer = self
        begin_cell(self.items, cell)

    def end(self) -> None:
        """Finish the cell, and mark whatever differs from the last time."""
        self.pen.layer = None
        end_cell(self.items, self.canvas)

    def clear(self, cell: int) -> None:
        self.begin(cell)
        self.end()

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        while not add_item(self.items, FILL | colour << 4, x, y, width, height):
            self._grow()

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        while not add_item(self.items, BOX | colour << 4, x, y, width, height):
            self._grow()

    def frame(self, x: int, y: int, width: int, height: int, colour: int, thick: int = 2) -> None:
        while not add_item(self.items, FRAME | colour << 4 | (thick & 7) << COUNT_SHIFT, x, y, width, height):
            self._grow()

    def sprite(self, name: str, number: int, x: int, y: int, tint: int = 0) -> None:
        key = self.keep(name, number)
        while not add_sprite(self.items, self.sprites[key], key, x, y, tint):
            self._grow()

    def keep(self, name: str, number: int) -> int:
        """Have a sprite in memory for as long as the table, so that painting it allocates nothing."""
        key = self.canvas.sprite_key(name, number)
        if key not in self.sprites:
            self.sprites[key] = self.canvas.whole_sprite(name, number)
        return key

    def has_sprite(self, name: str, number: int) -> bool:
        return self.canvas.has_sprite(name, number)

    def letter(self, code: int, x: int, y: int, colour: int, style: int = 0) -> None:
        pen, kind = self.pen, TEXT | OPENS_LINE | IS_LARGE * style | colour << 4
        self._symbol[0] = code
        while not add_text(self.items, kind, x, y, pen.heights[style], pen.fonts[style], self._symbol, 0, 1):
            self._grow()

    def write(self, pen: "Pen", x: int, y: int, room: int, colour: int, style: int = 0) -> int:
        """Paint a line. The pen's own `write` and `wrap` do too, while a cell is being painted."""
        return pen.write(x, y, room, colour, style)

    def text(self, start: int, end: int, x: int, y: int, colour: int, style: int, is_too_wide: bool) -> None:
        """Take a stretch of the pen's line. The flags let `shortfuse check` read the text back."""
        pen, kind = self.pen, TEXT | OPENS_LINE | IS_LARGE * style | colour << 4
        kind |= (CARRIES_ON if start else OPENS_PHRASE) | IS_TOO_WIDE * is_too_wide
        while not add_text(
            self.items, kind, x, y, pen.heights[style], pen.fonts[style], pen.line, start, end
        ):
            self._grow()

    def _grow(self) -> None:
        self.items = widened(self.items, len(self._stale))
