"""Reads the words files, and compiles each phrase into the pieces that firmware/pen.py fills in."""

import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...firmware.pack import CHUNK
from ...hw import intents
from ..errors import UserError
from ..files.typed_text import read_typed
from .fonts import SEAT_MARKS, Alphabet
from .sources import language_files, theme_files

_TEXT, _NUMBER, _SIGNED, _NAME, _SYMBOL, _LABEL = range(1, 7)
_LABELS = {"confirm": intents.CONFIRM, "back": intents.BACK}
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_COMMENT = re.compile(r"(^|\s)#.*")
_TIES = re.compile("[~\N{NARROW NO-BREAK SPACE}]")
_LONGEST = 230  # leaves room in the pen's line for names and numbers


@dataclass(frozen=True)
class Phrase:
    text: str
    where: str


@dataclass
class Language:
    #: Phrases by key, for the console ("") and each game.
    sections: dict[str, dict[str, Phrase]] = field(default_factory=dict)


def read_languages(firmware: Path, games: Sequence[str]) -> dict[str, Language]:
    """Return every language by its code, English first. English fills in what another lacks."""
    english = Language(_read_themes(firmware, games, "words.txt"))
    languages = {"en": english}
    for path in language_files(firmware):
        translated = read_translation(firmware, games, path)
        if "language.name" not in translated[""]:
            raise UserError(f"{path}: a language needs a line `language.name = ...`, before any [game]")
        _warn_of_strays(translated, english)
        languages[path.stem] = Language(
            {game: {**phrases, **translated.get(game, {})} for game, phrases in english.sections.items()}
        )
    # The console can name every language and every game.
    names = {f"language.{n}": each.sections[""]["language.name"] for n, each in enumerate(languages.values())}
    for language in languages.values():
        language.sections[""].update(names)
        language.sections[""].update(
            {f"game.{n}": language.sections[game]["title"] for n, game in enumerate(games)}
        )
    return languages


def read_translation(firmware: Path, games: Sequence[str], path: Path) -> dict[str, dict[str, Phrase]]:
    """Read a language file, and any `words.CODE.txt` that a game keeps beside its English."""
    sections = read_words(path)
    for game, phrases in _read_themes(firmware, games, f"words.{path.stem}.txt").items():
        sections[game] = {**phrases, **sections.get(game, {})}
    return sections


def _read_themes(firmware: Path, games: Sequence[str], name: str) -> dict[str, dict[str, Phrase]]:
    themes: dict[str, dict[str, Phrase]] = {game: {} for game in ("", *games)}
    for game, phrases in themes.items():
        for path in theme_files(firmware, games, game, name):
            for key, phrase in read_words(path)[""].items():
                if phrases.setdefault(key, phrase) is not phrase:
                    raise UserError(f"{phrase.where}: {key} is already given in {phrases[key].where}")
    return themes


def _warn_of_strays(translated: dict[str, dict[str, Phrase]], english: Language) -> None:
    """Only warn: the file may be older than the English. A numbered key may be in a list of its own."""
    for game, phrases in translated.items():
        for key, phrase in phrases.items():
            if game not in english.sections:
                print(f"{phrase.where}: there is no game [{game}], so its words are unused", file=sys.stderr)
                break
            if key not in english.sections[game] and not key[-1].isdigit():
                print(f"{phrase.where}: the English has no {key}, so it is unused", file=sys.stderr)


def read_words(path: Path) -> dict[str, dict[str, Phrase]]:
    """Read `key = text` lines: the console's first, then each game's under `[game]`."""
    sections: dict[str, dict[str, Phrase]] = {"": {}}
    phrases = sections[""]
    for number, line in enumerate(unicodedata.normalize("NFC", read_typed(path)).splitlines(), 1):
        line = _COMMENT.sub("", line).strip()
        where = f"{path}, line {number}"
        key, equals, text = (part.strip() for part in line.partition("="))
        if line.startswith("[") and line.endswith("]"):
            phrases = sections.setdefault(line[1:-1].strip().lower(), {})
        elif line:
            key = key.lower()
            if not equals or not re.fullmatch(r"[a-z0-9_.-]+", key):
                raise UserError(f"{where}: expected `key = text`")
            if key in phrases:
                raise UserError(f"{where}: {key} is already given")
            phrases[key] = Phrase(_TIES.sub("\N{NO-BREAK SPACE}", text.replace("\\n", "\n")), where)
    return sections


def compile_phrases(language: Language, game: str, alphabet: Alphabet) -> dict[str, bytes]:
    compiler = _Compiler({**language.sections[""], **language.sections[game]}, alphabet)
    compiled = {}
    for key, phrase in language.sections[game].items():
        try:
            compiled[key] = compiler.compile(phrase.text)
        except ValueError as error:
            raise UserError(f"{phrase.where}: {error}") from None
    return compiled


@dataclass
class _Compiler:
    phrases: dict[str, Phrase]
    alphabet: Alphabet

    def compile(self, text: str) -> bytes:
        pieces: list[bytes] = []
        parts = _PLACEHOLDER.split(text)
        if sum(map(len, parts[::2])) > _LONGEST:
            raise ValueError(f"a phrase can have {_LONGEST} characters")
        for index, part in enumerate(parts):
            if index % 2:
                pieces += self._placeholder(part)
            elif "{" in part or "}" in part:
                raise ValueError("a brace has no partner")
            else:
                pieces.append(self._text(part))
        compiled = b"".join(pieces) + b"\0"
        if len(compiled) > CHUNK:
            raise ValueError(f"the phrase compiles to {len(compiled)} bytes, and {CHUNK} is the most")
        return compiled

    def _text(self, text: str, value: int = 0, least: int = 0, most: int = 255) -> bytes:
        return (
            bytes([_TEXT << 2 | value, least, most, len(text)]) + self.alphabet.encode(text) if text else b""
        )

    def _placeholder(self, inside: str) -> Iterator[bytes]:
        if inside in _LABELS:
            yield bytes([_LABEL << 2, _LABELS[inside]])
            return
        index, _, form = inside.partition(":")
        if index not in ("0", "1", "2"):
            raise ValueError(f"{{{inside}}} must start with 0, 1 or 2")
        value = int(index)
        mark = bytes([_SYMBOL << 2 | value]) + self.alphabet.encode(SEAT_MARKS[0])
        name = bytes([_NAME << 2 | value])
        match form.split("|"):
            case [""]:
                yield bytes([_NUMBER << 2 | value])
            case ["+"]:
                yield bytes([_SIGNED << 2 | value])
            case ["name"]:
                yield name
            case ["mark"]:
                yield mark
            case ["who"]:
                yield mark + name
            case ["letter"]:
                yield bytes([_SYMBOL << 2 | value, ord("A")])
            case ["plural", one, many]:
                least = 0 if "0" in self.phrases["language.singular"].text else 1
                yield self._text(one, value, least, 1) + self._text(many, value, 2)
                yield self._text(many, value, 0, 0) if least else b""
            case ["pick", *choices]:
                yield from (self._text(choice, value, n, n) for n, choice in enumerate(choices))
            case [listed] if listed.startswith("@"):
                yield from (self._text(choice, value, n, n) for n, choice in self._listed(listed[1:]))
            case _:
                raise ValueError(f"{{{inside}}} is no known placeholder")

    def _listed(self, stem: str) -> list[tuple[int, str]]:
        keys = ((n, f"{stem}.{n}") for n in range(256))
        choices = [(n, self.phrases[key].text) for n, key in keys if key in self.phrases]
        if not choices:
            raise ValueError(f"there is no phrase {stem}.N")
        return choices
