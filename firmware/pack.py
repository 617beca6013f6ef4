"""Reads words, fonts, art and rows from the one file that the build makes of them for a panel.

The file opens with a line of JSON that says where each section is, counted from the end of that line, and the
`most` bytes in a page of an index, in a phrase and in each font. A section is its items and then an index,
and only the indexes in use are in memory. An index opens with where the items start (32 bits), the unit of
their offsets, which lets a section outgrow 64 KB, and its page (16 bits each). The rest is a tree of the
names, so a look-up is exact. A branch is its size (16 bits), some letters, and then either

    FORK and further branches, in the order of their first letters and closed by a size of 0 and LAST; or
    a zero, as the name ends here, a first number, and the offset of that item and each next (16 bits each).

The console's words are many, so their index has PAGES, by the sum of a name's first two bytes. One is in
memory. They are listed in the index's place: a zero, then where each starts (32 bits each).

Phrases are stored as codes, each of which stands for a byte or for two other codes. A language has one table
of them, with two bytes a code: the two codes, or ESCAPE and the byte.
"""

import json
import struct
from array import array

from ..engine.native import const, micropython, ptr8, ptr32

PACKS = ("pack.bin", "tiny.bin")
TINY_WIDTH = const(240)  # a narrower panel has the second, with smaller art and fonts
CHUNK = const(384)
PAGES = const(32)  # counted from 1, as 0 is an index that is whole
WORDS = const(0)
ART = const(2)
FORK = const(254)  # neither is a byte of UTF-8
LAST = const(255)
ESCAPE = const(0)  # the code before a byte that is too rare for a code of its own
END = const(1)
# No key in a words.txt or an art.txt has a space in it.
CODE_TABLE = "code table"
ROWS = " rows"
_PAGED = const(1)  # of the four indexes in use
_CONSOLES_ART = const(3)
_NO_INDEX = bytes(10) + bytes((LAST, 0))


@micropython.viper
def locate(at: int, letter: int, indexes: object, kind: int, name: object, number: int) -> int:
    """Return where an item starts, or 0, or minus the page that is needed to tell.

    `at` and `letter` are only there to be given registers.
    """
    letters = ptr8(name)  # a zero follows them
    for section in range(kind, kind + 2):
        index = indexes[section]  # type: ignore[index]
        tree = ptr8(index)
        page = (letters[0] + letters[1] & PAGES - 1) + 1 if letters[0] else 1
        if tree[6] and tree[6] != page:
            return 0 - page
        at = 8
        matched = 0
        while True:
            letter = letters[matched]
            while tree[at + 2] < letter:
                at += tree[at] | tree[at + 1] << 8
            after = at + (tree[at] | tree[at + 1] << 8)
            at += 2
            reached = matched
            while letter and tree[at] == letter:
                at += 1
                reached += 1
                letter = letters[reached]
            if tree[at] == FORK:
                at += 1
                matched = reached
            elif tree[at] or letter:
                break
            else:
                place = number - (tree[at + 1] | tree[at + 2] << 8)
                at += 3 + place + place
                if place >= 0 and at < after:
                    return ptr32(index)[0] + (tree[4] | tree[5] << 8) * (tree[at] | tree[at + 1] << 8)
                at = after  # the name may have more numbers, after a gap
    return 0


@micropython.viper
def expand(code: int, waiting: int, table: ptr8, codes: ptr8, phrase: ptr8):
    """Write out a phrase. `code` and `waiting` are only there to be given registers.

    The second of two codes waits at the far end of `phrase`: it will need a byte or more there anyway.
    """
    at = end = 0
    waiting = CHUNK
    while True:
        if waiting < CHUNK:
            code = phrase[waiting]
            waiting += 1
        else:
            code = codes[at]
            at += 1
            if code == END:
                return
        if code == ESCAPE:
            phrase[end] = codes[at]
            at += 1
        else:
            code += code
            while table[code] != ESCAPE:
                waiting -= 1
                phrase[waiting] = table[code + 1]
                code = table[code] << 1
            phrase[end] = table[code + 1]
        end += 1


