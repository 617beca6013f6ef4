"""One player's medals: those earned, those left to do, and how to earn each."""

from ....engine import games
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import players, sounds
from ...chrome import ACROSS, footer
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, LARGE, PANEL, PAPER, RAISED, RIGHT, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console
    from ...screen import Area

_COLUMNS = const(6)
_ROW = const(46)  # a medal, and the plank under it
_FULL_HEIGHT = const(208)  # what two rows need


class Shelf(Screen):
    def __init__(self, console: "Console", player: int, game: str = "") -> None:
        """Without a game, it shows each that has medals in turn."""
        super().__init__(console)
        self._player = player
        self._theme = console.game
        offered = (game,) if game else games.GAMES
        self._games = [each for each in offered if games.facts(each).medals]
        canvas = self.canvas
        rows = 2 if canvas.tiny or canvas.height >= _FULL_HEIGHT else 1
        self._has_two_headings = canvas.height >= _FULL_HEIGHT
        self._top = 42 if self._has_two_headings else canvas.px(19)
        self._page = rows * _COLUMNS
        self._row = canvas.px(_ROW)
        self._bottom = self._top + rows * self._row
        self.cursor = 0
        self._show(self._games[0])

    def shown(self) -> range:
        first = self.cursor // self._page * self._page
        return range(first, min(first + self._page, self._count))

    def area(self, medal: int) -> "Area":
        return self._left(medal), self._top_of(medal), self.canvas.width // _COLUMNS + 1, self._row

    def press(self, intent: int) -> None:
        console, canvas = self.console, self.canvas
        if intent == BACK:
            console.sound(sounds.CANCEL)
            console.load_theme(self._theme)
            console.close()
        elif intent == CONFIRM and len(self._games) > 1:
            console.sound(sounds.ACCEPT)
            self._show(self._games[(self._games.index(console.game) + 1) % len(self._games)])
        elif intent != CONFIRM and intent != MENU:
            console.sound(sounds.TICK)
            before, self.cursor = self.cursor, (self.cursor + step_of(intent)) % self._count
            if before // self._page != self.cursor // self._page:
                canvas.mark_all()
            for medal in (before, self.cursor):
                canvas.mark(*self.area(medal))
            canvas.mark(0, self._bottom, canvas.width, canvas.height - canvas.footer - self._bottom)

    def draw(self, canvas: "Canvas") -> None:
        width = canvas.width
        canvas.clear(BACKDROP)
        self._draw_heading(canvas)
        first = self.cursor // self._page * self._page
        for medal in range(first, min(first + self._page, self._count)):
            self._draw_medal(canvas, medal)
        top, state = self._bottom + 4 * self._has_two_headings, canvas.px(68)
        is_earned = self.earned >> self.cursor & 1
        pen = canvas.say_nth("medal", self.cursor)
        pen.write(4, top, width - state - 8, SPARK if is_earned else PAPER, LARGE)
        pen = canvas.say("medals.earned" if is_earned else "medals.to-do")
        pen.write(width - state - 4, top + canvas.px(4), state, SPARK if is_earned else GREY, RIGHT)
        top += canvas.large_line + 1
        height = canvas.height - canvas.footer - top - canvas.px(2)
        canvas.box(2, top, width - 4, height, PANEL)
        canvas.say_nth("medal-help", self.cursor).wrap(4, top, width - 8, height, PAPER, LARGE | CENTRE)
        footer(canvas, ACROSS, "medals.next-game" if len(self._games) > 1 else "", "key.back")

    def _show(self, game: str) -> None:
        console = self.console
        console.load_theme(game)
        self._count: int = games.facts(game).medals
        self.earned: int = console.store.documents.progress(self._player, game).get("medals", 0)
        flags = [self.earned >> medal & 1 for medal in range(self._count)]
        canvas = self.canvas
        canvas.pen.names[0] = players.name_of(console, self._player)
        self._tally = canvas.say("medals.own-tally", 0, sum(flags), self._count).copy()
        room = canvas.width - canvas.pen.width() - 8
        title = canvas.say("title").copy()
        self._title = title if canvas.pen.width() <= room else title.split(b" ")[0]
        self.cursor = flags.index(0) if 0 in flags else 0

    def _left(self, medal: int) -> int:
        return medal % _COLUMNS * self.canvas.width // _COLUMNS

    def _top_of(self, medal: int) -> int:
        return self._top + medal % self._page // _COLUMNS * self._row

    def _draw_heading(self, canvas: "Canvas") -> None:
        width = canvas.width
        canvas.fill(0, 0, width, self._top - 2, PANEL)
        y = self._top - canvas.px(17)
        if self._has_two_headings:
            canvas.say("title").write(4, 2, width - 8, SPARK, LARGE)
        room = canvas.say(self._tally).width()
        canvas.pen.write(width - room - 3, y, room, PAPER)
        if not self._has_two_headings:
            canvas.say(self._title).write(3, y, width - room - 8, SPARK)

    def _draw_medal(self, canvas: "Canvas", medal: int) -> None:
        left, top, width = self._left(medal), self._top_of(medal), canvas.width // _COLUMNS
        px = canvas.px
        if not canvas.shows(left, top, width + 1, self._row):
            return
        x, y = left + width // 2, top + px(21)
        is_earned = self.earned >> medal & 1
        canvas.fill(left, top + self._row - px(4), width + 1, px(3), RAISED)
        canvas.sprite("disc", 0, x, y, SPARK if is_earned else RAISED)
        canvas.sprite("medal", medal, x, y)
        if not is_earned:
            canvas.dim(x - px(19), y - px(19), px(38) + 1, px(38) + 1, BACKDROP)
        if medal == self.cursor:
            canvas.frame(x - px(20), top, 2 * px(20), self._row - px(3), PAPER, px(2))
