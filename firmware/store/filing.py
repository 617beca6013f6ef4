"""What becomes of a game that has ended: it is counted, and moved among the finished games.

A game has ended once its `.over` file exists. All that follows from that can be repeated safely, and
`settle` does repeat it after a power cut.
"""

from ...engine.native import const
from . import DAMAGED, files, results
from .journal import game_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from . import Store
    from .journal import Journal

_FINISHED_KEPT = const(10)


def settle(store: "Store", slot: str) -> None:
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
    retire(store, journal, reader.result)


def retire(store: "Store", journal: "Journal", result: bytes) -> None:
    """Count a game, clear its place, and move it among the finished games."""
    stem = journal.stem
    results.count(store, journal, result)
    files.remove(stem + ".save")
    files.remove(stem + ".tail")
    if journal.tags.get("abandoned"):
        files.remove(stem + ".over")
    else:
        archive(store.folder, stem + ".over", journal)


def archive(folder: str, path: str, journal: "Journal") -> None:
    """Move a file among the finished games, in place of the oldest or of itself before it was played on."""
    folder += "/finished/"
    files.make_folder(folder[:-1])
    earlier = [each for each in files.numbered(folder[:-1]) if each[1].endswith(".save")]
    others = [name for _, name in earlier if not name.endswith(journal.archive_name())]
    for _, name in earlier:
        if name not in others[1 - _FINISHED_KEPT :] and serial_in(folder + name) is not None:
            files.remove(folder + name)
    # Not one rename: if that fails between two folders, littlefs drops the file from both.
    files.copy(path, folder + "new", journal.length)
    number = earlier[-1][0] + 1 if earlier else 1
    files.rename(folder + "new", "%s%06d%s" % (folder, number, journal.archive_name()))
    files.remove(path)


def serial_in(path: str) -> "int | None":
    """Return a save's serial number: 0 if it is damaged, None if a newer version wrote it."""
    try:
        head = files.read_head(path, files.size(path))[0]
    except ValueError:
        return 0
    if head is None:
        return None
    return head["serial"] if isinstance(head.get("serial"), int) else 0
