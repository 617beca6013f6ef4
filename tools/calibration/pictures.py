"""The test pictures, as boxes in the controller's whole memory: where the glass lies is not known yet."""

from collections.abc import Mapping

Box = tuple[int, int, int, int, int]  # x, y, width, height, RGB565
Size = tuple[int, int]

BLACK, WHITE, RED, GREEN, BLUE = 0x0000, 0xFFFF, 0xF800, 0x07E0, 0x001F
# Their bits change at almost every tick of the clock, which is hardest on the wires.
_RESTLESS_COLOURS = (0xAAAA, 0x5555, 0xAD55, 0x52AA)
_STRIPE = 20
_ARROW = 40  # half of its length. Every glass shows this much of the memory's middle
_HEAD_STEP = 4


def plain(size: Size, colour: int) -> list[Box]:
    return [(0, 0, *size, colour)]


def stripes(size: Size, colours: tuple[int, ...] = (BLACK, WHITE)) -> list[Box]:
    tops = enumerate(range(0, size[1], _STRIPE))
    return [
        (0, top, size[0], min(_STRIPE, size[1] - top), colours[number % len(colours)]) for number, top in tops
    ]


def restless_stripes(size: Size) -> list[Box]:
    return stripes(size, _RESTLESS_COLOURS)


def arrow(size: Size, points_left: bool) -> list[Box]:
    """Return an arrow to the left or to the top."""
    # Each part: where it starts along the arrow, its length, and half of its breadth.
    parts = [(at - _ARROW, _HEAD_STEP, at + 2) for at in range(0, 32, _HEAD_STEP)] + [(-8, _ARROW + 8, 6)]
    x, y = size[0] // 2, size[1] // 2
    return plain(size, BLACK) + [
        (x + start, y - half, length, 2 * half, WHITE)
        if points_left
        else (x - half, y + start, 2 * half, length, WHITE)
        for start, length, half in parts
    ]


def edge_lines(size: Size, margins: Mapping[str, int]) -> list[Box]:
    """Return a line at each margin from the memory's edges, and a dot to tell the sides apart by."""
    width, height = size
    return [
        *plain(size, BLACK),
        (width // 2 - 3, height // 2 - 3, 6, 6, BLUE),
        (margins["left"], 0, 1, height, WHITE),
        (width - 1 - margins["right"], 0, 1, height, WHITE),
        (0, margins["top"], width, 1, WHITE),
        (0, height - 1 - margins["bottom"], width, 1, WHITE),
    ]


def final_check(size: Size, offset: list[int], glass: Size) -> list[Box]:
    """Return a frame, with red, green and blue along the top."""
    (left, top), (width, height) = offset, glass
    third = (width - 20) // 3
    return [
        *plain(size, BLACK),
        (left, top, width, height, WHITE),
        (left + 1, top + 1, width - 2, height - 2, BLACK),
        *((left + 10 + at * third, top + 10, third, 40, rgb) for at, rgb in enumerate((RED, GREEN, BLUE))),
    ]
