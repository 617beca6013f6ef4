"""The computer on an emulated RP2040. `-rP` shows the costs."""

import json
from pathlib import Path

import pytest

from shortfuse.engine.explosiv import view as table
from shortfuse.engine.explosiv.puzzles import Puzzle
from shortfuse.engine.setup import EASY, EXPERT, FIRST_RIVAL, HARD, NORMAL
from shortfuse.tools.lab.puzzles.rows import read_rows
from support.decisions import choices_on_chip, choices_on_cpython, moves_on_unix_port
from support.explosiv_plain import endings
from support.random_games import legal_moves, positions, view_of

pytestmark = pytest.mark.chip
COSTS = Path(__file__).parents[1] / "unix" / "explosiv_costs.py"


def test_soak_chip_chooses_as_cpython_does(uf2, full):
    views = {}  # by player count and turns left
    for history in positions("explosiv", one_in=2):
        view = view_of(history.game, 0)
        views[view[table.PLAYERS], 8 * view[table.PLAYERS] - view[table.TURNS]] = view
    chosen = [view for (_, turns_left), view in sorted(views.items()) if turns_left]
    decisions = [
        (view, bytearray(), level, 7)
        for view in chosen[:: 1 if full else 4]
        for level in (EASY, NORMAL, HARD)
    ]
    decisions += [
        (view, bytearray(), EXPERT, 7) for view in (chosen[::2] if full else [views[2, 9], views[4, 32]])
    ]
    assert choices_on_chip(uf2, "explosiv", decisions) == choices_on_cpython("explosiv", decisions)


def test_soak_the_judge_and_the_puzzles_answer_as_on_the_unix_port(uf2, micropython, tmp_path, full):
    from shortfuse.tools.lab.chip import run_script

    duels = [next(game for game in endings(turns) if game.players == 2) for turns in (8, 14, 10, 11)]
    crowds = [next(game for game in endings(turns) if game.players == 4) for turns in (6, 9, 30)]
    judged = duels + crowds if full else [*duels[:2], crowds[0]]
    questions = [("verdict", [*view_of(game, 0)], legal_moves(game)[0]) for game in judged]
    rows = read_rows("explosiv")[-40 if full else -2 :]
    questions += [("reply", [*row], Puzzle(row).solution[0]) for row in rows]
    path = tmp_path / "questions.jsonl"
    path.write_text("\n".join(map(json.dumps, questions)))

    on_chip = run_script(uf2, COSTS.read_text(), {path.name: path.read_bytes()}, folders=["engine"])
    on_unix = micropython(COSTS.name, path, folders=["engine"])
    for question, chip, unix in zip(questions, on_chip.splitlines(), on_unix.splitlines(), strict=True):
        answer, spent, longest = json.loads(chip)
        print(f"{question[0]} {answer}: {spent / 1000:.0f} ms, longest slice {longest / 1000:.1f} ms")
        assert answer == json.loads(unix)[0]


def test_soak_gangsters_choose_as_on_the_unix_port(uf2, micropython, tmp_path, full):
    duels = {turns: next(game for game in endings(turns) if game.players == 2) for turns in (7, 13, 14)}
    asked = [(14, 1), (14, 6), (7, 12), *([(13, 12), (14, 12)] if full else [])]
    decisions = [
        (view_of(duels[turns], 0), bytearray(), FIRST_RIVAL + rival - 1, 7) for turns, rival in asked
    ]
    on_chip = [move for move, _ in choices_on_chip(uf2, "explosiv", decisions)]
    assert on_chip == moves_on_unix_port(micropython, tmp_path, "explosiv", decisions)
