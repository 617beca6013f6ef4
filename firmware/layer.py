"""A picture that remembers how it was painted, so that drawing it is one call and it marks its own changes.

It is a row of cells, and later ones lie on top. Between `begin` and `end`, a cell is painted with the calls
of a canvas. raster.py describes what is kept.
"""

import struct

from ..engine.native import const, micropython, ptr8, ptr16
from .raster import (
    BIAS,
    BOX,
    CARRIES_ON,
    CELL_SIZE,
    COUNT_SHIFT,
    FILL,
    FIRST_CELL,
    FRAME,
    IS_LARGE,
    IS_TOO_WIDE,
    ITEM,
    OPENS_LINE,
    OPENS_PHRASE,
    SPRITE,
    TEXT,
)
from .surface import Surface

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .canvas import Canvas
    from .pen import Pen
    from .screens.table import Table

# What a layer notes before its first cell, while one is painted.
_CELL = const(1)
_PAINTED = const(2)  # the length of the cell so far
_GONE = const(3)  # a rectangle round the items that have been replaced
_COME = const(7)  # and one round those in their place
_DATA = const(11)  # the last three numbers of the next item
_LETTERS = const(6)  # in an item


@micropython.viper
def _enclose(layer: object, box: int, item: int):
    """Stretch the rectangle at `box`, which is empty while its right is 0, round an item."""
    items = ptr16(layer)
    if items[item]:
        is_empty = items[box + 2] == 0
        for side in range(4):
            edge = items[item + 1 + side]
            if is_empty or (edge < items[box + side] if side < 2 else edge > items[box + side]):
                items[box + side] = edge


@micropython.viper
def _add(layer: object, kind: int, x: int, y: int, width: int, height: int) -> bool:
    """Paint the next item over the one that was there. Tell whether there was room."""
    items = ptr16(layer)
    if width <= 0 or height <= 0:
        return True
    if items[_PAINTED] == items[CELL_SIZE]:
        return False
    at = items[_CELL] + items[_PAINTED]
    items[_PAINTED] += ITEM
    x += BIAS
    y += BIAS
    differs = items[at] ^ kind | items[at + 1] ^ x | items[at + 2] ^ y
    differs |= items[at + 3] ^ x + width | items[at + 4] ^ y + height
    has_data = kind & 15 >= SPRITE
    for part in range(3 if has_data else 0):
        differs |= items[at + 5 + part] ^ items[_DATA + part]
        items[at + 5 + part] = items[_DATA + part]
    if differs:
        _enclose(layer, _GONE, at)
        items[at] = kind
        items[at + 1] = x
        items[at + 2] = y
        items[at + 3] = x + width
        items[at + 4] = y + height
        _enclose(layer, _COME, at)
    return True


@micropython.viper
def _add_text(
    layer: object, kind: int, x: int, y: int, height: int, font: ptr8, text: ptr8, start: int, end: int
) -> bool:
    items, letters = ptr16(layer), ptr8(layer)
    if (items[CELL_SIZE] - items[_PAINTED]) * _LETTERS < (end - start) * ITEM:
        return False
    while start < end:
        count = width = 0
        for place in range(_LETTERS):
            code = 0
            if start < end:
                code = text[start]
                width += font[((code - 32) << 2) + 3]
                count += 1
                start += 1
            letters[2 * _DATA + place] = code
        _add(layer, kind | count << COUNT_SHIFT, x, y, width, height)
        kind &= 0xFFFF ^ OPENS_LINE ^ OPENS_PHRASE
        x += width
    return True


