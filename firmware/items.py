"""What a layer's cells remember, and the loops that write them and draw them.

A cell is numbers of 16 bits: a rectangle round all that it has ever held, and then its items. An item is ITEM
numbers: its kind, plus 16 times its colour, plus its flags; a rectangle; and six bytes, which are letters or
a sprite's key. A rectangle is a left, top, right and bottom, each plus BIAS, and is empty if its right is 0.
"""

from ..engine.native import const, micropython, ptr8, ptr16
from .marks import add_mark
from .raster import draw_rows, draw_text

ITEM = const(8)
BIAS = const(1024)
FIRST_ITEM = const(4)
# The kinds of item. The first 0 ends a cell.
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
_GONE = const(1)  # a rectangle round the items that have been replaced
_COME = const(5)  # one round those in their place
_NEXT = const(9)  # the next item
DATA = const(14)
NOTES = const(17)
_LETTERS = const(6)  # in an item


def blank_cell(items: int) -> bytearray:
    return bytearray(2 * (FIRST_ITEM + items * ITEM))


@micropython.viper
def _enclose(outer: int, inner: int, outers: object, inners: object):
    """Widen one rectangle to hold another."""
    wide, held = ptr16(outers), ptr16(inners)
    if held[inner + 2]:
        is_empty = wide[outer + 2] == 0
        for side in range(4):
            if is_empty or (held[inner] < wide[outer] if side < 2 else held[inner] > wide[outer]):
                wide[outer] = held[inner]
            outer += 1
            inner += 1


@micropython.viper
def add_item(cell: object, pending: object, kind: int, x: int, y: int, width: int, height: int) -> bool:
    """Put an item in place of the one that was there, unless it is empty. Tell whether there was room."""
    items, notes = ptr16(cell), ptr16(pending)
    at = notes[AT]
    if width <= 0 or height <= 0:
        return True
    if at << 1 == int(len(cell)):  # type: ignore[arg-type]
        return False
    notes[AT] = at + ITEM
    notes[_NEXT] = kind
    notes[_NEXT + 1] = x + BIAS
    notes[_NEXT + 2] = y + BIAS
    notes[_NEXT + 3] = x + BIAS + width
    notes[_NEXT + 4] = y + BIAS + height
    for part in range(ITEM if kind & 15 >= SPRITE else 5):
        if items[at + part] != notes[_NEXT + part]:
            _enclose(_GONE, at + 1, pending, cell)
            _enclose(_COME, _NEXT + 1, pending, pending)
            for each in range(ITEM):
                items[at + each] = notes[_NEXT + each]
            break
    return True


@micropython.viper
def close_cell(cell: object, reach: object, pending: object, marks: object):
    """Drop the items that were not painted again, and mark all that has changed. `reach` is the layer's."""
    items, notes = ptr16(cell), ptr16(pending)
    at, end = notes[AT], int(len(cell)) >> 1  # type: ignore[arg-type]
    while at < end and items[at]:
        _enclose(_GONE, at + 1, pending, cell)
        items[at] = items[at + 3] = 0
        at += ITEM
    if notes[_COME + 2]:
        _enclose(0, _COME, cell, pending)
        _enclose(0, _COME, reach, pending)
    for at in range(_GONE, _NEXT, 4):
        if notes[at + 2]:
            add_mark(
                marks, notes[at] - BIAS, notes[at + 1] - BIAS, notes[at + 2] - BIAS, notes[at + 3] - BIAS
            )
            notes[at + 2] = 0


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
        reach = ptr16(layer.reach)
        is_across = reach[0] < clip[2] + BIAS and reach[2] > clip[0] + BIAS
        if is_across and reach[1] < clip[3] + BIAS and reach[3] > clip[1] + BIAS:
            canvas.replay(layer.cells, sprites)  # type: ignore[attr-defined]


@micropython.viper
def replay_items(self, cells: object, sprites: object):  # noqa: ANN001 (viper takes no class)
    """Draw a layer. This is a method of the canvas."""
    edges, pixels = self.clip, self.pixels
    clip = ptr16(edges)
    left, top = clip[0] + BIAS, clip[1] + BIAS
    right, bottom = clip[2] + BIAS, clip[3] + BIAS
    for cell in cells:  # type: ignore[attr-defined]
        items = ptr16(cell)
        if items[1] >= bottom or items[3] <= top or items[0] >= right or items[2] <= left:
            continue
        for at in range(FIRST_ITEM, int(len(cell)) >> 1, ITEM):
            kind, x, y = items[at], items[at + 1], items[at + 2]
            if not kind:
                break
            if y >= bottom or items[at + 4] <= top or x >= right or items[at + 3] <= left:
                continue
            width, height = items[at + 3] - x, items[at + 4] - y
            x -= BIAS
            y -= BIAS
            colour, count = kind >> 4 & 15, kind >> COUNT_SHIFT & 7
            if kind & 15 == TEXT:
                font = self.pen.fonts[(kind & IS_LARGE) >> 11]
                draw_text(0, 0, pixels, edges, font, cell, 2 * at + 10, 2 * at + 10 + count, x, y, colour)
            elif kind & 15 == SPRITE:
                sprite = sprites[items[at + 5] | items[at + 6] << 16]  # type: ignore[index]
                shape = width | height << 8 | items[at + 7] << 16
                draw_rows(0, 0, pixels, edges, sprite, 3, x, y, shape, colour)
            elif kind & 15 == FRAME:
                self.frame(x, y, width, height, colour, count)
            else:
                fill, corner = self.fill_rect, (kind & 15) - FILL
                y -= clip[1]
                fill(x, y + corner, width, height - 2 * corner, colour)
                for edge in range(2 * corner):  # a fill costs by the row, so none is filled twice
                    fill(x + 1, y + edge * (height - 1), width - 2, 1, colour)
