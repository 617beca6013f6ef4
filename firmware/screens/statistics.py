"""Games played and won, a page for each game and a row for each level."""

from ...engine.games import GAMES
from ...engine.native import const
from ...hw.intents import BACK, CONFIRM, MENU
from .. import sounds
from ..chrome import ACROSS, HEADER, footer, header
from ..screen import Screen, step_of
from ..style import BACKDROP, CENTRE, FOOTER, GREY, LARGE, PANEL, PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from ..console import Console

_LEVEL_WIDTH = const(58)
_COLUMNS = const(4)


class Statistics(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._show(0)

    def press(self, intent: int) -> None:
        console = self.console
        console.sound(sounds.TICK)
        if intent == CONFIRM:
            console.ask("statistics.reset", yes="key.erase", no="key.keep", on_yes=self._erase)
        elif intent == BACK:
            console.load_theme("")
            console.close()
        elif intent != MENU:
            self._show((self._index + step_of(intent)) % len(GAMES))

    def _erase(self) -> None:
        self.console.store.reset_statistics()
        self._show(self._index)

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        header(canvas, "title")
        across = (canvas.width - _LEVEL_WIDTH) // _COLUMNS
        top = HEADER + (15 if canvas.compact else 24)
        pitch = (canvas.height - FOOTER - top) // len(self._rows)
        style = 0 if canvas.compact else LARGE
        for column in range(_COLUMNS):
            x = _LEVEL_WIDTH + column * across
            canvas.say_nth("statistics.column", column).write(
                x, (HEADER + top) // 2 - 7, across, GREY, CENTRE
            )
        for level in range(len(self._rows)):
            row = self._rows[level]
            y = top + level * pitch
            if not level % 2:
                canvas.fill(0, y, canvas.width, pitch, PANEL)
            y += pitch // 2 - (10 if style else 7)
            canvas.say("statistics.level", level).write(3, y + 3 * style, _LEVEL_WIDTH - 3, SPARK)
            for column in range(_COLUMNS):
                value = row[column]
                if not row[0] or value is None:
                    pen = canvas.say(b"-")
                else:
                    pen = canvas.say_number(value) if column < 3 else canvas.say("fraction", value, row[4])
                pen.write(_LEVEL_WIDTH + column * across, y, across, PAPER, style | CENTRE)
        footer(canvas, ACROSS, "key.reset", "key.back")

    def _show(self, index: int) -> None:
        self._index = index
        self._rows = self.console.store.statistics(GAMES[index])
        self.console.load_theme(GAMES[index])
