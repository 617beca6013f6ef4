"""Whatever a stored file holds under a good checksum, it is read or put aside, and never raises."""

import json
import tempfile
import zlib
from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from shortfuse.engine import games
from shortfuse.engine.setup import EASY, PERSON, Setup
from shortfuse.firmware.players import roster
from shortfuse.firmware.referee import new_game, saved_game
from shortfuse.firmware.store.output import frame
from support.random_games import legal_moves
from support.saves import Table, boot, position

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
leaves = st.none() | st.booleans() | st.integers(-2, 300) | st.sampled_from(["", "explosiv", "0", "é"])
anything = st.recursive(
    leaves,
    lambda each: st.lists(each, max_size=3) | st.dictionaries(st.text("01a", max_size=1), each),
    max_leaves=6,
)
HEAD = {
    "game": "explosiv",
    "serial": 1,
    "counts": True,
    "seats": [0, 2],
    "options": [0, 0],
    "seed": 1,
    "first": -1,
    "decks": {},
    "slot": "explosiv",
    "tags": {},
}
TAGS = ["players", "rated", "rung", "rival", "wins", "final", "open", "helped", "begun"]


def tag_step(name, value):
    text = json.dumps([name, value]).encode()[:255]
    return b"\xff\3" + bytes([len(text)]) + text


steps = st.lists(
    st.binary(max_size=3)
    | st.builds(tag_step, st.sampled_from(TAGS), anything)
    | st.sampled_from([b"\xff\0", b"\xff\1", b"\xff\2" + bytes([2, 7, 0, 0, 0, 0])]),
    max_size=5,
).map(b"".join)


def survive(name, content):
    """Switch on with this file, and play a game to its end."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(b"FUSE" + content)
        store = boot(folder)
        saves = store.saves
        assert roster(store.settings)
        for key in saves.finished():
            saves.read(key)
        for slot in saves.in_progress():
            saves.describe(slot)
            saves.resume(slot)
        assert "levels" in store.documents.progress(1, "explosiv")
        assert Table(store).play(1).file().store.saving


def make_head(content):
    return frame(b"\2" + json.dumps(content).encode(), zlib.crc32(b"FUSE"))


def stored(head, payload=b""):
    data, chain = make_head(head)
    return data + frame(payload, chain)[0]


@quick
@given(
    st.dictionaries(st.sampled_from(list(HEAD)), anything, max_size=1),
    steps,
    st.sampled_from(["save", "over"]),
)
@example({"tags": {"players": 7, "rated": 1}}, b"", "save")
@example({"decks": {"0": ["01"]}}, b"", "save")
@example({}, tag_step("final", [[1], [], 3]) + b"\xff\2\2\7\0\0\0\0", "over")
@example({"tags": {"rated": 1, "rung": "a"}, "seats": [0, 0]}, b"", "save")
def test_any_save(changes, payload, ending):
    survive(f"playing/explosiv.{ending}", stored(HEAD | changes, payload))


@quick
@given(st.dictionaries(st.sampled_from(["players", "name.0", "name.1", "player"]), anything))
def test_any_settings(content):
    survive("settings.dat", make_head(content)[0])


@quick
@given(
    st.sampled_from(["statistics.dat", "player-1.dat"]),
    st.dictionaries(st.sampled_from(["levels", "beat", "rating", "counted", "puzzles", "medals"]), anything),
)
def test_any_record(name, entry):
    survive(name, make_head({"explosiv": {"counted": 0, "levels": {}} | entry})[0])


@settings(quick, max_examples=30)
@given(st.sampled_from(games.GAMES), st.integers(0, 2**28 - 1), st.lists(st.integers(0, 70), max_size=40))
def test_what_is_saved_reads_back_the_same(game, seed, choices):
    with tempfile.TemporaryDirectory() as folder:
        referee = new_game(
            boot(folder), Setup(game, bytes((PERSON, EASY)), games.default_options(game), seed)
        )
        for choice in choices:
            legal = legal_moves(referee.game)
            if choice > 66 and not referee.game.midway():
                referee.reseat(bytes((PERSON, choice % 3)))
            elif choice > 60 and referee.history.can_undo():
                referee.undo()
            elif legal:
                referee.play(bytes([legal[choice % len(legal)]]))
        referee.save()
        again = saved_game(boot(folder), game)
        if not referee.is_over() and referee.game.interruption() < 0:
            assert (position(again.history), again.tags) == (position(referee.history), referee.tags)
            assert again.setup.seats == referee.setup.seats
            assert again.history.can_undo() >= referee.history.can_undo()
