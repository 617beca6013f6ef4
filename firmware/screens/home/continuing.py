"""The games that the current player can continue: their own, and those at the shared table."""

from ....engine.native import const
from ... import players
from ...progress import seated_in
from ...store.paths import owner_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


def slots_to_continue(console: "Console", game: str = "") -> "list[str]":
    """The one played last comes first."""
    return console.store.saves.in_progress(game, players.current(console))


def players_of(console: "Console", slot: str) -> "list[int]":
    if owner_of(slot):
        return [owner_of(slot)]
    return players.among(console, seated_in({"players": console.store.saves.players_in(slot)}))
