"""Keeps a press that was meant for one moment from acting in the next.

When the console moves on to a choice, A waits until it has been left alone for a moment, and the footer is
dim meanwhile. A press that comes too soon is answered there, with a fuse at whose end any press counts.
"""

from ..engine.native import const
from ..hw.intents import CONFIRM, MENU
from .chrome import mark_footer
from .screen import Screen
from .style import CENTRE, INK, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .canvas import Canvas
    from .console import Console

_QUIET_MS = const(650)  # presses closer than this are one run of taps
_FUSE_MS = const(4000)


class Guard(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.left_ms = 0
        self._fuse_ms = 0
        self._fuse_width = 0  # as it is drawn: none until a press has come too soon
        self._holds_every_key = False

    def hold(self, every_key: bool = False) -> None:
        """Have A wait. After a race, in which all the keys were busy, they all do."""
        self.left_ms = _QUIET_MS
        self._fuse_ms = _FUSE_MS
        self._fuse_width = 0
        self._holds_every_key = every_key
        mark_footer(self.canvas)

    def release(self) -> None:
        if self.left_ms:
            self.left_ms = 0
            mark_footer(self.canvas)

    def stops(self, intent: int) -> bool:
        """Take a press, and tell whether it came too soon. Another key shows that the player is looking."""
        if not self.left_ms or self._fuse_ms <= 0:
            return False
        if intent == MENU or not (intent == CONFIRM or self._holds_every_key):
            self.left_ms, self._fuse_ms = 1, 0  # the footer can follow once this press has been shown
            return False
        self.left_ms = min(_QUIET_MS, self._fuse_ms)
        self._fuse_width = 1 + (self.canvas.width - 1) * self._fuse_ms // _FUSE_MS
        mark_footer(self.canvas)
        return True

    def tick(self, elapsed: int) -> None:
        if elapsed >= self.left_ms:
            self.release()
        else:
            self.left_ms -= elapsed
            self._fuse_ms -= elapsed

    def draw(self, canvas: "Canvas") -> None:
        """Draw the top screen, with the sign over its footer."""
        self.console.screens[-1].draw(canvas)
        width, height = canvas.width, canvas.footer
        y = canvas.height - height
        if not self._fuse_width:
            canvas.dim(0, y, width, height, INK)
        elif canvas.shows(0, y, width, height):
            canvas.fill(0, y, width, height, INK)
            canvas.say("guard.too-soon").write(0, y + 1, width, PAPER, CENTRE)
            canvas.fill(0, y, self._fuse_width, 1, SPARK)
