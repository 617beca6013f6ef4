"""Does the thinking that a file asks for, and prints each result with what it cost. Runs on the chip too.

A line is a game, a view, a memory, a level or the moves to be judged, and a seed; or a game, a puzzle's row
and some moves, after which to find the best action.
"""

import gc
import json
import sys
import time

from shortfuse.engine import games
from shortfuse.engine.player import THINKING


def timed(slices, unfinished):
    gc.collect()
    before = gc.mem_alloc()
    spent = longest = 0
    start = time.ticks_us()
    for result in slices:
        took = time.ticks_diff(time.ticks_us(), start)
        spent += took
        longest = max(longest, took)
        if result != unfinished:
            break
        start = time.ticks_us()
    return result, {"us": spent, "slice us": longest, "bytes": gc.mem_alloc() - before}


def decide(game, scratch, view, memory, level, seed):
    computer = games.part(game, "computer").Computer(scratch)
    move, costs = timed(computer.think(bytearray(view), bytearray(memory), level, seed), THINKING)
    return dict(costs, move=move, pace=computer.pace_ms)


def weigh(game, scratch, view, memory, played, seed):
    judge = games.part(game, "judge").Judge(scratch)
    said, costs = timed(judge.weigh(bytearray(view), bytearray(memory), bytes(played), seed), None)
    return dict(costs, verdict=[list(said.best), said.loss, said.proven, said.why, said.value])


def solve(game, scratch, row, moves):
    puzzle = games.part(game, "puzzles").Puzzle(bytes(row))
    position = games.part(game, "rules").Rules(puzzle.setup)
    for move in moves:
        position.play(move)
    best, costs = timed(puzzle.best_action(position, scratch), None)
    return dict(costs, best=list(best))


def main():
    with open(sys.argv[1] if sys.argv else "decisions.jsonl") as file:
        for line in file:
            game, *question = json.loads(line)
            task = solve if len(question) == 2 else weigh if isinstance(question[2], list) else decide
            print(json.dumps(task(game, bytearray(games.facts(game).scratch_bytes), *question)))


main()
