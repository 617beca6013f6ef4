import json
import os
import subprocess
import sys
from pathlib import Path

from shortfuse.tools.cli import main

HERE = Path(__file__).parent
RECORD = b"game explosiv\nplayers 3\n5 a\n8 a\n"


def replay_json(capsys, *paths):
    status = main(["replay", "--json", *map(str, paths)])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_examples_give_their_results_in_order(capsys, monkeypatch):
    monkeypatch.chdir(HERE)
    expected = [json.loads(line) for line in Path("expected.jsonl").read_text().splitlines()]
    status, results = replay_json(capsys, *(each["file"] for each in expected))
    assert [each["error"].pop("reason") for each in results if "error" in each] == [
        "line a already holds a 5"
    ]
    assert (status, results) == (1, expected)


def test_a_game_in_progress(capsys, tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(RECORD.decode().replace("\n", "\r\n").encode("utf-16"))
    facts = {"game": "explosiv", "over": False, "to_move": 3, "scores": [0, 0, 0], "winners": []}
    assert replay_json(capsys, path) == (0, [{"file": str(path), **facts}])


def test_a_fault_of_a_whole_file_has_line_0_and_stops_no_other_file(capsys, tmp_path):
    largest = RECORD.ljust(2**20, b"#")
    for name, content in {"empty": b"", "large": largest + b"#", "largest": largest}.items():
        (tmp_path / name).write_bytes(content)
    names = ("missing", ".", "n" * 300, "empty", "large", "largest")
    status, (*faults, last) = replay_json(capsys, *(tmp_path / name for name in names))
    assert (status, last["to_move"]) == (1, 3)
    for fault, reason in zip(faults, ("no such file", "folder", "file", "no record", "1 MiB"), strict=True):
        assert fault["error"]["line"] == 0
        assert reason in fault["error"]["reason"]


def test_a_picture_is_refused(capsys, tmp_path):
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    status, [result] = replay_json(capsys, tmp_path / "a.png")
    assert (status, result["error"]["line"]) == (1, 0)
    assert "plain text" in result["error"]["reason"]


def test_the_story_tells_the_moves_and_the_standings(capsys):
    assert main(["replay", str(HERE / "explosiv-four-players.txt")]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.strip().splitlines()]
    assert "Explosiv for 4 players" in lines[0]
    assert sum(line.startswith("96. Seat") for line in lines) == 1
    assert lines[-6:] == [
        "Seats 2 and 4 share the win.",
        "place seat score",
        "1 2 8",
        "1 4 8",
        "3 1 7",
        "3 3 7",
    ]


def test_the_story_of_a_refused_record_goes_up_to_its_fault(capsys):
    path = str(HERE / "explosiv-number-taken.txt")
    assert main(["replay", path]) == 1
    out, err = capsys.readouterr()
    assert "plays a 5 on line a" in out
    assert "seat 2 is to move" in out
    assert err == f"shortfuse: {path}, line 5: line a already holds a 5\n"


def test_an_ascii_terminal_can_show_any_story(tmp_path):
    path = tmp_path / "記録.txt"
    path.write_bytes((HERE / "boom-short-game.txt").read_bytes())
    command = [sys.executable, "-m", "shortfuse.tools", "replay", path]
    output = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert b"Seat 2 wins." in output
