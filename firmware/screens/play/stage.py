"""Shows a referee's game on its table, and passes presses to it. Every way to play builds on this."""

from ....engine import modules
from ....engine.game import NOBODY
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, HINT, MENU
from ... import sounds
from ...screen import IDLE, UNTIL_CONFIRMED, Screen
from ...secrecy import Secrecy
from .names import name_seats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...canvas import Canvas
    from ...console import Console
    from ...referee import Referee
    from ..table import Table

_PONDER_MS = const(450)  # the least that a computer takes, so that its moves can be followed
_LONGEST_MS = const(60_000)


class Stage(Screen):
    #: The phrase for the pause menu's title, and for its last item.
    pause_title = "pause.title"
    leave_key = "pause.quit"
    gives_hints = False
    clock_expires = True
    #: The heap has no room for the table under the settings or the rules, so it is set up afresh after them.
    is_short_of_room = False

    def __init__(self, console: "Console", referee: "Referee") -> None:
        super().__init__(console)
        console.load_theme(referee.setup.game)
        self.since_move = 0  # milliseconds
        #: A person has asked for the turn back, so the computers neither wait nor are animated.
        self.is_hurried = False
        self._scope = modules.borrowed("firmware." + referee.setup.game)
        modules.load("firmware." + referee.setup.game + ".table")  # from here, where the stack is shallower
        self.take_up(referee)

    def take_up(self, referee: "Referee") -> None:
        """Show this game from now on, on a fresh table."""
        self.referee = referee
        self.history = referee.history
        self.game = referee.game
        self.seats = referee.setup.seats
        self.secrecy = Secrecy(referee)
        self.script = None
        self._choice: "bytes | None" = None  # a controller's, until it is time to play it
        table_class = modules.load("firmware." + referee.setup.game + ".table").TABLE
        self.table: "Table" = table_class(self, len(self.seats), self.game.VIEW_BYTES)
        self.has_table = True
        self.table.clock_expires = self.clock_expires
        self.table.open_hands = self.secrecy.open_hands
        self.resume()
        self.look()

    def put_table_away(self) -> None:
        """Make room for a screen that hides the table. `take_up` must follow before it shows again."""
        self.finish_animation()
        self._was_choosing = self.is_choosing()
        self._last_explanation = self._explanation() if self._was_choosing else -1
        self.has_table = False
        self.table = None  # type: ignore[assignment]  # after `del`, MicroPython would keep it alive
        self.canvas.seams = ()
        self._scope.give_back()

    def finish(self) -> None:
        """Go on from a game that is over, or whose goal is decided."""
        raise NotImplementedError

    def leave(self) -> None:
        """Go to wherever the pause menu's last item leads."""
        raise NotImplementedError

    def pause_items(self) -> "list[str]":
        """Return the phrases of what the pause menu offers, between resuming and leaving."""
        explains = self.is_choosing() and self._explanation() >= 0
        return ["pause.explain"] * explains + ["pause.rules", "pause.settings"]

    def choose_in_pause(self, key: str) -> None:
        """Act on one of `pause_items`, with the pause menu still on top."""
        console = self.console
        if key == "pause.explain":
            number = self._explanation()
            console.close()
            console.tell("explain", number)
            return
        if self.is_short_of_room and self.has_table and not self.script and not self.referee.is_over():
            self.put_table_away()
        if key == "pause.rules":
            from ..home.rules import Rules

            console.open(Rules(console))
        elif key == "pause.settings":
            from ..home.settings import Settings

            console.open(Settings(console))

    def offers_hint(self) -> bool:
        return self.gives_hints and self.is_choosing()

    def hint(self) -> None:
        """Advise the person who is to move, on a stage that `gives_hints`."""

    def is_choosing(self) -> bool:
        """Tell whether a person is at leisure to pick a move."""
        if not self.has_table:
            return self._was_choosing
        return self.table.active and not self.table.timed and not self.script

    def play(self, moves: "bytes | bytearray") -> None:
        """Make the moves of one action, which the table has found legal, and show them."""
        self.skip()
        seat = self.game.to_move()
        first = self.game.events.end
        self.referee.play(moves)
        self.secrecy.note_action(seat, moves)
        self.since_move = 0
        if self.game.events.end != first:
            self.table.active = False
            self.run(self._animate(first))

    def pause(self) -> None:
        self.console.sound(sounds.CANCEL)
        self.interrupt()
        from .pause import Pause

        self.console.open(Pause(self.console, self))

    def interrupt(self) -> None:
        """Drop a computer's decision and its code, to make room or because the game will change."""
        self._choice = None
        self.is_hurried = False
        self.referee.stop_thinking()

    def look(self, seat: "int | None" = None) -> None:
        """Show the table as a seat sees it: by default, whichever may be shown."""
        table = self.table
        mover = self.game.to_move()
        table.seat = seat = self._viewer() if seat is None else seat
        table.active = seat == mover and self.referee.is_person(seat) and not self.referee.is_over()
        table.hint_key = "key.hint" if self.gives_hints and table.active else ""
        self.game.view(seat, table.view)
        table.refresh()
        table.has_task = False
        self.console.light(mover)

    def resume(self) -> None:
        if not self.has_table and self.is_short_of_room:
            self.take_up(self.referee)
        name_seats(self.console, self.seats, self.referee.tags.get("players"))

    def suspend(self) -> None:
        console = self.console
        if not self.has_table:
            return
        self.secrecy.cover()
        while console.screens[-1].is_card:
            console.close()
        if self.table.seat != self._viewer():
            self.finish_animation()
            self.look()
        if console.screens[-1] is self:
            self.pause()

    def settle(self) -> None:
        self.referee.keep_moves()

    def draw(self, canvas: "Canvas") -> None:
        self.table.draw(canvas)

    def receive(self, intent: int) -> None:
        table = self.table
        is_racing = table.timed and self.referee.is_person(self.game.to_move())
        if self.script and is_racing and intent != MENU:
            self.skip()  # against the clock, the press counts as well
        if intent == HINT:
            self.hint()
        elif intent == MENU or (intent == BACK and (self.script or not table.active)):
            self.pause()
        elif self.script or (intent == CONFIRM and not table.active):
            self.is_hurried |= intent == CONFIRM and self.wait != UNTIL_CONFIRMED
            if self.script:
                super().receive(intent)
            else:
                self.console.note_skip()
        elif table.seat != NOBODY and not self.console.is_tapping_on(intent):
            table.press(intent)

    def advance(self, elapsed: int) -> int:
        self.since_move = min(self.since_move + elapsed, _LONGEST_MS)
        return min(self.table.tick(elapsed), super().advance(elapsed))

    def work(self, elapsed: int) -> int:
        seat = self.game.to_move()
        if self.referee.is_over():
            self.interrupt()
            self.settle()
            self.finish()
        elif not self.referee.is_person(seat):
            return self._let_controller_move(seat)
        else:
            self.is_hurried = False
            if self.table.seat != seat:
                self.settle()
                from .curtain import Curtain

                self.console.open(Curtain(self.console, self, seat))
        return IDLE

    def _explanation(self) -> int:
        return self.table.explanation() if self.has_table else self._last_explanation

    def _viewer(self) -> int:
        table = self.table
        has_secrets = self.secrecy.has_curtain
        if has_secrets:
            onlookers = bytearray(len(table.view))
            self.game.view(NOBODY, onlookers)
            has_secrets = table.has_secrets(onlookers)
        return self.secrecy.viewer(table.seat, has_secrets)

    def _animate(self, first: int) -> "Iterator[int]":
        table = self.table
        events = self.game.events
        self._prepare_next_view()
        for number in range(first, events.end):
            for wait in table.animate(*events.get(number)):
                if wait == UNTIL_CONFIRMED:  # scores, which everyone leans in to see
                    self.is_hurried = False
                    self.secrecy.cover()
                    self._prepare_next_view()
                yield wait
        self.look()
        if table.active and self.history.acted_at[table.seat] != events.end:
            self.console.sound(sounds.YOUR_TURN)
        if not table.timed:
            self.since_move = 0

    def _prepare_next_view(self) -> None:
        seat = self.table.seat
        is_hidden = self.secrecy.has_curtain and self._viewer() != seat
        self.game.view(NOBODY if is_hidden else seat, self.table.next_view)

    def _let_controller_move(self, seat: int) -> int:
        moves = self._choice = self._choice or self.referee.think()
        controller = self.referee.controllers[seat]
        if not moves or not controller:
            return 0
        pace = controller.pace_ms or (0 if self.game.midway() else self.console.paced(_PONDER_MS))
        if self.is_hurried:
            pace = self.table.glimpse_ms(moves)
        if self.since_move < pace:
            return min(pace - self.since_move, IDLE - 1)
        self._choice = None
        self.play(moves)
        if self.is_hurried:
            self.skip()
            if self.game.to_move() != seat and not self.secrecy.people():
                self.is_hurried = False  # onlookers hurry one turn at a time
        return 0
