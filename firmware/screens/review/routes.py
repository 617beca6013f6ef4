"""The ways between the graph and the table. Each unloads the other's code: the judge's, or the table's."""

from ....engine.native import const
from ...routes import route

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from ...referee import Referee
    from ...screen import Screen
    from ...store.reading import Played
    from .study import Study, TurningPoint


def to_review_of(console: "Console", referee: "Referee") -> None:
    journal = console.store.saves.journal
    if journal and console.store.saves.history is referee.history:  # its save knows where seats changed hands
        _to_saved_game(console, referee.setup.game, journal.key)
    else:
        played = referee.setup, referee.tags, bytes(referee.moves()), [(0, referee.first_seats)]
        to_played_game(console, played, is_kept=False)


@route
def to_played_game(console: "Console", played: "Played", is_kept: bool) -> "Screen":
    return _first_overview(console, played, is_kept)


@route
def _to_saved_game(console: "Console", game: str, key: str) -> "Screen":
    played = console.store.saves.read(key)
    if played:
        return _first_overview(console, played, is_kept=False)
    from ..home.game_menu import GameMenu
    from ..widgets.card import Card

    console.open(GameMenu(console, game))
    return Card(console, console.canvas.say("review.unreadable").copy())


@route
def to_overview(console: "Console", study: "Study") -> "Screen":
    from .overview import Overview

    return Overview(console, study)


@route
def to_replay(console: "Console", study: "Study", point: "TurningPoint | None" = None) -> "Screen":
    from .replay import Replay

    return Replay(console, study, point).stage


def _first_overview(console: "Console", played: "Played", is_kept: bool) -> "Screen":
    from .overview import Overview
    from .study import Study

    return Overview(console, Study(played, is_kept))
