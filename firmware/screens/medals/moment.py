"""A new medal's moment: it comes down on its ribbon, with its name and the feat."""

from ....engine.native import const
from ... import players
from ...chrome import footer
from ...screen import FRAME, Screen
from ...style import CENTRE, LARGE, PANEL, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...canvas import Canvas
    from ...console import Console

_TUNE = b"\x4f\x06\x54\x06\x58\x06\x5b\x0c\x58\x06\x5b\x20"
_RAYS = const(88)  # the size of their sprite
_READING_MS = const(5000)


class Moment(Screen):
    def __init__(self, console: "Console", player: int, medal: int) -> None:
        super().__init__(console)
        canvas = self.canvas
        self.medal = medal
        canvas.pen.names[0] = players.name_of(console, player)
        self._headline = canvas.say("medals.new-for").copy()
        # A short panel has the picture beside the words, and a tall one above them.
        self._x = canvas.px(_RAYS) // 2 if canvas.compact else canvas.width // 2
        self._y = (canvas.height + canvas.px(6)) // 2 if canvas.compact else 76
        self._dropped = 0  # out of 256
        self._is_hung = False
        self.run(self._present())

    def receive(self, intent: int) -> None:
        """A press while it comes down was meant for the screen before."""
        if self._is_hung:
            super().receive(intent)

    def work(self, elapsed: int) -> int:
        self.console.close()
        return 0

    def draw(self, canvas: "Canvas") -> None:
        x, y, width = self._x, self._y, canvas.width
        rays = canvas.px(_RAYS)
        canvas.clear(PANEL)
        if canvas.shows(x - rays // 2, 0, rays, y + rays // 2):
            if self._is_hung:
                canvas.sprite("rays", 0, x, y)
            hung = y - (256 - self._dropped) * (y + 20) // 256
            canvas.sprite("ribbon", 0, x, hung - canvas.px(27))
            canvas.sprite("disc", 0, x, hung, SPARK)
            canvas.sprite("medal", self.medal, x, hung)
        canvas.say(self._headline).write(4, 4, width - 8, PAPER, LARGE | CENTRE)
        left = rays if canvas.compact else 4
        top = 32 if canvas.compact else y + rays // 2 + 4
        room = width - left - 4
        canvas.say_nth("medal", self.medal).write(left, top, room, SPARK, LARGE | CENTRE)
        top += canvas.large_line + 2
        height = canvas.height - canvas.footer - top - 2
        canvas.say_nth("medal-help", self.medal).wrap(left, top, room, height, PAPER, LARGE | CENTRE)
        footer(canvas, 0, "key.next-one", "")

    def _present(self) -> "Iterator[int]":
        rays = self.canvas.px(_RAYS)
        area = (self._x - rays // 2, 0, rays, self._y + rays // 2)
        self.console.sound(_TUNE)
        for progress in self.tween(500):
            self._dropped = progress
            self.canvas.mark(*area)
            yield FRAME
        self._is_hung = True
        self.canvas.mark(*area)
        yield _READING_MS
