"""The pixel loops, on a 4-bit frame with the even pixel in the high nibble.

`clip` holds the left, top, right and bottom of what may be drawn, then the bytes in a row. Its top is the
frame's first row. Viper keeps only a function's first two variables in registers, so the busiest are
parameters: pass zeros.

A font is four bytes for each code from 32 (where its rows start, low byte first; its first row; its
advance), then the rows: a byte each, leftmost pixel in the low bit.

A sprite is its width, its height, and two colours that it does without, which stand for clear (the low
nibble) and for the tint. Each row is then a count of runs, or SAME_ROW, and the runs: a nibble of colour
and a nibble of length less one. MORE_ROWS ends each chunk but the last.
"""

from ..engine.native import const, micropython, ptr8, ptr16

SAME_ROW = const(0)
MORE_ROWS = const(255)
_SPACE = const(32)
_NEWLINE = const(10)
# For each four bits of a glyph, the two bytes of the frame with those pixels set.
_QUAD_MASKS = bytearray(
    0xF0 * (bits >> at & 1) | 0x0F * (bits >> at + 1 & 1) for bits in range(16) for at in (0, 2)
)


@micropython.viper
def draw_text(
    bits: int,
    at: int,
    pixels: object,
    clip: ptr16,
    font: ptr8,
    text: ptr8,
    start: int,
    end: int,
    x: int,
    y: int,
    ink: int,
):
    quads, masks = ptr16(pixels), ptr16(_QUAD_MASKS)
    stride = clip[4] << 1  # in pixels, as is row
    rows = clip[3] - clip[1]
    y -= clip[1]
    ink = (15 - ink) * 0x1111  # the bits to clear again
    while start < end and x < clip[2]:
        glyph = (text[start] - _SPACE) << 2
        start += 1
        visible = 0xFF
        if x + 8 > clip[2]:
            visible >>= x + 8 - clip[2]
        if x < clip[0]:
            visible = visible & (0xFF << (clip[0] - x)) if clip[0] - x < 8 else 0
        source = font[glyph] | font[glyph + 1] << 8
        left = (font[glyph + 4] | font[glyph + 5] << 8) - source
        row = y + font[glyph + 2]
        if row + left > rows:
            left = rows - row
        last = source + left
        if row < 0:
            source -= row
            row = 0
        if visible and source < last:
            row = row * stride + x
            while source - last:  # quicker in viper than a comparison
                bits = (font[source] & visible) << (row & 3)
                at = row >> 2
                while bits:
                    mask = masks[bits & 15]
                    word = quads[at] | mask
                    word ^= mask & ink
                    quads[at] = word
                    bits >>= 4
                    at += 1
                source += 1
                row += stride
        x += font[glyph + 3]


@micropython.viper
def fit_text(font: ptr8, text: ptr8, start: int, end: int, room: int) -> int:
    """Return where to break a line of at most `room` pixels, plus its width times 256.

    A first word that is too long is left whole.
    """
    width = -1  # the last letter's gap does not count
    fitted = 0
    while True:
        code = text[start] if start < end else _NEWLINE
        if code <= _SPACE:
            if width > room and fitted:
                return fitted
            fitted = start | (width << 8 if width > 0 else 0)
            if code == _NEWLINE:
                return fitted
        width += font[((code - _SPACE) << 2) + 3]
        start += 1


@micropython.viper
def draw_rows(
    x: int,
    stop: int,
    pixels: ptr8,
    clip: ptr16,
    chunk: ptr8,
    source: int,
    left: int,
    top: int,
    shape: int,
    tint: int,
) -> int:
    """Draw a chunk of a sprite. If more is in view, return the bytes used, plus 512 for each row.

    `shape` holds the sprite's width, the rows that are left of it and its two spare colours, a byte each.
    """
    right = left + (shape & 0xFF)
    bottom = top + (shape >> 8 & 0xFF)
    if bottom > clip[3]:
        bottom = clip[3]
    if left >= clip[2] or right <= clip[0] or bottom <= clip[1]:
        return 0
    is_cut = left < clip[0] or right > clip[2]
    clear = shape >> 16 & 15
    tinted = shape >> 20
    first = last = 0
    y = top
    while y < bottom:
        count = chunk[source]
        source += 1
        if count == MORE_ROWS:
            return source | (y - top) << 9
        if count != SAME_ROW:
            first = source
            last = source = source + count
        row = (y - clip[1]) * clip[4] << 1  # in pixels, as are x, stop and after
        y += 1
        after = row + left
        run = first if row >= 0 else last
        while run - last:
            colour = chunk[run]
            run += 1
            x = after
            after = stop = x + (colour & 15) + 1
            colour >>= 4
            if not colour - clear:
                continue
            if not colour - tinted:
                colour = tint
            if is_cut:
                if x < row + clip[0]:
                    x = row + clip[0]
                if stop > row + clip[2]:
                    stop = row + clip[2]
                if x >= stop:
                    continue
            if x & 1:
                pixels[x >> 1] = pixels[x >> 1] & 0xF0 | colour
            if stop & 1:
                pixels[stop >> 1] = pixels[stop >> 1] & 0x0F | colour << 4
            x = (x + 1) >> 1
            stop >>= 1
            colour *= 0x11
            while x - stop:
                pixels[x] = colour
                x += 1
    return 0


@micropython.viper
def recolour(
    at: int, stop: int, pixels: ptr8, clip: ptr16, slots: ptr8, left: int, top: int, right: int, bottom: int
):
    """Put `slots[colour]` in place of each colour in a rectangle."""
    left = left if left > clip[0] else clip[0]
    top = top if top > clip[1] else clip[1]
    right = right if right < clip[2] else clip[2]
    bottom = bottom if bottom < clip[3] else clip[3]
    while top < bottom:
        row = (top - clip[1]) * clip[4] << 1
        at = row + left
        stop = row + right
        while at < stop:
            pair = pixels[at >> 1]
            low = pair & 15 if at | 1 == stop else slots[pair & 15]
            pixels[at >> 1] = (pair >> 4 if at & 1 else slots[pair >> 4]) << 4 | low
            at = (at | 1) + 1
        top += 1
