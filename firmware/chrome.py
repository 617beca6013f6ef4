"""The bars at the top and the bottom of a screen."""

from ..engine.native import const
from ..hw.intents import BACK, CONFIRM, DOWN, HINT, NEXT, PREVIOUS, UP
from .style import CENTRE, GREY, INK, LARGE, PANEL, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .canvas import Canvas
    from .layer import Layer

HEADER = const(30)  # `canvas.header` suits any panel
# The fonts' codes for a pair of arrows: this one points back, and the next points on.
ACROSS = const(133)
UP_DOWN = const(135)


def header(canvas: "Canvas", key: "str | bytes", number: int = 0, a: int = 0) -> None:
    height = canvas.header
    if canvas.shows(0, 0, canvas.width, height):
        canvas.fill(0, 0, canvas.width, height - 2, PANEL)
        canvas.fill(0, height - 2, canvas.width, 1, SPARK)
        y = height - 2 - canvas.large_line >> 1
        canvas.say_nth(key, number, a).write(4, y, canvas.width - 8, SPARK, LARGE | CENTRE)


def footer(canvas: "Canvas", arrows: int, confirm: str, back: str, hint: str = "") -> None:
    """Say what the buttons do, by their labels. `arrows` is ACROSS, UP_DOWN or 0; "" leaves one out.

    `hint` is left out too on a board with no key for it. While a layer is being painted, that gets the bar.
    """
    y = canvas.height - canvas.footer
    layer = canvas.pen.layer
    if not (layer or canvas.shows(0, y, canvas.width, canvas.footer)):
        return
    onto = layer or canvas
    onto.fill(0, y, canvas.width, canvas.footer, INK)
    span, spans = canvas.confirm_span, canvas.key_spans
    if confirm and not layer and span[0] - 1 <= canvas.clip[0] and canvas.clip[2] <= span[1] + 1:
        canvas.say(confirm)
        _caption(canvas, onto, span[0], CONFIRM)  # the rest is out of view
        return
    spans[0] = arrows  # which labels are there, as those of a footer underneath remain
    spans[1] = bool(confirm) | bool(back) << 1 | bool(hint) << 2
    x = 3 - canvas.tiny
    if arrows:
        for step in range(2):
            intent = (NEXT if step else PREVIOUS) if arrows == ACROSS else DOWN if step else UP
            spans[2 * intent] = x
            x = _label(canvas, onto, x, NEXT if step else PREVIOUS)
            onto.letter(arrows + step, x, y + 1, PAPER)
            spans[2 * intent + 1] = x = x + canvas.px(8 if arrows == ACROSS else 11)
        x += canvas.px(6)
    end = canvas.width
    if back:
        end -= canvas.px(19) + canvas.say(back).width()
        _caption(canvas, onto, end, BACK)
    if hint and canvas.pen.labels[HINT]:
        end -= canvas.px(25) + canvas.say(hint).width()
        _caption(canvas, onto, end, HINT)
    if confirm:
        canvas.say(confirm)
        _caption(canvas, onto, x, CONFIRM)
    if layer or canvas.clip[2] - canvas.clip[0] == canvas.width:
        span[0] = x
        span[1] = end - 2


def paint_confirm(layer: "Layer", confirm: str) -> None:
    """Add what CONFIRM does to the footer that has just been painted without it."""
    canvas = layer.canvas
    canvas.key_spans[1] = canvas.key_spans[1] & ~1 | bool(confirm)
    if confirm:
        canvas.say(confirm)
        _caption(canvas, layer, canvas.confirm_span[0], CONFIRM)


def mark_confirm(canvas: "Canvas") -> None:
    """Mark the part of the footer that says what CONFIRM does."""
    span = canvas.confirm_span
    canvas.mark(span[0], canvas.height - canvas.footer, span[1] - span[0], canvas.footer)


def mark_footer(canvas: "Canvas") -> None:
    canvas.mark(0, canvas.height - canvas.footer, canvas.width, canvas.footer)


def _caption(canvas: "Canvas", onto: "Canvas | Layer", x: int, intent: int) -> None:
    """Draw the key for an intent, and the phrase that the pen holds."""
    canvas.key_spans[2 * intent] = x
    x = _label(canvas, onto, x, intent)
    y = canvas.height - canvas.footer + 1
    canvas.key_spans[2 * intent + 1] = canvas.pen.write(x, y, canvas.width - x, PAPER)


def _label(canvas: "Canvas", onto: "Canvas | Layer", x: int, intent: int) -> int:
    """Draw the key for an intent, if it has a letter on it. Return where it ends."""
    label = canvas.pen.labels[intent]
    if label:
        y, tiny = canvas.height - canvas.footer + 1, canvas.tiny
        onto.box(x, y, 8 if tiny else 12, 9 if tiny else 14, SPARK if intent == CONFIRM else GREY)
        onto.letter(label[0], x + 3 - tiny, y, INK)
        x += (9 if tiny else 14) + (0 if intent < CONFIRM else 2 - tiny)
    return x
