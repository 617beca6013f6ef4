"""The commits that change records: by themselves, or as a game leaves its slot."""

from ...engine.native import const
from .commit import Commit
from .index import open_index
from .paths import LEFT, game_of, past_key, record_key
from .records import put_record, read_record
from .writing import EIO, finish, write_game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from . import Store
    from .index import Index
    from .journal import Journal
    from .saves import Records

_PAST_KEPT = const(10)


def file_game(store: "Store", journal: "Journal", records: "Records", keep: bool) -> "Iterator[None]":
    journal.append()
    yield None
    if journal.is_due():
        yield from write_game(store, journal)
    index = open_index(store.folder)
    yield None
    commit = Commit(index)
    yield None
    game = journal.setup.game
    if journal.counts:
        counted = journal.tags.get("counted-by", ())  # by an older version, before the power failed
        _put_records(store, commit, game, {each: records[each] for each in records if each not in counted})
    yield None
    key = past_key(index.count_up("past"), game) if keep else LEFT
    index.move(journal.key, key)
    _drop_oldest(index)
    yield from finish(store, commit)
    journal.key, journal.paths, journal.is_filed = key, None, True


def remove_game(store: "Store", slot: str, records: "Records") -> None:
    commit = Commit(open_index(store.folder))
    _put_records(store, commit, game_of(slot), records)
    commit.index.drop(slot)
    list(finish(store, commit))


def change_records(store: "Store", changes: "dict[tuple[int, str], dict[str, Any]]") -> None:
    index = open_index(store.folder)
    commit = None
    for (player, game), change in changes.items():
        stored = read_record(index, record_key(player, game))[0] or {"levels": {}}
        if any(stored.get(name) != change[name] for name in change):
            stored.update(change)
            commit = commit or Commit(index)
            _put_records(store, commit, game, {player: stored})
    if commit:
        list(finish(store, commit))


def _put_records(store: "Store", commit: Commit, game: str, records: "Records") -> None:
    for player, record in records.items():
        key = record_key(player, game)
        if key in store.unread:
            raise OSError(EIO)
        put_record(commit, key, record)


def _drop_oldest(index: "Index") -> None:
    """Take it from the game that has most, so that one game never empties another's list."""
    past = index.past()
    while len(past) > _PAST_KEPT:
        games = [game_of(key) for key in past]
        counts = [games.count(game) for game in games]
        index.drop(past.pop(counts.index(max(counts))))
