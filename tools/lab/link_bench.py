"""`python -m shortfuse.tools.lab.link_bench`: times linked play between two emulated chips on a cable."""

import argparse
import random
from pathlib import Path
from statistics import median

from ...engine.games import GAMES
from ..boards import DEFAULT_BOARD, load_board
from . import used_console
from .chip.pair import Pair

_QUIET_MS = 150
_UNPLUGGED_MS = 2500


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m shortfuse.tools.lab.link_bench", description=__doc__)
    parser.add_argument("--uf2", type=Path, required=True, help="a stock MicroPython image")
    parser.add_argument("--game", action="append", choices=GAMES)
    parser.add_argument("--moves", type=int, default=10)
    args = parser.parse_args()
    board = load_board(DEFAULT_BOARD)
    for game in args.game or GAMES:
        pair = Pair(args.uf2, (board, board), used_console.files())
        pair.start(game)
        rng = random.Random(0)
        delays = [delay for _ in range(args.moves) if (delay := _time_a_move(pair, rng))]
        pair.cable.is_plugged_in = False
        pair.cable.run(_UNPLUGGED_MS)
        pair.cable.is_plugged_in = True
        back = pair.run_until(pair.is_in_step, 20)
        live = [chip.evaluate("(gc.collect(), gc.mem_alloc())[1]") for chip in pair.chips]
        print(
            f"{game}: a move shows on the other console after {median(delays):.0f} ms, at most "
            f"{max(delays):.0f}; back after {back:.0f} ms; "
            f"{live[0]:,} B live on the host, {live[1]:,} on the guest"
        )


def _time_a_move(pair: Pair, rng: random.Random) -> float:
    """Return the time from a move to the other panel's next pixel; 0 if there is nothing to show of it."""

    def is_at_rest() -> bool:
        pair.of_stages("finish_animation()")
        is_quiet = all(chip.now_ms - chip.wire.last_sent_ms > _QUIET_MS for chip in pair.chips)
        return pair.is_in_step() and is_quiet and not any(pair.of_stages("console.guard.left_ms"))

    pair.run_until(is_at_rest)
    mover, move, _ = pair.any_move(rng)
    position = pair.position()
    position.play(move[0])
    if not mover or move[0] == position.interruption():
        return 0
    for chip in pair.chips:
        chip.evaluate("gc.collect()")  # the garbage of the questions above, which no player makes
    other = pair.chips[mover is pair.host]
    start = other.now_ms
    mover.ask(f"console.screens[0].choose({move!r})")
    if position.events.first == position.events.end:
        pair.cable.run(200)
        return 0
    pair.run_until(lambda: other.wire.last_sent_ms > start, 1)
    return other.now_ms - start


if __name__ == "__main__":
    main()
