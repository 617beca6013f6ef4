"""Puts the questions in a file to the judge or a puzzle, and prints each cost. Runs on the chip too."""

import json
import sys
import time

from shortfuse.engine.explosiv import SCRATCH_BYTES
from shortfuse.engine.explosiv.judge import Judge
from shortfuse.engine.explosiv.puzzles import Puzzle
from shortfuse.engine.explosiv.rules import Rules

SCRATCH = bytearray(SCRATCH_BYTES)


def timed(work):
    spent = longest = 0
    start = time.ticks_us()
    for answer in work:
        took = time.ticks_diff(time.ticks_us(), start)
        spent += took
        longest = max(longest, took)
        if answer is not None:
            break
        start = time.ticks_us()
    return answer, spent, longest


def verdict(view, move):
    found, spent, longest = timed(Judge(SCRATCH).weigh(bytearray(view), bytearray(), bytes([move]), 7))
    return [found.best[0], found.loss, found.proven, found.why, found.value], spent, longest


def reply(row, move):
    """What a try costs: whether the goal is still within reach, and then the defence."""
    puzzle = Puzzle(bytes(row))
    game = Rules(puzzle.setup)
    for each in puzzle.lead_up + bytes([move]):
        game.play(each)
    within_reach, first, longest = timed(puzzle.is_within_reach(game, SCRATCH))
    action, second, other = timed(puzzle.best_action(game, SCRATCH))
    return [within_reach, action[0]], first + second, max(longest, other)


with open(sys.argv[1] if sys.argv else "questions.jsonl") as file:
    for line in file:
        kind, data, move = json.loads(line)
        print(json.dumps((verdict if kind == "verdict" else reply)(data, move)))
