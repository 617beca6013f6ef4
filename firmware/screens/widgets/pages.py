"""Tables of figures about each game in turn, on as many pages as the panel needs."""

from ....engine.games import GAMES
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import sounds
from ...chrome import ACROSS, footer
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, LARGE, PANEL, PAPER, RIGHT, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas
    from ...console import Console

_PITCH = const(22)


class Pages(Screen):
    confirm = ""
    #: What the figures are, or whose.
    subject: "str | bytes" = ""

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        canvas = self.canvas
        self._theme = console.game
        self._heading = 2 * canvas.line + 2
        self._top = self._heading + canvas.line + 1  # of the rows
        self._room = canvas.height - canvas.footer - self._top
        self._per_page = self._room // canvas.px(_PITCH)
        self.index = -1

    def catch_up(self) -> None:
        """Show the first game from here, where reading the store has the most stack."""
        if self.index < 0:
            last = self.console.setting("game")
            self.show_game(GAMES.index(last) if last in GAMES else 0)

    def tables_of(self, game: str) -> "list[list[Any]]":
        """Return the rows of each table. Each table begins a page, and an empty one is left out."""
        raise NotImplementedError

    def draw_columns(self, canvas: "Canvas", table: int, y: int) -> None:
        raise NotImplementedError

    def draw_row(self, canvas: "Canvas", table: int, row: "Any", middle: int) -> None:
        raise NotImplementedError

    def show_game(self, index: int) -> None:
        self.index = index
        self.console.load_theme(GAMES[index])
        self._pages = [
            (table, rows[first : first + self._per_page])
            for table, rows in enumerate(self.tables_of(GAMES[index]))
            for first in range(0, len(rows), self._per_page)
        ]
        self._page = 0

    def press(self, intent: int) -> None:
        console = self.console
        console.sound(sounds.TICK)
        if intent == BACK:
            console.load_theme(self._theme)
            console.close()
        elif intent != MENU and intent != CONFIRM:
            self._page += step_of(intent)
            self.canvas.mark_all()
            if not 0 <= self._page < len(self._pages):
                self.show_game((self.index + step_of(intent)) % len(GAMES))

    def draw(self, canvas: "Canvas") -> None:
        width, corner = canvas.width, canvas.px(70)
        canvas.clear(BACKDROP)
        canvas.fill(0, 0, width, self._heading - 1, PANEL)
        canvas.fill(0, self._heading - 1, width, 1, SPARK)
        canvas.say("title").write(4, 0, width - 8, SPARK)
        canvas.say(self.subject).write(4, canvas.line, width - corner - 8, PAPER)
        if len(self._pages) > 1:
            pen = canvas.say("pages.number", self._page + 1, len(self._pages))
            pen.write(width - corner - 4, canvas.line, corner, PAPER, RIGHT)
        if self._pages:
            self._draw_table(canvas, self._pages[self._page][0], self._pages[self._page][1])
        else:
            canvas.say("statistics.none").wrap(8, self._top, width - 16, self._room, GREY, LARGE | CENTRE)
        footer(canvas, ACROSS, self.confirm, "key.back")

    def _draw_table(self, canvas: "Canvas", table: int, rows: "list[Any]") -> None:
        self.draw_columns(canvas, table, self._heading)
        pitch = self._room // self._per_page
        for index in range(len(rows)):
            y = self._top + index * pitch
            if canvas.shows(0, y, canvas.width, pitch):
                canvas.fill(0, y, canvas.width, pitch - 1, PANEL)
                self.draw_row(canvas, table, rows[index], y + pitch // 2)
