"""What the commands that play matches have in common."""

import argparse
import os
import sys

from ..compiling import unix_port
from ..errors import UserError

_MOST_GAMES = 100_000_000  # a game's number must fit in a seed's 28 bits
_MOST_JOBS = 256


def add_seed_and_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", default="0", metavar="N", help="decides every deal and choice (default 0)")
    parser.add_argument(
        "--jobs",
        type=int,
        default=min(os.cpu_count() or 1, _MOST_JOBS),
        metavar="N",
        help="games to play at once (default: one for each processor)",
    )


def check_games(flag: str, count: int) -> None:
    _check_count(flag, count, _MOST_GAMES)


def check_jobs(count: int) -> None:
    _check_count("--jobs", count, _MOST_JOBS)


def _check_count(flag: str, count: int, most: int) -> None:
    if not 1 <= count <= most:
        raise UserError(f"{flag} takes a number from 1 to {most:,}, not {count}")


def find_port() -> unix_port.UnixPort | None:
    port = unix_port.find()
    if not port:
        print(f"Playing on CPython. For far more speed, {unix_port.HOW_TO_GET}.", file=sys.stderr)
    return port


def redraw_seconds() -> float:
    """Return how often to draw a progress bar. A log keeps every redraw."""
    return 0.1 if sys.stderr.isatty() else 10
