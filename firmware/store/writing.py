"""The rare writes: a new save, a mended one, and one that has ended. Each is made whole, then renamed."""

from ...engine.native import const
from . import files
from .journal import frame, write

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from . import Store
    from .journal import Journal


def put_first(store: "Store", slot: str) -> None:
    """Make a game the one that Continue offers."""
    unchanged = store.playing[:1] == [slot]
    store.playing = [slot] + [other for other in store.playing if other != slot]
    if not unchanged:
        names = files.names(store.folder + "/playing")  # a game that was never saved is gone now
        store.playing[1:] = [other for other in store.playing[1:] if other + ".save" in names]
        files.make_folder(store.folder + "/playing")
        write(store.folder + "/playing/order", "wb", " ".join(store.playing).encode(), False)


def save(store: "Store", journal: "Journal", over: bool) -> "Generator[None, None, bool]":
    """Write a game's save afresh, or archive the game if it is over. Return whether all is saved."""
    slot = journal.slot
    if slot in store.locked or journal.overflowed:
        return False
    journal.sound = False
    journal.is_over = over
    yield None
    if not over:
        put_first(store, slot)
        yield None
    if over or journal.archive_due or files.size(journal.stem + ".over") >= 0:
        from .filing import file_ended_games  # which a new game can do without

        yield from file_ended_games(store, journal)
    if not over:
        yield from rewrite(store, journal, ".save")
        files.remove(journal.stem + ".tail")
    journal.sound = True
    return True


def rewrite(store: "Store", journal: "Journal", ending: str) -> "Iterator[None]":
    """Put the whole game in one file."""
    if not journal.length and not journal.serial:
        journal.serial = yield from _next_serial(store)
    files.make_folder(store.folder + "/playing")
    if journal.damaged:
        for damaged in (journal.stem + ".save", journal.stem + ".tail"):
            if files.size(damaged) >= 0:
                files.put_aside(store.folder, damaged, keep=True)
        journal.damaged = False
    new = journal.stem + ".new"
    length, chain = journal.length, journal.chain
    data = b""
    if length:
        files.copy(files.locate(store.folder, journal), new, length)
    else:
        data, chain = head_of(journal)
    if journal.steps:
        steps, chain = frame(journal.steps, chain)
        data += steps
    yield None
    write(new, "ab" if length else "wb", data)
    yield None
    files.rename(new, journal.stem + ending)
    journal.rebase(length + len(data), chain)


def head_of(journal: "Journal") -> "tuple[bytes, int]":
    setup = journal.setup
    return files.make_head(
        {
            "game": setup.game,
            "slot": journal.slot,
            "tags": journal.tags,
            "serial": journal.serial,
            "counts": journal.counts,
            "seats": list(journal.first_seats),
            "options": list(setup.options),
            "seed": setup.seed,
            "first": setup.first,
            "decks": {str(pile): [deck.hex() for deck in decks] for pile, decks in setup.decks.items()},
        }
    )


def _next_serial(store: "Store") -> "Generator[None, None, int]":
    from .statistics import highest_serial

    yield None
    serials = [highest_serial(store)]
    yield None
    for _, name in files.numbered(store.folder + "/finished"):
        digits = name[:-5].rpartition("-")[2]
        serials.append(int(digits) if files.is_number(digits) else 0)
    for slot in files.slots(store.folder, ".save"):
        serials.append(files.serial_in(store.folder + "/playing/" + slot + ".save") or 0)
        yield None
    return max(serials) + 1
