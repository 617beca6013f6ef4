"""The shelf: one game at a time, in its own colours."""

from ....engine import modules
from ....engine.games import GAMES, facts
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import routes, sounds
from ...chrome import ACROSS, footer, header
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, GREY, LARGE, PAPER, RAISED, SPARK
from .lesson_offer import offer_lesson

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console

_COVER = const(84)
_TAGLINE = const(28)
_DOTS = const(7)
_WITH_HEADING = const(150)


class Games(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        last = console.setting("game")
        self._show(GAMES.index(last) if last in GAMES else 0)

    def press(self, intent: int) -> None:
        console = self.console
        if intent == CONFIRM and not self._fits:
            console.sound(sounds.REFUSE)
        elif intent == CONFIRM:
            console.sound(sounds.ACCEPT)
            game = console.game
            console.change_setting("game", game)
            if not offer_lesson(console, lambda: routes.to_setup(console, game)):
                routes.to_game_menu(console, game)
        elif intent == BACK:
            console.sound(sounds.CANCEL)
            routes.to_title(console)
        elif intent != MENU:
            self._show((self.cursor + step_of(intent)) % len(GAMES))

    def draw(self, canvas: "Canvas") -> None:
        width, px = canvas.width, canvas.px
        bottom, cover, dots = canvas.height - canvas.footer, px(_COVER), px(_DOTS)
        canvas.clear(BACKDROP)
        # The cover and the tagline come first. The heading and the number of players need room to spare.
        top = canvas.header if bottom >= px(_WITH_HEADING) else 0
        spare = max(0, bottom - top - cover - px(_TAGLINE) - dots)
        y = top + cover // 2 + min(spare // 6, 10)
        if top:
            header(canvas, "games.title")
        below = bottom - dots
        if spare >= canvas.line + 4:
            below -= canvas.line + px(4)
            canvas.say("games.players", self._fewest, self._most).write(0, below, width, GREY, CENTRE)
        pen = canvas.say("tagline" if self._fits else "games.too-small")
        pen.wrap(4, y + cover // 2, width - 8, below - y - cover // 2, PAPER, LARGE | CENTRE)
        canvas.sprite("cover", 0, width // 2, y)
        canvas.sprite("arrow", 0, px(9), y)
        canvas.sprite("arrow", 1, width - px(9), y)
        for index in range(len(GAMES)):
            x = width // 2 + px(14) * index - px(14) * len(GAMES) // 2 + 2
            canvas.box(x, bottom - dots + 1, px(10), px(5), SPARK if index == self.cursor else RAISED)
        footer(canvas, ACROSS, "key.choose" if self._fits else "", "key.back")

    def _show(self, index: int) -> None:
        self.cursor = index
        game = GAMES[index]
        about = facts(game)
        self._fewest, self._most = about.fewest_players, about.most_players
        self._fits = about.fits_small_panel or not self.canvas.tiny
        self.console.load_theme(game)
        self.console.sound(getattr(modules.load("firmware." + game), "JINGLE", sounds.TICK))
