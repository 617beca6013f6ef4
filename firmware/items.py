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
_REACH = const(1)  # and a rectangle round all that it has ever held
FIRST_CELL = const(6)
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

# One cell is painted at a time, and these notes say how far that has got.
AT = const(0)  # where the next item goes
END = const(1)  # of the cell
GONE = const(2)  # a rectangle round the items that have been replaced. It is empty while its right is 0
COME = const(6)  # one round those in their place
WHOLE = const(10)  # one round all that has been painted
_NEXT = const(14)  # the next item
DATA = const(19)
NOTES = const(22)
_LETTERS = const(6)  # in an item


def blank_layer(cells: int, size: int) -> bytearray:
    layer = bytearray(2 * (FIRST_CELL + cells * size))
    struct.pack_into("<H", layer, 2 * CELL_SIZE, size)
    return layer


@micropython.viper
def _enclose(box: int, item: int, boxes: object, layer: object):
    notes, items = ptr16(boxes), ptr16(layer)
    if items[item]:
        is_empty = notes[box + 2] == 0
        for side in range(4):
            item += 1
            if is_empty or (items[item] < notes[box] if side < 2 else items[item] > notes[box]):
                notes[box] = items[item]
            box += 1


@micropython.viper
def add_item(layer: object, pending: object, kind: int, x: int, y: int, width: int, height: int) -> bool:
    """Put an item in place of the one that was there. Tell whether there was room."""
    items, notes = ptr16(layer), ptr16(pending)
    at = notes[AT]
    if at == notes[END]:
        return False
    notes[AT] = at + ITEM
    notes[_NEXT] = kind
    notes[_NEXT + 1] = x + BIAS
    notes[_NEXT + 2] = y + BIAS
    notes[_NEXT + 3] = x + BIAS + width
    notes[_NEXT + 4] = y + BIAS + height
    _enclose(WHOLE, _NEXT, pending, pending)
    for part in range(ITEM if kind & 15 >= SPRITE else 5):
        if items[at + part] != notes[_NEXT + part]:
            _enclose(GONE, at, pending, layer)
            _enclose(COME, _NEXT, pending, pending)
            _enclose(_REACH, _NEXT, layer, pending)
            for each in range(ITEM):
                items[at + each] = notes[_NEXT + each]
            break
    return True


@micropython.viper
def take_letters(start: int, end: int, pending: object, font: ptr8, text: ptr8) -> int:
    """Make some letters the next item's data. Return how many, plus 8 times their width."""
    notes = ptr16(pending)
    taken = 0
    for place in range(_LETTERS):
        code = 0
        if start + place < end:
            code = text[start + place]
            taken += 1 + (font[((code - 32) << 2) + 3] << 3)
        notes[DATA + (place >> 1)] = notes[DATA + (place >> 1)] >> 8 | code << 8
    return taken


@micropython.viper
def draw_layers(canvas: object, layers: object, sprites: object):
    """Draw those layers of which any part is in view."""
    clip = ptr16(canvas.clip)  # type: ignore[attr-defined]
    for layer in layers:  # type: ignore[attr-defined]
        items = ptr16(layer.items)
        is_across = items[_REACH] < clip[2] + BIAS and items[_REACH + 2] > clip[0] + BIAS
        if is_across and items[_REACH + 1] < clip[3] + BIAS and items[_REACH + 3] > clip[1] + BIAS:
            canvas.replay(layer.items, sprites)  # type: ignore[attr-defined]


@micropython.viper
def replay_items(self, layer: object, sprites: object):  # noqa: ANN001 (viper takes no class)
    """Draw a layer. This is a method of the canvas."""
    edges = self.clip
    items, clip = ptr16(layer), ptr16(edges)
    left, top = clip[0] + BIAS, clip[1] + BIAS
    right, bottom = clip[2] + BIAS, clip[3] + BIAS
    at = cell = FIRST_CELL
    end = int(len(layer)) >> 1  # type: ignore[arg-type]
    while at < end:
        kind = items[at]
        y = items[at + 2]
        is_hidden = y >= bottom or items[at + 4] <= top or items[at + 1] >= right or items[at + 3] <= left
        if at == cell:
            cell += items[CELL_SIZE]
            at = cell if is_hidden else at + ITEM
            continue
        if not kind:
            at = cell
            continue
        if not is_hidden:
            x = items[at + 1]
            width, height = items[at + 3] - x, items[at + 4] - y
            x -= BIAS
            y -= BIAS
            colour, count = kind >> 4 & 15, kind >> COUNT_SHIFT & 7
            if kind & 15 == TEXT:
                font = self.pen.fonts[(kind & IS_LARGE) >> 11]
                draw_text(
                    0, 0, self.pixels, edges, font, layer, 2 * at + 10, 2 * at + 10 + count, x, y, colour
                )
            elif kind & 15 == SPRITE:
                sprite = sprites[items[at + 5] | items[at + 6] << 16]  # type: ignore[index]
                draw_rows(
                    0,
                    0,
                    self.pixels,
                    edges,
                    sprite,
                    3,
                    x,
                    y,
                    width | height << 8 | items[at + 7] << 16,
                    colour,
                )
            elif kind & 15 == FRAME:
                self.frame(x, y, width, height, colour, count)
            else:
                fill, corner = self._fill_rect, (kind & 15) - FILL
                y -= clip[1]
                fill(x, y + corner, width, height - 2 * corner, colour)
                for edge in range(2 * corner):  # a fill costs by the row, so none is filled twice
                    fill(x + 1, y + edge * (height - 1), width - 2, 1, colour)
        at += ITEM
