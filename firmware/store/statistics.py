"""Games played and won, by game and level."""

import struct

from ...engine.native import const
from ...engine.setup import EXPERT, PERSON
from . import NEWER, documents

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...engine.game import Game
    from . import Store
    from .journal import Journal

_NAME = const("statistics")
_RESULT = const("<BBi")  # level, flags, score
_COUNTS = const(1)
_WON = const(2)
_SCORED = const(4)
_LOW_WINS = const(8)
_NOTHING_YET = (0, 0, None, 0, 0)


def result_of(game: "Game", journal: "Journal") -> bytes:
    """Sum up a finished game. A seat that was handed to the computer wins nothing for its person."""
    first_seats = journal.first_seats
    people = [seat for seat, now in enumerate(game.setup.seats) if now == first_seats[seat] == PERSON]
    flags = _COUNTS if journal.counts and any(level == PERSON for level in first_seats) else 0
    score = 0
    if people:
        best = min(people, key=game.place)
        score = game.score(best)
        flags |= _SCORED | _WON * (game.winners() >> best & 1) | _LOW_WINS * game.beats(0, 1)
    return struct.pack(_RESULT, max(first_seats), flags, score)


def count(store: "Store", journal: "Journal", result: bytes) -> None:
    """Add a result, unless it is in already: its serial number is written in the same step."""
    game, serial = journal.setup.game, journal.serial
    level, flags, score = struct.unpack(_RESULT, result)
    document = _load(store, to_change=True)
    if document is None or not flags & _COUNTS:
        return
    entry = document.setdefault(game, {"counted": 0, "levels": {}})
    if entry["counted"] == serial:
        return
    played, won, best, streak, best_streak = entry["levels"].get(str(level), _NOTHING_YET)
    if flags & _SCORED and (best is None or (score < best if flags & _LOW_WINS else score > best)):
        best = score
    streak = streak + 1 if flags & _WON else 0
    entry["levels"][str(level)] = [played + 1, won + (streak > 0), best, streak, max(streak, best_streak)]
    entry["counted"] = serial
    documents.save(store, _NAME, document)


def highest_serial(store: "Store") -> int:
    return max([0] + [entry["counted"] for entry in (_load(store) or {}).values()])


def of_game(store: "Store", game: str) -> "list[tuple[Any, ...]]":
    document = _load(store)
    if document is None:
        store.notify(NEWER)
    levels = document[game]["levels"] if document and game in document else {}
    return [tuple(levels.get(str(level), _NOTHING_YET)) for level in range(EXPERT + 1)]


def reset(store: "Store") -> None:
    document = _load(store, to_change=True)
    if document is None:
        store.notify(NEWER)
    elif document:
        for entry in document.values():
            entry["levels"] = {}
        documents.save(store, _NAME, document)


def _load(store: "Store", to_change: bool = False) -> "dict[str, Any] | None":
    return documents.load(store, _NAME, _is_valid, to_change)


def _is_valid(document: "dict[str, Any]") -> bool:
    try:
        for entry in document.values():
            numbers = [entry["counted"]]
            for played, won, best, streak, best_streak in entry["levels"].values():
                numbers += [played, won, best or 0, streak, best_streak]
            if not all(isinstance(number, int) for number in numbers):
                return False
    except (AttributeError, KeyError, TypeError, ValueError):
        return False
    return True
