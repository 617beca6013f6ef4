"""A language file that builds cannot crash a game, and one that is only old still builds."""

import shutil
from pathlib import Path

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.tools import assets
from shortfuse.tools.assets import placeholders
from shortfuse.tools.assets.fonts import Alphabet
from shortfuse.tools.assets.phrases import compile_phrases, read_languages
from shortfuse.tools.compiling import tree
from shortfuse.tools.errors import UserError

PLAYS = "{0:who} plays {2} on line {1:letter}"


@pytest.fixture
def firmware(tmp_path):
    others = shutil.ignore_patterns("*.py*", "*.rows", "fr.txt", "es.txt", "words.*.txt")
    return shutil.copytree(tree.source_folder("firmware"), tmp_path / "firmware", ignore=others)


def build(firmware, content, code="de"):
    (firmware / "languages" / f"{code}.txt").write_bytes(content)
    language = read_languages(firmware, GAMES)[code]
    alphabet = Alphabet(firmware / "fonts")
    for game in language.sections:
        compile_phrases(language, game, alphabet)
    return language.sections


def test_a_number_shown_as_a_seat_gives_way_to_the_english_with_a_warning(firmware, capsys):
    content = b"#\nlanguage.name = Deutsch\n[explosiv]\nevent.3 = {2:who} legt {0} auf {1:letter}\n"
    assert "legt" not in build(firmware, content)["explosiv"]["event.3"].text
    assert "de.txt, line 4: {2:who} takes a seat, but value 2 is a number" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("translation", "english", "reason"),
    [
        *((wrong, PLAYS, "takes") for wrong in ("{2:name}", "{2:mark}", "{2:letter}", "{1:who}")),
        ("{1:who}", "OK", "is not used"),
        ("{0:who} took {1}", "{0:who} took some", "is not used"),
        ("{0:pick|a|b}", "{0:pick|a|b|c}", "one of 3 choices"),
        ("{2:@gone}", PLAYS, "no list @gone"),
    ],
)
def test_a_form_that_could_crash_or_mislead_does_not_fit(translation, english, reason):
    assert reason in placeholders.misfit(translation, english, {"own"})


@pytest.mark.parametrize(
    "right", ["{0:name} {0:mark} {0:letter}", "{2:+} {2:plural|a!|b:} {2:@own}", "{1} {0:pick|a}", "{back}"]
)
def test_other_forms_are_the_translators_choice(right):
    assert not placeholders.misfit(right, PLAYS, {"own"})


@pytest.mark.parametrize("text", ["{0", "a}", "{{0}}", "{0:pick|{1}}"])
def test_a_stray_brace_is_refused_with_its_line(firmware, text):
    with pytest.raises(UserError, match=r"de\.txt, line 2: a brace has no partner"):
        build(firmware, f"language.name = X\nkey.ok = {text}".encode())


def test_the_french_of_the_first_release_builds_though_a_phrase_has_changed_its_values(
    firmware, capsys, monkeypatch
):
    words = firmware / "explosiv" / "words.txt"
    lines = [line for line in words.read_text("utf-8").split("\n") if not line.startswith("event.3 ")]
    words.write_text("\n".join([*lines, "event.3 = {0} by {2:who}"]), "utf-8")
    monkeypatch.setattr("shortfuse.tools.assets.phrases._MOST_WARNINGS", 1000)
    sections = build(firmware, (Path(__file__).parent / "released" / "fr.txt").read_bytes(), "fr")
    assert sections["explosiv"]["event.3"].text == "{0} by {2:who}"
    assert sections[""]["language.name"].text == "Français"
    assert "the English of event.3 is shown instead" in capsys.readouterr().err


def test_a_key_that_the_english_lacks_cannot_be_reached(firmware, capsys):
    sections = build(firmware, b"language.name = X\n[boom]\nevent.99 = {2:who}\nkey.ok = {1:who}\n")
    assert not {"event.99", "key.ok"} & sections["boom"].keys()
    assert "line 3: the English has no event.99" in capsys.readouterr().err


def test_a_phrase_that_could_overrun_the_pens_line_is_refused(firmware):
    with pytest.raises(UserError, match="line 2: filled in, the phrase may have"):
        build(firmware, b"language.name = X\nfraction = " + b"{0}" * 150)


def test_a_guessed_encoding_is_owned_up_to_unless_only_comments_depend_on_it(firmware, capsys):
    build(firmware, "language.name = Polski # grę\n".encode("cp1250"), "pl")
    build(firmware, "language.name = Polski\nkey.ok = grę\n".encode("utf-16"), "pl")
    assert not capsys.readouterr().err
    build(firmware, "language.name = Polski\nkey.ok = Zacznij grę\n".encode("cp1250"), "pl")
    warning = capsys.readouterr().err
    assert all(part in warning for part in ("pl.txt, line 2", "Windows-1252", "`grê`", "save it as UTF-8"))


def test_a_code_is_taken_as_it_is_offered_and_litter_is_no_language(firmware, monkeypatch):
    for litter in ("._de.txt", "~$de.txt"):
        (firmware / "languages" / litter).write_bytes(b"\0\5\x16\7Mac OS X\xff")
    build(firmware, b"language.name = Brasileiro", "pt-BR")
    monkeypatch.setattr(tree, "source_folder", lambda name: firmware)
    assert assets.language_codes() == ["en", "pt-BR"]
    assert [*map(assets.language_code, ("pt-BR", "pt_br", "EN", "xx"))] == ["pt-BR", "pt-BR", "en", "xx"]
