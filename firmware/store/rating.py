"""What a rated game does to its player's rating and ladder."""

from ...engine import games, rating
from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .journal import Journal


def rate(entry: "dict[str, Any]", journal: "Journal", seat: int, places: "list[int]") -> None:
    ladder = games.part(journal.setup.game, "ladder")
    results = [
        (rating.of_level(ladder, level), (places[seat] <= places[other]) + (places[seat] < places[other]))
        for other, level in enumerate(journal.first_seats)
        if other != seat
    ]
    before, played = entry.get("rating", rating.FIRST_RATING), entry.get("rated", 0)
    entry["rating"] = rating.moved(ladder, before, played, results)
    entry["change"] = entry["rating"] - before
    entry["rated"] = played + 1
    if "rung" in journal.tags and all(halves == 2 for _, halves in results):
        entry["climbed"] = max(entry.get("climbed", 0), journal.tags["rung"] + 1)
