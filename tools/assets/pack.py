"""Lays the compiled items out in sections, as firmware/pack.py describes."""

import json
import struct
from collections.abc import Mapping, Sequence
from pathlib import Path

from ...firmware.pack import name_hash
from ..errors import UserError
from .art import compile_art
from .fonts import Alphabet
from .phrases import compile_phrases, read_languages
from .sources import theme_files

Key = tuple[str, int]
Items = Mapping[Key, bytes]


def split_key(name: str) -> Key:
    """Tell `page.3` as ("page", 3), and any other name as its number 0."""
    stem, _, number = name.rpartition(".")
    return (stem, int(number)) if number.isdigit() else (name, 0)


def compile_pack(firmware: Path, games: Sequence[str]) -> bytes:
    sections = compile_sections(firmware, games)
    salt = _find_salt(sections)
    body = bytearray()
    places = {}
    for name, items in sections.items():
        places[name] = (len(body), 4 * len(items))
        body += _section(name, items, salt)
    languages = [name[1:] for name in sections if name.startswith("/") and name != "/"]
    header = json.dumps({"salt": salt, "languages": languages, "sections": places}, separators=(",", ":"))
    return header.encode() + b"\n" + body


def compile_sections(firmware: Path, games: Sequence[str]) -> dict[str, Items]:
    """Return the items by section: "game/language": the console is "", and art has no language."""
    sections: dict[str, dict[str, bytes]] = {}
    for game in ("", *games):
        own = theme_files(firmware, games, game, "art.txt") if game else []
        art = compile_art(theme_files(firmware, games, "", "art.txt"), own)
        sections[f"{game}/"] = {**art.sprites, "palette": _with_length(art.palette)}
    for code, language in read_languages(firmware, games).items():
        alphabet = Alphabet(firmware / "fonts")
        for game in language.sections:
            sections[f"{game}/{code}"] = compile_phrases(language, game, alphabet)
        for number, font in enumerate(alphabet.compile_fonts()):
            sections[f"/{code}"][f"font.{number}"] = _with_length(font)
    return {name: {split_key(key): item for key, item in items.items()} for name, items in sections.items()}


def _with_length(content: bytes) -> bytes:
    return struct.pack("<H", len(content)) + content


def _find_salt(sections: Mapping[str, Items]) -> int:
    searched_together = [{*items, *sections[name[name.index("/") :]]} for name, items in sections.items()]
    for salt in range(31, 8192, 2):
        if all(len({name_hash(*key, salt) for key in keys}) == len(keys) for keys in searched_together):
            return salt
    raise UserError("there are too many phrases or sprites to index")


def _section(name: str, items: Items, salt: int) -> bytes:
    offsets: dict[bytes, int] = {}  # equal items are stored once
    end = 4 * len(items)
    for item in items.values():
        if item not in offsets:
            offsets[item] = end
            end += len(item)
    if end > 0xFFFF:
        raise UserError(f"the assets of {name} take {end} bytes, and a section holds 65535")
    index = sorted((name_hash(*key, salt), offsets[item]) for key, item in items.items())
    return b"".join([*(struct.pack("<HH", *entry) for entry in index), *offsets])
