"""The bars at the top and the bottom of a screen."""

from ..engine.native import const
from ..hw.intents import BACK, CONFIRM, HINT, NEXT, PREVIOUS
from .style import CENTRE, FOOTER, GREY, INK, LARGE, PANEL, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .canvas import Canvas
    from .pen import Pen

HEADER = const(30)
# The fonts' codes for a pair of arrows: this one points back, and the next points on.
ACROSS = const(133)
UP_DOWN = const(135)


def header(canvas: "Canvas", key: "str | bytes", number: int = 0, a: int = 0) -> None:
    if canvas.shows(0, 0, canvas.width, HEADER):
        canvas.fill(0, 0, canvas.width, HEADER - 2, PANEL)
        canvas.fill(0, HEADER - 2, canvas.width, 1, SPARK)
        canvas.say_nth(key, number, a).write(4, 4, canvas.width - 8, SPARK, LARGE | CENTRE)


def footer(canvas: "Canvas", arrows: int, confirm: str, back: str, hint: str = "") -> None:
    """Say what the buttons do, by their labels. `arrows` is ACROSS, UP_DOWN or 0; "" leaves one out.

    `hint` is left out too on a board with no key for it.
    """
    y = canvas.height - FOOTER
    if not canvas.shows(0, y, canvas.width, FOOTER):
        return
    canvas.fill(0, y, canvas.width, FOOTER, INK)
    span = canvas.confirm_span
    if confirm and span[0] - 1 <= canvas.clip[0] and canvas.clip[2] <= span[1] + 1:
        _caption(canvas, span[0], CONFIRM, canvas.say(confirm))  # the rest is out of view
        return
    x = 3
    if arrows:
        for step in range(2):
            x = _label(canvas, x, NEXT if step else PREVIOUS)
            canvas.letter(arrows + step, x, y + 1, PAPER)
            x += 8 if arrows == ACROSS else 11
        x += 6
    if confirm:
        _caption(canvas, x, CONFIRM, canvas.say(confirm))
    end = canvas.width - 19 - canvas.say(back).width() if back else canvas.width
    if back:
        _caption(canvas, end, BACK, canvas.pen)
    if hint and canvas.pen.labels[HINT]:
        end -= 25 + canvas.say(hint).width()
        _caption(canvas, end, HINT, canvas.pen)
    if canvas.clip[2] - canvas.clip[0] == canvas.width:
        span[0] = x
        span[1] = end - 2


def mark_confirm(canvas: "Canvas") -> None:
    """Mark the part of the footer that says what CONFIRM does."""
    span = canvas.confirm_span
    canvas.mark(span[0], canvas.height - FOOTER, span[1] - span[0], FOOTER)


def mark_footer(canvas: "Canvas") -> None:
    canvas.mark(0, canvas.height - FOOTER, canvas.width, FOOTER)


def _caption(canvas: "Canvas", x: int, intent: int, pen: "Pen") -> None:
    x = _label(canvas, x, intent)
    pen.write(x, canvas.height - FOOTER + 1, canvas.width - x, PAPER)


def _label(canvas: "Canvas", x: int, intent: int) -> int:
    """Draw the key for an intent, if it has a letter on it. Return where it ends."""
    label = canvas.pen.labels[intent]
    if label:
        y = canvas.height - FOOTER + 1
        canvas.box(x, y, 12, 14, SPARK if intent == CONFIRM else GREY)
        canvas.letter(label[0], x + 3, y, INK)
        x += 14 if intent < CONFIRM else 16
    return x
