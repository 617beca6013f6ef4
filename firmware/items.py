"""What a layer remembers, and the loops that write it and draw it.

A layer is a row of items, each ITEM numbers of 16 bits: its kind, plus 16 times its colour, plus its flags;
its left, top, right and bottom, each plus BIAS; and six bytes, which are letters or a sprite's key. The
first FIRST_CELL numbers are not items. A cell opens with an item of kind 0 that holds all the others.
"""

import struct

from ..engine.native import const, micropython, ptr8, ptr16
from .raster import draw_rows, draw_text

ITEM = const(8)
BIAS = const(1024)
CELL_SIZE = const(0)  # where a layer keeps the length of each cell
FIRST_CELL = const(18)
# The kinds of item. The first 0 after a cell's opening ends it.
FILL = const(1)
BOX = const(2)
FRAME = const(3)
SPRITE = const(4)
TEXT = const(5)
COUNT_SHIFT = const(8)  # three bits: the letters in a text, or the thickness of a frame
IS_LARGE = const(1 << 11)
OPENS_LINE = const(1 << 12)
OPENS_PHRASE = const(1 << 13)
CARRIES_ON = const(1 << 14)  # the phrase of the line before
IS_TOO_WIDE = const(1 << 15)

# What a layer notes before its first cell, while one is painted.
_CELL = const(1)
_PAINTED = const(2)  # the length of the cell so far
_GONE = const(3)  # a rectangle round the items that have been replaced
_COME = const(7)  # and one round those in their place
_DATA = const(11)  # the last three numbers of the next item
_REACH = const(14)  # a rectangle round all that has ever been painted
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
def add_item(layer: object, kind: int, x: int, y: int, width: int, height: int) -> bool:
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
def add_text(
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
        add_item(layer, kind | count << COUNT_SHIFT, x, y, width, height)
        kind &= 0xFFFF ^ OPENS_LINE ^ OPENS_PHRASE
        x += width
    return True


@micropython.viper
def add_sprite(layer: object, sprite: ptr8, key: int, x: int, y: int, tint: int) -> bool:
    items = ptr16(layer)
    items[_DATA] = key & 0xFFFF
    items[_DATA + 1] = key >> 16
    items[_DATA + 2] = sprite[2]
    width, height = sprite[0], sprite[1]
    return bool(add_item(layer, SPRITE | tint << 4, x - (width >> 1), y - (height >> 1), width, height))


@micropython.viper
def begin_cell(layer: object, cell: int):
    items = ptr16(layer)
    items[_CELL] = FIRST_CELL + cell * items[CELL_SIZE]
    items[_PAINTED] = ITEM
    items[_GONE + 2] = items[_COME + 2] = 0


@micropython.viper
def end_cell(layer: object, canvas: object):
    """Drop what is left of the cell's old items, and mark whatever differs."""
    items = ptr16(layer)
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
            _enclose(layer, _REACH, at)
        for at in range(_GONE, _DATA, 4):
            if items[at + 2]:
                x, y = items[at], items[at + 1]
                canvas.mark(x - BIAS, y - BIAS, items[at + 2] - x, items[at + 3] - y)  # type: ignore[attr-defined]


def blank_layer(cells: int, items: int) -> bytearray:
    size = ITEM * (items + 1)
    layer = bytearray(2 * (FIRST_CELL + cells * size))
    struct.pack_into("<H", layer, 2 * CELL_SIZE, size)
    return layer


def widened(layer: bytearray, cells: int) -> bytearray:
    """Return a layer that is being painted, with room for two more items in each cell."""
    size, painting = struct.unpack_from("<2H", layer)
    wider = size + 2 * ITEM
    new = blank_layer(cells, wider // ITEM - 1)
    struct.pack_into("<H", new, 2 * _CELL, FIRST_CELL + (painting - FIRST_CELL) // size * wider)
    new[2 * _PAINTED : 2 * FIRST_CELL] = layer[2 * _PAINTED : 2 * FIRST_CELL]
    for cell in range(cells):
        source, target = 2 * (FIRST_CELL + cell * size), 2 * (FIRST_CELL + cell * wider)
        new[target : target + 2 * size] = layer[source : source + 2 * size]
    return new


@micropython.viper
def draw_layer(self, canvas: object):  # noqa: ANN001 (viper takes no class)
    """Draw a layer, if any of it is in view. This is a method of the layer."""
    items, clip = ptr16(self.items), ptr16(canvas.clip)  # type: ignore[attr-defined]
    is_across = items[_REACH] < clip[2] + BIAS and items[_REACH + 2] > clip[0] + BIAS
    if is_across and items[_REACH + 1] < clip[3] + BIAS and items[_REACH + 3] > clip[1] + BIAS:
        canvas.replay(self.items, self.sprites)  # type: ignore[attr-defined]


@micropython.viper
def replay_items(self, layer: object, sprites: object):  # noqa: ANN001 (viper takes no class)
    """This is a method of the canvas."""
    items, clip = ptr16(layer), ptr16(self.clip)
    left, top = clip[0] + BIAS, clip[1] + BIAS
    right, bottom = clip[2] + BIAS, clip[3] + BIAS
    pixels, edges, fonts = self.pixels, self.clip, self.pen.fonts
    fill = self._fill_rect
    cell = FIRST_CELL
    end = int(len(layer)) >> 1  # type: ignore[arg-type]
    while cell < end:
        at = cell
        cell += items[CELL_SIZE]
        if items[at + 2] >= bottom or items[at + 4] <= top or items[at + 1] >= right or items[at + 3] <= left:
            continue
        while at + ITEM < cell and items[at + ITEM]:
            at += ITEM
            x, y = items[at + 1], items[at + 2]
            x_end, y_end = items[at + 3], items[at + 4]
            if y >= bottom or y_end <= top or x >= right or x_end <= left:
                continue
            kind, colour = items[at] & 15, items[at] >> 4 & 15
            count = items[at] >> COUNT_SHIFT & 7
            width, height = x_end - x, y_end - y
            x -= BIAS
            if kind == TEXT:
                font = fonts[1 if items[at] & IS_LARGE else 0]
                first = 2 * at + 10
                draw_text(0, 0, pixels, edges, font, layer, first, first + count, x, y - BIAS, colour)
            elif kind == SPRITE:
                sprite = sprites[items[at + 5] | items[at + 6] << 16]  # type: ignore[index]
                shape = width | height << 8 | items[at + 7] << 16
                draw_rows(0, 0, pixels, edges, sprite, 3, x, y - BIAS, shape, colour)
            else:  # the frame cuts a rectangle to itself, and only what is in the clip is sent
                y -= top
                if kind == FILL:
                    fill(x, y, width, height, colour)
                elif kind == BOX:
                    fill(x + 1, y, width - 2, height, colour)
                    fill(x, y + 1, 1, height - 2, colour)
                    fill(x + width - 1, y + 1, 1, height - 2, colour)
                else:
                    fill(x + 1, y, width - 2, count, colour)
                    fill(x + 1, y + height - count, width - 2, count, colour)
                    fill(x, y + 1, count, height - 2, colour)
                    fill(x + width - count, y + 1, count, height - 2, colour)
