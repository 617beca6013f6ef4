"""`shortfuse backup`: copies a board's saves and settings to a folder or zip that the simulator opens."""

import argparse
from pathlib import Path

from ..device import options, saves
from ..device.link import connect
from ..device.storage import Storage
from ..errors import UserError
from ..images import image


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder, or a new FILE.zip")
    parser.add_argument(
        "--all",
        action="store_true",
        help="copy every file on the board, your own too, as before a change of MicroPython",
    )
    options.add_port(parser)


def run(args: argparse.Namespace) -> int:
    saves.check_vacant(args.folder)
    damaged: list[str] = []
    with connect(args.port) as link:
        link.firmware().check_files_reachable()
        storage = Storage(link)
        files = saves.download(storage, "" if args.all else image.DATA, damaged)
    if not files:
        what = "files" if args.all else "saves or settings of Short Fuse"
        raise UserError(
            f"the board holds no {what}{' that can be read' * bool(damaged)}, so there is nothing to back up"
        )
    saves.write_copy(args.folder, files)
    print(
        f"Files copied to {args.folder}: {len(files)}."
        + " `shortfuse play --data` opens it." * (not args.all)
    )
    return 1 if damaged else 0
