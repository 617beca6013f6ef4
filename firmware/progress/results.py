"""What a game's result does to the records: the console's, and each of its players'. Nothing here writes."""

from ...engine import games, rating
from ...engine.native import const
from ...engine.setup import PERSON
from ..players import GUEST
from . import is_rated, seated_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...engine.game import Game

    Record = dict[str, Any]  # of one game

# The rows of the statistics beyond those for people only and for each level.
RIVALS_ROW = const(5)
HELPED_ROW = const(6)
_NOTHING_YET = (0, 0, None, 0, 0)  # played, won, best score, streak, longest streak


def final_of(game: "Game", first_seats: bytes) -> "list[list[int]]":
    """Return the tag "final": the places, the scores, and the seats that a person played from end to end."""
    seats = range(game.players)
    kept = [seat for seat in seats if game.setup.seats[seat] == first_seats[seat] == PERSON]
    return [[game.place(seat) for seat in seats], [game.score(seat) for seat in seats], kept]


def given_up(first_seats: bytes) -> "list[list[int]]":
    """Likewise for a loss to every computer."""
    return [[2 if level == PERSON else 1 for level in first_seats], [0] * len(first_seats), []]


class Result:
    def __init__(self, game: str, first_seats: bytes, tags: "dict[str, Any]", low_wins: bool = False) -> None:
        self._game = game
        self._levels = first_seats
        self._tags = tags
        self._low_wins = low_wins
        self._places, self._scores, self._kept = tags["final"]
        self.seated = seated_in(tags)
        self.people = [seat for seat, level in enumerate(first_seats) if level == PERSON]

    def add_to_console(self, record: "Record") -> None:
        """The console is credited with what the best of its people did."""
        self._add_to_row(record, min(self._kept or self.people, key=lambda seat: self._places[seat]))

    def add_to_player(self, record: "Record", seat: int) -> None:
        tags = self._tags
        self._add_to_row(record, seat)
        if "rival" in tags:
            record["turns"] = record.get("turns", 0) + 1  # at the first seat
        if is_rated(tags):
            self._rate(record, seat)
        if self._places[seat] == 1 and not tags.get("helped"):
            for other in self.people:
                if self._places[other] > 1 and self.seated[other] != GUEST:
                    wins, loser = record.setdefault("beat", {}), str(self.seated[other])
                    wins[loser] = wins.get(loser, 0) + 1

    def _add_to_row(self, record: "Record", seat: int) -> None:
        """A seat that was handed to the computer wins nothing."""
        row = HELPED_ROW if self._tags.get("helped") else min(max(self._levels), RIVALS_ROW)
        played, won, best, streak, longest = record["levels"].get(str(row), _NOTHING_YET)
        is_win = seat in self._kept and self._places[seat] == 1
        if row != HELPED_ROW:
            score = self._scores[seat]
            is_better = best is None or (score < best if self._low_wins else score > best)
            if is_better and seat in self._kept and not self._tags.get("chosen-deal"):
                best = score
            streak = streak + 1 if is_win else 0
        record["levels"][str(row)] = [played + 1, won + is_win, best, streak, max(streak, longest)]

    def _rate(self, record: "Record", seat: int) -> None:
        ladder = games.part(self._game, "ladder")
        places = given_up(self._levels)[0] if self._tags.get("helped") else self._places
        results = [
            (rating.of_level(ladder, level), (places[seat] <= places[other]) + (places[seat] < places[other]))
            for other, level in enumerate(self._levels)
            if other != seat
        ]
        before, played = record.get("rating", rating.FIRST_RATING), record.get("rated", 0)
        record["rating"] = rating.moved(ladder, before, played, results)
        record["change"] = record["rating"] - before
        record["rated"] = played + 1
        if "rung" in self._tags and all(halves == 2 for _, halves in results):
            record["climbed"] = max(record.get("climbed", 0), self._tags["rung"] + 1)
