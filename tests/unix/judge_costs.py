"""Weighs the actions in a file, and prints each verdict with what it cost. Runs on the chip too."""

import json
import sys
import time

from shortfuse.engine import games


def weigh(judge, view, memory, played, seed):
    spent = longest = 0
    start = time.ticks_us()
    for verdict in judge.weigh(view, memory, played, seed):
        took = time.ticks_diff(time.ticks_us(), start)
        spent += took
        longest = max(longest, took)
        if verdict:
            break
        start = time.ticks_us()
    said = [list(verdict.best), verdict.loss, bool(verdict.proven), verdict.why, verdict.value]
    return {"verdict": said, "us": spent, "slice us": longest}


def main():
    with open(sys.argv[1] if sys.argv else "actions.jsonl") as file:
        for line in file:
            game, view, memory, played, seed = json.loads(line)
            scratch = bytearray([seed & 255] * games.about(game).SCRATCH_BYTES)
            judge = games.part(game, "judge").Judge(scratch)
            print(json.dumps(weigh(judge, bytearray(view), bytearray(memory), bytes(played), seed)))


main()
