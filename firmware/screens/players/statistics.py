"""Games played and won by one player, or by everyone: a row for each kind of opponent that they have met."""

from ....engine.games import GAMES
from ....engine.native import const
from ....engine.rating import SHOWN_AFTER
from ....hw.intents import CONFIRM
from ... import players
from ...progress import shown_rating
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

    def __init__(self, console: "Console", player: int = players.GUEST) -> None:
        self._player = player
        self._name = console.canvas.pen.names[0] = players.name_of(console, player)
        self.subject = console.canvas.say("statistics.own" if player else "statistics.all").copy()
        super().__init__(console)

    def tables_of(self, game: str) -> "list[list[Any]]":
        record = self.console.store.documents.progress(self._player, game)
        rows: "list[Any]" = []
        for level, (played, won, best, streak, longest) in sorted(record["levels"].items()):
            streaks = "%d/%d" % (streak, longest) if longest else "-"
            figures = (played, won, "-" if best is None else best, streaks)
            rows.append((int(level), [str(figure).encode() for figure in figures]))
        rating, rated = shown_rating(record), record.get("rated", 0)
        if rating:
            rows.append((_RATING, self.canvas.say("statistics.rating", rating, rated).copy()))
        elif rated:
            rows.append((_RATING, self.canvas.say("rating.soon", SHOWN_AFTER - rated).copy()))
        return [rows]

    def press(self, intent: int) -> None:
        if intent == CONFIRM:
            self.canvas.pen.names[0] = self._name
            question = "statistics.reset-own" if self._player else "statistics.reset"
            self.console.ask(question, yes="key.erase", no="key.keep", on_yes=self._erase)
        else:
            super().press(intent)

    def draw_columns(self, canvas: "Canvas", table: int, y: int) -> None:
        left = canvas.px(_LEVEL_WIDTH)
        across = (canvas.width - left) // _COLUMNS
        for column in range(_COLUMNS):
            canvas.say_nth("statistics.column", column).write(left + column * across, y, across, GREY, CENTRE)

    def draw_row(self, canvas: "Canvas", table: int, row: "Any", middle: int) -> None:
        level, figures = row
        y, left = middle - canvas.large_line // 2, canvas.px(_LEVEL_WIDTH)
        if level == _RATING:
            canvas.say(figures).write(3, y, canvas.width - 6, SPARK, LARGE | CENTRE)
            return
        canvas.say("statistics.level", level).write(2, middle - canvas.line // 2, left, SPARK)
        across = (canvas.width - left) // _COLUMNS
        for column in range(_COLUMNS):
            canvas.say(figures[column]).write(left + column * across, y, across, PAPER, LARGE | CENTRE)

    def _erase(self) -> None:
        """Ratings, ladders, medals and puzzles stay."""
        self.console.store.documents.keep({(self._player, game): {"levels": {}} for game in GAMES})
        self.show_game(self.index)
