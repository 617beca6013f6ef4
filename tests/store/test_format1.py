"""`format1/data` was written by version 1 of the store. It must stay readable, so never write it anew."""

import json
import shutil
import zlib
from pathlib import Path

import pytest

from shortfuse.engine.setup import EASY, EXPERT, HARD, NORMAL, PERSON
from shortfuse.firmware.players import roster
from shortfuse.firmware.store.output import frame
from shortfuse.tools.cli import main
from shortfuse.tools.records import read_record
from support.saves import boot, files_in, position, resumed_position, statistics

SAMPLES = Path(__file__).parent / "format1"


@pytest.fixture
def store(tmp_path):
    return boot(shutil.copytree(SAMPLES / "data", tmp_path / "data"))


def test_settings_and_statistics(store):
    assert store.settings == {"sample": ["Zoë", 3]}
    assert store.saves.in_progress() == ["unstable-solo-1", "boom-solo-1", "explosiv"]
    assert statistics(store, "explosiv")[NORMAL] == (1, 1, 17, 1, 1)
    assert statistics(store, "unstable")[HARD] == (1, 0, 28, 0, 0)
    assert not store.notices


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("explosiv", [PERSON, NORMAL, EXPERT]),
        ("unstable", [PERSON, NORMAL, NORMAL, NORMAL]),
        ("boom", [PERSON, EASY]),
    ],
)
def test_games_in_progress(store, game, seats):
    record = read_record(next((SAMPLES / "records").glob(f"{game}-*-unfinished.txt")))
    history = store.saves.resume(*store.saves.in_progress(game))
    assert position(history) == resumed_position(record.setup, record.moves)
    assert list(history.setup.seats) == seats
    assert not store.notices


def test_export(tmp_path):
    assert main(["export", "--data", str(SAMPLES / "data"), str(tmp_path)]) == 0
    assert files_in(tmp_path).keys() == files_in(SAMPLES / "records").keys()
    for path in tmp_path.iterdir():
        new, old = read_record(path), read_record(SAMPLES / "records" / path.name)
        assert (vars(new.setup), new.moves) == (vars(old.setup), old.moves)


def test_names_become_players_and_the_first_keeps_the_statistics(tmp_path):
    folder = shutil.copytree(SAMPLES / "data", tmp_path / "data")
    names = {"name.0": "Dad", "name.1": "Dad", "name.2": "Mum", "name.4": "Al"}
    (folder / "settings.dat").write_bytes(
        b"FUSE" + frame(b"\1" + json.dumps(names).encode(), zlib.crc32(b"FUSE"))[0]
    )
    store = boot(folder)
    assert [(each.id, each.name) for each in roster(store.settings)] == [(1, "Dad"), (3, "Mum"), (5, "Al")]
    assert store.settings["seated.boom"] == [1, 0, 3, 0, 5, 0]
    assert store.saves.players_in("explosiv") == [1, 0, 3]
    for game in ("explosiv", "unstable"):
        assert statistics(store, game, 1) == statistics(store, game) != statistics(store, game, 3)


def test_a_game_that_was_played_on_says_so_and_is_not_counted_again(store):
    tags = {slot: store.saves.describe(slot).tags for slot in store.saves.in_progress()}
    assert [slot for slot in tags if tags[slot].get("played-on")] == ["explosiv"]
