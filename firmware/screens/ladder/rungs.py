"""The ladder as a row of faces: underlined once beaten, and dark until they can be met."""

from ....engine.native import const
from ...style import BACKDROP, RAISED, SPARK
from ..widgets.portraits import CALM, RIVAL_FACE, SMALL, draw_face

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...screen import Area

_NARROWEST = const(20)
_WIDEST = const(32)
_HEIGHT = const(28)
_LOW = const(24)  # on a short panel


class Rungs:
    def __init__(self, canvas: "Canvas", count: int, climbed: int, bottom: int) -> None:
        self._count = count
        self._climbed = climbed
        self._shown = min(count, canvas.width // canvas.px(_NARROWEST))  # a longer ladder scrolls
        self._pitch = min(canvas.width // self._shown, canvas.px(_WIDEST))
        self._left = (canvas.width - self._shown * self._pitch) // 2
        self._height = canvas.px(_LOW if canvas.compact and not canvas.tiny else _HEIGHT)
        self.top = bottom - self._height

    def shown(self, cursor: int) -> range:
        return range(self._first(cursor), self._first(cursor) + self._shown)

    def area(self, rung: int, cursor: int) -> "Area":
        return self._left + (rung - self._first(cursor)) * self._pitch, self.top, self._pitch, self._height

    def draw(self, canvas: "Canvas", cursor: int) -> None:
        pitch, top, height = self._pitch, self.top, self._height
        first = self._first(cursor)
        if not canvas.shows(0, top, canvas.width, height):
            return
        canvas.box(self._left + (cursor - first) * pitch - 1, top, pitch + 2, height, SPARK)
        bar = canvas.px(3)
        for rung in range(first, first + self._shown):
            x = self._left + (rung - first) * pitch
            draw_face(
                canvas, RIVAL_FACE + rung, CALM, x + pitch // 2, top + (height - bar) // 2 + 1, 0, SMALL
            )
            if rung != cursor:
                canvas.fill(
                    x + 1, top + height - bar, pitch - 2, bar - 1, SPARK if rung < self._climbed else RAISED
                )
                if rung > self._climbed:
                    canvas.dim(x + 1, top, pitch - 1, height - bar, BACKDROP)

    def _first(self, cursor: int) -> int:
        return max(0, min(cursor - self._shown // 2, self._count - self._shown))
