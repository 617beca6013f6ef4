"""The first screen. A game in progress is the first thing that it offers."""

from ....engine.games import GAMES
from ....engine.native import const
from ... import routes
from ...store.journal import game_of
from ...style import SPARK
from ..widgets.gauge import Gauge
from ..widgets.menu import Item, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console

_LOGO = const(104)  # its height
_SMALL_LOGO = const(108)  # its width
_CAPTION = const(14)
_ROW = const(21)
_ROOMY_ROW = const(27)


class Title(Menu):
    back = ""

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        console.load_theme("")
        slots = console.store.in_progress()
        keys = ["title.continue"] * bool(slots)
        keys += ["title.play", "title.players", "title.statistics", "title.settings"]
        self._game = GAMES.index(game_of(slots[0])) if slots else -1
        needed = len(keys) * _ROW + _CAPTION * bool(slots)
        is_beside = self.bottom - needed < _LOGO  # the logo and the menu
        if is_beside:
            self.left = _SMALL_LOGO + 4
        self.top = max(0 if is_beside else _LOGO, self.bottom - len(keys) * _ROOMY_ROW - _CAPTION)
        self._caption_top = self.top
        self.top += _CAPTION * bool(slots)
        self.show([Item(key) for key in keys])
        self._caption = self._name_of_game() if slots else b""
        self._gauge = Gauge(console.system)

    def choose(self, item: Item) -> None:
        console = self.console
        if item.key == "title.continue":
            routes.to_saved_match(console, console.store.in_progress()[0])
        elif item.key == "title.play":
            routes.to_shelf(console)
        elif item.key == "title.players":
            from ..players.roster import Roster

            console.open(Roster(console))
        elif item.key == "title.statistics":
            from ..players.statistics import Statistics

            console.open(Statistics(console))
        else:
            from .settings import Settings

            console.open(Settings(console))

    def leave(self) -> None:
        pass

    def draw_heading(self, canvas: "Canvas") -> None:
        if self.left > _SMALL_LOGO:
            if canvas.shows(0, 0, self.left, self.bottom):
                canvas.sprite("small-logo", 0, _SMALL_LOGO // 2 + 1, self.bottom // 2)
        elif canvas.shows(0, 0, canvas.width, self._caption_top):
            canvas.sprite("logo", 0, canvas.width // 2, self._caption_top // 2)
        canvas.say(self._caption).write(self.left + 7, self._caption_top, canvas.width - self.left - 9, SPARK)
        self._gauge.draw(canvas)

    def _name_of_game(self) -> bytes:
        """Return as many words of the title as there is room for beside the gauge."""
        canvas = self.canvas
        words = canvas.say_nth("game", self._game).copy()
        if canvas.pen.width() > canvas.width - self.left - 40:
            return words.split(b" ")[0]
        return words
