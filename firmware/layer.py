"""A picture that remembers how it was painted, so that drawing it is one call and it marks its own changes.

It is a row of cells, and later ones lie on top. A cell is painted with the calls of a canvas: at once,
between `begin` and `end`, or by `paint` when it has been asked to `repaint`. That waits for the next picture,
so it happens once however much has changed, and from where the chip's small stack has most room.
"""

import struct

from ..engine.native import const
from .items import (
    AT,
    BIAS,
    BOX,
    CARRIES_ON,
    COME,
    COUNT_SHIFT,
    DATA,
    END,
    FILL,
    FIRST_CELL,
    FRAME,
    GONE,
    IS_LARGE,
    IS_TOO_WIDE,
    ITEM,
    OPENS_LINE,
    OPENS_PHRASE,
    SPRITE,
    TEXT,
    WHOLE,
    add_item,
    blank_layer,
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
        self._size = ITEM * (items + 1)
        self.items = blank_layer(cells, self._size)
        table.parts.append(self)

    def draw(self, canvas: "Canvas") -> None:
        canvas.replay(self.items, self.sprites)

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
        self.pen.layer = self
        notes = self._pending
        notes[AT] = FIRST_CELL + cell * self._size + ITEM
        notes[END] = notes[AT] - ITEM + self._size
        notes[GONE + 2] = notes[COME + 2] = notes[WHOLE + 2] = 0

    def end(self) -> None:
        """Finish the cell, and mark whatever differs from the last time."""
        self.pen.layer = None
        notes, items = self._pending, self.items
        while notes[AT] < notes[END] and items[2 * notes[AT]]:
            add_item(items, notes, 0, 0, 0, 0, 0)
        if notes[GONE + 2] or notes[COME + 2]:
            at = 2 * (notes[END] - self._size + 1)
            struct.pack_into(
                "<4H", items, at, notes[WHOLE], notes[WHOLE + 1], notes[WHOLE + 2], notes[WHOLE + 3]
            )
            for at in range(GONE, WHOLE, 4):
                if notes[at + 2]:
                    x, y = notes[at], notes[at + 1]
                    self.canvas.mark(x - BIAS, y - BIAS, notes[at + 2] - x, notes[at + 3] - y)

    def clear(self, cell: int) -> None:
        self.begin(cell)
        self.end()

    def fill(self, x: int, y: int, width: int, height: int, colour: int, kind: int = FILL) -> None:
        if width > 0 and height > 0:
            while not add_item(self.items, self._pending, kind | colour << 4, x, y, width, height):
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
        """Give every cell room for two more items, in the middle of painting one."""
        was_locked = self.sprites.lock.set(False)
        old, size, notes = self.items, self._size, self._pending
        self._size += 2 * ITEM
        self.items = blank_layer(len(self._stale), self._size)
        self.items[2 : 2 * FIRST_CELL] = old[2 : 2 * FIRST_CELL]
        for cell in range(len(self._stale)):
            source, target = 2 * (FIRST_CELL + cell * size), 2 * (FIRST_CELL + cell * self._size)
            self.items[target : target + 2 * size] = old[source : source + 2 * size]
        notes[END] = FIRST_CELL + (notes[END] - FIRST_CELL) // size * self._size
        notes[AT] = notes[END] - 2 * ITEM
        self.sprites.lock.set(was_locked)
