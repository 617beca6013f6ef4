"""The records: one of all games played on the console, and one for each player. Each has an entry a game."""

from ...engine.native import const
from ..players import FIRST_PLAYER, GUEST, roster
from . import NEWER, documents, files
from .checks import is_sound_record

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from . import Store
    from .journal import Journal

NOTHING_YET = (0, 0, None, 0, 0)
_COUNTED = const("counted")


class Record:
    def __init__(self, store: "Store", player: int, to_change: bool = True) -> None:
        """Read a player's record, or for GUEST the whole console's."""
        self._store = store
        self._name = _name_of(player)
        #: None if a newer version wrote it.
        self.games = documents.load(store, self._name, is_sound_record, to_change)
        if self.games == {} and player == FIRST_PLAYER and not _exists(store, player):
            self.games = Record(store, GUEST, to_change).games  # see `found_first_player`

    def entry(self, game: str) -> "dict[str, Any]":
        games = {} if self.games is None else self.games
        entry: "dict[str, Any]" = games.setdefault(game, {_COUNTED: 0, "levels": {}})
        return entry

    def entry_to_count(self, game: str, journal: "Journal") -> "dict[str, Any] | None":
        """Return a game's entry, marked as having counted this journal; or None if it has already."""
        entry = self.entry(game)
        key = _COUNTED + journal.slot[len(game) :]
        if entry.get(key) == journal.serial:
            return None
        entry[key] = journal.serial
        return entry

    def save(self) -> "Iterator[None]":
        if self.games is not None:
            yield from documents.save(self._store, self._name, self.games)


def found_first_player(store: "Store") -> "Iterator[None]":
    """Give the first player a record of their own, before the console's changes.

    Format 1 had only the console's. Until this is done, that is read as the first player's too.
    """
    if not _exists(store, FIRST_PLAYER) and roster(store.settings)[0].id == FIRST_PLAYER:
        yield None
        yield from Record(store, FIRST_PLAYER).save()


def highest_serial(store: "Store") -> int:
    """The console's record is the last to count a game, and the game's file stays until it has."""
    entries = (Record(store, GUEST, False).games or {}).values()
    return max([0] + [entry[key] for entry in entries for key in entry if key.startswith(_COUNTED)])


def read(store: "Store", player: int, game: str) -> "dict[str, Any]":
    record = Record(store, player, False)
    if record.games is None:
        store.notify(NEWER)
    return record.entry(game)


def keep(store: "Store", player: int, game: str, name: str, value: object) -> None:
    record = Record(store, player)
    if record.entry(game).get(name) != value:
        record.entry(game)[name] = value
        list(record.save())


def reset(store: "Store", player: int) -> None:
    """Erase the counts of games. Ratings, ladders, medals and puzzles stay."""
    list(found_first_player(store))
    record = Record(store, player)
    if record.games is None:
        store.notify(NEWER)
    elif record.games:
        for entry in record.games.values():
            entry["levels"] = {}
        list(record.save())


def forget(store: "Store", player: int) -> None:
    """Remove a player's record and the games that only they could continue."""
    for slot in files.slots(store.folder, ".save"):
        if slot.endswith("-%d" % player):
            store.playing = [other for other in store.playing if other != slot]
            for ending in (".save", ".tail"):
                files.remove(store.folder + "/playing/" + slot + ending)
    for ending in documents.TWINS:
        files.remove(store.folder + "/" + _name_of(player) + ending)


def _name_of(player: int) -> str:
    return "player-%d" % player if player else "statistics"


def _exists(store: "Store", player: int) -> bool:
    return any(files.size(store.folder + "/" + _name_of(player) + end) >= 0 for end in documents.TWINS)
