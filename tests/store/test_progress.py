"""`shortfuse progress`."""

import json
import shutil
from pathlib import Path

import pytest

from shortfuse.tools.cli import main
from shortfuse.tools.files import save_archive
from support.saves import boot, files_in

HERE = Path(__file__).parent
DATA = HERE / "format3" / "data"
ZOE = {"rating": 912, "rungs": 3, "medals": 4, "puzzles": 10, "played": 1, "won": 0}


@pytest.fixture
def progress(capsys):
    def run(data, *flags, status=0):
        assert main(["progress", "--data", str(data), *flags]) == status
        out, err = capsys.readouterr()
        return [json.loads(line) if flags else line for line in out.splitlines()], err

    return run


def test_a_folder_a_zip_and_a_copy_of_the_whole_board_read_alike(progress, tmp_path):
    save_archive.write(tmp_path / "saves.zip", files_in(DATA))
    shutil.copytree(DATA, tmp_path / "board" / "shortfuse-data")
    for data in (DATA, tmp_path / "saves.zip", tmp_path / "board"):
        assert progress(data, "--json")[0] == [
            {"name": "Dad", "games": {}},
            {"name": "Zoë", "games": {"explosiv": ZOE}},
        ]


def test_without_json_it_is_still_a_line_each(progress):
    assert progress(DATA)[0] == [
        "Dad  nothing yet",
        "Zoë  explosiv: rating 912, rungs 3, medals 4, puzzles 10, played 1, won 0",
    ]


def test_helped_games_count_as_played_and_won(progress):
    players, _ = progress(HERE / "format2" / "used-console.zip", "--json")
    assert len(players) == 8 and players[1]["name"] == "Sophie"
    figures = {"rating": 1018, "rungs": 12, "medals": 12, "puzzles": 260, "played": 11, "won": 4}
    assert players[1]["games"]["explosiv"] == figures


def test_an_old_folder_is_read_and_left_as_it_is(progress):
    before = files_in(HERE / "format1" / "data")
    ((you,), _) = progress(HERE / "format1" / "data", "--json")
    assert (you["name"], you["games"]["explosiv"]["won"], you["games"]["explosiv"]["rating"]) == (
        "You",
        1,
        800,
    )
    assert files_in(HERE / "format1" / "data") == before


def test_a_game_that_is_not_installed_is_listed(progress, tmp_path):
    boot(tmp_path).documents.keep_progress(1, "snap", "climbed", 2)
    assert progress(tmp_path, "--json")[0][0]["games"]["snap"]["rungs"] == 2


def test_a_lost_record_is_named_and_the_rest_is_printed(progress, tmp_path):
    folder = shutil.copytree(DATA, tmp_path / "data")
    for name in ("2.page", "2.twin"):
        (folder / name).write_bytes(b"noise")
    players, errors = progress(folder, "--json", status=1)
    assert len(players) == 2 and "Zoë's record of explosiv is damaged" in errors


@pytest.mark.parametrize(
    ("name", "cause"), [("none", "there is no folder"), ("none.zip", "there is no file")]
)
def test_a_wrong_path_is_named(progress, tmp_path, name, cause):
    lines, errors = progress(tmp_path / name, status=1)
    assert not lines and cause in errors
