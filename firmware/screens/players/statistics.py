"""Games played and won by one player, or by everyone: a row for each kind of opponent that they have met."""

from ....engine.native import const
from ....hw.intents import CONFIRM
from ...chrome import HEADER
from ...players import GUEST
from ...style import CENTRE, GREY, LARGE, PAPER, SPARK
from ..widgets.pages import Pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas
    from ...console import Console

_LEVEL_WIDTH = const(58)
_COLUMNS = const(4)
_RATING = const(-1)  # in place of a row's level


class Statistics(Pages):
    confirm = "key.reset"
    top = HEADER + 16

    def __init__(self, console: "Console", player: int = GUEST) -> None:
        self._player = player
        super().__init__(console)

    def rows_of(self, game: str) -> "list[Any]":
        entry = self.console.store.progress(self._player, game)
        rows: "list[Any]" = []
        for level, (played, won, best, streak, longest) in sorted(entry["levels"].items()):
            streaks = "%d/%d" % (streak, longest) if longest else "-"
            figures = (played, won, "-" if best is None else best, streaks)
            rows.append((int(level), [str(figure).encode() for figure in figures]))
        if "rating" in entry:
            rows.append(
                (_RATING, self.canvas.say("statistics.rating", entry["rating"], entry["rated"]).copy())
            )
        return rows

    def press(self, intent: int) -> None:
        if intent == CONFIRM:
            self.console.ask("statistics.reset", yes="key.erase", no="key.keep", on_yes=self._erase)
        else:
            super().press(intent)

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        across = (canvas.width - _LEVEL_WIDTH) // _COLUMNS
        for column in range(_COLUMNS):
            pen = canvas.say_nth("statistics.column", column)
            pen.write(_LEVEL_WIDTH + column * across, HEADER, across, GREY, CENTRE)

    def draw_row(self, canvas: "Canvas", row: "Any", middle: int) -> None:
        level, figures = row
        if level == _RATING:
            canvas.say(figures).write(3, middle - 10, canvas.width - 6, SPARK, LARGE | CENTRE)
            return
        canvas.say("statistics.level", level).write(3, middle - 7, _LEVEL_WIDTH - 3, SPARK)
        across = (canvas.width - _LEVEL_WIDTH) // _COLUMNS
        for column in range(_COLUMNS):
            canvas.say(figures[column]).write(
                _LEVEL_WIDTH + column * across, middle - 10, across, PAPER, LARGE | CENTRE
            )

    def _erase(self) -> None:
        self.console.store.reset_statistics(self._player)
        self.show_game(self.index)
