"""The ways between the graph and the table. Each unloads the other's code: the judge's, or the table's."""

from ....engine.native import const
from .study import Study

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from ...referee import Referee
    from ...screen import Screen
    from ...store.finished import Played
    from .study import TurningPoint


def to_review_of(console: "Console", referee: "Referee") -> None:
    store = console.store
    played = None
    if store.history is referee.history:  # its save also knows where seats changed hands
        with store.errand:
            from ...store.finished import read_current

            played = read_current(store)
    else:
        played = referee.setup, referee.tags, bytes(referee.moves()), [(0, referee.first_seats)]
    begin(console, played, is_kept=False)


def begin(console: "Console", played: "Played | None", is_kept: bool) -> None:
    if played:
        to_overview(console, Study(played, is_kept))
    else:
        console.tell("review.unreadable")


def to_overview(console: "Console", study: "Study") -> None:
    def make() -> "Screen":
        from .overview import Overview

        return Overview(console, study)

    console.go(make)


def to_replay(console: "Console", study: "Study", point: "TurningPoint | None" = None) -> None:
    def make() -> "Screen":
        from .replay import Replay

        return Replay(console, study, point)

    console.go(make)
