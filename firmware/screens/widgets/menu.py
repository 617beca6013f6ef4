"""A list to choose from. An item is a phrase; `KEY-value` and `KEY-help` go with it, if there are any."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU, UP
from ... import sounds
from ...chrome import HEADER, UP_DOWN, footer, header, mark_confirm
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, FOOTER, GREY, INK, LARGE, PANEL, PAPER, RIGHT, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console

NO_VALUE = const(-1)
_HELP = const(30)
_ROOMY_ROW = const(27)
_TIGHT_ROW = const(21)
_FEWEST_ROWS = const(5)  # that the help must leave, or else it takes the title's place


class Item:
    # Drawing may not allocate, so these are joined beforehand, but only where they are needed.
    value_key = help_key = ""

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
        """An item for a seat shows its badge, and its phrase is given the seat.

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
            self.value_key = key + "-value"


class Menu(Screen):
    title: "str | bytes" = ""
    back = "key.back"
    has_help = False

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.items: "list[Item]" = []
        self.cursor = 0
        self.left = 4
        self.top = HEADER + 1
        self.bottom = self.canvas.height - FOOTER
        self._help_top = 0
        if self.has_help and self.bottom - _HELP - self.top >= _FEWEST_ROWS * _TIGHT_ROW:
            self.bottom = self._help_top = self.bottom - _HELP

    def choose(self, item: Item) -> None:
        """Act on an item that has no value."""

    def adjust(self, item: Item, step: int) -> None:
        """Move an item's value on or back."""

    def leave(self) -> None:
        self.console.close()

    def show(self, items: "list[Item]") -> None:
        self.items = items
        for item in items if self.has_help else ():
            item.help_key = item.key + "-help"
        self.cursor = min(self.cursor, len(items) - 1)
        room = self.bottom - self.top
        self._rows = min(len(items), room // _TIGHT_ROW)
        self.pitch = min(room // self._rows, _ROOMY_ROW)
        self.canvas.mark_all()

    def point_at(self, key: str) -> None:
        """Put the cursor on the first item with this phrase, if there is one."""
        keys = [item.key for item in self.items]
        if key in keys:
            self.cursor = keys.index(key)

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
        if canvas.clip[1] >= self.top and not canvas.shows(0, self._help_top, canvas.width, _HELP):
            return
        item = self.items[self.cursor]
        helps = self.has_help and canvas.has_phrase(item.help_key, item.number)
        if self._help_top or not helps:
            header(canvas, self.title)
        if helps:
            pen = canvas.say_nth(item.help_key, item.number, item.value)
            pen.wrap(4, self._help_top, canvas.width - 8, _HELP, GREY, CENTRE)

    def _first_shown(self) -> int:
        """The last page reaches back to be full, so that no item stands alone on it."""
        return min(self.cursor // self._rows * self._rows, len(self.items) - self._rows)

    def _move(self, step: int) -> None:
        canvas = self.canvas
        before, first = self.cursor, self._first_shown()
        self.cursor = (before + step) % len(self.items)
        if before // self._rows != self.cursor // self._rows:
            canvas.mark_all()
            return
        width = canvas.width - 6 - self.left
        canvas.mark(self.left, self.top + (before - first) * self.pitch, width, self.pitch)
        canvas.mark(self.left, self.top + (self.cursor - first) * self.pitch, width, self.pitch)
        if self.items[before].changes != self.items[self.cursor].changes:
            mark_confirm(canvas)
        if self.has_help and not self._help_top:
            canvas.mark(0, 0, canvas.width, HEADER)
        elif self.has_help:
            canvas.mark(4, self._help_top + 1, canvas.width - 8, _HELP - 2)

    def _draw_items(self, canvas: "Canvas") -> None:
        rows = self._rows
        first = self._first_shown()
        for index in range(first, first + rows):
            y = self.top + (index - first) * self.pitch
            if canvas.shows(self.left, y, canvas.width, self.pitch):
                self._draw_item(canvas, self.items[index], y, index == self.cursor)
        pages = (len(self.items) + rows - 1) // rows
        if pages > 1:
            length = rows * self.pitch // pages
            canvas.fill(canvas.width - 4, self.top, 3, length * pages, PANEL)
            canvas.fill(canvas.width - 4, self.top + self.cursor // rows * length, 3, length, PAPER)

    def _draw_item(self, canvas: "Canvas", item: Item, y: int, chosen: bool) -> None:
        left = self.left + 7
        right = canvas.width - 12
        canvas.box(self.left, y + 1, canvas.width - 6 - self.left, self.pitch - 2, SPARK if chosen else PANEL)
        y += self.pitch // 2 - 10
        if item.seat >= 0:
            canvas.sprite("badge", item.seat, left + 7, y + 10)
            left += 20
        elif item.face >= 0:
            canvas.sprite("small-head", item.face, left + 7, y + 10, GREY)
            left += 22
        if item.value != NO_VALUE or item.detail:
            pen = canvas.say_nth(item.detail or item.value_key, item.number, item.value)
            room = min(pen.width(LARGE), (right - left) * 3 // 5)
            right -= room
            pen.write(right, y, room, INK if chosen else SPARK, LARGE | RIGHT)
            right -= 6
        canvas.say_nth(item.text or item.key, item.number, item.seat).write(
            left, y, right - left, INK if chosen else PAPER, LARGE
        )


def cycle(values: "tuple[int, ...] | range", value: int, step: int) -> int:
    """Return the value after or before this one, going round."""
    choices = list(values)
    return choices[(choices.index(value) + step) % len(choices)] if value in choices else choices[0]
