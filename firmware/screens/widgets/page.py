"""A page of a picture book: the phrases `NAME-title.N` and `NAME.N`, and the sprite `NAME.N`."""

from ....engine.native import const
from ...chrome import header
from ...style import BACKDROP, CENTRE, LARGE, PAPER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas


def draw_page(canvas: "Canvas", title: str, name: str, number: int, bottom: int) -> None:
    width, height = canvas.px(68), canvas.px(62)  # of the picture
    canvas.clear(BACKDROP)
    header(canvas, title, number)
    left, top = canvas.px(4), canvas.header
    is_beside = bottom - top < 2 * height + canvas.px(20)  # no room for the text below the picture
    if canvas.has_sprite(name, number):
        if is_beside:
            canvas.sprite(name, number, width // 2, (top + bottom) // 2)
            left = width + 2
        else:
            canvas.sprite(name, number, canvas.width // 2, top + height // 2 + 2)
            top += height + 2
    style = LARGE if is_beside else LARGE | CENTRE
    canvas.say_nth(name, number).wrap(left, top, canvas.width - left - 3, bottom - top, PAPER, style)
