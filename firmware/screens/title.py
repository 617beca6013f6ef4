"""The first screen. A game in progress is the first thing that it offers."""

from ...engine.native import const
from .. import routes
from .gauge import Gauge
from .menu import Item, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from ..console import Console


class Title(Menu):
    back = ""

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        console.load_theme("")
        keys = ["title.continue"] if console.store.in_progress() else []
        self.show([Item(key) for key in keys + ["title.play", "title.statistics", "title.settings"]])
        self.top = self.bottom - len(self.items) * self.pitch - 3
        if self.canvas.compact:
            self.left = 112
        self._gauge = Gauge(console.system)

    def choose(self, item: Item) -> None:
        console = self.console
        if item.key == "title.continue":
            routes.to_saved_match(console, console.store.in_progress()[0])
        elif item.key == "title.play":
            routes.to_shelf(console)
        elif item.key == "title.statistics":
            from .statistics import Statistics

            console.open(Statistics(console))
        else:
            from .settings import Settings

            console.open(Settings(console))

    def leave(self) -> None:
        pass

    def draw_heading(self, canvas: "Canvas") -> None:
        if canvas.compact:
            if canvas.shows(0, 0, self.left, self.bottom):
                canvas.sprite("small-logo", 0, 55, 60)
        elif canvas.shows(0, 0, canvas.width, self.top):
            canvas.sprite("logo", 0, canvas.width // 2, self.top // 2 + 4)
        self._gauge.draw(canvas)
