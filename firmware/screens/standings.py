"""The end of a game: who won, and what next."""

from ...engine.chance import mix
from ...engine.game import NO_MOVE
from ...engine.native import const
from ...engine.setup import Setup
from ...hw.intents import BACK, CONFIRM, MENU
from .. import routes, sounds
from ..chrome import ACROSS, footer
from ..screen import FRAME, Screen, step_of
from ..style import BACKDROP, CENTRE, FOOTER, GREY, INK, LARGE, PANEL, PAPER, RAISED, RIGHT, SEATS, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..canvas import Canvas
    from ..console import Console
    from .match import Match

_BUTTONS = const(26)
_CONFETTI = const(28)


class Standings(Screen):
    def __init__(self, console: "Console", match: "Match") -> None:
        super().__init__(console)
        game = match.game
        self._match = match
        self._rows = sorted((game.place(seat), seat, game.score(seat)) for seat in range(game.players))
        self._choices = ["standings.rematch", "standings.log", "standings.leave"]
        if game.PLAY_ON != NO_MOVE:
            self._choices.insert(1, "standings.play-on")
        self._cursor = 0
        self._banner = 26 if self.canvas.compact else 200 - 24 * max(game.players, 5)
        self._counted = self._fallen = 0  # how far the scores and the confetti have come, out of 256
        console.light(self._rows[0][1])
        self.run(self._celebrate())

    def press(self, intent: int) -> None:
        console, match, canvas = self.console, self._match, self.canvas
        choice = "standings.leave" if intent == BACK else self._choices[self._cursor]
        console.sound(sounds.ACCEPT if intent == CONFIRM else sounds.TICK)
        if intent != CONFIRM and intent != BACK:
            if intent != MENU:
                self._cursor = (self._cursor + step_of(intent)) % len(self._choices)
                canvas.mark(0, canvas.height - FOOTER - _BUTTONS, canvas.width, _BUTTONS)
        elif choice == "standings.rematch":
            setup = match.history.setup
            routes.to_new_match(
                console, Setup(setup.game, setup.seats, setup.options, console.system.entropy())
            )
        elif choice == "standings.play-on":
            match.play(bytes((match.game.PLAY_ON,)))
            console.close()
        elif choice == "standings.log":
            from .log import Log

            console.open(Log(console, match))
        else:
            routes.to_title(console)

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        if canvas.shows(0, 0, canvas.width, self._banner):
            self._draw_banner(canvas)
        bottom = canvas.height - FOOTER - _BUTTONS
        count = len(self._rows)
        columns = 2 if canvas.compact and count > 3 else 1
        rows = (count + columns - 1) // columns
        pitch = min(30, (bottom - self._banner - 2) // rows)
        width = (canvas.width - 4) // columns
        for index in range(count):
            x, y = 3 + index // rows * width, self._banner + 2 + index % rows * pitch
            if canvas.shows(x, y, width, pitch):
                self._draw_row(canvas, index, x, y, width - 2, pitch - 2)
        width = (canvas.width - 2) // len(self._choices)
        for index in range(len(self._choices)):
            chosen = index == self._cursor
            canvas.box(2 + index * width, bottom + 2, width - 2, _BUTTONS - 4, SPARK if chosen else RAISED)
            pen = canvas.say(self._choices[index])
            pen.write(2 + index * width, bottom + 6, width - 2, INK if chosen else PAPER, CENTRE)
        footer(canvas, ACROSS, "key.choose", "standings.leave")

    def _draw_banner(self, canvas: "Canvas") -> None:
        width, banner = canvas.width, self._banner
        canvas.fill(0, 0, width, banner, PANEL)
        for index in range(_CONFETTI if 0 < self._fallen < 256 else 0):
            luck = mix(index, 0)
            y = self._fallen * (banner + 60) // 256 * (4 + luck % 3) // 4 - (luck >> 4) % 60
            if y < banner - 4:
                canvas.fill((luck >> 12) % width + (y >> 2 & 1), y, 4, 4, SEATS + index % 6)
        if not canvas.compact:
            canvas.sprite("trophy", banner < 70, width // 2, (banner - 22) // 2)
        key = "standings.shared" if self._rows[1][0] == 1 else "standings.winner"
        canvas.say(key, self._rows[0][1]).write(4, banner - 23, width - 8, SPARK, LARGE | CENTRE)

    def _draw_row(self, canvas: "Canvas", index: int, x: int, y: int, width: int, height: int) -> None:
        place, seat, score = self._rows[index]
        canvas.box(x, y, width, height, RAISED if place == 1 else PANEL)
        y += height // 2 - 10
        canvas.say_number(place).write(x + 2, y, 12, SPARK if place == 1 else GREY, LARGE | CENTRE)
        canvas.sprite("badge", seat, x + 24, y + 10)
        pen = canvas.say_number(score * self._counted // 256)
        room = pen.width(LARGE)
        pen.write(x + width - 3 - room, y, room, SPARK if place == 1 else PAPER, LARGE | RIGHT)
        canvas.say("seat", seat).write(x + 35, y, width - 40 - room, PAPER, LARGE)

    def _celebrate(self) -> "Iterator[int]":
        canvas = self.canvas
        self.console.sound(sounds.FANFARE)
        left = canvas.width // 4 if canvas.compact and len(self._rows) > 3 else canvas.width - 50
        for progress in self.tween(500):
            self._counted = progress
            canvas.mark(left, self._banner, canvas.width, canvas.height - FOOTER - _BUTTONS - self._banner)
            yield FRAME
        for progress in self.tween(1400):
            self._fallen = progress
            canvas.mark(0, 0, canvas.width, self._banner)
            yield FRAME
