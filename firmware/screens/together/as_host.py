"""A linked game on the console that referees it, which may hand a missing guest's seat to the computer."""

from ....engine.native import const
from ...link.hosting import Hosting
from .linked import Linked

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from ...referee import Referee
    from ..play.mode import Offer

_PATIENCE_MS = const(20_000)


class AsHost(Linked):
    def __init__(self, console: "Console", referee: "Referee", slot: str) -> None:
        self._hosting = Hosting(console, referee)
        self._has_offered = False
        super().__init__(console, self._hosting.relay, slot)

    def actions(self) -> "list[Offer]":
        can_go_on = self._has_offered and self.relay.missing
        return [("together.go-on", self._hosting.go_on_without_missing)] if can_go_on else []

    def work(self, elapsed: int) -> "int | None":
        wait = super().work(elapsed)
        has_waited = self.missing_ms >= _PATIENCE_MS and self.console.system.is_roomy
        if has_waited and not self._has_offered:
            go_on = self._hosting.go_on_without_missing
            self.console.ask("together.stand-in", yes="key.go-on", no="together.wait", on_yes=go_on)
        self._has_offered = has_waited
        return wait
