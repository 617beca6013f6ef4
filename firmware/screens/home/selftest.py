"""Shows whether a board is wired and described rightly: its edges, named colours, and each button."""

from ....engine.native import const
from ...screen import IDLE, Screen
from ...style import CENTRE, GREY, INK, PANEL, PAPER, SEATS, SPARK, ink_on

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console

_HOLD_MS = const(1000)
_POLL_MS = const(20)
_COLOURS = const(4)
_KEYS_ACROSS = const(5)


class SelfTest(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._names = [name.upper().encode() for name in console.buttons.names]
        self._down = self._seen = self._held_ms = 0

    def work(self, elapsed: int) -> int:
        buttons = self.console.buttons
        down = sum(buttons.is_down(index) << index for index in range(len(self._names)))
        if down != self._down:
            self._down = down
            self._seen |= down
            self._held_ms = 0
            self.canvas.mark_all()
        elif down == 1 << buttons.names.index("b"):
            self._held_ms += elapsed
            if self._held_ms >= _HOLD_MS:
                self.console.close()
        return _POLL_MS if down else IDLE

    def draw(self, canvas: "Canvas") -> None:
        width, height = canvas.width, canvas.height
        canvas.clear(PAPER)
        canvas.fill(1, 1, width - 2, height - 2, INK)
        canvas.say("selftest.edges").write(4, height // 24, width - 8, PAPER, CENTRE)
        across = (width - 8) // _COLOURS
        for seat in range(_COLOURS):
            canvas.box(5 + seat * across, height // 6, across - 2, height // 5, SEATS + seat)
            pen = canvas.say("person", seat)
            pen.write(
                5 + seat * across, height * 4 // 15 - canvas.line // 2, across - 2, ink_on(seat), CENTRE
            )
        across = (width - 8) // _KEYS_ACROSS
        for index in range(len(self._names)):
            x = 5 + index % _KEYS_ACROSS * across
            y = height * (3 + index // _KEYS_ACROSS * 3 // 2) // 7 + index // _KEYS_ACROSS * canvas.px(6)
            down, seen = self._down >> index & 1, self._seen >> index & 1
            canvas.box(x, y, across - 2, height // 7, SPARK if down else GREY if seen else PANEL)
            colour = INK if down or seen else PAPER
            y += height // 14 - canvas.line // 2
            canvas.say(self._names[index]).write(x, y, across - 2, colour, CENTRE)
        canvas.say("selftest.leave").write(4, height - canvas.line - 5, width - 8, PAPER, CENTRE)
