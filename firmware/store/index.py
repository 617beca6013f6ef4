"""The index: the settings, and where each entry lies. What it does not list is not stored."""

import struct
from binascii import crc32

from ...engine.native import const
from . import files
from .frames import Frames, Newer, make_head
from .paths import ASIDE, INDEXES, PAGE, is_old, page_number, page_path

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator, Sequence

    Place = tuple[int, int, int]  # a page, a start and a length

LOOSE = const(0xFFFF)  # in place of a length: the entry has the page to itself, and may grow
_PLACE = const("<HHH")
_PLACE_BYTES = const(6)
_MOST_ASIDE = const(8)
_NINE = const(57)  # the last of the digits
_EROFS = const(30)


class Index:
    """It is read for each errand, so it stays much as it is stored: a string for each key is costly."""

    def __init__(self, folder: str) -> None:
        """Make an empty one."""
        self.folder = folder
        #: How many commits, games and past games there have been, and whatever else the head holds.
        self.counts = {"commit": 0, "serial": 0, "past": 0}
        self.settings = b"{}"
        self.source = ""  # the copy that was read
        self.is_converting = False  # so the copies still hold the settings of an older format
        self._keys = b" "  # each between spaces
        self._places = b""

    def read(self, name: str) -> bool:
        """Take the contents of one copy. Return False if it is missing, damaged or of an older format."""
        frames = Frames(self.folder + "/" + name)
        try:
            counts = frames.head()
            settings, keys, places = frames.payloads()
        except ValueError:
            return False
        are_counts = all(isinstance(counts.get(key), int) for key in self.counts)
        keys = b" " + keys + b" " if keys else b" "
        if are_counts and frames.is_whole() and len(places) == _PLACE_BYTES * (keys.count(b" ") - 1):
            self.counts, self.settings, self._keys, self._places = counts, settings, keys, places
            self.source = name
        return self.source == name

    def pieces(self) -> "Iterator[bytes | memoryview]":
        """Yield it as it is stored, copying nothing long."""
        head, chain = make_head(self.counts)
        yield head
        for payload in (self.settings, memoryview(self._keys)[1:-1], self._places):
            length = struct.pack("<H", len(payload))
            chain = crc32(payload, crc32(length, chain))
            yield length
            yield payload
            yield struct.pack("<I", chain)

    def count_up(self, name: str) -> int:
        self.counts[name] += 1
        return self.counts[name]

    def slots(self, games: "Sequence[str]" = (), player: int = 0) -> "list[str]":
        """Return the slots, the one played last first: all, or those of some games that a player may take."""
        wanted = [game.encode() for game in games]
        own = ("-%d" % player).encode()
        keys = [key for key in self._keys.split() if b"A" <= key < b"{"]
        if player:
            keys = [key for key in keys if key.endswith(own) or key[-1] > _NINE or b"-" not in key]
        return [key.decode() for key in keys if not wanted or key.partition(b"-")[0] in wanted]

    def past(self) -> "list[str]":
        """Return the past games, the oldest first."""
        return [key.decode() for key in sorted(key for key in self._keys.split() if b"0" <= key < b":")]

    def marked(self, mark: str) -> "list[str]":
        start = mark.encode()
        return [key.decode() for key in self._keys.split() if key.startswith(start)]

    def entries(self) -> "Iterator[tuple[bytes, Place]]":
        keys, start = self._keys, 1
        for at in range(len(self._places) // _PLACE_BYTES):
            end = keys.find(b" ", start)
            yield keys[start:end], self._place(at)
            start = end + 1

    def pages(self) -> "set[int]":
        places = self._places
        return {places[at] | places[at + 1] << 8 for at in range(0, len(places), _PLACE_BYTES)}

    def find(self, key: str) -> "Place | None":
        at = self._position(key)
        return self._place(at) if at >= 0 else None

    def frames(self, place: "Place", ending: str = PAGE) -> Frames:
        page, start, length = place
        return Frames(page_path(self.folder, page, ending), start, -1 if length == LOOSE else length)

    def put(self, key: str, place: "Place") -> None:
        """List an entry: where it was in the order, or else first."""
        at = self._position(key)
        if at < 0:
            self._keys = b" " + key.encode() + self._keys
            self._places = bytes(_PLACE_BYTES) + self._places
        self._splice(max(at, 0), struct.pack(_PLACE, *place))

    def drop(self, key: str) -> None:
        if (at := self._position(key)) >= 0:
            self._splice(at, b"")
            self._keys = self._keys.replace(b" " + key.encode() + b" ", b" ")

    def move(self, key: str, new_key: str) -> None:
        if place := self.find(key):
            self.drop(key)
            self.put(new_key, place)

    def aside_key(self, name: str) -> str:
        """Return a key for something damaged. Only the latest few are kept."""
        for key in self.marked(ASIDE)[_MOST_ASIDE - 1 :]:
            self.drop(key)
        return "%s%d-%s" % (ASIDE, self.counts["commit"], name)

    def put_aside(self, key: str) -> None:
        self.move(key, self.aside_key(key))

    def _position(self, key: str) -> int:
        start = self._keys.find(b" " + key.encode() + b" ")
        return self._keys.count(b" ", 0, start) if start >= 0 else -1

    def _place(self, at: int) -> "Place":
        page, start, length = struct.unpack_from(_PLACE, self._places, at * _PLACE_BYTES)
        return page, start, length

    def _splice(self, at: int, place: bytes) -> None:
        self._places = self._places[: at * _PLACE_BYTES] + place + self._places[(at + 1) * _PLACE_BYTES :]


def stored_index(folder: str) -> "Index | None":
    """Return the index, if there is a good one. Raise Newer if a later version wrote it."""
    index = Index(folder)
    return index if index.read(INDEXES[0]) or index.read(INDEXES[1]) else None


def open_index(folder: str) -> Index:
    """Return the index, which is empty at first. Raise OSError if the folder must be left alone."""
    try:
        index = stored_index(folder)
    except Newer:
        raise OSError(_EROFS)
    if not index and not is_blank(folder):  # power-on could not convert or mend it
        raise OSError(_EROFS)
    return index or Index(folder)


def is_blank(folder: str) -> bool:
    """On littlefs a new file is there, but empty, until it is closed."""
    ours = [name for name in files.names(folder) if name in INDEXES or page_number(name) or is_old(name)]
    return all(name in INDEXES and not files.size(folder + "/" + name) for name in ours)
