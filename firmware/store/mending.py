"""What is done about damage. Nothing is thrown away: it stays in the store, under a key of its own."""

from ...engine.native import const
from . import files
from .commit import Commit
from .frames import MAGIC, Frames, Newer
from .index import LOOSE, Index, is_blank, open_index, stored_index
from .journal import Journal
from .output import frame, to_json
from .paths import INDEXES, RECORD, TAIL, owner_of, page_number, page_path, past_key, save_paths
from .reading import save_in, stored_save
from .writing import head_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .index import Place
    from .reading import Save
    from .upgrade import OnDamage

_FACES = const(12)


def put_in_order(folder: str, on_damage: "OnDamage") -> None:
    """Convert a folder that is old, and mend its index."""
    from .upgrade import upgrade

    index = stored_index(folder)
    if index and index.source != INDEXES[0]:
        if files.size(folder + "/" + INDEXES[0]) > 0:  # a power cut can leave it empty
            on_damage("", INDEXES[0])
        Commit(index)  # which begins by making the copies alike
    upgrade(folder, on_damage)
    if not stored_index(folder) and not is_blank(folder):
        if any(name in INDEXES or page_number(name) for name in files.names(folder)):
            on_damage("", INDEXES[0])
        salvage(folder)


def put_aside(folder: str, key: str) -> None:
    commit = Commit(open_index(folder))
    commit.index.put_aside(key)
    list(commit.finish())


def cut_short(folder: str, slot: str, save: "Save", count: int) -> None:
    """Replace a damaged save by its first so many moves."""
    index = open_index(folder)
    commit = Commit(index)
    again = stored_save(index, slot)
    assert again
    journal = Journal(bytearray(16), save.setup, slot, save.tags)
    journal.first_seats, journal.serial, journal.counts = save.first_seats, save.serial, save.counts
    if save.seats != save.first_seats:
        journal.add_seats(save.seats)

    def parts(count: int) -> "Iterator[bytes]":
        data, chain = head_of(journal)
        yield data
        for run in again.runs():
            data, chain = frame(bytes(run[:count]).replace(b"\xff", b"\xff\xff"), chain)
            yield data
            count = max(0, count - len(run))
        yield frame(journal.steps(), chain)[0]

    index.put_aside(slot)
    commit.put_loose(slot, parts(count))
    list(commit.finish())


def salvage(folder: str) -> None:
    """Both copies of the index are lost, and the settings with them. List anew what the pages hold."""
    index = Index(folder)
    latest: "dict[str, tuple[tuple[int, int], Place]]" = {}
    for name in files.names(folder):
        page = page_number(name)
        if page and folder + "/" + name == page_path(folder, page):
            for key, age, place in _entries_in(folder, page):
                if key not in latest or latest[key][0] < age:
                    latest[key] = age, place
    ended = [age[0] for key, (age, _) in latest.items() if key[0].isdigit()]
    players = {1}
    for (number, _), key in sorted((latest[key][0], key) for key in latest):
        is_record = key.startswith(RECORD)
        if is_record or key[0].isdigit() or number not in ended:
            index.put(key, latest[key][1])
            players.add(owner_of(key) or 1)
            for count in ("commit",) if is_record else ("serial", "past"):
                index.counts[count] = number + 1
    roster = [[number, "", at % _FACES] for at, number in enumerate(sorted(players))]
    if len(roster) > 1:
        index.settings = to_json({"players": roster, "next-player": max(players) + 1})
    damaged = [(name, files.read(folder + "/" + name)) for name in INDEXES]
    commit = Commit(index)
    for name, content in damaged:
        if content:
            commit.put(index.aside_key(name), content)
    list(commit.finish())


def _entries_in(folder: str, page: int) -> "Iterator[tuple[str, tuple[int, int], Place]]":
    """Yield the key, the age and the place of each good entry. Some may have been replaced since."""
    path = page_path(folder, page)
    content = files.read(path)
    start = content.find(MAGIC)
    while start >= 0:
        try:
            frames = Frames(path, start, len(content) - start)
            head = frames.head()
            if "record" in head:
                yield head["key"], (head["commit"], 0), (page, start, frames.good)
            else:
                save = save_in(Frames(path, start, len(content) - start))
                assert save.frames
                is_loose = not start and files.size(page_path(folder, page, TAIL)) >= 0
                save.paths = save_paths(folder, page) if is_loose else None
                is_over = "final" in save.read_through().tags
                key = past_key(save.serial, save.setup.game) if is_over else head.get("slot", save.setup.game)
                length = LOOSE if is_loose else min(save.frames.good, LOOSE)
                yield key, (save.serial, save.count), (page, start, length)
        except (KeyError, Newer, ValueError):
            pass
        start = content.find(MAGIC, start + 1)
