"""Spells a name or initials, a letter at a time. A blank ends it; an empty name is the seat's colour."""

from ...engine.native import const
from ...hw.intents import BACK, CONFIRM, MENU
from .. import sounds
from ..chrome import HEADER, UP_DOWN, footer, header
from ..screen import Screen, step_of
from ..style import BACKDROP, CENTRE, FOOTER, GREY, INK, LARGE, PANEL, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from ..console import Console

_LETTERS = const(" ABCDEFGHIJKLMNOPQRSTUVWXYZ")
_LONGEST = const(6)
_PITCH = const(30)


class Spelling(Screen):
    def __init__(self, console: "Console", seat: int) -> None:
        super().__init__(console)
        self._seat = seat
        self._setting = "name.%d" % seat
        name = (console.setting(self._setting) or "").upper() + " " * _LONGEST
        self._letters = [max(_LETTERS.find(letter), 0) for letter in name[:_LONGEST]]
        self._at = 0

    def press(self, intent: int) -> None:
        console = self.console
        console.sound(sounds.TICK)
        self.canvas.mark_all()
        if intent == CONFIRM:
            if self._is_last():
                self._keep()
            else:
                self._at += 1
        elif intent == BACK:
            if self._at:
                self._at -= 1
            else:
                console.close()
        elif intent != MENU:
            step = step_of(intent)
            self._letters[self._at] = (self._letters[self._at] + step) % len(_LETTERS)

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        header(canvas, "spelling.title")
        y = (HEADER + canvas.height - FOOTER) // 2 - 22
        left = (canvas.width - _LONGEST * _PITCH) // 2 + 12
        canvas.sprite("badge", self._seat, left - 16, y + 15)
        for at in range(_LONGEST):
            x = left + at * _PITCH
            letter = self._letters[at]
            canvas.box(x, y, _PITCH - 4, 30, SPARK if at == self._at else PANEL)
            canvas.letter(ord(_LETTERS[letter]), x + 9, y + 5, INK if at == self._at else PAPER, LARGE)
            if at == self._at:
                canvas.letter(ord(_LETTERS[letter - 1]), x + 10, y - 16, GREY)
                canvas.letter(ord(_LETTERS[(letter + 1) % len(_LETTERS)]), x + 10, y + 32, GREY)
        canvas.say("spelling.help").write(2, canvas.height - FOOTER - 17, canvas.width - 4, GREY, CENTRE)
        footer(canvas, UP_DOWN, "key.done" if self._is_last() else "key.next-one", "key.back")

    def _is_last(self) -> bool:
        return self._at == _LONGEST - 1 or not self._letters[self._at]

    def _keep(self) -> None:
        name = "".join(_LETTERS[letter] for letter in self._letters[: self._at + 1]).strip()
        store = self.console.store
        store.settings[self._setting] = name if len(name) < 3 else name[0] + name[1:].lower()
        store.settings_due = True
        self.console.close()
