"""Whose a game is, and what it does to their record: statistics, rating, ladder and medals.

A player has slots of their own, `GAME-PURPOSE-PLAYER`, which nobody else's start can touch. The slot with
the game's bare name is the shared table, for games of several people or of none.
"""

from ...engine.native import const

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
    """Only ladder and even matches are. Saves of format 2 have the tag on free games too."""
    return bool(tags.get("rated")) and "rival" in tags
