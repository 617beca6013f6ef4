"""Shows a game on its table, and passes presses to it. A referee supplies the game, and a mode the rest."""

from ....engine import modules
from ....engine.game import NOBODY
from ....engine.native import const
from ....hw.intents import BACK, CONFIRM, HINT, MENU
from ... import sounds
from ...screen import IDLE, UNTIL_CONFIRMED, Screen
from ...secrecy import Secrecy
from ..widgets.names import name_game
from .host import Host

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from ...canvas import Canvas
    from ...console import Console
    from ...feed import Feed
    from ..table import Table
    from .mode import Mode

_PONDER_MS = const(450)  # the least that a computer takes, so that its moves can be followed
_LONGEST_MS = const(60_000)
_TABLES_CODE = (
    "firmware.parts",
    "firmware.cards",
    "firmware.layer",
    "firmware.effects",
    "firmware.screens.table",
)


class Stage(Screen):
    table: "Table"
    has_table = False

    def __init__(self, console: "Console", referee: "Feed", mode: "Mode") -> None:
        super().__init__(console)
        console.load_theme(referee.setup.game)
        self.mode = mode
        mode.stage = self
        #: Set this to have a cleared table laid again, once the screen that hid it has gone.
        self.when_laid: "Callable[[], None] | None" = None
        self._table_code = modules.borrowed("firmware." + referee.setup.game, *_TABLES_CODE)
        self.secrecy = Secrecy(referee, mode.seat)
        self.referee = referee
        self.lay_table(referee)

    def lay_table(self, referee: "Feed") -> None:
        """Show this game from now on, on a fresh table."""
        self.dismiss()
        self.console.store.put_listings_away()
        table_class = modules.load("firmware." + referee.setup.game + ".table").TABLE
        if referee is not self.referee:
            self.secrecy = Secrecy(referee, self.mode.seat)
        self.referee = referee
        self.game = referee.game
        self.seats = referee.setup.seats
        self.host = Host(self)
        self._choice: "bytes | None" = None  # another's action, until it is time to play it
        self._when_shown: "Callable[[], None] | None" = None
        self._is_ending = False
        self.name_seats()
        self.table = table_class(self.host, len(self.seats), self.game.VIEW_BYTES)
        self.has_table = True
        self.canvas.mark_all()
        self.table.clock_expires = self.mode.clock_expires
        self.table.open_hands = self.secrecy.open_hands
        self.look()

    def clear_table(self) -> None:
        """Take the table away, for a screen that hides it. It must be laid again before the stage shows."""
        self.finish_animation()
        self.dismiss()
        self._table_code.give_back()

    def name_seats(self) -> None:
        name_game(self.console, self.seats, self.referee.tags)

    def look(self) -> None:
        """Show the table as it may be seen now."""
        seat = self._viewer()
        referee = self.referee
        self.show(seat, seat == self.game.to_move() and referee.is_person(seat) and not referee.is_over())

    def show(self, seat: int, has_cursor: bool = False) -> None:
        table = self.table
        table.seat = seat
        table.active = has_cursor
        table.hint_key = "key.hint" if self.mode.gives_hints and has_cursor else ""
        self.game.view(seat, table.view)
        table.refresh()
        table.has_task = False
        self.console.light(self.game.to_move())
        self.mode.dress()

    def is_choosing(self) -> bool:
        """Tell whether a person is at leisure to pick a move."""
        return self.table.active and not self.table.timed and not self.script

    def choose(self, moves: "bytes | bytearray") -> None:
        """Take an action from the table, which has found it legal."""
        if self.mode.allows(moves):
            self.play(moves)

    def play(self, moves: "bytes | bytearray") -> None:
        """Make the moves of one action, and show them."""
        self.skip()
        seat = self.game.to_move()
        first = self.game.events.end
        self.referee.play(moves)
        self.secrecy.note_action(seat, moves)
        self.host.since_move = 0
        self.mode.follow()
        if self.game.events.end != first or self.referee.is_over():
            self.table.active = False
            self.run(self._animate(seat, first))

    def pause(self) -> None:
        self.console.sound(sounds.CANCEL)
        self.interrupt()
        self.console.store.finish_work()  # as there may be no room for both
        from .pause import Pause

        self.console.open(Pause(self))
        self.secrecy.cover()  # whoever closes the menu may be somebody else

    def when_shown(self, action: "Callable[[], None]") -> None:
        """Do something for the person to move as soon as their cards are up, after the curtain if need be."""
        if self.table.seat == NOBODY and self.referee.is_person(self.game.to_move()) and not self.script:
            self._when_shown = action
        else:
            action()

    def interrupt(self) -> None:
        """Drop the decision that is under way, as a menu is opening or the game will change."""
        self._choice = self._when_shown = None
        self.host.is_hurried = False
        self.mode.interrupt()
        self.referee.stop_thinking()

    def resume(self) -> None:
        self.name_seats()
        if self.has_table:
            self.table.is_put_away = False
            self._hide_secrets()
        self.mode.resume()

    def hide(self) -> None:
        if self.has_table and self.secrecy.cover():
            while self.console.screens[-1].is_card:  # which may speak of a hand
                self.console.close()
            self._hide_secrets()

    def suspend(self) -> None:
        self.hide()
        if self.console.screens[-1] is self:
            self.pause()

    def has_unsaved_play(self) -> bool:
        return self.has_table and self.table.timed

    def offers_hint(self) -> bool:
        return self.mode.gives_hints and self.is_choosing()

    def settle(self) -> None:
        self.referee.keep_moves()

    def catch_up(self) -> None:
        if self.when_laid:
            action, self.when_laid = self.when_laid, None
            self.lay_table(self.referee)
            action()
        if self.has_table:
            self.table.catch_up()

    def draw(self, canvas: "Canvas") -> None:
        self.table.draw(canvas)
        self.mode.draw(canvas)

    def receive(self, intent: int) -> None:
        if self.mode.takes(intent):
            return
        table = self.table
        if self.script and intent != MENU and self._is_racing():
            self.skip()  # against the clock, the press counts as well
            self.console.guard.release()
        if intent == HINT:
            self.mode.hint()
        elif intent == MENU or (intent == BACK and (self.script or not table.active)):
            self.pause()
        elif self.script or (intent == CONFIRM and not table.active):
            self.host.is_hurried |= intent == CONFIRM and self.wait != UNTIL_CONFIRMED
            if self.script:
                super().receive(intent)
        elif table.seat != NOBODY:
            table.press(intent)

    def advance(self, elapsed: int) -> int:
        self.host.since_move = min(self.host.since_move + elapsed, _LONGEST_MS)
        return min(self.table.tick(elapsed) if self.mode.has_clock else IDLE, super().advance(elapsed))

    def work(self, elapsed: int) -> int:
        wait = self.mode.work(elapsed)
        if wait is not None:
            return wait
        seat = self.game.to_move()
        if self.referee.is_over():
            if not self._is_ending:  # the loop may collect first, as what follows loads much code
                self._is_ending = True
                return 0
            self.interrupt()
            self.settle()
            self.console.guard.hold(every_key=self.table.timed)
            self.mode.finish()
        elif not self.referee.is_person(seat):
            return self._let_another_move(seat)
        elif self.table.seat != seat:
            self.host.is_hurried = False
            self.settle()
            from .curtain import Curtain

            self.console.open(Curtain(self, seat))
        else:
            self.host.is_hurried = False
            action, self._when_shown = self._when_shown, None
            if action:
                action()
        return IDLE

    def dismiss(self) -> None:
        if self.has_table:
            self.table.free_layers()
        self.has_table = False
        self.script = None
        self.table = None  # type: ignore[assignment]  # after `del`, MicroPython would keep it alive

    def _is_racing(self) -> bool:
        return self.table.timed and self.referee.is_person(self.game.to_move())

    def _viewer(self) -> int:
        table = self.table
        has_secrets = self.secrecy.has_curtain
        if has_secrets:
            onlookers = bytearray(len(table.view))
            self.game.view(NOBODY, onlookers)
            has_secrets = table.has_secrets(onlookers)
        return self.secrecy.viewer(table.seat, has_secrets)

    def _hide_secrets(self) -> None:
        if self.secrecy.has_curtain and self.table.seat != NOBODY and self._viewer() == NOBODY:
            self.finish_animation()
            self.look()

    def _animate(self, actor: int, first: int) -> "Iterator[int]":
        table = self.table
        events = self.game.events
        self._prepare_next_view()
        for number in range(first, events.end):
            event = events.get(number)
            if event[0] == self.mode.stops_at and self.referee.is_over():
                return
            for wait in table.animate(*event):
                if wait == UNTIL_CONFIRMED:  # scores, which everyone leans in to see
                    self.host.is_hurried = False
                    self.secrecy.cover()
                    self._prepare_next_view()
                    wait = self.mode.scores_ms
                yield wait
        self.look()
        if table.active and actor != table.seat:
            self.console.sound(sounds.YOUR_TURN)
            if not table.timed:
                self.console.guard.hold()
        if not table.timed:
            self.host.since_move = 0

    def _prepare_next_view(self) -> None:
        seat = self.table.seat
        is_hidden = self.secrecy.has_curtain and self._viewer() != seat
        self.game.view(NOBODY if is_hidden else seat, self.table.next_view)

    def _let_another_move(self, seat: int) -> int:
        host = self.host
        self.console.guard.release()  # there is no choice to make, and A hurries
        if self.console.store.job:  # which any move would have to wait for, in one long step
            return 0
        moves = self._choice = self._choice or self.referee.think()
        if not moves:
            return self.referee.rest_ms
        pace = self.referee.pace_ms(0 if self.game.midway() else self.console.paced(_PONDER_MS))
        if host.is_hurried:
            pace = self.table.glimpse_ms(moves)
        if host.since_move < pace:
            return min(pace - host.since_move, IDLE - 1)
        self._choice = None
        self.play(moves)
        if host.is_hurried:
            self.skip()
            if self.game.to_move() != seat and not self.secrecy.people():
                host.is_hurried = False  # onlookers hurry one turn at a time
        return 0
