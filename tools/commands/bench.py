"""`shortfuse bench`: measures the firmware against its targets. docs/performance.md has the method."""

import argparse
import contextlib
import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from multiprocessing import Manager
from pathlib import Path
from typing import Protocol

from tqdm import tqdm

from ...engine.games import GAMES
from ...hw.boards import Board
from ..assets import language_code, language_codes
from ..boards import BOARD_NAMES, DEFAULT_BOARD, load_board
from ..errors import UserError
from ..images import image, littlefs_image
from ..images.uf2 import DOWNLOADS, SECTOR
from ..lab.bench import jobs, report

_PICO_BLOCKS = 352


class Target(Protocol):
    emulated: bool
    description: str
    board: Board

    def run(self, job: jobs.Job, on_done: jobs.Listener = ...) -> jobs.Readings: ...

    def boot(self, job: jobs.Job) -> jobs.Readings: ...


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--uf2", metavar="STOCK.uf2", help="run on an emulated Pico with this MicroPython image"
    )
    where.add_argument(
        "--port", metavar="P", help="run on the board at this port (default: search for a Pico)"
    )
    add = parser.add_argument
    add("--board", help=f"to emulate: {', '.join(BOARD_NAMES)}, or a TOML file (default: {DEFAULT_BOARD})")
    add("--lang", type=language_code, choices=language_codes(), default="en", help="the language")
    add("--quick", action="store_true", help="take fewer samples, and leave out the slowest measures")
    add("--game", choices=GAMES, action="append", help="only this game; may be repeated")
    add("--measure", choices=jobs.MEASURES, action="append", help="only this measure; may be repeated")
    add("--details", action="store_true", help="list every named sample, and not only the worst")


def run(args: argparse.Namespace) -> None:
    games = list(dict.fromkeys(args.game or GAMES))
    measures = args.measure or (jobs.QUICK_MEASURES if args.quick else jobs.MEASURES)
    with _target(args) as target:
        board = target.board
        print(f"{target.description}, {board.name} at {board.width}x{board.height}, in {args.lang}.")
        print(f"{report.MISS} marks a missed target. Those for times are meant for 240x240.", flush=True)
        costs = target.run(jobs.costs_job()) if "costs" in measures else {}
        _print(report.console(costs | {"installed": [_installed_blocks(board)]}))
        readings = _measure(target, games, measures, jobs.Plan(target.emulated, args.lang, args.quick))
        if any(readings.values()):
            _print(report.games(readings, most_named=999 if args.details else 1))


def _target(args: argparse.Namespace) -> contextlib.AbstractContextManager[Target]:
    if args.uf2 is None:
        if args.board:
            raise UserError("--board goes with --uf2. A real board is measured as it was flashed.")
        from ..lab.bench.board import connected

        return connected(args.port)
    if not args.uf2:
        raise UserError(f"give a stock Pico image, from {DOWNLOADS}: make bench UF2=path/to/it")
    from ..lab.bench.emulated import Emulated

    return contextlib.nullcontext(Emulated(Path(args.uf2), load_board(args.board or DEFAULT_BOARD)))


def _measure(
    target: Target, games: Sequence[str], measures: Sequence[str], plan: jobs.Plan
) -> dict[str, jobs.Readings]:
    work: list[tuple[str, jobs.Job]] = []
    for game in games:
        if "heap" in measures:
            work.append((game, jobs.heap_job([game], plan)))
        if set(measures) & set(jobs.TIMES):
            work.append((game, jobs.times_job(game, measures, plan)))
        if "cache" in measures and target.emulated:  # a board has the real one
            work.append((game, jobs.cache_job(game, plan)))
    readings: dict[str, jobs.Readings] = {game: {} for game in games}
    steps = sum(job.steps for _, job in work)
    with tqdm(desc="Measuring", total=steps, leave=False, unit=" measures", disable=not steps) as progress:
        if target.emulated:
            found = _run_side_by_side(target, [job for _, job in work], progress.update)
        else:
            found = [target.run(job, lambda name: progress.update()) for _, job in work]
    for (game, job), each in zip(work, found, strict=True):
        readings[game] |= {"heap": each[game]} if job.part == "heap" else each
    if "boot" in measures:
        readings[games[0]] |= target.boot(jobs.boot_job(games[0]))
    return readings


def _run_side_by_side(
    target: Target, work: Sequence[jobs.Job], on_step: Callable[[], object]
) -> list[jobs.Readings]:
    """Give each job a chip of its own. Each of those takes a whole core."""
    with Manager() as manager, ProcessPoolExecutor(min(len(work), os.cpu_count() or 1) or 1) as pool:
        done = manager.Queue()
        futures = [pool.submit(target.run, job, done.put) for job in work]
        while wait(futures, timeout=1).not_done or not done.empty():
            while not done.empty():
                done.get()
                on_step()
        return [future.result() for future in futures]


def _installed_blocks(board: Board) -> int:
    return littlefs_image.blocks_used(littlefs_image.pack(image.device_files(board), _PICO_BLOCKS * SECTOR))


def _print(lines: Iterable[str]) -> None:
    print("", *lines, sep="\n", flush=True)
