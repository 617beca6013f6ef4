"""`shortfuse export`: writes the stored games, finished or not, as records."""

import argparse
import itertools
import sys
import tempfile
from pathlib import Path

from ..errors import UserError
from ..files import save_archive
from ..files.data_folder import default_folder
from ..files.whole import write_file, write_folder
from ..records.saved_games import AbsentGame, StoredGame, read_save, save_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        metavar="DIR",
        help="a data folder, a backup or a .zip of saves (default: the simulator's)",
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to write the records into")


def run(args: argparse.Namespace) -> int:
    if args.out.exists() and not args.out.is_dir():
        raise UserError(f"{args.out} is a file; give a folder to write the records into")
    data = args.data or default_folder()
    if save_archive.is_archive(data):
        with tempfile.TemporaryDirectory() as unpacked:
            write_folder(Path(unpacked), save_archive.read(data))
            return _export(Path(unpacked), data, args.out)
    if args.data and not data.is_dir():
        raise UserError(f"there is no folder {data}")
    return _export(data, data, args.out)


def _export(folder: Path, source: Path, out: Path) -> int:
    """`source` is what messages call the folder."""
    stored: dict[tuple[str, int], StoredGame] = {}
    faults, absent = [], []
    for path in save_files(folder):
        try:
            game = read_save(path)
        except AbsentGame as error:
            absent.append(str(error))
        except (UserError, OSError) as error:
            faults.append(str(error))
        else:
            stored[game.game, game.serial] = game
            if game.is_damaged:
                faults.append(f"{path} is damaged; its record stops at the last good move")

    out.mkdir(parents=True, exist_ok=True)
    for game in stored.values():
        print(_write_new(out / game.file_name, game.record.encode()))
    if not (stored or faults or absent):
        print(f"No games are stored in {source}")
    for message in (*absent, *faults):
        print(f"shortfuse: {message.replace(str(folder), str(source))}", file=sys.stderr)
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
