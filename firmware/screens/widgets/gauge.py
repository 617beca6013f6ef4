"""The battery's charge, in the top right corner, on a board that can measure it."""

from ....engine import modules
from ....engine.native import const
from ...style import PAPER, SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ....hw.system import System
    from ...canvas import Canvas

GAUGE_WIDTH = const(28)  # with its margin
_LOW_PERCENT = const(20)


class Gauge:
    def __init__(self, system: "System") -> None:
        self.percent = -1
        if system.board.battery is not None:
            with modules.borrowed("hw"):
                self.percent = modules.load("hw.battery").Battery(system).percent()

    def draw(self, canvas: "Canvas") -> None:
        if self.percent >= 0:
            px = canvas.px
            x, y = canvas.width - px(GAUGE_WIDTH), px(4)
            width, height = px(22), px(12)
            canvas.frame(x, y, width, height, PAPER, 1)
            canvas.fill(x + width, y + height // 4, 2, height // 2, PAPER)
            colour = PAPER if self.percent > _LOW_PERCENT else SEATS
            canvas.fill(x + 2, y + 2, 1 + self.percent * (width - 5) // 100, height - 4, colour)
