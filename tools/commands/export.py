"""`shortfuse export`: writes the stored games, finished or not, as records."""

import argparse
import itertools
import sys
from pathlib import Path

from ..errors import UserError
from ..files.data_folder import default_folder
from ..files.whole import write_file
from ..records.saved_games import StoredGame, read_save, save_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="a data folder or a backup (default: the simulator's)"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to write the records into")


def run(args: argparse.Namespace) -> int:
    if args.data and not args.data.is_dir():
        raise UserError(f"there is no folder {args.data}")
    if args.out.exists() and not args.out.is_dir():
        raise UserError(f"{args.out} is a file; give a folder to write the records into")
    data = args.data or default_folder()

    stored: dict[tuple[str, int], StoredGame] = {}
    faults = []
    for path in save_files(data):
        try:
            game = read_save(path)
        except (UserError, OSError) as error:
            faults.append(str(error))
            continue
        stored[game.game, game.serial] = game
        if game.is_damaged:
            faults.append(f"{path} is damaged; its record stops at the last good move")

    args.out.mkdir(parents=True, exist_ok=True)
    for game in stored.values():
        print(_write_new(args.out / game.file_name, game.record.encode()))
    if not stored and not faults:
        print(f"No games are stored in {data}")
    for fault in faults:
        print(f"shortfuse: {fault}", file=sys.stderr)
    return 1 if faults else 0


def _write_new(wanted: Path, content: bytes) -> Path:
    """Write a file, under a numbered name if its own is taken by something else."""
    others = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
    path = next(
        path
        for path in itertools.chain([wanted], others)
        if not path.exists() or (path.is_file() and path.read_bytes() == content)
    )
    if not path.exists():
        write_file(path, content)
    return path
