"""The shelf: one game at a time, in its own colours."""

from ...engine.games import GAMES, about
from ...engine.native import const
from ...hw.intents import BACK, CONFIRM, MENU
from .. import routes, sounds
from ..chrome import ACROSS, footer, header
from ..screen import Screen, step_of
from ..style import BACKDROP, CENTRE, FOOTER, GREY, LARGE, PAPER, RAISED, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..canvas import Canvas
    from ..console import Console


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
                routes.to_setup(console, game)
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
        y = 43
        if canvas.compact:
            canvas.say("tagline").wrap(4, 84, width - 8, 28, PAPER, CENTRE)
        else:
            y = 82
            header(canvas, "games.title")
            canvas.say("tagline").wrap(8, 130, width - 16, 60, PAPER, LARGE | CENTRE)
            canvas.say("games.players", self._fewest, self._most).write(0, bottom - 31, width, GREY, CENTRE)
        canvas.sprite("cover", 0, width // 2, y)
        canvas.sprite("arrow", 0, 9, y)
        canvas.sprite("arrow", 1, width - 9, y)
        for index in range(len(GAMES)):
            x = width // 2 + 14 * index - 7 * len(GAMES) + 2
            canvas.box(
                x, bottom - (6 if canvas.compact else 11), 10, 5, SPARK if index == self._index else RAISED
            )
        footer(canvas, ACROSS, "key.choose", "key.back")

    def _offer_lesson(self) -> None:
        from .card import Card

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
        self._fewest = about(GAMES[index]).FEWEST_PLAYERS
        self._most = about(GAMES[index]).MOST_PLAYERS
        self.console.load_theme(GAMES[index])
