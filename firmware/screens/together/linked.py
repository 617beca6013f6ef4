"""A game on several consoles, as one seat sees it. It says who is missing, and has no hints or undo."""

from ....engine.game import NOBODY
from ....engine.native import const
from ....engine.setup import PERSON
from ....hw.intents import BACK, MENU
from ... import routes
from ...chrome import mark_footer
from ...screen import IDLE
from ...style import CENTRE, INK, SPARK
from ..play.mode import Mode
from ..play.stage import Stage

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas
    from ...console import Console
    from ...link.relay import Relay
    from ..play.mode import Offer

_ONLOOKERS_SCORES_MS = const(4000)
_MOST_HELD = const(4)


class Linked(Mode):
    def __init__(self, console: "Console", relay: "Relay", slot: str) -> None:
        """`slot` is where this console has the whole game, once it is over."""
        self.console = console
        self.relay = relay
        self.seat = relay.seat
        self.slot = slot
        self.missing_ms = 0
        self._missing = 0  # as it is drawn
        self._held: "list[int]" = []  # presses that came while an action was on its way
        if relay.seat == NOBODY:
            self.scores_ms = _ONLOOKERS_SCORES_MS
        Stage(console, relay, self)

    def finish(self) -> None:
        routes.to_saved_match(self.console, self.slot)

    def leave(self) -> None:
        routes.to_title(self.console)

    def pages(self) -> "list[Offer]":
        return [] if self.stage.table.timed else [("pause.log", self._open_log)]

    def takes(self, intent: int) -> bool:
        stage, relay = self.stage, self.relay
        is_held_up = not relay.is_answered() or (self._missing and stage.table.active)
        if intent == MENU or stage.script or not is_held_up:
            return False
        if self._missing and intent == BACK:
            stage.pause()
        elif not self._missing and len(self._held) < _MOST_HELD:
            self._held.append(intent)
        return True

    def allows(self, moves: "bytes | bytearray") -> bool:
        return self.relay.is_person(self.relay.game.to_move())

    def follow(self) -> None:
        self.has_clock = self.relay.is_answered() and not self._missing  # so that lag costs nobody time

    def work(self, elapsed: int) -> "int | None":
        relay = self.relay
        self.missing_ms = self.missing_ms + elapsed if self._missing else 0
        if relay.missing != self._missing:
            self._missing = relay.missing
            self._held.clear()
            mark_footer(self.console.canvas)
        if relay.skip_gap():
            self.stage.lay_table(relay)
        self.follow()
        mover = relay.game.to_move()
        if not relay.waiting and (mover == NOBODY or self.stage.seats[mover] == PERSON):
            self.stage.host.is_hurried = False  # only computers can be
        if self._held and relay.is_answered():
            intent = self._held.pop(0)
            if self.stage.table.active:
                self.stage.receive(intent)
            return 0
        return IDLE if self._missing and not relay.waiting and not relay.is_over() else None

    def interrupt(self) -> None:
        self.stage.table.put_away()
        if self.stage.table.is_put_away:
            self.stage.finish_animation()  # which may have borrowed code

    def draw(self, canvas: "Canvas") -> None:
        y = canvas.height - canvas.footer
        if self._missing and canvas.shows(0, y, canvas.width, canvas.footer):
            first, count = 0, 0
            for seat in range(self.relay.game.players - 1, -1, -1):
                if self._missing >> seat & 1:
                    first, count = seat, count + 1
            canvas.fill(0, y, canvas.width, canvas.footer, SPARK)
            canvas.say_nth("together.missing", count > 1, first, count - 1)
            canvas.pen.write(0, y + 1, canvas.width, INK, CENTRE)

    def _open_log(self) -> None:
        from ..play.log import Log

        self.console.open(Log(self.stage, lambda end: self.relay.game.events))
