"""A game that is played for its own sake: it is saved, and offers hints, undo and a change of seats."""

from ....engine.native import const
from ... import routes
from ...progress import is_rated
from .mode import Mode
from .stage import Stage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ...console import Console
    from ...referee import Referee
    from .mode import Offer


class Match(Mode):
    gives_hints = True

    def __init__(self, console: "Console", referee: "Referee") -> None:
        self.console = console
        self.referee = referee
        self.game = referee.game
        self.seats = referee.setup.seats
        self._shows_final_log = False
        Stage(console, referee, self)

    def finish(self) -> None:
        self.stage.clear_table()
        from ..results.standings import Standings

        self.console.open(Standings(self.console, self, is_news=not self._shows_final_log))
        self._shows_final_log = False

    def open_final_log(self) -> None:
        """Show the log in place of the standings, as it needs the table for its words."""
        self.stage.when_laid = self._open_log
        self._shows_final_log = True

    def resume(self) -> None:
        if self._shows_final_log:
            self.finish()

    def play_on(self) -> None:
        self.referee.tag("played-on")
        self.console.store.saves.reopen()
        self.referee.save()
        self.stage.when_laid = lambda: self.stage.play(bytes((self.game.PLAY_ON,)))

    def leave(self) -> None:
        routes.to_title(self.console)

    def hint(self) -> None:
        self._unless_rated(self._open_hint)

    def undo(self) -> None:
        stage = self.stage
        stage.finish_animation()
        self.referee.undo()
        stage.secrecy.forget_missed()
        stage.look()
        stage.table.tell("undone")

    def reseat(self, seats: "bytes | bytearray") -> None:
        stage = self.stage
        stage.finish_animation()
        stage.interrupt()
        self.referee.reseat(seats)
        stage.secrecy.cover()
        stage.secrecy.forget_missed()
        stage.name_seats()
        stage.look()

    def pause_title(self) -> str:
        if not self.console.store.saving:
            return "pause.unsaved"
        return "pause.helped" if self.referee.tags.get("helped") else "pause.title"

    def actions(self) -> "list[Offer]":
        can_undo = not self.stage.table.timed and self.referee.history.can_undo()
        hint: "Offer" = ("pause.hint", self.hint)
        undo: "Offer" = ("pause.undo", lambda: self._unless_rated(self.undo))
        return [hint] * self.stage.is_choosing() + [undo] * can_undo

    def pages(self) -> "list[Offer]":
        if self.stage.table.timed:
            return []
        log: "Offer" = ("pause.log", self._open_log)
        seats: "Offer" = ("pause.seats", lambda: self._unless_rated(self._open_seats))
        return [log] if self.game.midway() else [log, seats]

    def _unless_rated(self, give_help: "Callable[[], None]") -> None:
        """Help at once, unless a stray press could cost rating or a rung of the ladder."""
        tags = self.referee.tags
        if is_rated(tags) and not tags.get("helped"):
            self.console.ask("help.loses", yes="key.go-on", no="key.back", on_yes=give_help)
        else:
            give_help()

    def _open_hint(self) -> None:
        from .hint import Hint

        self.referee.mark_helped()
        self.console.open(Hint(self.stage, self.referee))

    def _open_log(self) -> None:
        from .log import Log

        self.console.open(Log(self.stage, self.referee.events_until))

    def _open_seats(self) -> None:
        from .seats import Seats

        self.console.open(Seats(self.console, self))
