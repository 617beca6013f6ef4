"""`shortfuse check`: gives a game from outside the tests that the built-in ones get."""

import argparse
from pathlib import Path

from ..outside import ADDED, games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="as `shortfuse new-game` writes")
    parser.add_argument(
        "--quick", action="store_true", help="test only the rules and the computer, which takes seconds"
    )


def run(args: argparse.Namespace) -> int:
    games.add([args.folder])
    from ..checking.report import check_game  # only now, as modules copy the list of games as they load

    faults = sum(check_game(name, args.quick) for name in ADDED)
    return int(faults > 0)
