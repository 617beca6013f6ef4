"""A game that is played for its own sake: it is saved, and offers hints, undo and a change of seats."""

from ....engine.native import const
from ... import routes
from .stage import Stage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable


class Match(Stage):
    gives_hints = True
    _shows_final_log = False

    def finish(self) -> None:
        self.put_table_away()
        from ..results.standings import Standings

        self.console.open(Standings(self.console, self, is_news=not self._shows_final_log))

    def open_final_log(self) -> None:
        """Show the log in place of the standings, as it needs the table for its words."""
        self.take_up(self.referee)
        self._open_log()
        self._shows_final_log = True

    def resume(self) -> None:
        super().resume()
        if self._shows_final_log:
            self.finish()
            self._shows_final_log = False

    def play_on(self) -> None:
        self.take_up(self.referee)
        self.referee.tag("played-on")
        self.play(bytes((self.game.PLAY_ON,)))

    def leave(self) -> None:
        routes.to_title(self.console)

    def hint(self) -> None:
        self._unless_rated(self._open_hint)

    def undo(self) -> None:
        self.finish_animation()
        self.referee.undo()
        self.secrecy.forget_missed()
        self.look()
        self.table.tell("undone")

    def reseat(self, seats: "bytes | bytearray") -> None:
        self.finish_animation()
        self.interrupt()
        self.referee.reseat(seats)
        self.secrecy.cover()
        self.secrecy.forget_missed()
        self.resume()
        self.look()

    def pause_items(self) -> "list[str]":
        store = self.console.store
        self.pause_title = "pause.title" if store.is_saving_game() else "pause.unsaved"
        at_leisure = not self.table.timed
        return (
            ["pause.hint"] * self.is_choosing()
            + ["pause.undo"] * (at_leisure and self.history.can_undo())
            + ["pause.log"] * at_leisure
            + ["pause.seats"] * (at_leisure and not self.game.midway())
            + super().pause_items()
        )

    def choose_in_pause(self, key: str) -> None:
        console = self.console
        if key == "pause.hint":
            console.close()
            self.hint()
        elif key == "pause.undo":
            console.close()
            self._unless_rated(self.undo)
        elif key == "pause.log":
            self._open_log()
        elif key == "pause.seats":
            self._unless_rated(self._open_seats)
        else:
            super().choose_in_pause(key)

    def _unless_rated(self, give_help: "Callable[[], None]") -> None:
        """Help at once, unless a stray press could cost a rung of the ladder."""
        tags = self.referee.tags
        if "rung" in tags and not tags.get("helped"):
            self.console.ask("help.unrates", yes="key.go-on", no="key.back", on_yes=give_help)
        else:
            give_help()

    def _open_hint(self) -> None:
        from .hint import Hint

        self.referee.mark_helped()
        self.console.open(Hint(self.console, self))

    def _open_log(self) -> None:
        from .log import Log

        self.console.open(Log(self.console, self))

    def _open_seats(self) -> None:
        from .seats import Seats

        self.console.open(Seats(self.console, self))
