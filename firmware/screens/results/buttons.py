"""A row of buttons, each as wide as its words need. If they do not all fit, it shows one at a time."""

from ....engine.native import const
from ...chrome import ACROSS
from ...style import CENTRE, INK, PAPER, RAISED, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...screen import Area

_LEAST_MARGIN = const(5)  # of each, in all


class Buttons:
    def __init__(self, canvas: "Canvas", keys: "list[str]", top: int, height: int) -> None:
        self._keys = keys
        self._top = top
        self._height = height
        widths = [canvas.say(key).width() for key in keys]
        margin = (canvas.width - 2 - sum(widths)) // len(keys)
        self._all_fit = margin >= _LEAST_MARGIN
        self._width = canvas.width
        self._edges = [2]
        for width in widths:
            self._edges.append(self._edges[-1] + width + margin)

    def area(self, index: int) -> "Area":
        if self._all_fit:
            return self._edges[index], self._top, self._edges[index + 1] - self._edges[index], self._height
        return 0, self._top, self._width, self._height

    def draw(self, canvas: "Canvas", cursor: int) -> None:
        y = self._top + (self._height - canvas.line) // 2 - 1
        for index in range(len(self._keys)):
            chosen = index == cursor
            x, width = self._edges[index], self._edges[index + 1] - self._edges[index] - 2
            if not self._all_fit:
                x, width = canvas.width // 6, canvas.width * 2 // 3
            if self._all_fit or chosen:
                canvas.box(x, self._top, width, self._height - 2, SPARK if chosen else RAISED)
                canvas.say(self._keys[index]).write(x, y, width, INK if chosen else PAPER, CENTRE)
        if not self._all_fit:
            canvas.letter(ACROSS, canvas.width // 12, y, PAPER)
            canvas.letter(ACROSS + 1, canvas.width * 7 // 8, y, PAPER)
