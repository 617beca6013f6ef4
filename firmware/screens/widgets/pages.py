"""Rows of figures about each game in turn, on as many pages as the panel needs."""

from ....engine.games import GAMES
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import sounds
from ...chrome import ACROSS, HEADER, footer, header
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, FOOTER, GREY, LARGE, PANEL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas
    from ...console import Console

_PITCH = const(22)


class Pages(Screen):
    confirm = ""
    top = HEADER  # of the rows

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._theme = console.game
        self._per_page = (self.canvas.height - FOOTER - self.top) // _PITCH
        last = console.setting("game")
        self.show_game(GAMES.index(last) if last in GAMES else 0)

    def rows_of(self, game: str) -> "list[Any]":
        raise NotImplementedError

    def draw_row(self, canvas: "Canvas", row: "Any", middle: int) -> None:
        raise NotImplementedError

    def show_game(self, index: int) -> None:
        self.index = index
        self.console.load_theme(GAMES[index])
        self._rows = self.rows_of(GAMES[index])
        self._first = 0

    def press(self, intent: int) -> None:
        console = self.console
        console.sound(sounds.TICK)
        if intent == BACK:
            console.load_theme(self._theme)
            console.close()
        elif intent != MENU and intent != CONFIRM:
            self._first += step_of(intent) * self._per_page
            self.canvas.mark_all()
            if not 0 <= self._first < len(self._rows):
                self.show_game((self.index + step_of(intent)) % len(GAMES))

    def draw(self, canvas: "Canvas") -> None:
        width = canvas.width
        room = canvas.height - FOOTER - self.top
        canvas.clear(BACKDROP)
        header(canvas, "title")
        pitch = room // self._per_page
        for index in range(self._first, min(self._first + self._per_page, len(self._rows))):
            y = self.top + (index - self._first) * pitch
            if canvas.shows(0, y, width, pitch):
                canvas.fill(0, y, width, pitch - 1, PANEL)
                self.draw_row(canvas, self._rows[index], y + pitch // 2)
        if not self._rows:
            canvas.say("statistics.none").wrap(8, self.top, width - 16, room, GREY, LARGE | CENTRE)
        footer(canvas, ACROSS, self.confirm, "key.back")
