"""`format1/data` was written by version 1 of the store. It must stay readable, so never write it anew."""

import shutil
from pathlib import Path

import pytest

from shortfuse.engine.setup import EASY, EXPERT, HARD, NORMAL, PERSON
from shortfuse.tools.cli import main
from shortfuse.tools.records import read_record
from support.saves import boot, files_in, position, resumed_position, statistics

SAMPLES = Path(__file__).parent / "format1"


@pytest.fixture
def store(tmp_path):
    return boot(shutil.copytree(SAMPLES / "data", tmp_path / "data"))


def test_settings_and_statistics(store):
    assert store.settings == {"sample": ["Zoë", 3]}
    assert store.in_progress() == ["unstable", "boom", "explosiv"]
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
    history = store.resume(game)
    assert position(history) == resumed_position(record.setup, record.moves)
    assert list(history.setup.seats) == seats
    assert not store.notices


def test_export(tmp_path):
    assert main(["export", "--data", str(SAMPLES / "data"), str(tmp_path)]) == 0
    assert files_in(tmp_path).keys() == files_in(SAMPLES / "records").keys()
    for path in tmp_path.iterdir():
        new, old = read_record(path), read_record(SAMPLES / "records" / path.name)
        assert (vars(new.setup), new.moves) == (vars(old.setup), old.moves)
