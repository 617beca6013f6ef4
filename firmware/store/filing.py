"""What becomes of a game that has ended: it is counted, and moved among the finished games.

A game has ended once its `.over` file exists. All that follows from that can be repeated safely, and
`settle` does repeat it after a power cut.
"""

from ...engine.native import const
from . import DAMAGED, files
from .journal import game_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from . import Store
    from .journal import Journal

_FINISHED_KEPT = const(10)


def file_ended_games(store: "Store", journal: "Journal") -> "Iterator[None]":
    """Retire an earlier game that is still in this one's place, and this one too if it has ended."""
    from .writing import rewrite

    result = b""
    if journal.is_over:
        if store.history and not journal.has_result:
            yield None
            from .results import note_result

            result = note_result(journal, store.history.game)
        journal.archive_due = True
        store.playing = [other for other in store.playing if other != journal.slot]
    yield None
    yield from settle(store, journal.slot)
    if journal.archive_due:
        yield from rewrite(store, journal, ".over")
        journal.archive_due = False
        # Having the result spares loading the reader.
        yield from retire(store, journal, result) if result else settle(store, journal.slot)


def settle(store: "Store", slot: str) -> "Iterator[None]":
    """Retire a game that has ended, if its file is still in its place."""
    stem = store.folder + "/playing/" + slot
    if files.size(stem + ".over") < 0:
        return
    from .reading import Reader, open_save  # which a new game can do without

    try:
        journal = open_save(store.folder, stem + ".over")
        if not journal:
            store.lock(slot)
            return
        reader = Reader(journal, stem + ".over")
        for _ in reader.runs():
            pass
        if journal.damaged or not reader.result or journal.slot != slot:
            raise ValueError("damaged")
    except ValueError:
        store.notify(DAMAGED, game_of(slot))
        files.put_aside(store.folder, stem + ".over")
        return
    yield from retire(store, journal, reader.result)


def retire(store: "Store", journal: "Journal", result: bytes) -> "Iterator[None]":
    """Count a game, clear its place, and move it among the finished games."""
    from .results import count

    stem = journal.stem
    yield from count(store, journal, result)
    for ending in (".save", ".tail"):
        yield None
        files.remove(stem + ending)
    yield None
    if not journal.tags.get("abandoned"):
        yield from _archive(store.folder, stem + ".over", journal)
    files.remove(stem + ".over")


def _archive(folder: str, path: str, journal: "Journal") -> "Iterator[None]":
    """Copy a file among the finished games, in place of the oldest or of itself before it was played on."""
    folder += "/finished/"
    files.make_folder(folder[:-1])
    earlier = [each for each in files.numbered(folder[:-1]) if each[1].endswith(".save")]
    others = [name for _, name in earlier if not name.endswith(journal.archive_name())]
    for _, name in earlier:
        if name not in others[1 - _FINISHED_KEPT :] and files.serial_in(folder + name) is not None:
            yield None
            files.remove(folder + name)
    yield None
    # Not one rename: if that fails between two folders, littlefs drops the file from both.
    files.copy(path, folder + "new", journal.length)
    yield None
    number = earlier[-1][0] + 1 if earlier else 1
    files.rename(folder + "new", "%s%06d%s" % (folder, number, journal.archive_name()))
    yield None
