"""The game's rules: for each page N, the phrases `page-title.N` and `page.N` and the sprite `page.N`."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import sounds
from ...chrome import ACROSS, footer
from ...screen import Screen, step_of
from ...style import PANEL, SPARK
from ..widgets.page import draw_page

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console


class Rules(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._page = self._pages = 0
        while self.canvas.has_phrase("page", self._pages):
            self._pages += 1

    def press(self, intent: int) -> None:
        self.console.sound(sounds.TICK)
        if intent == BACK or (intent == CONFIRM and self._page == self._pages - 1):
            self.console.close()
        elif intent != MENU:
            self._page = (self._page + step_of(intent)) % self._pages
            self.canvas.mark_all()

    def draw(self, canvas: "Canvas") -> None:
        page, bottom = self._page, canvas.height - canvas.footer - 4
        draw_page(canvas, "page-title", "page", page, bottom)
        canvas.fill(0, bottom + 1, canvas.width, 3, PANEL)
        canvas.fill(0, bottom + 1, canvas.width * (page + 1) // self._pages, 3, SPARK)
        footer(canvas, ACROSS, "key.done" if page == self._pages - 1 else "key.next-one", "key.back")
