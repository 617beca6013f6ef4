"""Draws one card, tile, seat or fuse in a box, as large as that allows."""

from ...engine.boom import rules
from ...engine.native import const
from ..style import INK, LARGE, PANEL, PAPER, RAISED, SEATS, SPARK, ink_on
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
_SMALL = const(10)  # added to an ignite sprite's number for its small size


def draw_card(canvas: "Canvas", shown: int, x: int, y: int, width: int, height: int, colour: int) -> None:
    canvas.box(x, y, width, height, colour)
    large = width > 40 and height > 30
    if shown < rules.DYNAMITE:
        canvas.numeral(shown, x + width // 2, y + height // 2, INK, large)
    else:
        name = "back" if shown == rules.FACE_DOWN else "dynamite"
        canvas.sprite(name, large, x + width // 2, y + height // 2)


def draw_tile(
    canvas: "Canvas", colour: int, x: int, y: int, width: int, height: int, has_cursor: bool
) -> None:
    rim = 4 if canvas.height > 200 and height >= 30 else 2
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
    canvas.sprite("ignite", card + _SMALL * (width < 32 or height < 22), x + width // 2, y + height // 2)


def draw_seat(canvas: "Canvas", view: bytearray, seat: int, x: int, width: int, height: int) -> None:
    moves = view[rules.MOVER] == seat
    ink = ink_on(seat) if moves else PAPER
    canvas.box(x, 0, width, height - 1, SEATS + seat if moves else PANEL)
    style = LARGE if height > 20 else 0
    room = canvas.say_number(view[rules.SCORES + seat]).width(style)
    # Where seats are narrow, a score keeps close to its own shape.
    right = x + (width - room - 3 if width > 60 else (width - room + (19 if style else 8)) // 2)
    canvas.pen.write(right, 0, room, ink, style)
    if style:
        canvas.sprite("badge", seat, x + 10, 10)
    else:
        faint = moves or SEATS + seat == _PURPLE  # in its own colour, on this ground
        canvas.seat_mark(seat, x + 1 + width // 32, 3, ink if faint else SEATS + seat)
    left = x + (21 if style else 12)
    if right - left > 20 and canvas.say("seat", seat).width() < right - left - 2:
        canvas.pen.write(left, 3 * style, right - left, ink)
    for card in range(view[rules.HAND_SIZES + seat]):
        canvas.fill(x + 2 + 7 * card, height - 4, 5, 2, ink if moves else WOOD)


def draw_fuse(canvas: "Canvas", fuse: "Fuse", height: int) -> None:
    left, middle, clip = fuse.left, height // 2, canvas.clip
    canvas.fill(left, middle, fuse.whole, 1, RAISED)
    canvas.fill(left, middle - 2, fuse.length, 4, WOOD)
    for x in range(max(left, clip[0]) // 6 * 6 + 5, min(left + fuse.length, clip[2]), 6):
        canvas.fill(x, middle - 2, 1, 4, LABEL)
    if clip[0] < left:
        small = height <= 20
        canvas.sprite("charge", small, left - (6 if small else 12), middle)
    canvas.sprite("ember", fuse.seconds & 1, left + fuse.length, middle)
    if clip[2] > canvas.width - SECONDS_WIDTH:
        ink = PAPER if fuse.seconds > 3 else SPARK
        canvas.numeral(fuse.seconds, canvas.width - SECONDS_WIDTH // 2, middle, ink)
