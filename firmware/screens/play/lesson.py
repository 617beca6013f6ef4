"""A scripted game on the real engine, with a coach. Nothing of it is saved.

A game's `lesson` module holds `setup()` and STEPS: the moves of each action in turn, whoever's it is. The
phrase `lesson.N` is shown before step N, if there is one, and after the last step it is the farewell.
A step with no moves is only a card. `task.N` stays up as the table's note while the learner makes step N.
A card keeps clear of the table's `lesson_areas`. Without any it comes at the top, or for the steps in the
module's LOW at the bottom.
"""

from ....engine import games, modules
from ....engine.native import const
from ... import routes, sounds
from ...controllers import Controller
from ...referee import unsaved_game
from ..widgets.names import seat_current
from .mode import Mode
from .stage import Stage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from ....engine.history import History
    from ...console import Console

_PAUSE_MS = const(500)


class Script(Controller):
    """Plays whatever it is told to."""

    def __init__(self, next_action: "Callable[[], bytes]", pace_ms: int = 0) -> None:
        self._next_action = next_action
        self.pace_ms = pace_ms

    def choose(self, history: "History") -> "Iterator[bytes | None]":
        yield self._next_action()


class Lesson(Mode):
    leave_key = "pause.skip"
    clock_expires = False

    def __init__(self, console: "Console", game: str) -> None:
        self.console = console
        console.load_theme(game)
        own = modules.find("firmware." + game + ".lesson")
        self.plan = own or modules.load("firmware.cards.lesson").Plan(game, console.canvas)
        self.step = 0
        self._told = -1
        self._was_paused = False
        setup = self.plan.setup()
        referee = unsaved_game(setup, stand_in=Script(lambda: self.plan.STEPS[self.step], _PAUSE_MS))
        referee.tag("players", seat_current(console, setup.seats))
        Stage(console, referee, self)

    def finish(self) -> None:
        console = self.console
        if games.facts(console.game).rivals:
            routes.to_ladder(console, console.game, is_first_meeting=True)
        else:
            routes.to_setup(console, console.game)

    def leave(self) -> None:
        routes.to_game_menu(self.console, self.console.game)

    def is_coached(self) -> bool:
        """Tell whether all has been said about the next move. Until then there is nothing to press."""
        return self._told == self.step < len(self.plan.STEPS) and bool(self.plan.STEPS[self.step])

    def takes(self, intent: int) -> bool:
        return not self.stage.script and not self.is_coached()

    def allows(self, moves: "bytes | bytearray") -> bool:
        wanted, table = self.plan.STEPS[self.step], self.stage.table
        if bytes(moves) == wanted:
            return True
        self.console.sound(sounds.REFUSE)
        self.stage.look()
        table.advise(wanted)
        self.console.tell("lesson.again", avoid=table.advice_areas(wanted) or self._usual_areas())
        return False

    def follow(self) -> None:
        self.step += 1

    def dress(self) -> None:
        table = self.stage.table
        if self._told == self.step and table.active and table.canvas.has_phrase("task", self.step):
            table.tell("task", self.step)
            table.has_task = True
        elif self.is_coached() and table.active and hasattr(self.plan, "CARDS"):  # which name no move
            table.advise(self.plan.STEPS[self.step])

    def interrupt(self) -> None:
        self._was_paused = True

    def resume(self) -> None:
        """A task may speak of where the cursor was, and the table may have been laid afresh."""
        if self._was_paused and self.is_coached() and self.stage.table.active:
            self.stage.table.advise(self.plan.STEPS[self.step])
        self._was_paused = False

    def work(self, elapsed: int) -> "int | None":
        if self._told < self.step:
            self._told = self.step
            self.dress()
            self._coach()
        elif self.step == len(self.plan.STEPS):
            self.finish()
        elif self.is_coached():
            return None
        else:
            self.step += 1
        return 0

    def _coach(self) -> None:
        console, stage = self.console, self.stage
        key, number = getattr(self.plan, "CARDS", {}).get(self.step, ("lesson", self.step))
        if console.canvas.has_phrase(key, number):
            from ..widgets.card import Card

            stage.host.is_hurried = False
            text = console.canvas.say_nth(key, number).copy()
            card = Card(console, text, stage.table.lesson_areas(self.step) or self._usual_areas())
            card.offer("key.next-one", "key.skip", on_back=self._ask_to_leave)
            console.open(card)

    def _usual_areas(self) -> "list[tuple[int, int, int, int]]":
        canvas = self.console.canvas
        third = canvas.height // 3
        return [(0, 0 if self.step in self.plan.LOW else canvas.height - third, canvas.width, third)]

    def _ask_to_leave(self) -> None:
        self._told -= 1  # the card comes back if the learner stays
        self.console.ask("lesson.leave", yes="key.leave", no="key.stay", on_yes=self.leave)
