"""Reads words, fonts, art and rows from the one file that the build makes of them.

The file opens with a line of JSON that says where each section is. A section is an index and then its items,
and only the indexes in use are in memory. An index is a tree of names, so a look-up is exact. Each branch is

    its size (16 bits), the length of its label, the label, and then either further branches or,
    if the length has LEAF added, a first number and the offset of that item and of each next (16 bits each).

Offsets are in units of a section's own, so that it can outgrow 64 KB. Numbers are little-endian.

Phrases are stored as codes, each of which stands for a byte or for two other codes. A language has one table
of them, with two bytes a code: the two codes, or ESCAPE and the byte.
"""

import json
import struct

from ..engine.native import const, micropython, ptr8

CHUNK = const(384)
WORDS = const(0)
ART = const(2)
LEAF = const(128)
ESCAPE = const(0)  # the code before a byte that is too rare for a code of its own
END = const(1)
# No key in a words.txt or an art.txt has a space in it.
CODE_TABLE = "code table"
ROWS = " rows"


@micropython.viper
def find_offset(index: object, name: object, number: int) -> int:
    """Return the offset that an index gives for an item, or -1."""
    tree = ptr8(index)
    letters = ptr8(name)
    unmatched = int(len(name))  # type: ignore[arg-type]
    end = int(len(index))  # type: ignore[arg-type]
    at = matched = 0
    while at < end:
        after = at + tree[at] + (tree[at + 1] << 8)
        kind = tree[at + 2]
        at += 3
        label_end = at + (kind & (LEAF - 1))
        letter = matched
        left = unmatched
        while at < label_end:
            if tree[at] >> 6 != 2:  # a character of UTF-8 starts here
                left -= 1
            if left < 0 or tree[at] != letters[letter]:
                break
            at += 1
            letter += 1
        if at == label_end:
            if kind < LEAF:
                matched = letter
                unmatched = left
                end = after
                continue
            place = number - tree[at] - (tree[at + 1] << 8)
            if left == 0 and place >= 0 and place < ((after - at) >> 1) - 1:
                at += 2 + (place << 1)
                return tree[at] + (tree[at + 1] << 8)
        at = after
    return -1


@micropython.viper
def expand(codes: ptr8, table: ptr8, phrase: ptr8):  # type: ignore[no-untyped-def]
    """Write out a phrase. Second halves wait at the far end of it: each will need a byte or more anyway."""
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
        self._file = open(folder + "/pack.bin", "rb")
        self._seek = self._file.seek
        self._read_into = self._file.readinto
        self.chunk = bytearray(CHUNK)
        self._loaded = -1  # where in the file `chunk` comes from
        # The game's words, the console's, the game's art, the console's: the game's are searched first.
        # Each is its index, where its items start, and the unit of its offsets.
        self._sections = [(b"", 0, 0)] * 4
        self._codes = bytearray()
        self._code_table = b""
        self.languages: "list[str]" = []
        self.language = ""

    def use(self, language: str, game: str) -> None:
        """Choose the sections to search. An unknown language gives the first."""
        self._seek(0)
        header = self._file.readline()
        contents = json.loads(header)
        self.languages = contents["languages"]
        language = language if language in self.languages else self.languages[0]
        is_new = language != self.language
        self.language = language
        for slot, name in enumerate((game + "/" + language, "/" + language, game + "/", "/")):
            is_consoles = slot & 1
            if is_new or not is_consoles:
                start, size, unit = contents["sections"][name]
                start += len(header)
                self._sections[slot] = (b"", 0, 0)  # so that two are never in memory
                if game or is_consoles:
                    self._sections[slot] = (self._bytes_at(start, size), start + size, unit)
        if is_new:
            self._codes = bytearray(contents["longest"])
            self._code_table = self.whole(WORDS, CODE_TABLE)

    def find(self, kind: int, name: str, number: int) -> int:
        """Return where an item of WORDS or ART starts in the file, or 0."""
        section = self._sections[kind]
        offset = find_offset(section[0], name, number)
        if offset < 0:
            section = self._sections[kind + 1]
            offset = find_offset(section[0], name, number)
            if offset < 0:
                return 0
        return section[1] + offset * section[2]

    def open(self, kind: int, name: str, number: int) -> int:
        """Put a phrase, or the first part of a sprite, in `chunk`. Return where it starts."""
        start = self.find(kind, name, number)
        if start != self._loaded:  # not by `read`, as a picture opens some thirty items
            if not start:
                raise KeyError(name, number)
            self._seek(start)
            if kind == WORDS:
                self._read_into(self._codes)
                expand(self._codes, self._code_table, self.chunk)
            else:
                self._read_into(self.chunk)
            self._loaded = start
        return start

    def read(self, start: int) -> None:
        """Read a further chunk."""
        self._seek(start)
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
        self._file.close()

    def _bytes_at(self, start: int, size: int) -> bytes:
        self._seek(start)
        return self._file.read(size)
