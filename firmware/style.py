"""Palette slots and text styles. The colours themselves are in art.txt."""

from ..engine.native import const

INK = const(0)
PAPER = const(1)
GREY = const(2)
SPARK = const(3)  # the cursor, and whatever wants attention
SEATS = const(4)  # the first of six
# Each game sets these three, and has slots 13 to 15 for its art.
BACKDROP = const(10)
PANEL = const(11)
RAISED = const(12)

LARGE = const(1)  # falls back to the small font where it does not fit
CENTRE = const(2)
RIGHT = const(4)

# The heights of the bars at the top and the bottom. `canvas.header` and `canvas.footer` suit any panel.
HEADER = const(30)
FOOTER = const(16)


def ink_on(seat: int) -> int:
    """Return the colour that reads best on a seat's own."""
    return PAPER if seat == 0 or seat == 4 else INK
