"""Lays the compiled items out in sections, as firmware/pack.py describes."""

import json
import os
import struct
from collections.abc import Mapping, Sequence
from itertools import accumulate, count, groupby
from pathlib import Path

from ...firmware.pack import CODE_TABLE, FORK, LAST, PACKS, PAGES
from ..errors import UserError
from .art import compile_art
from .dimming import darker_slots
from .fonts import Alphabet
from .phrase_codes import shorten
from .phrases import compile_phrases, read_languages
from .rows import compile_rows
from .sources import theme_files

Key = tuple[str, int]
Entry = tuple[bytes, int, int]  # a name, a number and an offset
Items = Mapping[Key, bytes]
Sections = dict[str, dict[Key, bytes]]

_MOST = 0xFFFF
_FONT = "font"


def split_key(name: str) -> Key:
    """Tell `page.3` as ("page", 3), and any other name as its number 0."""
    stem, _, number = name.rpartition(".")
    return (stem, int(number)) if number.isascii() and number.isdigit() else (name, 0)


def compile_packs(firmware: Path, games: Sequence[str]) -> dict[str, bytes]:
    """Return each pack by its file's name. They differ in their art and fonts."""
    words, alphabets = _compile_words(firmware, games)
    longest = _shorten(words)
    return {
        name: _arrange(_with_looks(firmware, games, words, alphabets, bool(is_tiny)), longest)
        for is_tiny, name in enumerate(PACKS)
    }


def compile_sections(firmware: Path, games: Sequence[str], is_tiny: bool = False) -> Sections:
    """Return the items by section: "game/language": the console is "", and art has no language."""
    return _with_looks(firmware, games, *_compile_words(firmware, games), is_tiny)


def lay_out(plain: Mapping[str, Items]) -> bytes:
    sections = {name: dict(items) for name, items in plain.items()}
    return _arrange(sections, _shorten(sections))


def _languages(sections: Sections) -> list[str]:
    return [name[1:] for name in sections if name.startswith("/") and name != "/"]


def _shorten(sections: Sections) -> int:
    return max(_shorten_phrases(sections, language) for language in _languages(sections))


def _arrange(sections: Sections, longest: int) -> bytes:
    languages = _languages(sections)
    body = bytearray(1)  # so that no item starts at 0
    places = {}
    most_in_a_page = 0
    for name, items in sections.items():
        entries, content, unit = _section(name, items)
        head = struct.pack("<IH", len(body), unit)
        body += content
        if name[1:] in languages and name.startswith("/"):
            pages = [_index(name, head, entries, page) for page in range(1, PAGES + 1)]
            starts = accumulate(map(len, pages[:-1]), initial=len(body))
            index = struct.pack(f"<{1 + PAGES}I", 0, *starts)
            most_in_a_page = max(most_in_a_page, *map(len, pages))
            body += b"".join(pages)
        else:
            index = _index(name, head, entries)
        places[name] = (len(body), len(index))
        body += index
    fonts = (
        max(len(sections[f"/{code}"].get((_FONT, number), b"")) for code in languages) for number in (0, 1)
    )
    contents = {"languages": languages, "most": [most_in_a_page, longest, *fonts], "sections": places}
    return json.dumps(contents, separators=(",", ":")).encode() + b"\n" + body


def _compile_words(firmware: Path, games: Sequence[str]) -> tuple[Sections, dict[str, Alphabet]]:
    sections, alphabets = {}, {}
    for code, language in read_languages(firmware, games).items():
        alphabet = alphabets[code] = Alphabet(firmware / "fonts")
        for game in language.sections:
            sections[f"{game}/{code}"] = _by_key(compile_phrases(language, game, alphabet))
    return sections, alphabets


