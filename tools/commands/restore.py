"""`shortfuse restore`: copies a backup to a board, after backing up what it replaces."""

import argparse
from pathlib import Path

from ..device import options, saves
from ..device.link import connect
from ..device.storage import Storage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        metavar="DIR",
        help="a backup, the simulator's data folder, or a FILE.zip of saves",
    )
    options.add_port(parser)


def run(args: argparse.Namespace) -> None:
    files = saves.read_copy(args.folder)
    with connect(args.port) as link:
        link.firmware().check_files_reachable()
        storage = Storage(link)
        current = saves.download(storage)
        if not current.items() <= files.items():
            copy = saves.vacant_sibling(args.folder, "-replaced")
            saves.write_copy(copy, current)
            print(f"Kept the board's present saves and settings in {copy}")
        count = saves.upload(storage, files)
    print(f"Files restored and verified: {count}.")
