"""A stretch of events in words, the newest at the bottom, that can be scrolled."""

from ....engine.native import const
from ...chrome import UP_DOWN
from ...style import GREY, PAPER, SEATS, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ....engine.events import Events
    from ...canvas import Canvas
    from ...pen import Pen
    from ..table import Table

_GAP = const(3)
_LEFT = const(10)
_RIGHT = const(14)


class Story:
    def __init__(self, table: "Table", events: "Events", first: int, top: int, height: int) -> None:
        self._table = table
        self._canvas = table.canvas
        self._top = top
        self._height = height
        self.events = events
        self.first = first
        self.end = self.bottom = events.end  # `bottom` is one past the lowest event in view
        self._rows: "list[tuple[int, bytes, int]]" = []  # each event in view, its words and their height
        self._is_cut = False
        self.lay_out()

    def scroll(self, step: int) -> None:
        """Move by one event; `lay_out` comes next."""
        if step < 0 and self._is_cut:
            self.bottom = self._rows[0][0]
        while step > 0 and self.bottom < self.end:
            self.bottom += 1
            if self.bottom > self.events.end or self._say(self.bottom - 1):
                break

    def lay_out(self) -> None:
        canvas = self._canvas
        canvas.mark(0, self._top, canvas.width, self._height)
        self._rows = []
        self._is_cut = False
        room = self._height
        for number in range(self.bottom - 1, self.first - 1, -1):
            pen = self._say(number)
            if pen:
                height = pen.height(canvas.width - _LEFT - _RIGHT)
                room -= height + _GAP
                if room < -_GAP:
                    self._is_cut = True
                    break
                self._rows.append((number, pen.copy(), height))

    def draw(self, canvas: "Canvas") -> None:
        y = self._top
        for row in range(len(self._rows) - 1, -1, -1):
            number, words, height = self._rows[row]
            if canvas.shows(0, y, canvas.width, height):
                seat = self.events.ring[self.events.offset(number) + 1]
                canvas.fill(3, y + 1, 3, height - 2, SEATS + seat if seat < self._table.players else GREY)
                canvas.say(words).wrap(_LEFT, y, canvas.width - _LEFT - _RIGHT, height, PAPER)
            y += height + _GAP
        if self._is_cut:
            canvas.letter(UP_DOWN, canvas.width - 11, self._top, SPARK)
        if self.bottom < self.end:
            canvas.letter(UP_DOWN + 1, canvas.width - 11, self._top + self._height - canvas.line, SPARK)

    def _say(self, number: int) -> "Pen | None":
        ring = self.events.ring
        at = self.events.offset(number)
        return self._table.say_event(self._canvas, ring[at], ring[at + 1], ring[at + 2], ring[at + 3])
