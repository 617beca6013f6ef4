"""The clock of a timer. It runs only in `tick`, so it stops under any menu."""

from ...engine.boom.rules import MOVER, TIME
from ...engine.native import const
from ...engine.setup import PERSON
from ..screen import IDLE
from ..style import BACKDROP, PAPER, RAISED, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..layer import Layer
    from .table import BoomTable

_STEP_MS = const(64)  # long enough for the loop to save between steps
_GRACE_MS = const(900)  # after the end, to swallow the presses that came too late
_HURRIED_RATE = const(12)  # about as much quicker as a hurried computer plays
_BEAT = const(b"\x48\x02")
_LAST_BEATS = const(b"\x54\x05")
_BELL = const(b"\x58\x08\x54\x08\x58\x08\x54\x08\x4c\x18")


class Fuse:
    def __init__(self, table: "BoomTable", seconds: int) -> None:
        """It waits until it is `burning`."""
        self._table = table
        self.seat = table.view[MOVER]
        self._is_a_computers = table.match.seats[self.seat] != PERSON
        self.seconds = table.stretched(seconds)
        self._whole_ms = self.left_ms = 1000 * self.seconds
        self.burning = False
        px, height = table.canvas.px, table.layout.seats[3]
        x = px(52) + table.picture.piles_width
        table.picture.seats.only(self.seat, (0, 0, x, height))
        self._left, self._middle = x + px(25), height // 2
        self._whole = self.length = table.canvas.width - px(48) - self._left
        table.picture.clock.repaint(1)

    def paint(self, layer: "Layer") -> None:
        """Paint the whole rope, and cover what has burnt."""
        px, width = layer.px, layer.canvas.width
        x, y = self._left + self.length, self._middle
        layer.sprite("charge", 0, self._left - px(12), y)
        layer.sprite("rope", 0, self._left + px(105), y)
        layer.fill(x, y - 2, width - x, 4, BACKDROP)
        layer.fill(x, y, self._whole - self.length, 1, RAISED)
        layer.sprite("ember", self.seconds & 1, x, y)
        layer.numeral(self.seconds, width - px(20), y, PAPER if self.seconds > 3 else SPARK)

    def tick(self, elapsed: int) -> int:
        table = self._table
        if self.burning:
            is_hurried = table.match.is_hurried and self._is_a_computers
            self.left_ms -= elapsed * _HURRIED_RATE if is_hurried else elapsed
        waits = self.left_ms <= 1000 and not table.clock_expires
        if waits:
            self.left_ms = 1000
        self._show(max(self.left_ms, 0))
        # A computer counts its own touches, and stops by itself.
        if self.left_ms <= 0 and table.active:
            table.tell("time-up")
            if self.left_ms <= -_GRACE_MS:
                table.match.play(bytes((TIME,)))
        return IDLE if waits else _STEP_MS

    def _show(self, left_ms: int) -> None:
        length, seconds = self._whole * left_ms // self._whole_ms, (left_ms + 999) // 1000
        if seconds != self.seconds:
            self._table.console.sound(_BEAT if seconds > 3 else _LAST_BEATS if seconds else _BELL)
        if length != self.length or seconds != self.seconds:
            self.length, self.seconds = length, seconds
            self._table.picture.clock.repaint(1)
