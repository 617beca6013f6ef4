"""A picture that remembers how it was painted, so that drawing it is one call and it marks its own changes.

It is a row of cells, and later ones lie on top. A cell is painted with the calls of a canvas: at once,
between `begin` and `end`, or by `paint` when it has been asked to `repaint`. That waits for the next picture,
so it happens once however much has changed, and from where the chip's small stack has most room.
"""

from ..engine.native import const
from ..hw.stack import set_heap_locked
from .items import (
    AT,
    BOX,
    CARRIES_ON,
    COUNT_SHIFT,
    DATA,
    FILL,
    FIRST_ITEM,
    FRAME,
    IS_LARGE,
    IS_TOO_WIDE,
    ITEM,
    OPENS_LINE,
    OPENS_PHRASE,
    SPRITE,
    TEXT,
    add_item,
    blank_cell,
    close_cell,
    take_letters,
)
from .surface import Surface

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from .canvas import Canvas
    from .pen import Pen
    from .screens.table import Table

EVERY_CELL = const(-1)
_NO_ROOM = blank_cell(0)


class Layer(Surface):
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
        self._pending = table.pending
        # Each is apart, so as to fit a small gap. On a small heap it grows to what it needs.
        self.cells = [blank_cell(items) if table.console.system.is_roomy else _NO_ROOM for _ in range(cells)]
        self.reach = blank_cell(0)  # a rectangle round all that they have ever held
        self._cell = 0  # that is being painted
        table.parts.append(self)

    def draw(self, canvas: "Canvas") -> None:
        canvas.replay(self.cells, self.sprites)

    def paint(self, cell: int) -> None:
        """Paint a cell, in a subclass."""

    def repaint(self, cell: int = EVERY_CELL) -> None:
        if self._paint_cell is Layer.paint:  # there is only what was painted at once
            return
        self.is_stale = True
        if cell == EVERY_CELL:
            for each in range(len(self._stale)):
                self._stale[each] = True
        else:
            self._stale[cell] = True

    def forget(self) -> None:
        """Give back the memory of what has been painted, if it can be painted again."""
        self.repaint()
        if self.is_stale:
            self.cells = [_NO_ROOM] * len(self.cells)

    def catch_up(self) -> None:
        """Paint the cells that are waiting for it."""
        self.is_stale = False
        while (cell := self._stale.find(b"\1")) >= 0:
            self.begin(cell)
            self._paint_cell(self, cell)
            self.end()

    def begin(self, cell: int) -> None:
        """Start to paint a cell anew."""
        self._stale[cell] = False
        self._cell = cell
        self.pen.layer = self
        self._pending[AT] = FIRST_ITEM

    def end(self) -> None:
        """Finish the cell, and mark whatever differs from the last time."""
        self.pen.layer = None
        close_cell(self.cells[self._cell], self.reach, self._pending, self.canvas.marks)

    def clear(self, cell: int) -> None:
        self.begin(cell)
        self.end()

    def fill(self, x: int, y: int, width: int, height: int, colour: int, kind: int = FILL) -> None:
        while not add_item(self.cells[self._cell], self._pending, kind | colour << 4, x, y, width, height):
            self._grow()

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.fill(x, y, width, height, colour, BOX)

    def frame(self, x: int, y: int, width: int, height: int, colour: int, thick: int = 2) -> None:
        self.fill(x, y, width, height, colour, FRAME | (thick & 7) << COUNT_SHIFT)

    def sprite(self, name: str, number: int, x: int, y: int, tint: int = 0) -> None:
        key = self.sprites.key_of(name, number)
        sprite, notes = self.sprites[key], self._pending
        notes[DATA] = key & 0xFFFF
        notes[DATA + 1] = key >> 16
        notes[DATA + 2] = sprite[2]
        self.fill(x - (sprite[0] >> 1), y - (sprite[1] >> 1), sprite[0], sprite[1], tint, SPRITE)

    def keep(self, name: str, number: int) -> int:
        """Get a sprite ready, so that to paint it allocates nothing."""
        return self.sprites.key_of(name, number)

    def has_sprite(self, name: str, number: int) -> bool:
        return self.canvas.has_sprite(name, number)

    def letter(self, code: int, x: int, y: int, colour: int, style: int = 0) -> None:
        pen = self.pen
        pen.symbol[0] = code
        width = take_letters(0, 1, self._pending, pen.fonts[style], pen.symbol) >> 3
        self.fill(
            x, y, width, pen.heights[style], colour, TEXT | OPENS_LINE | 1 << COUNT_SHIFT | IS_LARGE * style
        )

    def write(self, pen: "Pen", x: int, y: int, room: int, colour: int, style: int = 0) -> int:
        """Paint a line. The pen's own `write` and `wrap` do too, while a cell is being painted."""
        return pen.write(x, y, room, colour, style)

    def text(self, start: int, end: int, x: int, y: int, colour: int, style: int, is_too_wide: bool) -> None:
        """Take a stretch of the pen's line. The flags let `shortfuse check` read the text back."""
        pen = self.pen
        flags = OPENS_LINE | (CARRIES_ON if start else OPENS_PHRASE) | IS_TOO_WIDE * is_too_wide
        while start < end:
            taken = take_letters(start, end, self._pending, pen.fonts[style], pen.line)
            kind = TEXT | flags | (taken & 7) << COUNT_SHIFT | IS_LARGE * style
            self.fill(x, y, taken >> 3, pen.heights[style], colour, kind)
            start += taken & 7
            x += taken >> 3
            flags = 0

    def _grow(self) -> None:
        """Give the cell room for two more items."""
        was_locked = set_heap_locked(False)
        self.cells[self._cell] = self.cells[self._cell] + bytes(2 * 2 * ITEM)
        set_heap_locked(was_locked)
