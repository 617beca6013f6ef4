"""`shortfuse export`: writes the stored games, finished or not, as records."""

import argparse
import itertools
import sys
from pathlib import Path

from ..errors import UserError
from ..files.conversion import converted, read_data
from ..files.data_folder import default_folder
from ..files.whole import write_file
from ..records.saved_games import AbsentGame, StoredGame, read_save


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
    # Older versions could give two games one serial, so the deal tells them apart as well.
    stored: dict[tuple[str, int, int], StoredGame] = {}
    faults: list[str] = []
    absent = []
    with converted(
        read_data(args.data), lambda path: faults.append(f"{path} is damaged from its start")
    ) as index:
        for key in (
            *index.past(),
            *sorted(index.slots()),
        ):  # a game played on is in both, and longer in its slot
            try:
                game = read_save(index, key)
            except AbsentGame as error:
                absent.append(str(error))
            except UserError as error:
                faults.append(str(error))
            else:
                stored[game.game, game.serial, game.seed] = game
                if game.is_damaged:
                    faults.append(f"the game {key} is damaged; its record stops at the last good move")

    args.out.mkdir(parents=True, exist_ok=True)
    for game in stored.values():
        print(_write_new(args.out / game.file_name, game.record.encode()))
    source = args.data or default_folder()
    if not (stored or faults or absent):
        print(f"No games are stored in {source}")
    for message in (*absent, *faults):
        print(f"shortfuse: in {source}, {message}", file=sys.stderr)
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
