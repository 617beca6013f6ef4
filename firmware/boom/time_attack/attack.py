"""The game itself, on Boom's usual table. It is never saved: only its score is."""

from ....engine.boom import rules, solo
from ....engine.native import const
from ... import players
from ...referee import unsaved_game
from ...screens.play.stage import Stage
from . import is_add_only, open_attack, open_mode

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...console import Console


class Attack(Stage):
    def __init__(self, console: "Console") -> None:
        referee = unsaved_game(
            solo.time_attack(console.system.entropy(), bytes((3, is_add_only(console), 3)))
        )
        referee.tag("players", [players.current(console)])
        super().__init__(console, referee)
        self.run(self._get_ready())

    def finish(self) -> None:
        console, score = self.console, self.game.score(0)
        console.go(lambda: open_mode(console, score))

    def leave(self) -> None:
        console = self.console
        console.go(lambda: open_mode(console))

    def pause_items(self) -> "list[str]":
        return ["attack.stop", "attack.restart"] + super().pause_items()

    def choose_in_pause(self, key: str) -> None:
        console = self.console
        if key == "attack.stop":
            console.close()
            self.finish_animation()
            if not self.referee.is_over():
                self.play(bytes((rules.TIME,)))
        elif key == "attack.restart":
            console.go(lambda: open_attack(console))
        else:
            super().choose_in_pause(key)

    def _get_ready(self) -> "Iterator[int]":
        self.game.view(0, self.table.next_view)
        yield from self.table.animate(rules.TIMER_STARTED, 0, 0, 0)
        self.look()
