"""Any input is read or refused with a cause, and what we write reads back the same."""

import string
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shortfuse.engine import games
from shortfuse.engine.game import MOST_MOVES, NOBODY
from shortfuse.engine.setup import EXPERT, FIRST_RIVAL, Setup
from shortfuse.firmware.raster import SAME_ROW
from shortfuse.sim.script import KEYS
from shortfuse.tools.files.typed_text import read_typed
from shortfuse.tools.records import write_record
from shortfuse.tools.records.record import start_game
from support import readers

RECORDS = [path.read_text("utf-8") for path in sorted((Path(__file__).parents[1] / "records").glob("*.txt"))]
NUMBERS = [
    "0",
    "1",
    "2",
    "3",
    "7",
    "-1",
    "20",
    "255",
    "1.5",
    "1e9",
    "1e999",
    "nan",
    "²",
    "9" * 30,
    "9" * 5000,
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
seeded = settings(
    max_examples=50, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SHORTFUSE_CACHE", str(tmp_path / "cache"))


def near_misses(starts, words, heads=("",), between=" "):
    """Return files of lines in a reader's own words, which get further into it than noise does; and noise."""
    word = st.sampled_from([*words, *NUMBERS]) | st.text(max_size=3)
    line = st.builds(
        lambda start, rest: start + between.join(rest), st.sampled_from(starts), st.lists(word, max_size=7)
    )
    text = st.builds(
        lambda head, lines: "\n".join([head, *lines]), st.sampled_from(heads), st.lists(line, max_size=3)
    )
    return st.one_of(*[st.builds(str.encode, text, st.sampled_from(UNICODE))] * 3, st.binary(max_size=40))


@seeded
@given(
    st.text(st.characters(categories=["L", "N", "P", "Zs"]), max_size=60),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_a_record_reads_back_whatever_its_comment(tmp_path, comment, encoding):
    text = f"game boom\nplayers 2\n# {comment}\nflip a1 b2\nmatch a1 ×2 b2 –1\nend\n"
    (tmp_path / "typed.txt").write_bytes(text.encode(encoding))
    assert read_typed(tmp_path / "typed.txt") == text


@seeded
@given(
    near_misses(
        [
            "",
            "game ",
            "players ",
            "seats ",
            "option ",
            "seed ",
            "first ",
            "deck ",
            "puzzle ",
            "flip ",
            "match ",
        ],
        [
            "boom",
            "person",
            "hard",
            "rival-1",
            "rival-99",
            "target",
            "hand",
            "a",
            "a1",
            "b2",
            "to",
            "x2",
            "/",
            "-",
            "with",
            "wild",
            "timer",
            "swap",
            "take",
        ],
        ["", "game boom", *(f"game {game}\nplayers 2" for game in games.GAMES), *RECORDS],
    )
)
def test_any_record_is_read_or_refused(data):
    readers.record(data)


@seeded
@given(st.data(), st.sampled_from(games.GAMES), st.randoms(use_true_random=True), st.integers(0, 2**28 - 1))
def test_a_written_record_reads_back_the_same(data, name, chance, seed):
    facts = games.facts(name)
    players = data.draw(st.integers(facts.fewest_players, facts.most_players))
    options = bytes(data.draw(st.sampled_from(values)) for _, values in facts.options)
    options = options if facts.playable(players, options) else games.default_options(name)
    levels = [*range(EXPERT + 1), *range(FIRST_RIVAL, FIRST_RIVAL + facts.rivals)]
    setup = Setup(name, bytes(data.draw(st.sampled_from(levels)) for _ in range(players)), options, seed)
    game, legal, moves, length = start_game(setup), bytearray(MOST_MOVES), [], data.draw(st.integers(0, 60))
    while game.to_move() != NOBODY and (len(moves) < length or game.midway()):
        moves.append(legal[chance.randrange(game.legal_moves(legal))])
        game.play(moves[-1])
    read = readers.record(
        write_record(setup, moves, with_seats=True).encode(data.draw(st.sampled_from(UNICODE)))
    )
    assert (vars(read.setup), read.game.state) == (vars(setup), game.state)


@seeded
@given(near_misses(["", "wait ", "hold "], [*KEYS, "hold", "wait", "ms", "500ms", "1,500", ",", ";", "#"]))
def test_any_key_script_is_read_or_refused(data):
    readers.key_script(data)


@seeded
@given(st.lists(st.tuples(st.sampled_from(["", *KEYS]), st.integers(20, 3_600_000)), max_size=20))
def test_a_key_script_reads_back_the_same(steps):
    lines = (f"hold {key} {ms}" if key else f"wait {ms}" for key, ms in steps)
    assert readers.key_script("\n".join(lines).encode()) == steps


@seeded
@given(
    data=near_misses(
        ["", "key.ok = ", "event.3 = ", "language.singular = ", "own.1 = ", "colour.0 = ", "["],
        [
            "{",
            "}",
            "{0}",
            "{0:who}",
            "{2:who}",
            "{1:letter}",
            "{0:@own}",
            "{1:@",
            "{2:pick|",
            "{2:plural|",
            "|",
            "a|b}",
            "{back}",
            "\\n",
            "~",
            "]",
            "é",
        ],
        ["", "[explosiv]"],
        between="",
    )
)
def test_any_language_file_is_read_or_refused(tmp_path, data):
    readers.language(data, tmp_path)


@seeded
@given(
    text=st.text(string.ascii_letters + "éłąñß…!?=[", min_size=1, max_size=200),
    encoding=st.sampled_from(UNICODE),
)
def test_a_phrase_reads_back_the_same(tmp_path, text, encoding):
    compiled, alphabet = readers.language(f"key.ok = {text}\n".encode(encoding), tmp_path)
    assert "".join(alphabet.characters[code - 32] for code in compiled[""]["key.ok"][4:-1]) == text


@seeded
@given(
    data=near_misses(
        ["colour ", "sprite ", "shape ", "use s ", "outline "]
        + [f"{command} ink " for command in ("box", "oval", "star", "poly", "line", "curve", "text")],
        ["ink", "tint", "clear", "s", "ffffff", '"', "A"],
        ["", "colour 1 ink 000000\nshape s\nbox ink 0 0 2 2\nsprite a 4 4"],
    )
)
def test_any_art_file_is_read_or_refused(tmp_path, data):
    readers.art_file(data, tmp_path)


@seeded
@given(
    width=st.integers(3, 16),
    height=st.integers(3, 9),
    slot=st.integers(0, 15),
    rgb=st.binary(min_size=3, max_size=3),
)
def test_art_comes_out_as_it_was_written(tmp_path, width, height, slot, rgb):
    text = f"colour {slot} ink {rgb.hex()}\nsprite a {width} {height}\nbox ink -1 -1 20 20"
    art = readers.art_file(text.encode(), tmp_path)
    assert art.palette[3 * slot : 3 * slot + 3] == rgb
    assert list(art.sprites["a"][:2]) == [width, height]
    assert list(art.sprites["a"][3:]) == [1, slot << 4 | width - 1, *[SAME_ROW] * (height - 1)]
