"""`format2/data` was written by version 2 of the store. It must stay readable, so never write it anew."""

import shutil
from pathlib import Path

import pytest

from shortfuse.engine.setup import FIRST_RIVAL, PERSON
from shortfuse.firmware.players import roster
from shortfuse.tools.cli import main
from support.saves import boot

DATA = Path(__file__).parent / "format2" / "data"


@pytest.fixture
def store(tmp_path):
    return boot(shutil.copytree(DATA, tmp_path / "data"))


def test_players_and_their_records(store):
    assert [(each.id, each.name, each.face) for each in roster(store.settings)] == [
        (1, "Dad", 0),
        (7, "Mum", 3),
    ]
    ladder = store.progress(7, "explosiv")
    assert (ladder["levels"], ladder["rating"], ladder["climbed"]) == ({"5": [1, 1, 15, 1, 1]}, 1111, 1)
    assert store.progress(7, "unstable")["beat"] == {"1": 1}
    assert store.progress(1, "unstable")["levels"] == {"0": [1, 0, 56, 0, 0]}
    assert store.progress(0, "unstable")["levels"] == {"0": [1, 1, 6, 1, 1]}
    assert not store.notices


def test_games_in_progress(store):
    assert store.in_progress() == ["explosiv", "boom-even-1"]
    assert store.resume("explosiv").count == 4
    assert store.journal.tags == {"players": [1, 0], "rated": 1, "begun": 1, "helped": 1}
    boom = store.resume("boom-even-1")
    assert (list(boom.setup.seats), boom.game.score(0), boom.game.score(1)) == (
        [FIRST_RIVAL + 1, PERSON],
        2,
        9,
    )
    assert store.is_at_stake("boom-even-1") and not store.is_at_stake("explosiv")
    assert not store.notices


def test_export(tmp_path):
    assert main(["export", "--data", str(DATA), str(tmp_path)]) == 0
    assert len(list(tmp_path.iterdir())) == 4
