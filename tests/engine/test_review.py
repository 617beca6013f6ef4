"""The walk over a game's actions, its turning points, and `shortfuse review`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from shortfuse.engine import games, modules
from shortfuse.engine.explosiv import judge as explosiv_judge
from shortfuse.engine.game import NOBODY
from shortfuse.engine.judge import Verdict
from shortfuse.engine.review import Review
from shortfuse.engine.setup import Setup
from shortfuse.tools.cli import main
from shortfuse.tools.records import read_record, write_record
from support.random_games import moves_of, setups

TESTS = Path(__file__).parents[1]
DUEL = Setup("explosiv", bytes(2), bytes(2), 5)


@pytest.fixture(autouse=True)
def hasty_estimates(monkeypatch):
    monkeypatch.setattr(explosiv_judge, "_TICKS", (3_000,) * 3)


def review_of(setup):
    return Review(setup, bytearray(games.facts(setup.game).scratch_bytes))


def reviewed(capsys, *arguments, status=0):
    assert main(["review", *map(str, arguments)]) == status
    return capsys.readouterr()


@pytest.mark.parametrize("name", games.GAMES)
def test_the_actions_are_the_lines_of_the_record(name):
    for setup in setups(name, 3):
        moves, review = moves_of(setup, play_on=1), review_of(setup)
        walked = b""
        for count, action in enumerate(review.actions(moves), 1):  # noqa: B007
            assert (action.start, action.seat) == (len(walked), review.before.to_move())
            assert not review.before.midway()
            walked += action.moves
        assert walked == moves
        assert count == write_record(setup, moves).count("\n") - write_record(setup, b"").count("\n")


def test_the_turning_points_are_a_seats_three_dearest_mistakes_in_the_order_of_play(monkeypatch):
    verdicts = iter(
        [(2, False), (0, True), (9, False), (1, True), (2, True), (0, True), (5, True), (0, True)]
    )

    def weigh(self, view, memory, played, seed):
        yield Verdict(played, *next(verdicts))

    monkeypatch.setattr(games.part("explosiv", "judge").Judge, "weigh", weigh)
    review = review_of(DUEL)
    for action in review.actions(moves_of(DUEL)[:8]):
        list(review.weigh(action))
    assert [[action.start for action in points] for points in review.turning_points] == [[2, 4, 6], [3]]


def test_every_move_gets_its_line_and_the_last_ten_turns_are_proven(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("shortfuse.engine.explosiv.judge._ESTIMATE_TICKS", (5_000,) * 3)
    path = tmp_path / "duel.txt"
    header, _, moves = write_record(DUEL, moves_of(DUEL)[:19]).partition("seed 5\n")
    path.write_text(f"# A duel\n{header}seed 5\n\n" + moves.replace("\n", "\n# thinking\n", 2))
    lines = [json.loads(line) for line in reviewed(capsys, path, "--json").out.splitlines()]
    assert len(lines) == 19
    assert list(lines[0]) == ["line", "seat", "move", "best", "loss", "proven"]
    assert [each["move"] for each in lines] == [
        path.read_text().splitlines()[each["line"] - 1] for each in lines
    ]
    assert [each["seat"] for each in lines] == [1, 2] * 8 + [2, 1, 2]
    assert [each["proven"] for each in lines] == [False] * 6 + [True] * 10 + [False] * 3
    assert all((each["loss"] > 0) == (each["best"] != each["move"]) for each in lines)

    worst = max(lines, key=lambda each: (each["loss"], each["proven"]))
    told = reviewed(capsys, path).out.partition(f"Seat {worst['seat']}'s turning points:")[2]
    assert f"line {worst['line']}: {worst['move']} cost " in told
    assert f"Better: {worst['best']}. " in told


def test_playing_on_is_nobodys_move():
    review = review_of(DUEL)
    (again,) = [action for action in review.actions(moves_of(DUEL, play_on=1)) if action.seat == NOBODY]
    list(review.weigh(again))
    assert (again.verdict.best, again.verdict.loss) == (again.moves, 0)


@pytest.mark.parametrize(
    "name", ["unstable-last-card.txt", "boom-short-game.txt", "explosiv-four-players.txt"]
)
@pytest.mark.parametrize("has_judge", [True, False])
def test_each_game_is_reviewed_by_its_judge_or_else_by_its_expert(
    name, has_judge, tmp_path, monkeypatch, capsys
):
    record = read_record(TESTS / "records" / name)
    path = tmp_path / name
    last = sorted(set(record.line_numbers))[:4]
    path.write_text("\n".join((TESTS / "records" / name).read_text().splitlines()[: last[-1]]))
    if not has_judge:
        monkeypatch.setattr(modules.load("engine." + record.setup.game), "HAS_JUDGE", False, raising=False)
    lines = [json.loads(line) for line in reviewed(capsys, path, "--json").out.splitlines()]
    assert [each["line"] for each in lines] == last
    assert all((each["loss"] > 0) == (each["best"] != each["move"]) for each in lines)
    assert has_judge or not any(each["proven"] for each in lines)


@pytest.mark.parametrize("path", [TESTS / "records" / "explosiv-number-taken.txt", TESTS / "missing.txt"])
def test_a_bad_record_is_refused_as_in_replay(path, capsys):
    for flags, stream in ((["--json"], "out"), ([], "err")):
        assert main(["replay", str(path), *flags]) == 1
        refusal = getattr(capsys.readouterr(), stream)
        assert refusal
        assert getattr(reviewed(capsys, path, *flags, status=1), stream) == refusal


def test_an_outside_game_is_reviewed_by_playing_on_from_both_moves(tmp_path):
    path = tmp_path / "sticks.txt"
    path.write_text("game sticks\nplayers 2\ntake 3\ntake 1\ntake 1\ntake 2\n")
    command = [
        sys.executable,
        "-m",
        "shortfuse.tools",
        "review",
        "--add-game",
        TESTS / "kit" / "fourth_game",
        path,
    ]
    lines = [
        json.loads(line) for line in subprocess.check_output([*command, "--json"], text=True).splitlines()
    ]
    # Seat 2 is lost whatever it takes from 8 sticks, and seat 1 then throws the win away.
    assert [(each["best"], each["loss"]) for each in lines] == [
        ("take 3", 0),
        ("take 1", 0),
        ("take 3", 2),
        ("take 2", 0),
    ]
    assert not any(each["proven"] for each in lines)
