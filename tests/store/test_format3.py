"""`format3/data` was written by version 3 of the store. It must stay readable, so never write it anew."""

import shutil
from pathlib import Path

import pytest

from shortfuse.engine.setup import HARD, NORMAL, PERSON
from shortfuse.tools.cli import main
from shortfuse.tools.records import read_record
from support.saves import boot, files_in, position, resumed_position

SAMPLES = Path(__file__).parent / "format3"


@pytest.fixture
def store(tmp_path):
    return boot(shutil.copytree(SAMPLES / "data", tmp_path / "data"))


def test_settings_records_and_past_games(store):
    assert store.settings["players"] == [[1, "Dad", 0], [7, "Zoë", 3]]
    assert store.documents.progress(7, "explosiv")["rating"] == 912
    assert store.documents.progress(0, "explosiv") == {"levels": {"5": [1, 0, 3, 0, 0]}}
    assert [store.saves.describe(key).tags["final"] for key in store.saves.finished()] == [
        [[2, 1], [3, 4], [0]]
    ]
    assert not store.notices


def test_games_in_progress(store):
    assert store.saves.in_progress() == ["boom-solo-7", "explosiv-solo-1", "unstable"]
    for slot in store.saves.in_progress():
        record = read_record(next((SAMPLES / "records").glob(f"{slot.split('-')[0]}-*-unfinished.txt")))
        history = store.saves.resume(slot)
        assert position(history) == resumed_position(record.setup, record.moves)
    assert list(history.setup.seats) == [PERSON, HARD, NORMAL]
    assert store.saves.journal.tags == {"players": [1, 7, 0], "helped": 1}
    assert not store.notices


def test_export(tmp_path):
    assert main(["export", "--data", str(SAMPLES / "data"), str(tmp_path)]) == 0
    assert files_in(tmp_path) == files_in(SAMPLES / "records")