def _with_looks(
    firmware: Path, games: Sequence[str], words: Sections, alphabets: Mapping[str, Alphabet], is_tiny: bool
) -> Sections:
    """Return the words, with the art and the fonts for a size of panel."""
    sections = {}
    for game in ("", *games):
        own = theme_files(firmware, games, game, "art.txt") if game else []
        art = compile_art(theme_files(firmware, games, "", "art.txt"), own, is_tiny)
        rows = compile_rows(theme_files(firmware, games, game, "*.rows"))
        colours = {"palette": _with_length(art.palette), "palette.1": _with_length(darker_slots(art.palette))}
        sections[f"{game}/"] = _by_key({**art.sprites, **rows, **colours})
    sections |= {name: dict(items) for name, items in words.items()}
    for code, alphabet in alphabets.items():
        for number, font in enumerate(alphabet.compile_fonts(is_tiny)):
            sections[f"/{code}"][_FONT, number] = _with_length(font)
    return sections


def _by_key(items: Mapping[str, bytes]) -> dict[Key, bytes]:
    return {split_key(name): item for name, item in items.items()}


def _with_length(content: bytes) -> bytes:
    return struct.pack("<H", len(content)) + content


def _shorten_phrases(sections: Mapping[str, dict[Key, bytes]], language: str) -> int:
    """Put a language's phrases in codes, add the table of those, and return the length of the longest."""
    phrases = [
        (items, key)
        for name, items in sections.items()
        for key in items
        if name.endswith(f"/{language}") and (name, key[0]) != (f"/{language}", _FONT)
    ]
    table, coded = shorten(items[key] for items, key in phrases)
    for items, key in phrases:
        items[key] = coded[items[key]]
    sections[f"/{language}"][CODE_TABLE, 0] = _with_length(table)
    return max(map(len, coded.values()), default=0)


def _section(name: str, items: Items) -> tuple[list[Entry], bytes, int]:
    """Return a section's entries, its items, and the smallest unit in which their offsets fit 16 bits."""
    for stem, number in items:
        if "\0" in stem or number > _MOST:
            raise UserError(f"{stem!r} cannot be a name with the number {number}: {_MOST} is the greatest")
    if len(items) > _MOST // 2:
        raise _too_many(name)
    for unit in count(1):
        content = bytearray()
        offsets: dict[bytes, int] = {}
        for item in dict.fromkeys(items.values()):  # equal items are stored once
            content += bytes(-len(content) % unit)
            offsets[item] = len(content) // unit
            content += item
        if max(offsets.values(), default=0) <= _MOST:
            break
    entries = [(stem.encode() + b"\0", number, offsets[item]) for (stem, number), item in items.items()]
    return sorted(entries), bytes(content), unit


def _index(name: str, head: bytes, entries: Sequence[Entry], page: int = 0) -> bytes:
    try:
        tree = _branches([entry for entry in entries if not page or sum(entry[0][:2]) % PAGES + 1 == page])
    except struct.error:
        raise _too_many(name) from None
    return head + struct.pack("<H", page) + tree + bytes(-len(tree) % 4)  # CPython casts only whole words


def _too_many(name: str) -> UserError:
    return UserError(f"there are too many phrases or sprites in {name} to index")


def _branches(entries: Sequence[Entry]) -> bytes:
    """Return the tree of sorted entries, which have what is left of their names."""
    tree = b""
    for _, alike in groupby(entries, key=lambda entry: entry[0][:1]):
        group = list(alike)
        label = os.path.commonprefix([name for name, _, _ in group]) or b""  # noqa: RUF071 (no paths)
        if label.endswith(b"\0"):
            # Numbers that follow each other share a branch.
            for _, numbered in groupby(enumerate(group), key=lambda each: each[1][1] - each[0]):
                _, numbers, offsets = zip(*(entry for _, entry in numbered), strict=True)
                tree += _branch(label + struct.pack(f"<{1 + len(offsets)}H", numbers[0], *offsets))
        else:
            below = [(name[len(label) :], number, offset) for name, number, offset in group]
            tree += _branch(label + bytes([FORK]) + _branches(below))
    return tree + bytes([0, 0, LAST])


def _branch(content: bytes) -> bytes:
    return struct.pack("<H", 2 + len(content)) + content
