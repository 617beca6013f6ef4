"""The game itself, on Boom's usual table. It is never saved: only its score is."""

from ....engine.boom import rules, solo
from ....engine.native import const
from ... import players
from ...referee import unsaved_game
from ...screens.play.mode import Mode
from ...screens.play.stage import Stage
from . import is_add_only, open_attack, open_mode

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...console import Console
    from ...screens.play.mode import Offer


class Attack(Mode):
    def __init__(self, console: "Console") -> None:
        referee = unsaved_game(
            solo.time_attack(console.system.entropy(), bytes((3, is_add_only(console), 3)))
        )
        referee.tag("players", [players.current(console)])
        self.console = console
        Stage(console, referee, self).run(self._get_ready())

    def finish(self) -> None:
        self.console.go(open_mode, self.console, self.stage.game.score(0))

    def leave(self) -> None:
        self.console.go(open_mode, self.console)

    def actions(self) -> "list[Offer]":
        console = self.console
        return [("attack.stop", self._stop), ("attack.restart", lambda: console.go(open_attack, console))]

    def _stop(self) -> None:
        stage = self.stage
        stage.finish_animation()
        if not stage.referee.is_over():
            stage.play(bytes((rules.TIME,)))

    def _get_ready(self) -> "Iterator[int]":
        stage = self.stage
        stage.game.view(0, stage.table.next_view)
        yield from stage.table.animate(rules.TIMER_STARTED, 0, 0, 0)
        stage.look()
