"""`python -m shortfuse.tools.lab.soak`: presses keys on a used console, in a Pico W's heap."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from math import ceil

from ..assets import language_codes
from ..boards import load_board
from ..compiling import unix_port
from ..compiling.unix_port import UnixPort
from ..errors import UserError
from ..shakedown import playing, running
from . import used_console

LEAST_SHARE = 0.75
# The first holds the most: a buzzer and an LED. Then the largest panel, the smallest, and four keys.
BOARDS = ("picosystem", "picopad", "picosystem", "sprig", "picosystem", "pico-display")
_PRESSES_A_LIFE = 20_000  # from power-on; some ten hours of play
_PRESSES_TO_WEIGH = 4000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m shortfuse.tools.lab.soak", description=__doc__)
    add = parser.add_argument
    add("--micropython", metavar="PATH", help="a unix port; only a 32-bit one has the chip's sizes")
    add("--presses", type=int, default=1_000_000)
    add("--seed", type=int, default=0, help="of the first life; each of the others has the next")
    add("--free", type=int, help=f"the heap's bytes (default on a 32-bit port: {running.FREE_BYTES:,})")
    add("--jobs", type=int, default=os.cpu_count(), help="lives at once")
    add("--peaks", action="store_true", help="instead, weigh the live heap and list the heaviest places")
    args = parser.parse_args()
    port = unix_port.identify(args.micropython) if args.micropython else unix_port.find()
    if not port:
        raise UserError(f"no unix port that has viper: {unix_port.HOW_TO_GET}")
    if args.peaks:
        life = _live(port, args.seed, min(args.presses, _PRESSES_TO_WEIGH), weighs=True)
        print(*(f"{peak.live:,} B: {peak.place}" for peak in life.peaks[:20]), sep="\n")
    else:
        _soak(port, args.presses, args.seed, args.free, args.jobs)


def _live(
    port: UnixPort, seed: int, presses: int, free: int | None = None, weighs: bool = False
) -> playing.Life:
    languages = sorted(language_codes(), key=lambda code: code != "fr")  # whose words are the longest
    board, language = load_board(BOARDS[seed % len(BOARDS)]), languages[seed // len(BOARDS) % len(languages)]
    data = used_console.files()
    return playing.play(
        port, board, presses, seed=seed, language=language, data=data, free=free, weighs=weighs
    )


def _soak(port: UnixPort, presses: int, first_seed: int, free: int | None, jobs: int) -> None:
    lives = ceil(presses / _PRESSES_A_LIFE)
    _live(port, first_seed, 0, free)  # builds, before there are threads

    def is_sound(seed: int) -> bool:
        try:
            weighings = _live(port, seed, ceil(presses / lives), free).weighings
        except running.Crash as crash:
            print(f"seed {seed}: {crash}", flush=True)
            return False
        worst = min(weighings, key=lambda weighing: weighing.share)
        late = weighings[-1].names - weighings[0].names
        print(
            f"seed {seed}: {weighings[-1].presses:,} presses. At the title, {worst.share:.0%} or more of "
            f"{worst.free:,} free B was one block; {late} names came late.",
            flush=True,
        )
        return worst.share >= LEAST_SHARE

    with ThreadPoolExecutor(jobs) as pool:
        failed = list(pool.map(is_sound, range(first_seed, first_seed + lives))).count(False)
    if failed:
        raise UserError(f"{failed} of {lives} lives crashed, or left under {LEAST_SHARE:.0%} in one block")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
