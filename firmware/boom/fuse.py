"""The clock of a timer. It runs only in `tick`, so it stops under any menu."""

from ...engine.boom.rules import MOVER, TIME
from ...engine.native import const
from ...engine.setup import PERSON
from ..screen import IDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .table import BoomTable

SECONDS_WIDTH = const(40)
_EMBER_RADIUS = const(9)
_STEP_MS = const(64)  # long enough for the loop to save between steps
_GRACE_MS = const(900)  # after the end, to swallow the presses that came too late
_HURRIED_RATE = const(12)  # about as much quicker as a hurried computer plays
_BEAT = const(b"\x48\x02")
_LAST_BEATS = const(b"\x54\x05")
_BELL = const(b"\x58\x08\x54\x08\x58\x08\x54\x08\x4c\x18")


class Fuse:
    def __init__(self, table: "BoomTable", seconds: int) -> None:
        """It waits until it is `burning`. The timer setting stretches a person's, but for a time attack."""
        layout = table.layout
        self._table = table
        self.left = layout.pane + (70 if layout.seats_height > 20 else 36)
        self.whole = self.length = layout.width - SECONDS_WIDTH - 8 - self.left
        self._is_a_computers = table.match.seats[table.view[MOVER]] != PERSON
        if table.players > 1 and not self._is_a_computers:
            seconds *= table.console.setting("timer")
        self.seconds = seconds
        self._whole_ms = self.left_ms = 1000 * seconds
        self.burning = False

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
        table = self._table
        canvas, height = table.canvas, table.layout.seats_height
        length = self.whole * left_ms // self._whole_ms
        seconds = (left_ms + 999) // 1000
        if length != self.length or seconds != self.seconds:
            burnt = self.length - length
            canvas.mark(self.left + length - _EMBER_RADIUS, 0, burnt + 2 * _EMBER_RADIUS, height)
        if seconds != self.seconds:
            table.console.sound(_BEAT if seconds > 3 else _LAST_BEATS if seconds else _BELL)
            canvas.mark(canvas.width - SECONDS_WIDTH, 0, SECONDS_WIDTH, height)
        self.length, self.seconds = length, seconds
