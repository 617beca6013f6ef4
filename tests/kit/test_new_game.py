"""The game that `shortfuse new-game` writes, and two that are made from the manual."""

import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.command import shortfuse

ROOT = Path(__file__).parents[2]
SHUN = Path(__file__).with_name("shun")


def test_the_template_is_short_and_clean_python(fuse):
    assert sum(len(path.read_text().splitlines()) for path in fuse.rglob("*.py")) <= 200
    ruff = [sys.executable, "-m", "ruff", "check", "--config", ROOT / "pyproject.toml"]
    done = subprocess.run([*ruff, "--ignore", "ANN,I", fuse], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_template_is_translated_in_full(fuse):
    def keys(name):
        return set(re.findall(r"^(\S+) =", (fuse / "firmware/fuse" / name).read_text(), re.MULTILINE))

    assert keys("words.fr.txt") == keys("words.es.txt") == keys("words.txt") - {"title"}


@pytest.mark.usefixtures("micropython")
def test_the_template_passes_every_check(fuse):
    done = shortfuse("check", fuse)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert done.stdout.endswith("No fault was found.\n")


@pytest.mark.parametrize("game", ["eights", "shun"])
def test_soak_a_game_from_the_manual_passes_the_checks(game, eights, full):
    done = shortfuse("check", eights if game == "eights" else SHUN, *["--quick"] * (not full))
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_reference_has_every_name_that_those_games_take_from_the_package(fuse, eights):
    known = set(re.findall(r"\w+", (ROOT / "docs/game-reference.md").read_text()))
    for folder in (fuse, eights, SHUN):
        nodes = [node for path in folder.rglob("*.py") for node in ast.walk(ast.parse(path.read_text()))]
        used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        used |= {node.name for node in nodes if isinstance(node, ast.alias)}
        own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        own |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        assert used - own <= known


@pytest.mark.usefixtures("micropython")
@pytest.mark.parametrize(
    ("seats", "games"),
    [("easy,random", 60), ("normal,easy", 100), ("hard,normal", 100), ("expert,hard", 400)],
)
def test_soak_each_level_beats_the_one_below(fuse, seats, games, full):
    """Expert's games are slow, and it takes hundreds to show its edge over Hard. A few show that on Easy."""
    if games > 100 and not full:
        seats, games = "expert,easy", 12
    done = shortfuse("arena", "fuse", "--add-game", fuse, "--seats", seats, "--games", games, "--json")
    assert json.loads(done.stdout)["seats"][0]["low"] > 0.5


def test_a_reshuffled_pile_is_spelled_out_read_back_and_held_to_its_cards(eights, tmp_path):
    added, records = ("--add-game", eights), tmp_path / "records"
    shortfuse("arena", "eights", *added, "--seats", "random," * 5, "--games", 30, "--records", records)
    assert shortfuse("replay", "--json", *added, *records.iterdir()).returncode == 0

    path = max(records.iterdir(), key=lambda each: each.read_text().count("\ndeck "))
    lines = path.read_text().splitlines()
    at = [number for number, line in enumerate(lines) if line.startswith("deck")][1]
    size = len(lines[at].split()) - 1
    assert size < 52
    lines[at] = lines[at].rpartition(" ")[0]
    path.write_text("\n".join(lines))
    complaint = f"line {at + 1}: `deck` must list the {size} cards of this shuffle, on one line; this has"
    assert complaint in shortfuse("replay", *added, path).stderr


def test_a_record_is_told_refused_and_reviewed_with_no_notation_or_judge(fuse, tmp_path):
    hands = ["2s 3s 4s 5s 6s", "7s 2h 3h 4h 5h"]
    rest = [f"{rank}{suit}" for suit in "shcd" for rank in range(2, 11)]
    deck = [*" ".join(hands).split()]
    record = tmp_path / "game.txt"
    header = f"game fuse\nplayers 2\nfirst 1\ndeck {' '.join(deck + [c for c in rest if c not in deck])}\n"
    record.write_text(header + "2S\n7s\n7s\n")
    done = shortfuse("replay", "--add-game", fuse, record)
    assert "Seat 2 scores 2." in done.stdout
    assert "line 7: seat 1 has no `7s` in hand" in done.stderr

    record.write_text(header + "2s\n2h\n3s\n3h\n")
    moves = shortfuse("review", "--add-game", fuse, record).stdout
    assert "Better: 7s. That scores 2." in moves


@pytest.mark.parametrize(
    ("game", "board"), [("fuse", "pico-display"), ("eights", "waveshare-1.3"), ("shun", "sprig")]
)
def test_the_ready_made_table_follows_the_game_and_offers_every_move(game, board, request, tmp_path):
    folder = SHUN if game == "shun" else request.getfixturevalue(game)
    script = [sys.executable, Path(__file__).with_name("at_the_table.py"), folder, board, tmp_path / "data"]
    done = subprocess.run(
        script, env={**os.environ, "PYTHONPATH": str(ROOT / "tests")}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
