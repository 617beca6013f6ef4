"""The commits that play makes: a game opened, filed or removed, and settings or records changed."""

import json

from ...engine.native import const
from . import files
from .commit import Commit
from .frames import frame, make_head, to_json
from .index import open_index
from .paths import LEFT, game_of, page_path, past_key, record_key
from .records import put_record, read_record

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from . import Store
    from .index import Index, Place
    from .journal import Journal
    from .saves import Records

_PAST_KEPT = const(10)
_COPY_BYTES = const(1024)
_EIO = const(5)


def flush(store: "Store") -> "Iterator[None]":
    """Write the open game afresh if it needs that, and the settings whatever becomes of it."""
    journal, is_saved = store.saves.journal, True
    if journal and journal.is_due():
        try:
            yield from _write_game(store, journal)
        except OSError:
            is_saved = False
    if store.settings_due:
        index = open_index(store.folder)
        stored = index.settings
        put_settings(store, index)
        if json.loads(index.settings) == json.loads(stored):
            store.settings_due = False
        else:
            index.settings = stored
            yield from _finish(store, Commit(index))
    if is_saved:
        store.saving = True
    else:
        store.report_failure()


def file_game(store: "Store", journal: "Journal", records: "Records", keep: bool) -> "Iterator[None]":
    journal.append(store.folder)
    yield None
    if journal.is_due():
        yield from _write_game(store, journal)
    index = open_index(store.folder)
    commit = Commit(index)
    yield None
    game = journal.setup.game
    if journal.counts:
        counted = journal.tags.get("counted-by", ())  # by an older version, before the power failed
        _put_records(store, commit, game, {each: records[each] for each in records if each not in counted})
    key = past_key(index.count_up("past"), game) if keep else LEFT
    index.move(journal.key, key)
    _drop_oldest(index)
    yield from _finish(store, commit)
    journal.key, journal.page, journal.is_filed = key, 0, True


def remove_game(store: "Store", slot: str, records: "Records") -> None:
    commit = Commit(open_index(store.folder))
    _put_records(store, commit, game_of(slot), records)
    commit.index.drop(slot)
    list(_finish(store, commit))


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
        list(_finish(store, commit))


def put_settings(store: "Store", index: "Index") -> None:
    if not store.has_read_settings:  # the flash failed at power-on: defaults must not wipe what it holds
        for name, value in json.loads(index.settings).items():
            store.settings.setdefault(name, value)
        store.has_read_settings = True
    index.settings = to_json(store.settings)


def head_of(journal: "Journal") -> "tuple[bytes, int]":
    setup = journal.setup
    head = {
        "game": setup.game,
        "slot": journal.slot,
        "serial": journal.serial,
        "seats": list(journal.first_seats),
        "options": list(setup.options),
        "seed": setup.seed,
        "tags": journal.tags,
    }
    if setup.first >= 0:
        head["first"] = setup.first
    if setup.decks:
        head["decks"] = {str(pile): [deck.hex() for deck in decks] for pile, decks in setup.decks.items()}
    if not journal.counts:
        head["counts"] = False
    return make_head(head)


def _write_game(store: "Store", journal: "Journal") -> "Iterator[None]":
    """Give the open game a page of its own, to which its moves can be appended."""
    if journal.has_overflowed:
        raise OSError(_EIO)  # a game with a gap in it must not be written
    yield None
    index = open_index(store.folder)
    commit = Commit(index)
    yield None
    start, chain, source = b"", journal.chain, index.find(journal.key)
    if not journal.length:
        journal.serial = index.count_up("serial")
        start, chain = head_of(journal)
    steps = journal.steps()
    if steps:
        steps, chain = frame(steps, chain)
    page = commit.put_loose(journal.slot, _parts(store.folder, source, journal.length, start + steps))
    index.drop(LEFT)
    yield None
    commit.pack_loose(but=page)
    yield from _finish(store, commit)
    journal.key = journal.slot
    journal.rebase(page, journal.length + len(start) + len(steps), chain)


def _parts(folder: str, source: "Place | None", length: int, rest: bytes) -> "Iterator[bytes]":
    for at in range(0, length, _COPY_BYTES):
        count = min(_COPY_BYTES, length - at)
        part = files.read(page_path(folder, source[0]), source[1] + at, count) if source else b""
        if len(part) < count:
            raise OSError(_EIO)
        yield part
    yield rest


def _put_records(store: "Store", commit: Commit, game: str, records: "Records") -> None:
    for player, record in records.items():
        key = record_key(player, game)
        if key in store.documents.unread:
            raise OSError(_EIO)
        put_record(commit, key, record)


def _drop_oldest(index: "Index") -> None:
    """Take it from the game that has most, so that one game never empties another's list."""
    past = index.past()
    while len(past) > _PAST_KEPT:
        games = [game_of(key) for key in past]
        counts = [games.count(game) for game in games]
        index.drop(past.pop(counts.index(max(counts))))


def _finish(store: "Store", commit: Commit) -> "Iterator[None]":
    """The index is written in any case, so settings that are due go with it."""
    were_due, store.settings_due = store.settings_due, False
    try:
        if were_due:
            put_settings(store, commit.index)
        yield from commit.finish()
    except OSError:
        store.settings_due |= were_due
        raise
    if not store.saves.is_due():
        store.saving = True
