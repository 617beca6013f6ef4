"""`format1/data` was written by version 1 of the store. It must stay readable, so never write it anew."""

import random
import shutil
from pathlib import Path

import pytest

from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import EASY, EXPERT, HARD, NORMAL, PERSON
from shortfuse.firmware.players import named_for_seats, roster
from shortfuse.tools.cli import main
from shortfuse.tools.records import read_record
from support.random_games import legal_moves
from support.saves import Table, boot, files_in, position, resumed_position, statistics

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


def test_names_become_players_and_the_first_keeps_the_statistics(store):
    store.settings.update({"name.0": "Dad", "name.1": "Mum", "name.2": "Dad", "name.4": "Al"})
    assert [(each.id, each.name) for each in roster(store.settings)] == [(1, "Dad"), (2, "Mum"), (5, "Al")]
    assert named_for_seats(store.settings) == [1, 2, 0, 0, 5, 0]
    before = {game: statistics(store, game) for game in ("explosiv", "unstable")}
    assert {game: statistics(store, game, 1) for game in before} == before

    table = Table(store, "unstable", (PERSON, HARD))
    store.journal.tags["players"] = [2, 0]
    table.play()
    assert {game: statistics(store, game, 1) for game in before} == before
    assert [statistics(store, "unstable", player)[HARD][0] for player in (0, 1, 2)] == [2, 1, 1]
    store.reset_statistics()
    assert {game: statistics(store, game, 1) for game in before} == before


def test_a_game_in_progress_goes_on_in_its_old_file_and_counts_for_the_first_player(store):
    history = store.resume("boom")
    rng = random.Random(1)
    while history.game.to_move() != NOBODY:
        history.play(move := rng.choice(legal_moves(history.game)))
        store.note(move)
        store.flush()
    assert sum(row[0] for row in statistics(store, "boom", 1)) == 1
    assert not store.notices
