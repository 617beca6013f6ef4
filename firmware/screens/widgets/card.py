"""A card of text over the screen below. It keeps clear of what it speaks of, on several pages if it must."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM
from ... import sounds
from ...chrome import footer
from ...pen import line_height
from ...screen import Screen
from ...style import CENTRE, FOOTER, INK, LARGE, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area

_SIDE = const(10)  # from the card's edge to its text
_RIM = const(4)  # likewise, above and below
_NARROWEST = const(124)


class Card(Screen):
    is_card = True

    def __init__(self, console: "Console", text: bytes, avoid: "Sequence[Area]" = ()) -> None:
        """With nothing to avoid, it lies in the middle of a dimmed screen."""
        super().__init__(console)
        self.below = console.screens[-1]
        self.offer("key.ok")
        self.set_text(text, avoid)

    def offer(
        self,
        confirm: str,
        back: str = "",
        on_confirm: "Callable[[], None] | None" = None,
        on_back: "Callable[[], None] | None" = None,
    ) -> None:
        """Give the phrases for the two keys, and what each leads to once the card has closed."""
        self.confirm = confirm
        self.back = back
        self._on_confirm = on_confirm
        self._on_back = on_back

    def set_text(self, text: bytes, avoid: "Sequence[Area]" = ()) -> None:
        canvas = self.canvas
        self._text = text
        self._dims = not avoid
        bottom = canvas.height - FOOTER
        x, top, width, room = max(_free_areas(avoid, canvas.width, bottom), key=self._lines_shown)
        # A card that is about the table leaves more of that in view.
        most = min(room, bottom * 3 // 8 + 2 * _RIM) if avoid else room - _RIM
        pen = canvas.say(text)
        self._style = LARGE if pen.height(width - 2 * _SIDE, LARGE) + 2 * _RIM <= most else 0
        self._lines = pen.line_count(width - 2 * _SIDE, self._style)
        pages = -(-self._lines // _lines_in(room, line_height(self._style)))
        self._page_lines = -(-self._lines // max(pages, 1))
        self._first_line = 0
        needed = self._page_lines * line_height(self._style) + 2 * _RIM
        height = min(needed + 2 * _RIM, room)
        if not avoid or (top and top + room < bottom):
            top += (room - height) // 2
        elif top:
            top = bottom - height
        self.area = (x, top, width, height)
        canvas.mark_all()

    def press(self, intent: int) -> None:
        if intent == CONFIRM and self._has_next_page():
            self.console.sound(sounds.TICK)
            self._first_line += self._page_lines
            self.canvas.mark_all()
        elif intent == CONFIRM or intent == BACK:
            self.console.sound(sounds.ACCEPT if intent == CONFIRM else sounds.CANCEL)
            self.console.close()
            follow_up = self._on_confirm if intent == CONFIRM else self._on_back
            if follow_up:
                follow_up()

    def draw(self, canvas: "Canvas") -> None:
        x, y, width, height = self.area
        self.below.draw(canvas)
        if self._dims:
            canvas.dim(0, 0, canvas.width, canvas.height - FOOTER, INK)
        canvas.box(x + 1, y, width - 2, height, INK)
        edge = 2 * (height >= self._page_lines * line_height(self._style) + 2 * _RIM)
        canvas.box(x + 3, y + edge, width - 6, height - 2 * edge, PAPER)
        canvas.fill(x + 3, y + 3, 3, height - 6, SPARK)
        y += (height - self._page_lines * line_height(self._style)) // 2
        canvas.say(self._text).write_lines(
            x + _SIDE, y, width - 2 * _SIDE, INK, self._style | CENTRE, self._first_line, self._page_lines
        )
        footer(canvas, 0, "key.next-one" if self._has_next_page() else self.confirm, self.back)

    def _has_next_page(self) -> bool:
        return self._first_line + self._page_lines < self._lines

    def _lines_shown(self, area: "Area") -> "tuple[int, int, int]":
        """Rank an area by the share of the text that it shows at once, then by its size."""
        _, _, width, height = area
        lines = max(1, self.canvas.say(self._text).line_count(width - 2 * _SIDE, 0))
        return min(100, _lines_in(height, line_height(0)) * 100 // lines), width, height


def _lines_in(room: int, pitch: int) -> int:
    """A card gives up its rim sooner than show one line at a time."""
    return max((room - 2 * _RIM) // pitch, min(room // pitch, 2), 1)


def _free_areas(avoid: "Sequence[Area]", width: int, bottom: int) -> "list[Area]":
    """Return the places for a card: across the whole width, or beside all that it avoids."""
    left = min([width] + [area[0] for area in avoid])
    right = max([0] + [area[0] + area[2] for area in avoid])
    areas = [
        area for area in ((0, 0, left, bottom), (right, 0, width - right, bottom)) if area[2] >= _NARROWEST
    ]
    top = 0
    for y, height in sorted((area[1], area[3]) for area in avoid) + [(bottom, 0)]:
        if min(y, bottom) - top >= line_height(0) + 2 * _RIM:
            areas.append((0, top, width, min(y, bottom) - top))
        top = max(top, y + height)
    return areas or [(0, 0, width, line_height(0) + 2 * _RIM)]
