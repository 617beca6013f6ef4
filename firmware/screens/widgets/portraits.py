"""Faces of 38x40 pixels: a head, and a mood drawn over it."""

from ....engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas

CALM = const(0)
GLAD = const(1)
SAD = const(2)


def draw_face(canvas: "Canvas", face: int, mood: int, x: int, y: int, tint: int = 0) -> None:
    canvas.sprite("head", face, x, y, tint)
    canvas.sprite("expression", mood, x, y + 5)
