"""Gives each character of one language a one-byte code, and compiles fonts of just those characters."""

import struct
from pathlib import Path

SEAT_MARKS = "●■▲◆★✚"
_ARROWS = "◀▶↑↓"
_SUITS = "♠♥♣♦"
_FIRST_CODE = 32
_SPACES = " \N{NO-BREAK SPACE}"
# With the width of a space.
_FONTS = (("small.hex", 4), ("large.hex", 6), ("tiny.hex", 2))


class Alphabet:
    def __init__(self, folder: Path) -> None:
        self._fonts = [(_read_hex(folder / name), space) for name, space in _FONTS]
        self.characters = [*map(chr, range(_FIRST_CODE, 127)), *SEAT_MARKS, *_ARROWS, *_SUITS]

    def encode(self, text: str) -> bytes:
        return bytes(10 if character == "\n" else self._code(character) for character in text)

    def _code(self, character: str) -> int:
        if character not in self.characters:
            if character not in _SPACES and not all(character in glyphs for glyphs, _ in self._fonts):
                raise ValueError(f"the fonts have no {character!r} (U+{ord(character):04X})")
            if len(self.characters) + _FIRST_CODE > 255:
                raise ValueError("a language can use 115 characters beyond ASCII")
            self.characters.append(character)
        return _FIRST_CODE + self.characters.index(character)

    def compile_fonts(self, is_tiny: bool) -> list[bytes]:
        """Return the small font and the large, as firmware/raster.py describes them."""
        small, large, tiny = self._fonts
        return [self._compile(*font) for font in ((tiny, small) if is_tiny else (small, large))]

    def _compile(self, glyphs: dict[str, bytes], space: int) -> bytes:
        table_size = 4 * len(self.characters) + 2
        table, rows = bytearray(), bytearray()
        for character in self.characters:
            glyph = bytes(int(f"{row:08b}"[::-1], 2) for row in glyphs.get(character, b""))
            top = len(glyph) - len(glyph.lstrip(b"\0"))
            advance = max(glyph).bit_length() + 1 if glyph else space
            table += struct.pack("<HBB", table_size + len(rows), top, advance)
            rows += glyph.strip(b"\0")
        return bytes(table + struct.pack("<H", table_size + len(rows)) + rows)


def _read_hex(path: Path) -> dict[str, bytes]:
    lines = (line.split(":") for line in path.read_text().splitlines() if not line.startswith("#"))
    return {chr(int(code, 16)): bytes.fromhex(rows) for code, rows in lines}
