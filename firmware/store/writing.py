"""The commits of a flush: the open game gets its page, and the settings are written."""

import json

from ...engine.native import const
from . import files
from .commit import Commit
from .frames import make_head
from .index import open_index
from .output import frame, to_json
from .paths import LEFT, page_path, save_paths

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from . import Store
    from .index import Index, Place
    from .journal import Journal

EIO = const(5)


def flush(store: "Store") -> "Iterator[None]":
    """Write the open game afresh if it needs that, and the settings whatever becomes of it."""
    journal, is_saved = store.saves.journal, True
    if journal and journal.is_due():
        try:
            yield from write_game(store, journal)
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
            yield from finish(store, Commit(index))
    if is_saved:
        store.saving = True
    else:
        store.report_failure()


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


def write_game(store: "Store", journal: "Journal") -> "Iterator[None]":
    """Give the open game a page of its own, to which its moves can be appended."""
    if journal.has_overflowed:
        raise OSError(EIO)  # a game with a gap in it must not be written
    yield None
    index = open_index(store.folder)
    yield None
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
    yield from finish(store, commit)
    journal.key = journal.slot
    journal.rebase(save_paths(store.folder, page), journal.length + len(start) + len(steps), chain)


def _parts(folder: str, source: "Place | None", length: int, rest: bytes) -> "Iterator[bytes]":
    if source:
        for chunk in files.chunks(page_path(folder, source[0]), source[1], length):
            length -= len(chunk)
            yield chunk
    if length:
        raise OSError(EIO)
    yield rest


def finish(store: "Store", commit: Commit) -> "Iterator[None]":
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
