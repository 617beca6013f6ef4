"""A bubble with a few words from a seat. It goes by itself, and nothing waits for it."""

from ...engine.native import const
from ..layer import Layer
from ..style import CENTRE, INK, PAPER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..screens.table import Table

_STAYS_MS = const(2200)  # and until the loop next wakes


class Speech(Layer):
    def __init__(self, table: "Table") -> None:
        super().__init__(table, 1, 9)
        table.parts.remove(self)  # the table draws it above all the others
        self._words = "", 0, 0, 0
        table.speech = self
        self._system = table.console.system
        self._said_at = 0
        self.is_up = False

    def say(self, key: str, number: int, x: int, y: int) -> None:
        """Show a phrase below a point, to which the bubble's tail leads."""
        self._words = key, number, x, y
        self.is_up = True
        self._said_at = self._system.ticks_ms()
        self.repaint(0)

    def paint(self, cell: int) -> None:
        if not self.is_up:
            return
        key, number, x, y = self._words
        canvas, tail = self.canvas, self.px(4)
        pen = canvas.say_nth(key, number)
        width = min(pen.width() + self.px(12), canvas.width - 2)
        height = pen.height(width - 4) + 2
        left = max(1, min(x - width // 2, canvas.width - width - 1))
        self.box(left - 1, y + tail - 1, width + 2, height + 2, INK)
        self.box(left, y + tail, width, height, PAPER)
        self.sprite("speech-tail", 0, x, y + tail // 2)
        pen.wrap(left + 2, y + tail, width - 4, height, INK, CENTRE)

    def hush(self) -> None:
        if self.is_up:
            self.is_up = False
            self.repaint(0)

    def keep_time(self) -> None:
        if (
            self.is_up
            and not 0 <= self._system.ticks_diff(self._system.ticks_ms(), self._said_at) < _STAYS_MS
        ):
            self.hush()
        if self.is_stale:
            self.catch_up()
