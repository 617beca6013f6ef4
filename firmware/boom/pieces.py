"""Draws one card, tile, seat or fuse in a box, as large as that allows."""

from ...engine.boom import rules
from ...engine.native import const
from ..style import CENTRE, INK, LARGE, PANEL, PAPER, RAISED, RIGHT, SEATS, SPARK, ink_on
from .fuse import SECONDS_WIDTH

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from .fuse import Fuse

RED = const(4)
GREEN = const(7)
_PURPLE = const(8)
LABEL = const(13)  # the red of a matchbox's label, on the back of each card
WOOD = const(14)
FLAME = const(15)
_IGNITE_COLOURS = const(b"\5\5\5\11\11\11\7\7\10\1")
_SIZE_STEP = const(10)  # from an ignite sprite's number to that of its next smaller size
_ROOMY = const(20)  # a strip of seats that is taller has the large font and art


def draw_card(canvas: "Canvas", shown: int, x: int, y: int, width: int, height: int, colour: int) -> None:
    canvas.box(x, y, width, height, colour)
    large = width > 40 and height > 30
    x += width >> 1
    y += height >> 1
    if shown < rules.DYNAMITE:
        canvas.numeral(shown, x, y, INK if colour == PAPER else PAPER, large)
    else:
        canvas.sprite("back" if shown == rules.FACE_DOWN else "dynamite", large, x, y)


def draw_tile(
    canvas: "Canvas", colour: int, x: int, y: int, width: int, height: int, has_cursor: bool
) -> None:
    rim = 4 if width > 60 and height >= 30 else 2
    if has_cursor:
        canvas.box(x, y, width, height, SPARK)
    canvas.box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, colour)
    if has_cursor:
        rim = min(rim, 3)
        canvas.frame(x + rim, y + rim, width - 2 * rim, height - 2 * rim, INK, 1)


def draw_ignite(
    canvas: "Canvas", card: int, x: int, y: int, width: int, height: int, has_cursor: bool
) -> None:
    draw_tile(canvas, _IGNITE_COLOURS[card], x, y, width, height, has_cursor)
    if width > 60:
        canvas.sprite("match", 0, x + 14, y + height // 2)
        x += 7
    size = 0 if width >= 30 and height >= 22 else 1 if width >= 28 and height >= 20 else 2
    canvas.sprite("ignite", card + _SIZE_STEP * size, x + width // 2, y + height // 2)


def draw_seat(canvas: "Canvas", view: bytearray, seat: int, x: int, width: int, height: int) -> None:
    moves = view[rules.MOVER] == seat
    ink = ink_on(seat) if moves else PAPER
    canvas.box(x, 0, width, height - 1, SEATS + seat if moves else PANEL)
    if height > _ROOMY and width > 36:
        style, left = LARGE, 20
        canvas.sprite("badge", seat, x + 10, 10)
    else:
        style, left = 0, 9 + width // 24
        faint = moves or SEATS + seat == _PURPLE  # in its own colour, on this ground
        canvas.seat_mark(seat, x + left - 8, height // 2 - 6, ink if faint else SEATS + seat)
    y = 0 if style else height // 2 - 9
    score = view[rules.SCORES + seat]
    if width < 60:  # a score keeps close to its own shape
        canvas.figure(score, x + (left + width - 1) // 2, y, ink, style | CENTRE)
    else:
        canvas.figure(score, x + width - 3, y, ink, style | RIGHT)
        room = width - left - (24 if style else 18)
        if canvas.say(canvas.pen.names[seat]).width() <= room:
            canvas.pen.write(x + left + 1, height // 2 - 9, room, ink)
    for card in range(view[rules.HAND_SIZES + seat]):
        canvas.fill(x + 2 + 7 * card, height - 4, 5, 2, ink if moves else WOOD)


def draw_fuse(canvas: "Canvas", fuse: "Fuse", height: int) -> None:
    left, middle, clip = fuse.left, height // 2, canvas.clip
    canvas.fill(left, middle, fuse.whole, 1, RAISED)
    canvas.fill(left, middle - 2, fuse.length, 4, WOOD)
    for x in range(max(left, clip[0]) // 6 * 6 + 5, min(left + fuse.length, clip[2]), 6):
        canvas.fill(x, middle - 2, 1, 4, LABEL)
    if clip[0] < left:
        small = height <= _ROOMY
        canvas.sprite("charge", small, left - (6 if small else 12), middle)
    canvas.sprite("ember", fuse.seconds & 1, left + fuse.length, middle)
    if clip[2] > canvas.width - SECONDS_WIDTH:
        ink = PAPER if fuse.seconds > 3 else SPARK
        canvas.numeral(fuse.seconds, canvas.width - SECONDS_WIDTH // 2, middle, ink)
