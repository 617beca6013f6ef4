"""A linked game on a guest's console, which keeps the whole game at its end, or on one that only watches."""

from ....engine.game import NOBODY
from ....engine.native import const
from ....engine.setup import Setup
from ... import players, routes
from ...link import papers
from ...link.reading import Roster, read_record
from ...link.relay import Relay
from ...link.visiting import Visiting
from .linked import Linked

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from ..play.stage import Stage

_FAREWELL_MS = const(700)  # to tell the host a few times that the game is safe here


class Keeping(Visiting):
    """Goes on under any menu, as the host waits for the game to be kept.

    A small heap has no room to keep it beside a table. There it waits until that can be cleared for a moment.
    """

    relay: Relay
    stage: "Stage"
    slot: str
    _kept_ms = 0

    def work(self, elapsed: int) -> int:
        wait = super().work(elapsed)
        if self.papers[papers.RECORD] and self.relay.seat != NOBODY:
            if self.console.system.is_roomy:
                self._keep()
            elif self.console.screens[-1] is self.stage and not self.stage.script:
                self.stage.clear_table()
                self._keep()
                self.stage.lay_table(self.relay)
        elif self.has_kept_game():
            self._kept_ms += elapsed
            self.relay.is_complete = self._kept_ms >= _FAREWELL_MS
        return wait

    def _keep(self) -> None:
        from ....engine.history import History

        seed, moves = read_record(self.papers[papers.RECORD])
        relay, saves = self.relay, self.console.store.saves
        history = History(Setup(relay.setup.game, relay.setup.seats, relay.setup.options, seed))
        saves.begin(history, self.slot, dict(relay.tags, ended=1))
        for move in moves:
            history.play(move)
            saves.note(move)
        self.note_kept()


class AsGuest(Linked):
    def __init__(self, console: "Console", roster_paper: bytes, turn_paper: bytes, peer: int) -> None:
        self._link = link = Keeping(console)
        roster = Roster(roster_paper)
        seats = range(len(roster.setup.seats))
        own = [players.current(console) if seat == roster.seat else players.GUEST for seat in seats]
        tags = {"players": own, "people": roster.people}
        link.relay = Relay(roster.setup, tags, roster.seat, turn_paper, link.send_status)
        link.slot = roster.setup.game + "-visit"
        link.peer = peer
        link.stay()
        super().__init__(console, link.relay, link.slot)
        link.stage = self.stage

    def work(self, elapsed: int) -> "int | None":
        if self.seat == NOBODY and self._link.has_heard_of_another:  # a television follows the family
            routes.to_joining(self.console)
        return super().work(elapsed)
