"""A list to choose from. An item is a phrase; `KEY-value` and `KEY-help` go with it, if there are any."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU, UP
from ... import sounds
from ...chrome import UP_DOWN, footer, header, mark_confirm
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RIGHT, SEATS, SPARK
from .portraits import CALM, SMALL, draw_face

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area

NO_VALUE = const(-1)
ROOMY_ROW = const(27)
TIGHT_ROW = const(21)
_HELP = const(30)
_FEWEST_ROWS = const(5)  # that the help must leave, or else it takes the title's place


class Item:
    # Most items have none of these, and an attribute of the class takes no room in each.
    value_key = ""
    help: "str | bytes" = ""
    icon = ""

    def __init__(
        self,
        key: str,
        number: int = 0,
        value: int = NO_VALUE,
        seat: int = -1,
        text: bytes = b"",
        detail: bytes = b"",
        face: int = -1,
        opens: bool = False,
    ) -> None:
        """An item for a seat shows its face or else its badge, and its phrase is given the seat.

        `text` stands in for the phrase, and `detail` for a value. CONFIRM changes a value, unless it `opens`.
        """
        self.key = key
        self.number = number
        self.value = value
        self.seat = seat
        self.text = text
        self.detail = detail
        self.face = face
        self.changes = value != NO_VALUE and not opens
        if value != NO_VALUE:
            self.value_key = key + "-value"  # now, as drawing may not allocate


class Menu(Screen):
    title: "str | bytes" = ""
    back = "key.back"
    has_help = False
    #: An item without a face shows the sprite `KEY-icon`, if there is one.
    has_icons = False

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        canvas = self.canvas
        self.items: "list[Item]" = []
        self.cursor = 0
        self.left = canvas.px(4)
        self.top = canvas.header + 1
        self.bottom = canvas.height - canvas.footer
        self._help_top = 0
        if self.has_help and self.bottom - self.top >= canvas.px(_HELP + _FEWEST_ROWS * TIGHT_ROW):
            self.bottom = self._help_top = self.bottom - canvas.px(_HELP)

    def choose(self, item: Item) -> None:
        """Act on an item that has no value."""

    def adjust(self, item: Item, step: int) -> None:
        """Move an item's value on or back."""

    def leave(self) -> None:
        self.console.close()

    def show(self, items: "list[Item]") -> None:
        canvas = self.canvas
        self.items = items
        for item in items:
            if self.has_help and not item.help and canvas.has_phrase(item.key + "-help", item.number):
                item.help = item.key + "-help"
            if self.has_icons and canvas.has_sprite(item.key + "-icon", 0):
                item.icon = item.key + "-icon"
        self.cursor = min(self.cursor, len(items) - 1)
        room = self.bottom - self.top
        self.rows = min(len(items), room // canvas.px(TIGHT_ROW))
        self.pitch = min(room // self.rows, canvas.px(ROOMY_ROW))
        canvas.mark_all()

    def point_at(self, key: str) -> None:
        """Put the cursor on the first item with this phrase, if there is one."""
        keys = [item.key for item in self.items]
        if key in keys:
            self.cursor = keys.index(key)

    @property
    def first_shown(self) -> int:
        """The last page reaches back to be full, so that no item stands alone on it."""
        return min(self.cursor // self.rows * self.rows, len(self.items) - self.rows)

    def area(self, index: int) -> "Area":
        return self.left, self._top_of(index), self._width(), self.pitch

    def press(self, intent: int) -> None:
        console = self.console
        item = self.items[self.cursor]
        if intent == BACK:
            console.sound(sounds.CANCEL)
            self.leave()
        elif intent == CONFIRM and not item.changes:
            console.sound(sounds.ACCEPT)
            self.choose(item)
        elif intent == CONFIRM or (intent < UP and console.buttons.has_pad):
            if item.value != NO_VALUE:
                console.sound(sounds.CARD)
                self.adjust(item, step_of(intent))
        elif intent != MENU:
            console.sound(sounds.TICK)
            self._move(step_of(intent))

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        self.draw_heading(canvas)
        if canvas.shows(0, self.top, canvas.width, self.bottom - self.top):
            self._draw_items(canvas)
        changes = self.items[self.cursor].changes
        footer(canvas, UP_DOWN, "key.change" if changes else "key.choose", self.back)

    def draw_heading(self, canvas: "Canvas") -> None:
        height = canvas.px(_HELP)
        if canvas.clip[1] >= self.top and not canvas.shows(0, self._help_top, canvas.width, height):
            return
        item = self.items[self.cursor]
        if self._help_top or not item.help:
            header(canvas, self.title)
        if item.help:
            pen = canvas.say_nth(item.help, item.number, item.value)
            pen.wrap(2, self._help_top, canvas.width - 4, height, GREY, CENTRE)

    def draw_item(self, canvas: "Canvas", item: Item, y: int, chosen: bool) -> None:
        """Draw what is on an item's bar, about the row `y`."""
        left = self.left + canvas.px(7)
        right = canvas.width - canvas.px(12)
        if item.face >= 0 or item.icon or item.seat >= 0:
            x = left + canvas.px(7)
            left += canvas.px(22)
            if item.face >= 0:
                draw_face(canvas, item.face, CALM, x, y, SEATS + item.seat if item.seat >= 0 else GREY, SMALL)
            else:
                canvas.sprite(item.icon or "badge", 0 if item.icon else item.seat, x, y)
        y -= canvas.large_line // 2
        if item.value != NO_VALUE or item.detail:
            room = right - left - canvas.px(6)
            spare = room - canvas.say_nth(item.text or item.key, item.number, item.seat).width()
            pen = canvas.say_nth(item.detail or item.value_key, item.number, item.value)
            large = pen.width(LARGE)
            room = large if large <= spare and large <= room * 3 // 5 else pen.width()
            right -= room
            pen.write(right, y, room, INK if chosen else SPARK, LARGE | RIGHT)
            right -= canvas.px(6)
        canvas.say_nth(item.text or item.key, item.number, item.seat).write(
            left, y, right - left, INK if chosen else PAPER, LARGE
        )

    def _top_of(self, index: int) -> int:
        return self.top + (index - self.first_shown) * self.pitch

    def _width(self) -> int:
        return self.canvas.width - self.canvas.px(6) - self.left

    def _move(self, step: int) -> None:
        canvas = self.canvas
        before = self.cursor
        self.cursor = (before + step) % len(self.items)
        if before // self.rows != self.cursor // self.rows:
            canvas.mark_all()
            return
        self._mark_row(before)
        self._mark_row(self.cursor)
        if self.items[before].changes != self.items[self.cursor].changes:
            mark_confirm(canvas)
        if self.has_help:
            canvas.mark(0, self._help_top, canvas.width, canvas.header)

    def _mark_row(self, index: int) -> None:
        self.canvas.mark(self.left, self._top_of(index), self._width(), self.pitch)

    def _draw_items(self, canvas: "Canvas") -> None:
        rows, pitch, first = self.rows, self.pitch, self.first_shown
        gap = 1 if canvas.tiny else 2
        for index in range(first, first + rows):
            y = self.top + (index - first) * pitch
            if canvas.shows(self.left, y, canvas.width, pitch):
                chosen = index == self.cursor
                canvas.box(self.left, y + 1, self._width(), pitch - gap, SPARK if chosen else PANEL)
                self.draw_item(canvas, self.items[index], y + pitch // 2, chosen)
        pages = (len(self.items) + rows - 1) // rows
        if pages > 1:
            length, thick = rows * pitch // pages, canvas.px(3)
            x = canvas.width - thick - 1
            canvas.fill(x, self.top, thick, length * pages, PANEL)
            canvas.fill(x, self.top + self.cursor // rows * length, thick, length, PAPER)


def cycle(values: "tuple[int, ...] | range", value: int, step: int) -> int:
    """Return the value after or before this one, going round."""
    choices = list(values)
    return choices[(choices.index(value) + step) % len(choices)] if value in choices else choices[0]
