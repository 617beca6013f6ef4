"""Follows docs/adding-a-game.md with fourth_game/: laid over a copy of the package, then added."""

import json
import os
import subprocess
import sys

import pytest

from support.fourth_game import GAME, lay_over_a_copy

# To the fourth game on the shelf, through its lesson, and a game of two that the person wins.
KEYS = """
a left a a wait 500
a right right a wait 3000  a right right a wait 1000  a wait 500
down left up a wait 500
right right a wait 2500  right right a wait 2500  right right a wait 3000
"""


@pytest.fixture(scope="module", params=["laid over", "added"])
def shortfuse(request, tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    flag = ["--add-game", GAME] if request.param == "added" else []
    if not flag:
        lay_over_a_copy(root)

    def run(*arguments):
        command = [sys.executable, "-m", "shortfuse.tools", *map(str, [*arguments, *flag])]
        done = subprocess.run(
            command, env={**os.environ, "PYTHONPATH": str(root)}, text=True, capture_output=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_is_taught_played_saved_exported_and_replayed(shortfuse, tmp_path):
    (tmp_path / "keys.txt").write_text(KEYS)
    data = tmp_path / "data"
    shortfuse("play", "--headless", "--lang", "en", "--keys", tmp_path / "keys.txt", "--data", data)
    assert not (data / "crash.txt").exists()
    shortfuse("export", "--data", data, tmp_path / "records")
    (record,) = (tmp_path / "records").iterdir()
    assert record.name == "sticks-0001.txt"
    assert json.loads(shortfuse("replay", "--json", record))["scores"] == [1, 0]


def test_its_levels_meet_in_the_arena(shortfuse):
    result = json.loads(shortfuse("arena", "sticks", "--seats", "expert,easy", "--games", 4, "--json"))
    assert [seat["share"] for seat in result["seats"]] == [1, 0]


def test_it_builds_for_the_board_and_shows_in_the_gallery_in_a_language_that_lacks_it(shortfuse, tmp_path):
    shortfuse("build", "--out", tmp_path / "build")
    assert (tmp_path / "build" / "shortfuse" / "firmware" / "sticks" / "table.mpy").exists()
    assert shortfuse("gallery", tmp_path, "--game", "sticks", "--lang", "fr").count("screens") == 3
