"""A speech bubble across the panel."""

from ....engine.native import const
from ...style import CENTRE, INK, LARGE, PAPER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas


def draw_speech(canvas: "Canvas", speaker_x: int, top: int, height: int) -> None:
    """Draw the phrase that the pen has picked up. The bubble's tail reaches above `top`."""
    side = canvas.px(4)
    if canvas.shows(0, top - 6, canvas.width, height + 6):
        canvas.box(side, top, canvas.width - 2 * side, height, PAPER)
        canvas.pen.wrap(2 * side, top, canvas.width - 4 * side, height, INK, LARGE | CENTRE)
        canvas.sprite("tail", 0, speaker_x, top - canvas.px(3))
