"""The moment that a puzzle is solved: a star, sparks, a tune, and how far the player has come."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM
from ... import routes, sounds
from ...chrome import footer
from ...screen import FRAME, Screen
from ...style import BACKDROP, CENTRE, GREY, INK, LARGE, PAPER, SEATS, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...canvas import Canvas
    from ...console import Console
    from .progress import Progress

# Where the sparks fly to: across and down, for each in turn.
_SPARKS = const((100, 0, 84, 22, 50, 30, 68, -6, 90, -26, 44, -28, 58, 12, 22, -30))
_STAGE = const(66)
_ALL = const(119)  # the height of the whole picture


class Success(Screen):
    def __init__(self, console: "Console", progress: "Progress", is_helped: bool) -> None:
        super().__init__(console)
        self._is_helped = is_helped
        self._solved, self._count = progress.solved_count(), progress.count
        self._next = progress.next_unsolved()
        self._top = (self.canvas.height - self.canvas.footer - self.canvas.px(_ALL)) // 2
        self._flown = 0  # out of 256
        self.run(self._celebrate())

    def press(self, intent: int) -> None:
        console = self.console
        if intent == CONFIRM or intent == BACK:
            console.sound(sounds.ACCEPT)
            routes.to_puzzle(console, console.game, self._next + 1 if intent == CONFIRM else 0)

    def draw(self, canvas: "Canvas") -> None:
        width, y = canvas.width, self._top
        canvas.clear(BACKDROP)
        if canvas.shows(0, y, width, canvas.px(_STAGE)):
            self._draw_star(canvas, width // 2, y + canvas.px(_STAGE) // 2)
        y += canvas.px(_STAGE)
        key = "puzzle.helped" if self._is_helped else "puzzle.all" if self._next < 0 else "puzzle.solved"
        canvas.say(key).write(4, y, width - 8, SPARK, LARGE | CENTRE)
        canvas.box(20, y + canvas.px(23), width - 40, 8, INK)
        canvas.fill(22, y + canvas.px(23) + 2, -(-(width - 44) * self._solved // self._count), 4, SPARK)
        key = "puzzle.earn" if self._is_helped else "puzzle.so-far"
        canvas.say(key, self._solved, self._count).write(0, y + canvas.px(36), width, PAPER, CENTRE)
        footer(canvas, 0, "key.ok" if self._next < 0 else "puzzle.next", "menu.puzzles")

    def _draw_star(self, canvas: "Canvas", x: int, y: int) -> None:
        flown = self._flown
        for spark in range(0 if self._is_helped else len(_SPARKS)):
            side = 1 - (spark & 1) * 2
            across, down = side * canvas.px(_SPARKS[spark & -2]), side * canvas.px(_SPARKS[spark | 1])
            colour = SEATS + spark % 6
            canvas.box(x - 3 + across * flown // 256, y - 3 + down * flown // 256, 6, 6, colour)
        canvas.sprite("prize", self._is_helped, x, y, GREY)

    def _celebrate(self) -> "Iterator[int]":
        self.console.sound(sounds.GAIN if self._is_helped else sounds.FANFARE)
        for flown in self.tween(0 if self._is_helped else 700):
            self._flown = flown
            self.canvas.mark(self.canvas.width // 2 - 104, self._top, 208, self.canvas.px(_STAGE))
            yield FRAME
