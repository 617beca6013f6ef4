"""`shortfuse play`: the unchanged firmware on a simulated board, in a window or from a script."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

from ...firmware.main import main
from ...hw.boards import Board
from ...sim.fitting import with_buzzer
from ...sim.recorder import Film, photograph
from ...sim.rig import Rig, key_for
from ...sim.script import ScriptError, parse_script, run_script
from ..assets import assets_folder, language_code, language_codes
from ..boards import BOARD_NAMES, DEFAULT_BOARD, load_board
from ..errors import UserError
from ..files import data_folder, save_archive
from ..files.typed_text import read_typed
from ..files.whole import check_distinct, whole_file, write_file
from ..records.game_setup import either, read_seed
from ..records.saved_games import import_record
from ..room.client import Room, joined
from .window_options import add_window_size, require_display

Steps = list[tuple[str, int]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--board",
        default=DEFAULT_BOARD,
        help=f"{', '.join(BOARD_NAMES)}, or a TOML file (default: %(default)s)",
    )
    add("--seed", metavar="N", help="deal the same cards on every run")
    add_window_size(parser)
    add("--lang", type=language_code, choices=language_codes(), help="the language, instead of asking for it")
    add(
        "--data",
        type=Path,
        metavar="DIR",
        help="a folder or a .zip file for saves and settings (default: your own; with --headless, none)",
    )
    add("--record", type=Path, metavar="FILE", help="a game record to carry on from, with Continue")
    add("--join", metavar="ADDRESS", help="play together in the room that `shortfuse host` has opened there")
    add("--headless", action="store_true", help="no window: run --keys on a virtual clock, then stop")
    add("--keys", type=Path, metavar="FILE", help="presses and waits, such as: a down hold b wait 500")
    add("--screenshot", type=Path, metavar="F.png", help="save the last picture, at the panel's size")
    add("--gif", type=Path, metavar="F.gif", help="save the whole run")


def run(args: argparse.Namespace) -> None:
    board = load_board(args.board)
    seed = None if args.seed is None else read_seed(args.seed)
    steps = _read_script(args.keys, board) if args.keys else []
    if not args.headless:
        require_display("To play without one, use --headless with --keys FILE and --screenshot F.png.")
        board = with_buzzer(board)
    check_distinct(
        {f"--{flag}": getattr(args, flag) for flag in ("screenshot", "gif", "data", "keys", "record")}
    )
    for path, ending in ((args.screenshot, ".png"), (args.gif, ".gif")):
        if path:
            _check_output(path, ending)

    assets = assets_folder()

    with _open_room(args.join) as room, _open_data(args.data, args.headless) as (folder, keep_up):
        if args.record and (kept := import_record(args.record, folder)):
            place = (
                f"{kept.relative_to(folder).as_posix()} in {args.data}" if _is_archive(args.data) else kept
            )
            print(f"The game that was in progress is kept as the record {place}", file=sys.stderr)
        crash_before = _crash_log(folder)
        rig = Rig(board, folder, assets, seed, args.lang)
        rig.system.room = room
        film = Film(rig.panel)

        def watch() -> None:
            keep_up()
            if args.gif:
                film.capture(rig.clock.ms)

        if args.headless:
            run_script(rig, main, steps, watch)
        else:
            _run_in_window(rig, args, steps, watch)
        if args.screenshot:
            with whole_file(args.screenshot) as draft:
                photograph(rig.panel).save(draft, "PNG")
        if args.gif:
            write_file(args.gif, film.finish(rig.clock.ms))
        for fault in rig.panel.faults:
            print(f"shortfuse: a real panel might misbehave: {fault}", file=sys.stderr)
        if (crash := _crash_log(folder)) and crash != crash_before:
            raise UserError(f"the firmware crashed:\n{crash[1].rstrip()}")


def _open_room(address: str | None) -> AbstractContextManager[Room | None]:
    return nullcontext() if address is None else joined(address)


def _is_archive(data: Path | None) -> bool:
    return data is not None and save_archive.is_archive(data)


@contextmanager
def _open_data(data: Path | None, is_headless: bool) -> Iterator[tuple[Path, Callable[[], None]]]:
    """Yield the folder, and what to call between the firmware's steps to keep what it has written."""
    if data and _is_archive(data):
        with save_archive.opened(data) as archive:
            yield archive.folder, archive.keep_up
    elif is_headless and not data:
        with tempfile.TemporaryDirectory() as throwaway:
            yield Path(throwaway), lambda: None
    else:
        with data_folder.locked(data or data_folder.default_folder()) as folder:
            yield folder, lambda: None


def _run_in_window(
    rig: Rig, args: argparse.Namespace, steps: Steps, watch: Callable[[], object] | None
) -> None:
    from ...sim.live import LiveRun
    from ...sim.window import Window

    board = rig.board
    with closing(
        Window(board.product, (board.width, board.height), board.keys, args.scale, bool(board.led))
    ) as window:
        if args.full_screen:
            window.set_full_screen(True)
        LiveRun(rig, window, steps, watch).run(main)


def _read_script(path: Path, board: Board) -> Steps:
    try:
        steps = parse_script(read_typed(path))
    except ScriptError as error:
        raise UserError(f"{path}, {error}") from None
    if missing := sorted({key for key, _ in steps if key and not key_for(board, key)}):
        print(
            f"shortfuse: {board.name} has no key {either(missing)}, so those presses do nothing. "
            "`hold b` opens the menu on every board.",
            file=sys.stderr,
        )
    return steps


def _check_output(path: Path, ending: str) -> None:
    """Refuse now what would otherwise fail only after the whole run."""
    if path.is_dir():
        raise UserError(f"cannot save a picture as {path}: it is a folder")
    if path.is_file() and path.stat().st_size and path.suffix.lower() != ending:
        raise UserError(
            f"will not save a picture over {path}: to replace a file, its name must end in {ending}"
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot save a picture as {path}: {error.strerror}") from None
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise UserError(f"cannot save a picture as {path}: you have no permission to write there")


def _crash_log(folder: Path) -> tuple[int, str] | None:
    """Return when the firmware last logged a crash, and what it wrote."""
    log = folder / "crash.txt"
    return (log.stat().st_mtime_ns, log.read_text("utf-8", "replace")) if log.is_file() else None
