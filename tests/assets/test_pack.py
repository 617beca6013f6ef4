"""What the build puts in the pack is what the firmware finds there, and nothing else is."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shortfuse.engine.games import GAMES
from shortfuse.firmware.pack import ART, CHUNK, WORDS, Pack
from shortfuse.tools.assets import assets_folder, language_codes
from shortfuse.tools.assets.pack import compile_sections, lay_out, split_key
from shortfuse.tools.assets.rows import compile_rows
from shortfuse.tools.compiling import tree
from shortfuse.tools.errors import UserError


def pack_of(folder, words=None, art=None):
    sections = {"/": {}, "/en": {}, "game/": art or {}, "game/en": words or {}}
    (folder / "pack.bin").write_bytes(lay_out(sections))
    pack = Pack(str(folder))
    pack.use("en", "game")
    return pack


def item(pack, kind, key, size):
    pack.open(kind, *key)
    return bytes(pack.chunk[:size])


def test_every_phrase_and_sprite_reads_back_and_no_other_number_is_found():
    sections = compile_sections(tree.source_folder("firmware"), GAMES)
    pack = Pack(str(assets_folder()))
    for language in language_codes():
        for game in ("", *GAMES):
            pack.use(language, game)
            for kind, ending in ((WORDS, language), (ART, "")):
                items = {**sections[f"/{ending}"], **sections[f"{game}/{ending}"]}
                for key, content in items.items():
                    if key[0] != "font":
                        assert item(pack, kind, key, len(content)) == content[:CHUNK]
                    for number in (-1, key[1] + 1, key[1] + 45, key[1] + 0x10000):
                        assert bool(pack.find(kind, key[0], number)) == ((key[0], number) in items)
    pack.close()


NAMES = st.text("ab.é火", max_size=4)
KEYS = st.tuples(NAMES, st.integers(0, 4) | st.just(0xFFFF))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.dictionaries(KEYS, st.binary(min_size=1, max_size=CHUNK), max_size=30), st.lists(KEYS, max_size=30))
def test_names_that_begin_alike_are_told_apart(tmp_path_factory, words, others):
    pack = pack_of(tmp_path_factory.getbasetemp(), words)
    assert {key: item(pack, WORDS, key, len(phrase)) for key, phrase in words.items()} == words
    for name, number in [*others, *((name[:-1], number) for name, number in words)]:
        assert bool(pack.find(WORDS, name, number)) == ((name, number) in words)
    pack.close()


def test_a_section_holds_1500_items_and_over_64_kb(tmp_path):
    chance = random.Random(1)
    art = {(f"face.{number % 500}.mood", number // 500): chance.randbytes(101) for number in range(1500)}
    pack = pack_of(tmp_path, art=art)
    assert {key: item(pack, ART, key, 101) for key in art} == art
    with pytest.raises(KeyError):
        pack.open(ART, "face.500.mood", 0)
    pack.close()


def test_the_longest_phrase_expands_however_deep_its_codes_go(tmp_path):
    words = {("same", size): b"a" * size for size in range(CHUNK - 9, CHUNK + 1)}
    pack = pack_of(tmp_path, words)
    assert {key: item(pack, WORDS, key, key[1]) for key in words} == words
    pack.close()


def test_rows_are_read_by_number(tmp_path):
    (tmp_path / "puzzles.rows").write_text(
        "\ufeff# easy\r\n00ff # first\r\n\r\nAB cd 01\r\n" + "7f" * 900, "utf-8"
    )
    rows = compile_rows([tmp_path / "puzzles.rows"])
    pack = pack_of(tmp_path, art={split_key(name): content for name, content in rows.items()})
    assert (pack.row_count("puzzles"), pack.row_count("puzzle")) == (3, 0)
    assert [pack.row("puzzles", number) for number in range(3)] == [b"\0\xff", b"\xab\xcd\1", b"\x7f" * 900]
    for number in (-1, 3):
        with pytest.raises(IndexError):
            pack.row("puzzles", number)
    pack.close()


def test_a_bad_row_is_named_by_its_line(tmp_path):
    (tmp_path / "puzzles.rows").write_text("00\n0g\n")
    with pytest.raises(UserError, match=r"puzzles\.rows, line 2"):
        compile_rows([tmp_path / "puzzles.rows"])
