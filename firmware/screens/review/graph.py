"""Each seat's score from the deal to the end, with a flag at each turning point."""

from ....engine.native import const
from ...style import CENTRE, GREY, INK, PANEL, PAPER, RAISED, RIGHT, SEATS, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from .study import Study, TurningPoint

_AXIS = const(24)  # the width of the figures on the left
_COLUMN = const(3)
_FLAG_WIDTH = const(12)
_LEAST_RANGE = const(10)


class Graph:
    def __init__(self, canvas: "Canvas", study: "Study", top: int, height: int) -> None:
        width = canvas.width
        self._axis, self._flag_width, self._flag_height = (
            canvas.px(_AXIS),
            canvas.px(_FLAG_WIDTH),
            canvas.line,
        )
        self._study = study
        self.area = (0, top, width, height)
        self._columns = (width - self._axis - 8) // _COLUMN
        self._floor = top + height - 5
        self._span = height - 10
        self._low, self._high = 0, _LEAST_RANGE
        #: For each seat, the height of its line at each column's edge, as far as it is known.
        self.lines = [bytearray() for _ in study.setup.seats]
        self._flags: "list[int]" = []  # where each is drawn, so that none hides another
        self.plot()

    def plot(self) -> None:
        """Take up the study's samples."""
        samples = self._study.samples
        self._low = min([0] + [min(sample[1:]) for sample in samples])
        self._high = max([self._low + _LEAST_RANGE] + [max(sample[1:]) for sample in samples])
        for seat in range(len(self.lines)):
            line = self.lines[seat] = bytearray()
            for count, *scores in samples:
                height = self._height_of(scores[seat])
                while len(line) < self._column_of(count):  # a score stands until it changes
                    line.append(line[-1])
                line[self._column_of(count) :] = bytes((height,))
        self.plant_flags()

    def plant_flags(self) -> None:
        """Take up the turning points of the seat under review."""
        flags = [self._x_of(point.start) - self._flag_width // 2 for point in self._points()]
        limit = self.area[2] - 2
        for at in range(len(flags)):
            flags[at] = max(flags[at], flags[at - 1] + self._flag_width + 1 if at else self._axis - 1)
        for at in range(len(flags) - 1, -1, -1):
            limit = flags[at] = min(flags[at], limit - self._flag_width - 1)
        self._flags = flags

    def mark_flags(self, canvas: "Canvas") -> None:
        for x in self._flags:
            canvas.mark(x, self.area[1], self._flag_width, self._flag_height)

    def draw(self, canvas: "Canvas", lit: int) -> None:
        """`lit` is the turning point under the cursor, if any is."""
        _, top, width, height = self.area
        if not canvas.shows(0, top, width, height):
            return
        canvas.box(self._axis - 1, top, width - self._axis - 2, height, INK)
        for score in range(self._low // 10 * 10 + 10, self._high, 10):
            canvas.fill(self._axis, self._floor - self._height_of(score), width - self._axis - 4, 1, PANEL)
        canvas.fill(self._axis, self._floor - self._height_of(0), width - self._axis - 4, 1, RAISED)
        canvas.figure(self._high, self._axis - 3, top - 1, GREY, RIGHT)
        canvas.figure(self._low, self._axis - 3, top + height + 1 - canvas.line, GREY, RIGHT)
        points = self._points()
        for at in range(len(self._flags)):
            canvas.fill(self._x_of(points[at].start), top, 1, height, GREY)
        own = self._study.seat
        for seat in range(len(self.lines)):
            if seat != own:
                self._draw_line(canvas, seat, 2)
        self._draw_line(canvas, own, 3)
        for at in range(len(self._flags)):
            canvas.box(
                self._flags[at], top, self._flag_width, self._flag_height, SPARK if at == lit else PAPER
            )
            canvas.figure(at + 1, self._flags[at] + self._flag_width // 2, top, INK, CENTRE)

    def _draw_line(self, canvas: "Canvas", seat: int, thick: int) -> None:
        line, clip = self.lines[seat], canvas.clip
        floor = self._floor - 1
        end = min(len(line) - 1, (clip[2] - self._axis) // _COLUMN + 1)
        start = max(0, (clip[0] - self._axis) // _COLUMN - 2)  # of a level stretch
        for column in range(start + 1, end + 1):
            before, after = line[column - 1], line[column]
            if before != after or column == end:
                left, x = self._axis + start * _COLUMN, self._axis + column * _COLUMN
                canvas.fill(left, floor - before, x - left, thick, SEATS + seat)
                canvas.fill(x, floor - max(before, after), thick, abs(after - before) + thick, SEATS + seat)
                start = column

    def _points(self) -> "list[TurningPoint]":
        return self._study.points[self._study.seat]

    def _height_of(self, score: int) -> int:
        return (score - self._low) * self._span // (self._high - self._low)

    def _column_of(self, count: int) -> int:
        return count * self._columns // max(1, len(self._study.moves))

    def _x_of(self, count: int) -> int:
        return self._axis + self._column_of(count) * _COLUMN
