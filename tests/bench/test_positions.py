"""The games that the benchmark is run on."""

import importlib
from types import SimpleNamespace

import pytest

from shortfuse.engine import games
from shortfuse.engine.game import NOBODY
from shortfuse.engine.history import History
from shortfuse.firmware.store import Store
from shortfuse.tools import cli
from shortfuse.tools.compiling import tree
from shortfuse.tools.lab.bench import jobs, positions


@pytest.mark.parametrize("name", games.GAMES)
def test_the_worst_case_has_most_seats_and_shows_every_kind_of_event_in_it(name):
    case = positions.worst_case(name)
    setup, opening = importlib.import_module(f"shortfuse.tools.gallery.{name}").fullest()
    assert case["players"] == games.facts(name).most_players
    moves = bytes.fromhex(case["moves"])
    assert moves[: case["fullest"]] == opening
    game, caused, shown = History(setup).game, set(), set()
    for count, move in enumerate(moves):
        if count == case["fullest"]:
            assert game.to_move() == 0
        game.play(move)
        kinds = {game.events.get(number)[0] for number in range(game.events.first, game.events.end)}
        caused |= kinds
        shown |= kinds if count in case["animated"] else set()
    assert game.to_move() == NOBODY
    assert shown == caused


def test_the_scratch_save_resumes_one_move_from_the_end(tmp_path):
    job = jobs.times_job("unstable", ["cursor", "heap", "resume"], jobs.Plan(emulated=True))
    assert job.fields["measures"] == ["resume", "cursor"]
    assert all(path.startswith(jobs.FOLDER + "/") for path in job.files() | jobs.onboard_code())
    tree.write_tree(job.data, tmp_path)
    history = Store(SimpleNamespace(data_folder=str(tmp_path))).saves.resume("unstable")
    assert history.count == job.fields["longest"] > 100
    assert history.game.to_move() != NOBODY


def test_make_bench_without_an_image_says_where_to_get_one(capsys):
    assert cli.main(["bench", "--uf2", ""]) == 1
    assert "micropython.org/download" in capsys.readouterr().err
