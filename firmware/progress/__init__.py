"""Whose a game is, and what it does to their record: statistics, rating, ladder and medals.

A player has slots of their own, `GAME-PURPOSE-PLAYER`, which nobody else's start can touch. The slot with
the game's bare name is the shared table, for games of several people or of none.
"""

from ...engine.native import const
from ...engine.rating import SHOWN_AFTER
from ..players import FIRST_PLAYER, GUEST

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# The purposes of a player's own slots.
SOLO = "solo"
LADDER = "ladder"
EVEN = "even"
RETRY = "retry"


def slot_of(game: str, purpose: str, player: int) -> str:
    return "%s-%s-%d" % (game, purpose, player)


def is_rated(tags: "dict[str, Any]") -> bool:
    """Only ladder and even matches are, up to their first end. Format 2 tagged free games too."""
    return bool(tags.get("rated")) and "rival" in tags and not tags.get("played-on")


def is_at_stake(tags: "dict[str, Any]") -> bool:
    """Tell whether giving up a game would count as losing it."""
    return is_rated(tags) and "final" not in tags and bool(tags.get("begun") or tags.get("helped"))


def purpose_of(slot: str) -> str:
    """Return "" for the shared table."""
    return (slot + "-").split("-")[1]


def seated_in(tags: "dict[str, Any]") -> "list[int]":
    """Return a player's number for each seat. A game from a record names none, and is the first player's."""
    seated: "list[int]" = tags.get("players") or [FIRST_PLAYER] + [GUEST] * 5
    return seated


def shown_rating(record: "dict[str, Any]") -> int:
    """Return a player's rating, or 0 while it is still finding their strength."""
    rating: int = record.get("rating", 0)
    return rating if record.get("rated", 0) >= SHOWN_AFTER else 0
