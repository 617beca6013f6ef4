"""The search of Boom's puzzles on an emulated RP2040. `-rP` shows the costs."""

import json

import pytest

from shortfuse.engine.boom import rules
from shortfuse.tools.notation.boom import NOTATION
from support.boom_puzzles import PUZZLES, ROWS, after, answer, plain_matches
from support.decisions import SCRIPT

pytestmark = pytest.mark.chip


def test_chip_finds_the_same_action_after_a_wrong_try(uf2):
    from shortfuse.tools.lab.chip import run_script

    questions, expected = [], []
    for row, puzzle in list(zip(ROWS, PUZZLES, strict=True))[-24::6]:
        words = next(words for words, sound in plain_matches(puzzle) if not sound)
        start = rules.Rules(puzzle.setup)
        for moves, game in ([], start), (NOTATION.read_action(start, words), after(puzzle, words)):
            questions.append(json.dumps(["boom", list(row), moves]))
            expected.append(list(answer(puzzle.best_action(game, bytearray()))))
    files = {"decisions.jsonl": "\n".join(questions).encode()}
    output = run_script(uf2, SCRIPT.read_text(), files, folders=["engine"])
    answers = [json.loads(line) for line in output.splitlines()]
    print({key: max(each[key] for each in answers) for key in ("us", "slice us")})
    assert [each["best"] for each in answers] == expected