class Layer(Surface):
    def __init__(self, table: "Table", cells: int, items: int = 6) -> None:
        """`items` is the room in a cell: one for each call or six letters. To outgrow it allocates."""
        self.canvas = canvas = table.canvas
        self.pen = canvas.pen
        self.tiny = canvas.tiny
        self._sprites = table.sprites
        self._cells = cells
        self._items = self._blank(ITEM * (items + 1))
        self._symbol = bytearray(1)
        table.parts.append(self)

    def draw(self, canvas: "Canvas") -> None:
        canvas.replay(self._items, self._sprites)

    @micropython.viper
    def begin(self, cell: int):
        """Start to paint a cell anew."""
        if cell < 0 or cell >= int(self._cells):
            raise IndexError(cell)
        items = ptr16(self._items)
        items[_CELL] = FIRST_CELL + cell * items[CELL_SIZE]
        items[_PAINTED] = ITEM
        items[_GONE + 2] = items[_COME + 2] = 0
        self.pen.layer = self

    @micropython.viper
    def end(self):
        """Finish the cell, and mark whatever differs from the last time."""
        layer = self._items
        items = ptr16(layer)
        self.pen.layer = None
        cell = items[_CELL]
        end = at = cell + items[_PAINTED]
        while at < cell + items[CELL_SIZE] and items[at]:
            _enclose(layer, _GONE, at)
            items[at] = 0
            at += ITEM
        if items[_GONE + 2] | items[_COME + 2]:
            items[cell + 3] = 0
            for at in range(cell + ITEM, end, ITEM):
                _enclose(layer, cell + 1, at)
            for at in range(_GONE, _DATA, 4):
                if items[at + 2]:
                    x, y = items[at], items[at + 1]
                    self.canvas.mark(x - BIAS, y - BIAS, items[at + 2] - x, items[at + 3] - y)

    def clear(self, cell: int) -> None:
        self.begin(cell)
        self.end()

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        while not _add(self._items, FILL | colour << 4, x, y, width, height):
            self._grow()

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        while not _add(self._items, BOX | colour << 4, x, y, width, height):
            self._grow()

    def frame(self, x: int, y: int, width: int, height: int, colour: int, thick: int = 2) -> None:
        while not _add(self._items, FRAME | colour << 4 | (thick & 7) << COUNT_SHIFT, x, y, width, height):
            self._grow()

    def sprite(self, name: str, number: int, x: int, y: int, tint: int = 0) -> None:
        self._add_sprite(self.keep(name, number), x, y, tint)

    def keep(self, name: str, number: int) -> int:
        """Have a sprite in memory for as long as the table, so that painting it allocates nothing."""
        key = self.canvas.sprite_key(name, number)
        if key not in self._sprites:
            self._sprites[key] = self.canvas.whole_sprite(name, number)
        return key

    def has_sprite(self, name: str, number: int) -> bool:
        return self.canvas.has_sprite(name, number)

    def letter(self, code: int, x: int, y: int, colour: int, style: int = 0) -> None:
        self._symbol[0] = code
        self._add_line(self._symbol, 0, 1, x, y, colour << 4 | OPENS_LINE, style)

    def write(self, pen: "Pen", x: int, y: int, room: int, colour: int, style: int = 0) -> int:
        """Paint a line. The pen's own `write` and `wrap` do too, between `begin` and `end`."""
        return pen.write(x, y, room, colour, style)

    def text(self, start: int, end: int, x: int, y: int, colour: int, style: int, is_too_wide: bool) -> None:
        """Take a stretch of the pen's line. The flags let `shortfuse check` read the text back."""
        flags = OPENS_LINE | (CARRIES_ON if start else OPENS_PHRASE) | (IS_TOO_WIDE if is_too_wide else 0)
        self._add_line(self.pen.line, start, end, x, y, colour << 4 | flags, style)

    def _add_line(self, text: bytearray, start: int, end: int, x: int, y: int, kind: int, style: int) -> None:
        kind |= TEXT | IS_LARGE * style
        pen = self.pen
        while not _add_text(self._items, kind, x, y, pen.heights[style], pen.fonts[style], text, start, end):
            self._grow()

    @micropython.viper
    def _add_sprite(self, key: int, x: int, y: int, tint: int):
        sprite, items = ptr8(self._sprites[key]), ptr16(self._items)
        items[_DATA] = key & 0xFFFF
        items[_DATA + 1] = key >> 16
        items[_DATA + 2] = sprite[2]
        width, height = sprite[0], sprite[1]
        while not _add(self._items, SPRITE | tint << 4, x - (width >> 1), y - (height >> 1), width, height):
            self._grow()

    def _blank(self, cell_size: int) -> bytearray:
        layer = bytearray(2 * (FIRST_CELL + self._cells * cell_size))
        struct.pack_into("<H", layer, 2 * CELL_SIZE, cell_size)
        return layer

    def _grow(self) -> None:
        """Give every cell room for two more items."""
        old = self._items
        size, painting = struct.unpack_from("<2H", old)
        wider = size + 2 * ITEM
        new = self._items = self._blank(wider)
        struct.pack_into("<H", new, 2 * _CELL, FIRST_CELL + (painting - FIRST_CELL) // size * wider)
        new[2 * _PAINTED : 2 * FIRST_CELL] = old[2 * _PAINTED : 2 * FIRST_CELL]
        for cell in range(self._cells):
            source, target = 2 * (FIRST_CELL + cell * size), 2 * (FIRST_CELL + cell * wider)
            new[target : target + 2 * size] = old[source : source + 2 * size]
