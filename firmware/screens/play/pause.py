"""The menu over a game. It hides the table and stops its clock."""

from ....engine.native import const
from ..widgets.gauge import Gauge
from ..widgets.menu import Item, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console
    from .stage import Stage


class Pause(Menu):
    def __init__(self, console: "Console", stage: "Stage") -> None:
        super().__init__(console)
        self._stage = stage
        self._gauge = Gauge(console.system)
        self._list()

    def choose(self, item: Item) -> None:
        if item is self.items[0]:
            self.console.close()
        elif item is self.items[-1]:
            self._stage.leave()
        else:
            self._stage.choose_in_pause(item.key)

    def resume(self) -> None:
        """A seat that has changed hands gains or loses its hint and its undo."""
        key = self.items[self.cursor].key
        self._list()
        self.point_at(key)

    def settle(self) -> None:
        self._stage.settle()

    def draw_heading(self, canvas: "Canvas") -> None:
        super().draw_heading(canvas)
        self._gauge.draw(canvas)

    def _list(self) -> None:
        stage = self._stage
        self.show([Item(key) for key in ["pause.resume"] + stage.pause_items() + [stage.leave_key]])
        self.title = stage.pause_title
