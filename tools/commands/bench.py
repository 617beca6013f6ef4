"""`shortfuse bench`: measures the firmware against its targets. docs/performance.md has the method."""

import argparse
import contextlib
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Protocol

from tqdm import tqdm

from ...engine.games import GAMES
from ..bench import jobs, report
from ..errors import UserError
from ..images.uf2 import DOWNLOADS


class Target(Protocol):
    emulated: bool
    description: str
    installed_bytes: int

    def run(self, job: jobs.Job) -> jobs.Readings: ...

    def boot(self, job: jobs.Job) -> jobs.Readings: ...


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--uf2", metavar="STOCK.uf2", help="run on an emulated Pico with this MicroPython image"
    )
    where.add_argument(
        "--port", metavar="P", help="run on the board at this port (default: search for a Pico)"
    )
    parser.add_argument("--game", choices=GAMES, action="append", help="only this game; may be repeated")
    parser.add_argument(
        "--measure", choices=jobs.MEASURES, action="append", help="only this measure; may be repeated"
    )


def run(args: argparse.Namespace) -> None:
    with _target(args) as target:
        _measure(target, list(dict.fromkeys(args.game or GAMES)), args.measure or jobs.MEASURES)


def _target(args: argparse.Namespace) -> contextlib.AbstractContextManager[Target]:
    if args.uf2 is None:
        from ..bench.board import connected

        return connected(args.port)
    if not args.uf2:
        raise UserError(f"give a stock Pico image, from {DOWNLOADS}: make bench UF2=path/to/it")
    from ..bench.emulated import Emulated

    return contextlib.nullcontext(Emulated(Path(args.uf2)))


def _measure(target: Target, games: Sequence[str], measures: Sequence[str]) -> None:
    print(f"{target.description}. {report.MISS} marks a missed target.", flush=True)
    costs = {}
    if "costs" in measures:
        costs = target.run(jobs.costs_job())
        _print(report.instrument(costs))
    _print(report.console(costs, target.installed_bytes))
    if set(measures) == {"costs"}:
        return
    measure = partial(_measure_game, target, measures)
    # An emulated chip takes a core, and each game has a chip of its own.
    with ProcessPoolExecutor(min(len(games), os.cpu_count() or 1)) as pool:
        found = pool.map(measure, games) if target.emulated and len(games) > 1 else map(measure, games)
        shown = tqdm(found, "Measuring", len(games), leave=False, unit=" games", disable=None)
        readings = dict(zip(games, shown, strict=True))
    _print(report.games(readings))


def _measure_game(target: Target, measures: Sequence[str], game: str) -> jobs.Readings:
    job = jobs.game_job(game, measures, target.emulated)
    return target.run(job) | (target.boot(job) if "boot" in measures else {})


def _print(lines: Iterable[str]) -> None:
    print("", *lines, sep="\n", flush=True)
