"""States a puzzle's goal and its theme."""

from ....engine.native import const
from ....engine.setup import PERSON
from ....hw.intents import BACK, CONFIRM
from ... import players, routes, sounds
from ...chrome import footer
from ...screen import Screen
from ...style import BACKDROP, CENTRE, INK, LARGE, PANEL, PAPER, SPARK
from ..widgets.names import name_seats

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
        self._is_first = not console.screens  # and not asked for again from the pause menu
        canvas = self.canvas
        game, number = canvas.say("title").copy(), canvas.say("puzzle.number", index + 1, puzzle.grade).copy()
        self._heading = game + b": " + number
        if canvas.say(self._heading).width() > canvas.width - 6:
            self._heading = game.split(b" ")[0] + b": " + number
        self._goal = canvas.say("goal", puzzle.target).copy()
        seats = puzzle.setup.seats
        if len(seats) > 1:
            name_seats(console, seats, [players.current(console)] * len(seats))
            self._goal = canvas.say("puzzle.you", list(seats).index(PERSON)).copy() + b"\n" + self._goal

    def press(self, intent: int) -> None:
        console = self.console
        if intent == BACK and self._is_first:
            console.sound(sounds.CANCEL)
            routes.to_puzzle(console, console.game)
        elif intent == CONFIRM or intent == BACK:
            console.sound(sounds.ACCEPT)
            console.close()

    def draw(self, canvas: "Canvas") -> None:
        puzzle, width = self._puzzle, canvas.width
        canvas.clear(BACKDROP)
        canvas.fill(0, 0, width, canvas.px(_TITLE), PANEL)
        canvas.say(self._heading).write(3, 1, width - 6, PAPER, CENTRE)
        gap, height = (6, 34) if canvas.tiny else (2, 34) if canvas.compact else (12, 66)
        y = canvas.px(_TITLE) + gap
        canvas.box(4, y, width - 8, height, PAPER)
        canvas.say(self._goal).wrap(8, y, width - 16, height, INK, LARGE | CENTRE)
        y += height + gap
        canvas.say_nth("theme", puzzle.theme).write(4, y, width - 8, SPARK, LARGE | CENTRE)
        y += canvas.large_line
        room = canvas.height - canvas.footer - y
        canvas.say_nth("theme-help", puzzle.theme).wrap(4, y, width - 8, room, PAPER, LARGE | CENTRE)
        footer(canvas, 0, "key.play", "menu.puzzles" if self._is_first else "")
