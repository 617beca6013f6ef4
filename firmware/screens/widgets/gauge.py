"""The battery's charge, in the top right corner, on a board that can measure it."""

from ....engine import modules
from ....engine.native import const
from ...style import PAPER, SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ....hw.system import System
    from ...canvas import Canvas

_LOW_PERCENT = const(20)


class Gauge:
    def __init__(self, system: "System") -> None:
        self.percent = -1
        if system.board.battery is not None:
            with modules.borrowed("hw"):
                self.percent = modules.load("hw.battery").Battery(system).percent()

    def draw(self, canvas: "Canvas") -> None:
        if self.percent >= 0:
            x = canvas.width - 28
            canvas.frame(x, 4, 22, 12, PAPER, 1)
            canvas.fill(x + 22, 7, 2, 6, PAPER)
            canvas.fill(
                x + 2, 6, 1 + self.percent * 17 // 100, 8, PAPER if self.percent > _LOW_PERCENT else SEATS
            )
