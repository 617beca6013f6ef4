"""Asks before something is lost. Agreeing takes a step of the cursor, which no run of taps can make."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import sounds
from ...chrome import ACROSS, footer
from ...screen import Screen
from ...style import BACKDROP, CENTRE, INK, LARGE, PAPER, RAISED, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area

_BUTTONS = const(32)


class Question(Screen):
    def __init__(
        self, console: "Console", text: bytes, yes: str, no: str, on_yes: "Callable[[], None]"
    ) -> None:
        super().__init__(console)
        self._text = text
        self._answers = (no, yes)
        self._on_yes = on_yes
        self.cursor = 0  # 1 agrees
        self._top = self.canvas.height - self.canvas.footer - self.canvas.px(_BUTTONS)

    def area(self, index: int) -> "Area":
        half = self.canvas.width // 2
        return index * half, self._top, half, self.canvas.px(_BUTTONS)

    def press(self, intent: int) -> None:
        console, canvas = self.console, self.canvas
        if intent == CONFIRM or intent == BACK:
            agreed = self.cursor and intent == CONFIRM
            console.sound(sounds.ACCEPT if agreed else sounds.CANCEL)
            console.close()
            if agreed:
                self._on_yes()
        elif intent != MENU:
            console.sound(sounds.TICK)
            console.buttons.forget_held()
            self.cursor ^= 1
            canvas.mark(0, self._top, canvas.width, canvas.px(_BUTTONS))

    def draw(self, canvas: "Canvas") -> None:
        width, top, height = canvas.width, self._top, canvas.large_line + canvas.px(6)
        canvas.clear(BACKDROP)
        canvas.box(3, 4, width - 6, top - 6, PAPER)
        canvas.say(self._text).wrap(10, 6, width - 20, top - 10, INK, LARGE | CENTRE)
        for side in range(2):
            chosen = side == self.cursor
            x = 3 + side * (width // 2 - 1)
            canvas.box(x, top + 1, width // 2 - 5, height, SPARK if chosen else RAISED)
            pen = canvas.say(self._answers[side])
            pen.write(x, top + 1 + canvas.px(3), width // 2 - 5, INK if chosen else PAPER, LARGE | CENTRE)
        footer(canvas, ACROSS, "key.choose", "key.back")