class Pack:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.is_tiny = False  # until the first `use`
        self.chunk = bytearray(CHUNK)
        self._loaded = -1  # where in the file `chunk` comes from
        # The game's words, the console's, the game's art, the console's: the game's are searched first.
        self._indexes: "list[bytes | bytearray]" = [_NO_INDEX] * 4
        self._page_starts = array("I", bytes(4 * (PAGES + 1)))
        self._base = 0
        self._codes = bytearray()
        self._code_table = bytearray(512)
        self.fonts: "list[bytearray]" = []
        self.languages: "list[str]" = []
        self.language = ""

    def use(self, language: str, game: str) -> None:
        """Choose the sections to search. An unknown language gives the first."""
        if not self.language:
            self._file = open(self._folder + "/" + PACKS[self.is_tiny], "rb")
            self._seek = self._file.seek
            self._read_into = self._file.readinto
        self._seek(0)
        header = self._file.readline()
        self._base = len(header)
        contents = json.loads(header)
        sections = contents["sections"]
        if not self.language:  # once, with room for any language: made later, these would splinter the heap
            page, codes, *fonts = [bytearray(size) for size in contents["most"]]
            self._indexes[_PAGED], self._codes, self.fonts = page, codes, fonts
            self._indexes[_CONSOLES_ART] = self._bytes_at(*sections["/"])
            self.languages = contents["languages"]
        # The pack's own string, as the caller's may lie anywhere in the heap.
        language = self.languages[self.languages.index(language) if language in self.languages else 0]
        for slot, name in ((WORDS, game + "/" + language), (ART, game + "/")):
            self._indexes[slot] = _NO_INDEX  # so that two are never in memory
            if game:
                self._indexes[slot] = self._bytes_at(*sections[name])
        if language != self.language:
            self.language = language
            self._seek(self._base + sections["/" + language][0])
            self._read_into(self._page_starts)
            self._turn_to(1)
            self._fill(self._code_table, CODE_TABLE, 0)
            for number, font in enumerate(self.fonts):
                self._fill(font, "font", number)

    def find(self, kind: int, name: str, number: int) -> int:
        """Return where an item of WORDS or ART starts, or 0."""
        start = locate(0, 0, self._indexes, kind, name, number)
        if start < 0:
            self._turn_to(-start)
            start = locate(0, 0, self._indexes, kind, name, number)
        return start

    def open(self, kind: int, name: str, number: int) -> int:
        """Put a phrase, or the first part of a sprite, in `chunk`. Return where it starts."""
        start = locate(0, 0, self._indexes, kind, name, number)
        if start < 0:  # not by `find`, as this is the deepest that the stack gets
            self._seek(self._base + self._page_starts[-start])
            self._read_into(self._indexes[_PAGED])
            start = locate(0, 0, self._indexes, kind, name, number)
        if start != self._loaded:
            if not start:
                raise KeyError(name, number)
            self._seek(self._base + start)
            if kind == WORDS:
                self._read_into(self._codes)
                expand(0, 0, self._code_table, self._codes, self.chunk)
            else:
                self._read_into(self.chunk)
            self._loaded = start
        return start

    def read(self, start: int) -> None:
        """Read a further chunk."""
        self._seek(self._base + start)
        self._read_into(self.chunk)
        self._loaded = start

    def whole(self, kind: int, name: str, number: int = 0) -> bytes:
        """Return an item that begins with its own length."""
        start = self.find(kind, name, number)
        if not start:
            raise KeyError(name, number)
        return self._bytes_at(start + 2, struct.unpack("<H", self._bytes_at(start, 2))[0])

    def row_count(self, name: str) -> int:
        """Return how many rows NAME.rows has: 0 if neither the game in use nor the console has that file."""
        start = self.find(ART, name + ROWS, 0)
        return struct.unpack("<I", self._bytes_at(start, 4))[0] if start else 0

    def row(self, name: str, number: int) -> bytes:
        """Return a row, from 0. The item is the count, where each row starts, the end, and the rows."""
        if not 0 <= number < self.row_count(name):
            raise IndexError(name, number)
        start = self.find(ART, name + ROWS, 0)
        first, end = struct.unpack("<2I", self._bytes_at(start + 4 + 4 * number, 8))
        return self._bytes_at(start + first, end - first)

    def close(self) -> None:
        if self.language:
            self._file.close()
        self.language = ""

    def _fill(self, buffer: bytearray, name: str, number: int) -> None:
        """Read an item of the words that begins with its own length, and whatever follows it."""
        start = self.find(WORDS, name, number)
        self._seek(self._base + start + 2)
        self._read_into(buffer)

    def _turn_to(self, page: int) -> None:
        self._seek(self._base + self._page_starts[page])
        self._read_into(self._indexes[_PAGED])

    def _bytes_at(self, start: int, size: int) -> bytes:
        self._seek(self._base + start)
        content: bytes = self._file.read(size)
        return content
