"""The words files: every language is complete, and a mistake in one is named."""

import re
import shutil

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.tools.assets import language_codes
from shortfuse.tools.assets.fonts import Alphabet
from shortfuse.tools.assets.phrases import compile_phrases, read_languages, read_translation
from shortfuse.tools.checking.text_audit import decode
from shortfuse.tools.compiling import tree
from shortfuse.tools.errors import UserError

FIRMWARE = tree.source_folder("firmware")
ENGLISH = read_languages(FIRMWARE, GAMES)["en"].sections
LISTS = ("language.", "game.")  # which the build adds


def values_shown(text):
    """Return which values and keys a phrase shows. A plural only bends a word, so it may be left out."""
    found = re.findall(r"\{(\w+)(?::([^|}]*))?([^}]*)\}", text)
    return {
        (value, choices.count("|") if form == "pick" else 0)
        for value, form, choices in found
        if form != "plural"
    }


def test_french_and_spanish_are_there():
    assert {"en", "fr", "es"} <= set(language_codes())


@pytest.mark.parametrize("code", language_codes()[1:])
def test_a_language_has_every_phrase_with_the_same_values(code):
    translated = read_translation(FIRMWARE, GAMES, FIRMWARE / "languages" / f"{code}.txt")
    assert translated.keys() == ENGLISH.keys()
    for game, phrases in ENGLISH.items():
        assert not [key for key in phrases.keys() - translated[game].keys() if not key.startswith(LISTS)]
        for key, phrase in translated[game].items():
            # A language may add lists of its own, for `{0:@list}`.
            if key in phrases:
                assert values_shown(phrase.text) == values_shown(phrases[key].text), phrase.where
            else:
                uses = f"@{key.rpartition('.')[0]}}}"
                assert any(uses in each.text for each in translated[game].values()), phrase.where


@pytest.mark.parametrize(("language", "singulars"), [("en", [1, -1]), ("fr", [0, 1, -1]), ("es", [1, -1])])
def test_plurals_follow_the_language(switch_on, language, singulars):
    handheld = switch_on(language=language)
    handheld.go("setup", "explosiv")
    canvas = handheld.console.canvas
    said = {n: decode(canvas.say_nth("reason", 1, n).copy(), language) for n in (0, 1, -1, 2, 300)}
    assert [n for n, text in said.items() if not re.search(r"p[ou]i?nto?s", text)] == singulars


@pytest.fixture
def translate(tmp_path):
    shutil.copytree(
        FIRMWARE, tmp_path / "firmware", ignore=shutil.ignore_patterns("*.py*", "fr.txt", "es.txt")
    )

    def translate(content):
        (tmp_path / "firmware" / "languages" / "xx.txt").write_bytes(content)
        language = read_languages(tmp_path / "firmware", GAMES)["xx"]
        return compile_phrases(language, "", Alphabet(FIRMWARE / "fonts"))

    return translate


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("key.ok = Хорошо", "the fonts have no 'Х'"),
        ("key.ok OK", "expected `key = text`"),
        ("key.ok = {3}", "must start with 0, 1 or 2"),
        ("key.ok = {0:loud}", "no known placeholder"),
        ("key.ok = {0", "a brace has no partner"),
        ("key.ok = " + "long " * 50, "a phrase can have 230 characters"),
        ("language.name = Again", "already given"),
    ],
)
def test_a_mistake_is_named_with_its_line(translate, line, complaint):
    with pytest.raises(UserError, match=f"xx.txt, line 2: .*{re.escape(complaint)}"):
        translate(f"language.name = X\n{line}\n".encode())


def test_a_file_as_people_type_it_reads_like_a_clean_one(translate):
    clean = translate("language.name = X\nlanguage.singular = 0 1\nkey.ok = Déjà~!\n".encode())
    typed = "Language.Name=X\r\nlanguage.singular = 0 1\r\nkey.ok\t=  De\u0301ja\u0300\u202f! # short\r\n"
    assert translate(typed.encode("utf-16")) == clean
    assert clean["key.ok"] != translate(b"language.name = X")["key.ok"]


def test_a_file_needs_a_name_and_its_strays_are_warned_of(translate, capsys):
    with pytest.raises(UserError, match=r"needs a line `language\.name"):
        translate(b"")
    translate(b"language.name = X\nkey.okay = Y\n[Boom]\ntitle = Z\n[bomb]\ntitle = Z")
    warnings = capsys.readouterr().err.splitlines()
    assert len(warnings) == 2
    assert "line 2: the English has no key.okay" in warnings[0]
    assert "there is no game [bomb]" in warnings[1]
