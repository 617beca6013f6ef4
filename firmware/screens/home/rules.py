"""The game's rules: for each page N, the phrases `page-title.N` and `page.N` and the sprite `page.N`."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import sounds
from ...chrome import ACROSS, HEADER, footer, header
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, FOOTER, LARGE, PANEL, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console

_PICTURE_WIDTH = const(68)
_PICTURE_HEIGHT = const(62)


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
        page = self._page
        canvas.clear(BACKDROP)
        header(canvas, "page-title", page)
        left, top, bottom = 4, HEADER, canvas.height - FOOTER - 4
        is_beside = bottom - top < 2 * _PICTURE_HEIGHT + 20  # no room for the text below the picture
        if canvas.has_sprite("page", page):
            if is_beside:
                canvas.sprite("page", page, _PICTURE_WIDTH // 2, (top + bottom) // 2)
                left = _PICTURE_WIDTH + 2
            else:
                canvas.sprite("page", page, canvas.width // 2, top + _PICTURE_HEIGHT // 2 + 2)
                top += _PICTURE_HEIGHT + 2
        style = LARGE if is_beside else LARGE | CENTRE
        canvas.say_nth("page", page).wrap(left, top, canvas.width - left - 3, bottom - top, PAPER, style)
        canvas.fill(0, bottom + 1, canvas.width, 3, PANEL)
        canvas.fill(0, bottom + 1, canvas.width * (page + 1) // self._pages, 3, SPARK)
        footer(canvas, ACROSS, "key.done" if page == self._pages - 1 else "key.next-one", "key.back")
