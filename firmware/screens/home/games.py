"""The shelf: one game at a time, in its own colours."""

from ....engine.games import GAMES, facts
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, MENU
from ... import routes, sounds
from ...chrome import ACROSS, HEADER, footer, header
from ...screen import Screen, step_of
from ...style import BACKDROP, CENTRE, FOOTER, GREY, LARGE, PAPER, RAISED, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console

_COVER = const(84)
_TAGLINE = const(28)
_DOTS = const(7)
_LINE = const(14)
_WITH_HEADING = const(150)


class Games(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        last = console.setting("game")
        self._show(GAMES.index(last) if last in GAMES else 0)

    def press(self, intent: int) -> None:
        console = self.console
        if intent == CONFIRM:
            console.sound(sounds.ACCEPT)
            game = console.game
            console.change_setting("game", game)
            if console.setting("offered." + game) or not self.canvas.has_phrase("lesson", 0):
                routes.to_game_menu(console, game)
            else:
                self._offer_lesson()
        elif intent == BACK:
            console.sound(sounds.CANCEL)
            routes.to_title(console)
        elif intent != MENU:
            console.sound(sounds.TICK)
            self._show((self._index + step_of(intent)) % len(GAMES))

    def draw(self, canvas: "Canvas") -> None:
        width = canvas.width
        bottom = canvas.height - FOOTER
        canvas.clear(BACKDROP)
        # The cover and the tagline come first. The heading and the number of players need room to spare.
        top = HEADER if bottom >= _WITH_HEADING else 0
        spare = max(0, bottom - top - _COVER - _TAGLINE - _DOTS)
        y = top + _COVER // 2 + min(spare // 6, 10)
        if top:
            header(canvas, "games.title")
        below = bottom - _DOTS
        if spare >= 2 * _LINE:
            below -= _LINE + 4
            canvas.say("games.players", self._fewest, self._most).write(0, below, width, GREY, CENTRE)
        canvas.say("tagline").wrap(
            4, y + _COVER // 2, width - 8, below - y - _COVER // 2, PAPER, LARGE | CENTRE
        )
        canvas.sprite("cover", 0, width // 2, y)
        canvas.sprite("arrow", 0, 9, y)
        canvas.sprite("arrow", 1, width - 9, y)
        for index in range(len(GAMES)):
            x = width // 2 + 14 * index - 7 * len(GAMES) + 2
            canvas.box(x, bottom - _DOTS + 1, 10, 5, SPARK if index == self._index else RAISED)
        footer(canvas, ACROSS, "key.choose", "key.back")

    def _offer_lesson(self) -> None:
        from ..widgets.card import Card

        console = self.console
        card = Card(console, self.canvas.say("lesson.offer").copy())
        card.offer("key.lesson", "key.skip", lambda: self._answer(True), lambda: self._answer(False))
        console.open(card)

    def _answer(self, wants_lesson: bool) -> None:
        console = self.console
        console.change_setting("offered." + console.game, 1)
        (routes.to_lesson if wants_lesson else routes.to_setup)(console, console.game)

    def _show(self, index: int) -> None:
        self._index = index
        self._fewest = facts(GAMES[index]).fewest_players
        self._most = facts(GAMES[index]).most_players
        self.console.load_theme(GAMES[index])
