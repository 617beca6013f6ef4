"""Changes the store in one step, whatever the change is.

New entries go to new pages, which mean nothing until the index lists them. Writing the index's first copy is
the step. Only then are the pages that it no longer lists removed.
"""

from ...engine.native import const
from . import files
from .frames import is_good_head
from .index import LOOSE, Index
from .output import write
from .paths import INDEXES, PAGE, RECORD, TAIL, TWIN, page_number, page_path
from .tails import folded

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from .index import Place

    # An entry on its way to a new page: its length, its key, and its bytes or where they lie now.
    Parcel = tuple[int, str, bytes | Place]

PAGE_BYTES = const(4096)  # one block of littlefs
_TAIL_ROOM = const(256)
_MOST_HELD = const(12_000)
# How many of the emptiest pages one commit may pack anew. More would pack tighter, but need room meanwhile.
_GATHERED_OF_GAMES = const(4)
_GATHERED_OF_RECORDS = const(2)


class Commit:
    """Make one, then change `index` and `put` entries, then run `finish`."""

    def __init__(self, index: "Index") -> None:
        self.index = index
        self._folder = index.folder
        self._games: "list[Parcel]" = []
        self._records: "list[Parcel]" = []
        files.make_folder(self._folder)
        self._match_copies()
        self._before = self._sweep(set())
        self._taken = set(self._before)

    def put(self, key: str, data: bytes) -> None:
        """Add or replace an entry."""
        if len(data) >= LOOSE:
            self.put_loose(key, (data,))
            return
        self.index.put(key, (0, 0, 0))  # which holds its place in the order, and lets go of the old bytes
        (self._records if key.startswith(RECORD) else self._games).append((len(data), key, data))

    def put_loose(self, key: str, parts: "Iterable[bytes]") -> int:
        """Give an entry a page of its own, and put it first. Return that page."""
        page = self._new_page()
        write(page_path(self._folder, page), parts)
        self.index.drop(key)
        self.index.put(key, (page, 0, LOOSE))
        return page

    def pack_loose(self, but: int) -> None:
        """Have the games that were open before share pages with the rest, if they are small enough."""
        loose = [(key, page) for key, (page, _, length) in self.index.entries() if length == LOOSE]
        for key, page in loose:
            path = page_path(self._folder, page)
            if page != but and files.size(path) <= PAGE_BYTES - _TAIL_ROOM:
                self.put(key.decode(), folded(files.read(path), page_path(self._folder, page, TAIL)))

    def spill(self) -> None:
        """Write what has been `put` so far, if it is more than should be held in memory."""
        if sum(parcel[0] for parcel in self._games + self._records) > _MOST_HELD:
            list(self._write_pages())
            self._sweep(self._before)

    def finish(self) -> "Iterator[None]":
        """Do the rest, an erase or so at a step. If this raises OSError, nothing has changed."""
        yield from self._write_pages()
        yield None
        self.index.count_up("commit")
        first, second = [self._folder + "/" + name for name in INDEXES]
        try:
            write(first, self.index.pieces())
        except OSError:
            stored = Index(self._folder)  # flash can report the failure of a write that it has made
            if not stored.read(INDEXES[0]) or stored.counts != self.index.counts:
                raise
        try:
            yield None
            write(second, self.index.pieces())
            yield None
            self._sweep(set())
        except OSError:
            pass  # the next commit begins with both

    def _match_copies(self) -> None:
        """Make both copies of the index good and alike, so that either can stand in for the other."""
        index = self.index
        if index.is_converting:
            return
        good = self._folder + "/" + index.source
        for name in INDEXES:
            path = self._folder + "/" + name
            if not index.source:
                write(path, index.pieces())
            elif path != good and not files.are_alike(good, path):
                write(path, files.chunks(good, 0, files.size(good)))

    def _sweep(self, spared: "set[int]") -> "set[int]":
        """Remove the pages that the index does not list. Return those that it does."""
        listed = self.index.pages()
        for name in files.names(self._folder):
            page = page_number(name)
            if page and page not in listed and page not in spared:
                files.remove(self._folder + "/" + name)
        return listed

    def _new_page(self) -> int:
        page = 1
        while page in self._taken:
            page += 1
        self._taken.add(page)
        return page

    def _write_pages(self) -> "Iterator[None]":
        for parcels, are_records in ((self._games, False), (self._records, True)):
            parcels[:] = [parcel for parcel in parcels if self.index.find(parcel[1])]  # not dropped since
            if parcels:
                yield None
                for page in self._plan(parcels, are_records):
                    yield from self._write_page(page, (PAGE, TWIN) if are_records else (PAGE,))
                parcels.clear()

    def _plan(self, parcels: "list[Parcel]", are_records: bool) -> "list[list[Parcel]]":
        """Share out new entries among new pages, with all that is left in as many old ones as saves most."""
        mark = RECORD.encode()
        used: "dict[int, int]" = {}
        for key, (page, _, length) in self.index.entries():
            if page and length != LOOSE and key.startswith(mark) == are_records:
                used[page] = used.get(page, 0) + length
        most = _GATHERED_OF_RECORDS if are_records else _GATHERED_OF_GAMES
        emptiest = [page for _, page in sorted((length, page) for page, length in used.items())[:most]]
        left = [(key, place) for key, place in self.index.entries() if place[0] in emptiest]
        best = _shared_out(parcels)
        least_growth = len(best)
        for gathered, page in enumerate(emptiest):
            parcels = parcels + [(place[2], key.decode(), place) for key, place in left if place[0] == page]
            pages = _shared_out(parcels)
            growth = len(pages) - gathered - 1
            if growth < least_growth:
                best, least_growth = pages, growth
        return best

    def _write_page(self, parcels: "list[Parcel]", endings: "tuple[str, ...]") -> "Iterator[None]":
        page = self._new_page()
        parts = []
        for parcel in parcels:
            yield None
            parts.append(self._bytes_of(parcel))
        for ending in endings:
            yield None
            write(page_path(self._folder, page, ending), parts)
        yield None
        start = 0
        for length, key, _ in parcels:
            self.index.put(key, (page, start, length))
            start += length

    def _bytes_of(self, parcel: "Parcel") -> bytes:
        length, key, place = parcel
        if isinstance(place, bytes):
            return place
        data = files.read(page_path(self._folder, place[0]), place[1], length)
        if key.startswith(RECORD) and not is_good_head(data):
            data = files.read(page_path(self._folder, place[0], TWIN), place[1], length)
        return data + bytes(length - len(data))  # what is missing stays damaged


def _shared_out(parcels: "list[Parcel]") -> "list[list[Parcel]]":
    """Put each, the longest first, in the first page with room."""
    pages: "list[list[Parcel]]" = []
    rooms: "list[int]" = []
    for parcel in sorted(parcels, reverse=True):
        at = 0
        while at < len(rooms) and rooms[at] < parcel[0]:
            at += 1
        if at == len(rooms):
            pages.append([])
            rooms.append(PAGE_BYTES)
        pages[at].append(parcel)
        rooms[at] -= parcel[0]
    return pages
