"""A game from the last release's template still works, and --add-game tells what is wrong with a folder."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from shortfuse.tools.cli import main
from shortfuse.tools.commands.new_game import game_files
from shortfuse.tools.files.whole import write_folder
from support.command import shortfuse
from support.saves import files_in

RECORD = "game my_game\nplayers 2\noption sticks 10\ntake 3\ntake 3\ntake 1\ntake 3\n"
# To the last game on the shelf, and through its lesson. Then a game, and one move of it.
KEYS = """
a left a a wait 500
a right right a wait 4000  a right right a wait 1500  a wait 500
a wait 500  right a wait 4000
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_folder(Path("my-game"), game_files("my_game", Path(__file__).with_name("released_template")))
    Path("record.txt").write_text(RECORD)
    return Path("my-game")


def test_a_new_game_plays_at_once_and_its_save_waits_while_it_is_absent(game):
    Path("keys.txt").write_text(KEYS)
    play = ("play", "--headless", "--lang", "fr", "--data", "data")
    done = shortfuse(*play, "--keys", "keys.txt", "--add-game", game)
    assert (done.returncode, done.stderr) == (0, "")
    saves = files_in(Path("data/playing"))

    assert shortfuse(*play).returncode == 0
    done = shortfuse("export", "--data", "data", "out")
    assert "my_game" in done.stderr
    assert "--add-game" in done.stderr
    assert (
        files_in(Path("data/playing")).items() >= {k: v for k, v in saves.items() if "my_game" in k}.items()
    )

    assert shortfuse("export", "--data", "data", "out", "--add-game", game).returncode == 0
    assert "\ntake 2\n" in Path("out/my_game-0001-unfinished.txt").read_text()


def test_several_are_added_and_a_folder_given_twice_counts_once(game):
    main(["new-game", "deep/Other"])
    Path("other.txt").write_text("game other\nplayers 4\n")
    flags = ("--add-game", game, "--add-game=deep/Other", "--add-game", game.absolute())
    done = shortfuse("replay", *flags, "--json", "record.txt", "other.txt")
    assert [json.loads(line)["scores"] for line in done.stdout.splitlines()] == [[0, 1], [0, 0, 0, 0]]


@pytest.mark.parametrize("runtime", ["as found", "CPython"])
def test_the_arenas_workers_know_it(game, runtime, tmp_path):
    hidden = {"PATH": "", "SHORTFUSE_CACHE": str(tmp_path / "cache")} if runtime == "CPython" else {}
    match = ("my_game", "--seats", "expert,easy", "--games", 20, "--jobs", 1, "--json")
    done = shortfuse("arena", *match, "--add-game", game, environment=hidden)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["seats"][0]["share"] > 0.8


def test_the_new_game_is_clean_python(game):
    ruff = [sys.executable, "-m", "ruff", "check", "--config", Path(__file__).parents[2] / "pyproject.toml"]
    done = subprocess.run([*ruff, "--ignore", "UP", game], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("boom", "already a game `boom`, built in"),
        ("screens", "has its own firmware/screens"),
        ("history", "has its own engine/history.py"),
        ("pilot", "has its own tools/gallery/pilot.py"),
        ("class", "a word of Python's own"),
        ("21", "a small letter and then"),
        ("my-game", "already exists"),
    ],
)
def test_new_game_refuses_a_name_and_writes_nothing(game, name, complaint, capsys):
    before = files_in(Path())
    assert main(["new-game", name]) == 1
    assert complaint in capsys.readouterr().err
    assert files_in(Path()) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("engine/my_game/rules.py", "def deal(self)", "def deal(self", ", line "),
        ("engine/my_game/rules.py", "def score", "def points", ": `Rules` needs a method `score`"),
        ("engine/my_game/rules.py", "options[0]", "options[5]", ", line 21: IndexError"),
        ("engine/my_game/computer.py", "", None, " is missing"),
        ("engine/my_game/computer.py", "from ..chance", "from ..luck", ", line 3: ModuleNotFoundError"),
        ("engine/my_game/__init__.py", "SECRET_HANDS", "SECRET", ": `SECRET_HANDS` is missing"),
        ("engine/my_game/__init__.py", "MOST_PLAYERS = 4", "MOST_PLAYERS = 9", ": `MOST_PLAYERS` must be"),
        ("engine/my_game/__init__.py", "21)),)", "21)))", ": `OPTIONS` must be pairs"),
        ("engine/my_game/__init__.py", "MEMORY_BYTES = 0", "MEMORY_BYTES = 4", ": with MEMORY_BYTES set"),
        ("firmware/my_game/table.py", "TABLE =", "table =", ": `TABLE` is missing"),
        ("firmware/my_game/lesson.py", '"my_game"', '"sticks"', ": `setup` must be"),
        ("firmware/my_game/words.txt", "title = My", "name = My", ": a game needs a line `title"),
        ("firmware/my_game/words.txt", "Take {0}.", "Take {0.", ", line 11: a brace has no partner"),
        ("firmware/my_game/art.txt", "box band", "box bnad", ", line 13: there is no colour or shape 'bnad'"),
        ("firmware/my_game/art.txt", "sprite cover", "sprite front", ": a game needs a sprite `cover`"),
    ],
)
def test_a_broken_game_is_told_by_its_file_and_the_cause(game, file, old, new, complaint):
    path = game / file
    if new is None:
        path.unlink()
    else:
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    command = ("play", "--headless") if file.endswith(".txt") else ("replay", "record.txt")
    done = shortfuse(*command, "--add-game", game)
    assert done.returncode == 1
    assert f"{Path(file)}{complaint}" in done.stderr


def test_a_wrong_folder_is_named(game):
    def complaint(*folders):
        return shortfuse("replay", "record.txt", *(f"--add-game={each}" for each in folders)).stderr

    assert "nowhere does not exist" in complaint("nowhere")
    assert "holds no game" in complaint(game / "engine")
    assert "already a game `my_game`, from" in complaint(game, shutil.copytree(game, "copy"))
    (game / "engine/my_game").rename(game / "engine/boom")
    assert "boom: there is already a game `boom`, built in" in complaint(game)


def test_a_build_lists_it_whatever_editors_and_systems_leave_in_its_folder(game):
    rules = game / "engine/my_game/rules.py"
    rules.write_bytes(b"\xef\xbb\xbf" + rules.read_bytes().replace(b"\n", b"\r\n"))
    for stray in ("engine/.DS_Store", "engine/my_game/._rules.py", "firmware/my_game/._words.txt"):
        (game / stray).write_bytes(b"\0\5\x16\7\xff")
    (game / "engine/__pycache__").mkdir()
    assert shortfuse("build", "--out", "out", "--add-game", game).returncode == 0
    assert b"my_game\0" in Path("out/shortfuse/code.bin").read_bytes()  # as a string of the list of games
