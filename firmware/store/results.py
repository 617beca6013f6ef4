"""Sums up a game that has ended, and adds it to the console's record and to each of its players'."""

import struct

from ...engine.native import const
from ...engine.setup import FIRST_RIVAL, PERSON
from .. import players
from . import HELPED_ROW, RIVALS_ROW, statistics
from .journal import ESCAPE, RESULT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ...engine.game import Game
    from . import Store
    from .journal import Journal

_RESULT = const("<BBi")  # level, flags, score
_COUNTS = const(1)
_WON = const(2)
_SCORED = const(4)
_LOW_WINS = const(8)


def note_result(journal: "Journal", game: "Game") -> bytes:
    """End a journal with a finished game's result. A seat that was handed to the computer wins nothing."""
    seats = range(game.players)
    kept = [seat for seat in seats if game.setup.seats[seat] == journal.first_seats[seat] == PERSON]
    places = [game.place(seat) for seat in seats]
    scores = [game.score(seat) for seat in seats]
    journal.tags["final"] = [places, scores, kept]
    flags = score = 0
    if kept:
        best = min(kept, key=lambda seat: places[seat])
        score = scores[best]
        flags = _SCORED | _WON * (places[best] == 1) | _LOW_WINS * game.beats(0, 1)
    return _note(journal, flags, score)


def note_abandoned(journal: "Journal") -> bytes:
    """End a journal with a loss to every computer."""
    places = [2 if level == PERSON else 1 for level in journal.first_seats]
    journal.tags["final"] = [places, [0] * len(places), []]
    journal.tags["abandoned"] = 1
    journal.add_tag("abandoned")
    return _note(journal, 0, 0)


def count(store: "Store", journal: "Journal", result: bytes) -> "Iterator[None]":
    """Add a result to each record that lacks it. A record notes the game in the step that counts it."""
    level, flags, score = struct.unpack(_RESULT, result)
    if not flags & _COUNTS:
        return
    tags, game = journal.tags, journal.setup.game
    row = HELPED_ROW if tags.get("helped") else RIVALS_ROW if level >= FIRST_RIVAL else level
    yield None
    yield from statistics.found_first_player(store)
    known = [player.id for player in players.roster(store.settings)]
    seated = tags.get("players") or players.named_for_seats(store.settings)
    # A game that ended under format 1 knows only its best person's result, which is the first player's.
    places, scores, kept = tags.get("final") or (
        [1 if flags & _WON else 2],
        [score],
        [0] * bool(flags & _SCORED),
    )
    people = [seat for seat in range(len(places)) if journal.first_seats[seat] == PERSON or len(places) == 1]
    for seat in people:
        yield None
        record = statistics.Record(store, seated[seat]) if seated[seat] in known else None
        entry = record and record.entry_to_count(game, journal)
        if record and entry:
            own = flags & _LOW_WINS | (_SCORED | _WON * (places[seat] == 1) if seat in kept else 0)
            _add_to_row(entry, row, own, scores[seat], tags)
            if row != HELPED_ROW:
                beaten = [seated[other] for other in people if places[other] > places[seat]]
                yield None
                _add_standing(entry, journal, seat, places, beaten)
            if "rival" in tags:
                entry["turns"] = entry.get("turns", 0) + 1  # at the first seat
            yield from record.save()
    yield None
    record = statistics.Record(store, players.GUEST)
    entry = record.entry_to_count(game, journal)
    if entry:
        _add_to_row(entry, row, flags, score, tags)
        yield from record.save()


def _note(journal: "Journal", flags: int, score: int) -> bytes:
    counts = journal.counts and any(level == PERSON for level in journal.first_seats)
    result = struct.pack(_RESULT, max(journal.first_seats), flags | _COUNTS * counts, score)
    journal.add_tag("final")
    journal.steps.extend(bytes((ESCAPE, RESULT)) + result)
    journal.has_result = True
    return result


def _add_to_row(entry: "dict[str, Any]", row: int, flags: int, score: int, tags: "dict[str, Any]") -> None:
    played, won, best, streak, best_streak = entry["levels"].get(str(row), statistics.NOTHING_YET)
    if row != HELPED_ROW:
        is_better = best is None or (score < best if flags & _LOW_WINS else score > best)
        if flags & _SCORED and is_better and not tags.get("chosen-deal"):
            best = score
        streak = streak + 1 if flags & _WON else 0
    entry["levels"][str(row)] = [played + 1, won + bool(flags & _WON), best, streak, max(streak, best_streak)]


def _add_standing(
    entry: "dict[str, Any]", journal: "Journal", seat: int, places: "list[int]", beaten: "list[int]"
) -> None:
    """Move what only an unhelped game moves: the wins over other players, the rating and the ladder."""
    for other in beaten:
        if other != players.GUEST:
            wins = entry.setdefault("beat", {})
            wins[str(other)] = wins.get(str(other), 0) + 1
    if journal.tags.get("rated") and sum(level == PERSON for level in journal.first_seats) == 1 < len(places):
        from .rating import rate

        rate(entry, journal, seat, places)
