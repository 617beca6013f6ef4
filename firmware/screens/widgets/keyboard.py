"""Types a few characters. Without a pad, a press picks a group of keys and the next a key within it."""

from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU, UP
from ... import sounds
from ...chrome import ACROSS, footer, mark_footer
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, INK, LARGE, PANEL, PAPER, RAISED, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area

_GROUP = const(5)  # keys; a last one left over joins the group before it
_ACROSS = const(10)
_TALLEST_KEY = const(40)


class Keyboard(Screen):
    def __init__(
        self,
        console: "Console",
        prompt: str,
        keys: bytes,
        longest: int,
        refusal: "Callable[[str], bytes]",
        on_done: "Callable[[str], None]",
    ) -> None:
        """`refusal` says what is wrong with a text, if anything. The typing is then kept."""
        super().__init__(console)
        canvas = self.canvas
        self.text = b""
        self._prompt = prompt
        self.keys = keys
        self._longest = longest
        self._refusal = refusal
        self._on_done = on_done
        self._done = len(keys)  # the last place of the cursor
        #: Where each group begins. Done is a group of its own.
        self._starts = list(range(0, len(keys) - 1, _GROUP)) + [self._done, self._done + 1]
        self.picks_group = not console.buttons.has_pad
        self.cursor = self._starts[(len(self._starts) - 3) // 2] + _GROUP // 2
        rows = self._done // _ACROSS + 1
        room = canvas.height - canvas.footer - canvas.header
        self._key_width = (canvas.width - canvas.px(12)) // _ACROSS
        self._key_height = min(room // rows, canvas.px(_TALLEST_KEY))
        self._top = canvas.header + (room - rows * self._key_height) // 2

    def press(self, intent: int) -> None:
        if intent == CONFIRM:
            self._confirm()
        elif intent == BACK:
            self._take_back()
        elif intent != MENU:
            self.console.sound(sounds.TICK)
            was_done = self.cursor == self._done
            self._mark_cursor()
            self.cursor = self._neighbour(intent)
            self._mark_cursor()
            if was_done != (self.cursor == self._done):
                mark_footer(self.canvas)

    def draw(self, canvas: "Canvas") -> None:
        width = canvas.width
        canvas.clear(BACKDROP)
        canvas.fill(0, 0, width, canvas.header - 2, PANEL)
        pen = canvas.say(self.text or self._prompt)
        pen.write(4, canvas.px(4), width - 8, PAPER if self.text else GREY, LARGE | CENTRE)
        group = self._group()
        for key in range(self._done + 1):
            x, y, wide = self._x(key), self._y(key), self._width(key)
            if canvas.shows(x, y, wide, self._key_height):
                in_group = self._starts[group] <= key < self._starts[group + 1]
                chosen = in_group if self.picks_group else key == self.cursor
                is_near = in_group and not self.console.buttons.has_pad
                canvas.box(
                    x,
                    y + 1,
                    wide - 2,
                    self._key_height - 3,
                    SPARK if chosen else RAISED if is_near else PANEL,
                )
                y += (self._key_height - canvas.large_line) // 2 - 1
                if key < self._done:
                    canvas.letter(
                        self.keys[key], x + wide // 2 - canvas.px(6), y, INK if chosen else PAPER, LARGE
                    )
                else:
                    canvas.say("key.done").write(x, y, wide - 2, INK if chosen else PAPER, LARGE | CENTRE)
        back = "key.erase" if self.text and not self._is_within_group() else "key.back"
        footer(canvas, ACROSS, "key.done" if self.cursor == self._done else "key.choose", back)

    def stops(self) -> "list[int]":
        """Return the first key of each place that the cursor can step to now."""
        group = self._group()
        if self._is_within_group():
            return list(range(self._starts[group], self._starts[group + 1]))
        return self._starts[:-1] if self.picks_group else list(range(self._done + 1))

    def area(self, key: int) -> "Area":
        return self._x(key), self._y(key), self._width(key), self._key_height

    def type(self, code: int) -> None:
        """Add a key's character, in place of the last one if there is no more room."""
        self.canvas.mark_all()
        self.text = self.text[: self._longest - 1] + bytes((code,))
        self.picks_group = not self.console.buttons.has_pad
        if len(self.text) == self._longest:
            self.cursor = self._done
        elif self.picks_group:
            self.cursor = self._middle_of(self._group())

    def finish(self) -> None:
        console, text = self.console, self.text.decode()
        if refusal := self._refusal(text):
            from .card import Card

            console.sound(sounds.REFUSE)
            console.open(Card(console, refusal))
        else:
            console.close()
            self._on_done(text)

    def _confirm(self) -> None:
        self.console.sound(sounds.ACCEPT)
        if self.cursor == self._done:
            self.finish()
        elif self.picks_group:
            self.picks_group = False
            self.canvas.mark_all()
        else:
            self.type(self.keys[self.cursor])

    def _take_back(self) -> None:
        self.console.sound(sounds.CANCEL)
        self.canvas.mark_all()
        if self._is_within_group():
            self.picks_group = True
        elif self.text:
            self.text = self.text[:-1]
        else:
            self.console.close()

    def _is_within_group(self) -> bool:
        return not self.picks_group and not self.console.buttons.has_pad

    def _group(self) -> int:
        group = 0
        while self._starts[group + 1] <= self.cursor:
            group += 1
        return group

    def _middle_of(self, group: int) -> int:
        return (self._starts[group] + self._starts[group + 1] - 1) // 2

    def _neighbour(self, intent: int) -> int:
        step, group = step_of(intent), self._group()
        if self.picks_group:
            return self._middle_of((group + step) % (len(self._starts) - 1))
        if self._is_within_group():
            first = self._starts[group]
            return first + (self.cursor - first + step) % (self._starts[group + 1] - first)
        if intent < UP:
            return (self.cursor + step) % (self._done + 1)
        return min((self.cursor + step * _ACROSS) % ((self._done // _ACROSS + 1) * _ACROSS), self._done)

    def _x(self, key: int) -> int:
        gap = self.canvas.px(6)  # between a row's two groups
        left = (self.canvas.width - _ACROSS * self._key_width - gap) // 2 + 1
        return left + key % _ACROSS * self._key_width + gap * (key >= self._starts[key // _ACROSS * 2 + 1])

    def _y(self, key: int) -> int:
        return self._top + key // _ACROSS * self._key_height

    def _width(self, key: int) -> int:
        return self._key_width * (_ACROSS - key % _ACROSS if key == self._done else 1)

    def _mark_cursor(self) -> None:
        first = last = self.cursor
        if self.picks_group:
            group = self._group()
            first, last = self._starts[group], self._starts[group + 1] - 1
        x = self._x(first)
        self.canvas.mark(x, self._y(first), self._x(last) + self._width(last) - x, self._key_height)
