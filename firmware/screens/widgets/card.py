"""A card of text over the screen below. It keeps clear of what it speaks of, on several pages if it must."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM
from ... import sounds
from ...chrome import footer
from ...screen import Screen
from ...style import CENTRE, INK, LARGE, PAPER, SPARK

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
        self._side = side = canvas.px(_SIDE)
        self._rim = rim = canvas.px(_RIM)
        bottom = canvas.height - canvas.footer
        x, top, width, room = max(self._free_areas(avoid, bottom), key=self._lines_shown)
        # A card that is about the table leaves more of that in view.
        most = min(room, bottom * 3 // 8 + 2 * rim) if avoid else room - rim
        self._style = LARGE if canvas.say(text).height(width - 2 * side, LARGE) + 2 * rim <= most else 0
        pitch = canvas.pen.pitch(self._style)
        self._make_pages(width - 2 * side, self._lines_in(room, pitch))
        height = min(self._page_lines * pitch + 4 * rim, room)
        if not avoid or (top and top + room < bottom):
            top += (room - height) // 2
        elif top:
            top = bottom - height
        self.area = (x, top, width, height)
        canvas.mark_all()

    def press(self, intent: int) -> None:
        if intent == CONFIRM and len(self.pages) > 1:
            self.console.sound(sounds.TICK)
            self.pages.pop(0)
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
            canvas.dim(0, 0, canvas.width, canvas.height - canvas.footer, INK)
        canvas.box(x + 1, y, width - 2, height, INK)
        text_height = self._page_lines * canvas.pen.pitch(self._style)
        edge = min(2, self._rim // 2) * (height >= text_height + 2 * self._rim)
        canvas.box(x + 3, y + edge, width - 6, height - 2 * edge, PAPER)
        canvas.fill(x + 3, y + 3, canvas.px(3), height - 6, SPARK)
        text, first = self.pages[0]
        x += self._side
        y += (height - text_height) // 2
        canvas.say(text).write_lines(
            x, y, width - 2 * self._side, INK, self._style | CENTRE, first, self._page_lines
        )
        footer(canvas, 0, "key.next-one" if len(self.pages) > 1 else self.confirm, self.back)

    def _make_pages(self, width: int, most_lines: int) -> None:
        """Fill each with whole sentences. Only one that no page could hold runs on to the next."""
        texts: "list[bytes]" = []
        marked = self._text
        for stop in (b".", b"!", b"?"):
            marked = marked.replace(stop + b" ", stop + b"\0")
        for sentence in marked.split(b"\0"):
            if texts and self._count(texts[-1] + b" " + sentence, width) <= most_lines:
                texts[-1] += b" " + sentence
            else:
                texts.append(sentence)
        self._page_lines = max(1, min(most_lines, max(self._count(text, width) for text in texts)))
        #: Those that are left: a text, and the first of its lines to show.
        self.pages = [
            (text, first) for text in texts for first in range(0, self._count(text, width) or 1, most_lines)
        ]

    def _count(self, text: bytes, width: int) -> int:
        return self.canvas.say(text).line_count(width, self._style)

    def _lines_shown(self, area: "Area") -> "tuple[int, int, int]":
        """Rank an area by the share of the text that it shows at once, then by its size."""
        _, _, width, height = area
        lines = max(1, self.canvas.say(self._text).line_count(width - 2 * self._side, 0))
        return min(100, self._lines_in(height, self.canvas.line) * 100 // lines), width, height

    def _lines_in(self, room: int, pitch: int) -> int:
        """A card gives up its rim sooner than show one line at a time."""
        return max((room - 2 * self._rim) // pitch, min(room // pitch, 2), 1)

    def _free_areas(self, avoid: "Sequence[Area]", bottom: int) -> "list[Area]":
        """Return the places for a card: across the whole width, or beside all that it avoids."""
        width, lowest = self.canvas.width, self.canvas.line + 2 * self._rim
        left = min([width] + [area[0] for area in avoid])
        right = max([0] + [area[0] + area[2] for area in avoid])
        beside = ((0, 0, left, bottom), (right, 0, width - right, bottom))
        areas = [area for area in beside if area[2] >= self.canvas.px(_NARROWEST)]
        top = 0
        for y, height in sorted((area[1], area[3]) for area in avoid) + [(bottom, 0)]:
            if min(y, bottom) - top >= lowest:
                areas.append((0, top, width, min(y, bottom) - top))
            top = max(top, y + height)
        return areas or [(0, 0, width, lowest)]
