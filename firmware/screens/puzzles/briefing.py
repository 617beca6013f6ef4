"""States a puzzle's goal and its theme."""

from ....engine.native import const
from ....engine.setup import PERSON
from ....hw.intents import BACK, CONFIRM
from ... import players, sounds
from ...chrome import footer
from ...screen import Screen
from ...style import BACKDROP, CENTRE, FOOTER, GREY, INK, LARGE, PANEL, PAPER, RIGHT, SPARK
from ..play.names import name_seats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ....engine.puzzle import Puzzle
    from ...canvas import Canvas
    from ...console import Console

_TITLE = const(18)


class Briefing(Screen):
    def __init__(self, console: "Console", puzzle: "Puzzle", index: int) -> None:
        super().__init__(console)
        self._puzzle = puzzle
        self._number = index + 1
        self._you = b""
        seats = puzzle.setup.seats
        if len(seats) > 1:
            name_seats(console, seats, [players.current(console)] * len(seats))
            self._you = self.canvas.say("puzzle.you", list(seats).index(PERSON)).copy()

    def press(self, intent: int) -> None:
        if intent == CONFIRM or intent == BACK:
            self.console.sound(sounds.ACCEPT)
            self.console.close()

    def draw(self, canvas: "Canvas") -> None:
        puzzle, width = self._puzzle, canvas.width
        canvas.clear(BACKDROP)
        canvas.fill(0, 0, width, _TITLE, PANEL)
        x = canvas.say("puzzle.number", self._number, puzzle.grade).write(3, 2, width, GREY)
        canvas.say(self._you).write(x, 2, width - 3 - x, PAPER, RIGHT)
        gap, height = (2, 34) if canvas.compact else (12, 66)
        y = _TITLE + gap
        canvas.box(4, y, width - 8, height, PAPER)
        canvas.say("goal", puzzle.target).wrap(8, y, width - 16, height, INK, LARGE | CENTRE)
        y += height + gap
        canvas.say_nth("theme", puzzle.theme).write(4, y, width - 8, SPARK, LARGE | CENTRE)
        y += 20
        room = canvas.height - FOOTER - y
        canvas.say_nth("theme-help", puzzle.theme).wrap(4, y, width - 8, room, PAPER, LARGE | CENTRE)
        footer(canvas, 0, "key.play", "")
