"""One player's medals: those earned, those left to do, and how to earn each."""

from ....engine import games
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import players, sounds
from ...chrome import ACROSS, footer
from ...screen import IDLE, Screen, step_of
from ...style import BACKDROP, CENTRE, FOOTER, GREY, LARGE, PANEL, PAPER, RAISED, RIGHT, SPARK
from .awarding import award

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...canvas import Canvas
    from ...console import Console
    from .awarding import Award

_COLUMNS = const(6)
_ROW = const(46)  # a medal, and the plank under it
_NAME = const(20)
_FULL_HEIGHT = const(208)  # what the layout with a heading needs


class Shelf(Screen):
    def __init__(self, console: "Console", player: int, game: str = "") -> None:
        """Without a game, it shows each that has medals in turn."""
        super().__init__(console)
        self._player = player
        self._name = players.name_of(console, player)
        self._theme = console.game
        offered = (game,) if game else games.GAMES
        self._games = [each for each in offered if games.facts(each).medals]
        self._top = 19 if self.canvas.height < _FULL_HEIGHT else 42
        self._page = _COLUMNS if self.canvas.height < _FULL_HEIGHT else 2 * _COLUMNS
        self._bottom = self._top + self._page // _COLUMNS * _ROW
        self._news: "list[Award]" = []
        self._job: "Iterator[int] | None" = award(console, self._news)
        self._is_leaving = False
        self.cursor = 0
        self._show(self._games[0])

    def work(self, elapsed: int) -> int:
        console = self.console
        if self._job:
            for wait in self._job:
                return wait
            self._job = None
        if self._news:
            player, game, medal = self._news.pop(0)
            if game == console.game and player == self._player:
                from .moment import Moment

                self._show(game)
                self.cursor = medal
                console.open(Moment(console, player, medal))
            return 0
        if self._is_leaving:
            console.load_theme(self._theme)
            console.close()
        return IDLE

    def press(self, intent: int) -> None:
        console, canvas = self.console, self.canvas
        if intent == BACK:
            console.sound(sounds.CANCEL)
            self._is_leaving = True  # once the job is done, and has unloaded its code
        elif intent == CONFIRM and len(self._games) > 1:
            console.sound(sounds.ACCEPT)
            self._show(self._games[(self._games.index(console.game) + 1) % len(self._games)])
        elif intent != CONFIRM and intent != MENU:
            console.sound(sounds.TICK)
            before, self.cursor = self.cursor, (self.cursor + step_of(intent)) % self._count
            if before // self._page != self.cursor // self._page:
                canvas.mark_all()
            for medal in (before, self.cursor):
                canvas.mark(self._left(medal), self._top_of(medal), canvas.width // _COLUMNS, _ROW)
            canvas.mark(0, self._bottom, canvas.width, canvas.height - FOOTER - self._bottom)

    def draw(self, canvas: "Canvas") -> None:
        width = canvas.width
        canvas.clear(BACKDROP)
        self._draw_heading(canvas)
        first = self.cursor // self._page * self._page
        for medal in range(first, min(first + self._page, self._count)):
            self._draw_medal(canvas, medal)
        top = self._bottom if canvas.height < _FULL_HEIGHT else self._bottom + 4
        is_earned = self.earned >> self.cursor & 1
        pen = canvas.say_nth("medal", self.cursor)
        pen.write(4, top, width - 76, SPARK if is_earned else PAPER, LARGE)
        pen = canvas.say("medals.earned" if is_earned else "medals.to-do")
        pen.write(width - 72, top + 4, 68, SPARK if is_earned else GREY, RIGHT)
        top += _NAME + 1
        height = canvas.height - FOOTER - top - 2
        canvas.box(2, top, width - 4, height, PANEL)
        canvas.say_nth("medal-help", self.cursor).wrap(6, top, width - 12, height, PAPER, LARGE | CENTRE)
        footer(canvas, ACROSS, "medals.next-game" if len(self._games) > 1 else "", "key.back")

    def _show(self, game: str) -> None:
        console = self.console
        console.load_theme(game)
        self._count: int = games.facts(game).medals
        self.earned: int = console.store.progress(self._player, game).get("medals", 0)
        flags = [self.earned >> medal & 1 for medal in range(self._count)]
        self._tally = self.canvas.say("medals.tally", sum(flags), self._count).copy()
        self.cursor = flags.index(0) if 0 in flags else 0

    def _left(self, medal: int) -> int:
        return medal % _COLUMNS * self.canvas.width // _COLUMNS

    def _top_of(self, medal: int) -> int:
        return self._top + medal % self._page // _COLUMNS * _ROW

    def _draw_heading(self, canvas: "Canvas") -> None:
        width = canvas.width
        canvas.fill(0, 0, width, self._top - 2, PANEL)
        if canvas.height < _FULL_HEIGHT:
            canvas.say("title").write(4, 2, width - 44, SPARK)
        else:
            canvas.say("title").write(4, 2, width - 8, SPARK, LARGE)
            canvas.say(self._name).write(4, 24, width - 44, PAPER)
        canvas.say(self._tally).write(width - 40, self._top - 17, 36, PAPER, RIGHT)

    def _draw_medal(self, canvas: "Canvas", medal: int) -> None:
        left, top, width = self._left(medal), self._top_of(medal), canvas.width // _COLUMNS
        if not canvas.shows(left, top, width + 1, _ROW):
            return
        x, y = left + width // 2, top + 21
        is_earned = self.earned >> medal & 1
        canvas.fill(left, top + _ROW - 4, width + 1, 3, RAISED)
        canvas.sprite("disc", 0, x, y, SPARK if is_earned else RAISED)
        canvas.sprite("medal", medal, x, y)
        if not is_earned:
            canvas.dim(x - 19, y - 19, 38, 38, BACKDROP)
        if medal == self.cursor:
            canvas.frame(x - 20, top, 40, _ROW - 3, PAPER)
