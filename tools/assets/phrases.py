"""Reads the words files, and lays each translation over the English."""

import re
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import UserError
from ..files.typed_text import read_typed
from . import placeholders
from .fonts import Alphabet
from .pieces import Compiler
from .sources import language_files, theme_files, theme_folder

_KEY = re.compile(r"[a-z0-9_.-]{1,80}")
_COMMENT = re.compile(r"(^|\s)#.*")
_TIES = re.compile("[~\N{NARROW NO-BREAK SPACE}]")
_MOST_WARNINGS = 10  # for one language


@dataclass(frozen=True)
class Phrase:
    text: str
    where: str


@dataclass
class Language:
    #: Phrases by key, for the console ("") and each game.
    sections: dict[str, dict[str, Phrase]] = field(default_factory=dict)
    #: The entries of lists that only this language has. They are compiled into the phrases that use them.
    lists: dict[str, dict[str, Phrase]] = field(default_factory=dict)


def read_languages(firmware: Path, games: Sequence[str]) -> dict[str, Language]:
    """Return every language by its code, English first. English fills in what another lacks."""
    english = Language(_read_themes(firmware, games, "words.txt"))
    for game in games:
        for key in ("title", "tagline"):
            if key not in english.sections[game]:
                raise UserError(
                    f"{theme_folder(firmware, game) / 'words.txt'}: a game needs a line `{key} = ...`"
                )
    languages = {"en": english}
    for path in language_files(firmware):
        translated = read_translation(firmware, games, path)
        name = translated[""].get("language.name")
        if not name or not name.text:
            raise UserError(f"{path}: a language needs a line `language.name = ...`, before any [game]")
        languages[path.stem] = lay_over(english, translated)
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
            for key, phrase in _own_phrases(path, game).items():
                if phrases.setdefault(key, phrase) is not phrase:
                    raise UserError(f"{phrase.where}: {key} is already given in {phrases[key].where}")
    return themes


def _own_phrases(path: Path, game: str) -> dict[str, Phrase]:
    sections = read_words(path)
    for heading in sections.keys() - {"", game}:
        raise UserError(f"{path}: [{heading}] does not belong here; only a file in languages/ has headings")
    return sections[""] | sections.get(game, {})


def lay_over(english: Language, translated: Mapping[str, Mapping[str, Phrase]]) -> Language:
    """Keep the English, with a warning, where a translation does not fit it."""
    language = Language({game: dict(phrases) for game, phrases in english.sections.items()})
    texts = (phrase.text for phrases in translated.values() for phrase in phrases.values())
    own_lists = {stem for text in texts for stem in placeholders.lists_used(text)}
    misfits, unused = [], []
    for game, phrases in translated.items():
        if game not in english.sections:
            where = [phrase.where for phrase in phrases.values()][:1]
            unused += [f"{each}: there is no game [{game}], so its words are unused" for each in where]
            continue
        in_reach = (*english.sections[""], *english.sections[game], *translated[""], *phrases)
        lists = {"game", "language", *(key.rpartition(".")[0] for key in in_reach)}
        for key, phrase in phrases.items():
            if key in english.sections[game]:
                if reason := placeholders.misfit(phrase.text, english.sections[game][key].text, lists):
                    misfits.append(f"{phrase.where}: {reason}, so the English of {key} is shown instead")
                else:
                    language.sections[game][key] = phrase
            elif key.rpartition(".")[0] in own_lists:
                language.lists.setdefault(game, {})[key] = phrase
            else:
                unused.append(f"{phrase.where}: the English has no {key}, so it is unused")
    _warn(misfits + unused)
    return language


def _warn(warnings: list[str]) -> None:
    for warning in warnings[:_MOST_WARNINGS]:
        print(warning, file=sys.stderr)
    if len(warnings) > _MOST_WARNINGS:
        print(f"... and {len(warnings) - _MOST_WARNINGS} more like these", file=sys.stderr)


def read_words(path: Path) -> dict[str, dict[str, Phrase]]:
    """Read `key = text` lines: the console's first, then each game's under `[game]`."""
    sections: dict[str, dict[str, Phrase]] = {"": {}}
    phrases = sections[""]
    for number, line in enumerate(unicodedata.normalize("NFC", read_typed(path, shown=True)).split("\n"), 1):
        line = _COMMENT.sub("", line).strip()
        where = f"{path}, line {number}"
        key, equals, text = (part.strip() for part in line.partition("="))
        if line.startswith("[") and line.endswith("]"):
            phrases = sections.setdefault(line[1:-1].strip().lower(), {})
        elif line:
            key = key.lower()
            if not equals or not _KEY.fullmatch(key):
                raise UserError(f"{where}: expected `key = text`")
            if key in phrases:
                raise UserError(f"{where}: {key} is already given")
            try:
                placeholders.parse(text)
            except ValueError as error:
                raise UserError(f"{where}: {error}") from None
            phrases[key] = Phrase(_TIES.sub("\N{NO-BREAK SPACE}", text.replace("\\n", "\n")), where)
    return sections


def compile_phrases(language: Language, game: str, alphabet: Alphabet) -> dict[str, bytes]:
    layers = (part.get(theme, {}) for theme in ("", game) for part in (language.sections, language.lists))
    compiler = Compiler({key: phrase.text for layer in layers for key, phrase in layer.items()}, alphabet)
    compiled = {}
    for key, phrase in language.sections[game].items():
        try:
            compiled[key] = compiler.compile(phrase.text)
        except ValueError as error:
            raise UserError(f"{phrase.where}: {error}") from None
    return compiled
