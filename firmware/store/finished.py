"""Reads finished games back, for a review. Nothing here writes."""

from ...engine.native import const
from . import files
from .reading import Reader, open_save

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...engine.setup import Setup
    from . import Store
    from .journal import Journal

    # A set-up, tags, moves, and who played from the deal and after each change of seats.
    Played = tuple[Setup, dict[str, Any], bytes, list[tuple[int, bytes]]]

_MOST_MOVES = const(8000)  # as they are all held in memory


def names(store: "Store", game: str) -> "list[str]":
    """Return the files of one game's kept games, the latest first."""
    kept = reversed(files.numbered(store.folder + "/finished"))
    return [name for _, name in kept if name.endswith(".save") and name.split("-")[1] == game]


def describe(store: "Store", name: str) -> "tuple[Setup, dict[str, Any]] | None":
    """Return a kept game's set-up and tags, unless it is damaged or a newer version wrote it."""
    journal, path = _open(store, name)
    if not journal:
        return None
    for _ in Reader(journal, path).runs():
        pass
    return journal.setup, journal.tags


def read(store: "Store", name: str) -> "Played | None":
    """Return a kept game, unless it cannot be read or is too long."""
    return _played(*_open(store, name))


def read_journal(store: "Store", journal: "Journal") -> "Played | None":
    """Likewise for a game that was open until now, whether the flash has taken it or not."""
    return _played(journal, files.locate(store.folder, journal))


def _open(store: "Store", name: str) -> "tuple[Journal | None, str]":
    path = store.folder + "/finished/" + name
    try:
        journal = open_save(store.folder, path)
    except ValueError:
        journal = None
    return (journal if journal and not journal.damaged else None), path


def _played(journal: "Journal | None", path: str) -> "Played | None":
    if not journal:
        return None
    reader = Reader(journal, path)
    moves = b""
    try:
        for run in reader.runs():
            moves += run
            if len(moves) > _MOST_MOVES:
                return None
    except ValueError:
        return None
    journal.setup.seats[:] = journal.first_seats
    return journal.setup, journal.tags, moves, [(0, journal.first_seats)] + reader.seatings
