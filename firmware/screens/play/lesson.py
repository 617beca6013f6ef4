"""A scripted game on the real engine, with a coach. Nothing of it is saved.

A game's `lesson` module holds `setup()` and STEPS: the moves of each action in turn, whoever's it is. The
phrase `lesson.N` is shown before step N, if there is one, and after the last step it is the farewell.
A step with no moves is only a card. `task.N` stays up as the table's note while the learner makes step N.
A card keeps clear of the table's `lesson_areas`. Without any it comes at the top, or for the steps in the
module's LOW at the bottom.
"""

from ....engine import modules
from ....engine.native import const
from ... import routes, sounds
from ...controllers import Controller
from ...referee import unsaved_game
from .stage import Stage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from ....engine.history import History
    from ...console import Console
    from ...referee import Referee

_PAUSE_MS = const(500)


class Script(Controller):
    """Plays whatever it is told to."""

    def __init__(self, next_action: "Callable[[], bytes]", pace_ms: int = 0) -> None:
        self._next_action = next_action
        self.pace_ms = pace_ms

    def choose(self, history: "History") -> "Iterator[bytes | None]":
        yield self._next_action()


class Lesson(Stage):
    leave_key = "pause.skip"
    clock_expires = False
    is_short_of_room = True

    def __init__(self, console: "Console", game: str) -> None:
        self.plan = modules.load("firmware." + game + ".lesson")
        self.step = 0
        self._told = -1
        rivals = Script(lambda: self.plan.STEPS[self.step], _PAUSE_MS)
        super().__init__(console, unsaved_game(self.plan.setup(), stand_in=rivals))

    def leave(self) -> None:
        routes.to_setup(self.console, self.console.game)

    finish = leave

    def play(self, moves: "bytes | bytearray") -> None:
        wanted = self.plan.STEPS[self.step]
        if bytes(moves) == wanted:
            self.step += 1
            super().play(moves)
        else:
            self.console.sound(sounds.REFUSE)
            self.look()
            self._set_task()
            self.table.advise(wanted)
            self.console.tell("lesson.again", avoid=self.table.advice_areas(wanted) or self._usual_areas())

    def take_up(self, referee: "Referee") -> None:
        super().take_up(referee)
        if self.is_coached() and self.table.active:
            self._set_task()
            self.table.advise(self.plan.STEPS[self.step])  # the task may speak of where the cursor was

    def is_coached(self) -> bool:
        """Tell whether all has been said about the next move. Until then there is nothing to press."""
        return self._told == self.step < len(self.plan.STEPS) and bool(self.plan.STEPS[self.step])

    def receive(self, intent: int) -> None:
        if self.script or self.is_coached():
            super().receive(intent)

    def work(self, elapsed: int) -> int:
        if self._told < self.step:
            self._told = self.step
            self._set_task()
            if self.canvas.has_phrase("lesson", self.step):
                self._coach()
        elif self.step == len(self.plan.STEPS):
            self.leave()
        elif self.is_coached():
            return super().work(elapsed)
        else:
            self.step += 1
        return 0

    def _set_task(self) -> None:
        if self.table.active and self.canvas.has_phrase("task", self.step):
            self.table.tell("task", self.step)
            self.table.has_task = True

    def _coach(self) -> None:
        from ..widgets.card import Card

        self.is_hurried = False
        text = self.canvas.say_nth("lesson", self.step).copy()
        card = Card(self.console, text, self.table.lesson_areas(self.step) or self._usual_areas())
        card.offer("key.next-one", "key.skip", on_back=self._ask_to_leave)
        self.console.open(card)

    def _usual_areas(self) -> "list[tuple[int, int, int, int]]":
        canvas = self.canvas
        third = canvas.height // 3
        return [(0, 0 if self.step in self.plan.LOW else canvas.height - third, canvas.width, third)]

    def _ask_to_leave(self) -> None:
        self._told -= 1  # the card comes back if the learner stays
        self.console.ask("lesson.leave", yes="key.leave", no="key.stay", on_yes=self.leave)
