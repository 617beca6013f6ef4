"""`shortfuse wiring`: draws the Pico's header, with each of a board's wires named."""

import argparse
from pathlib import Path

from ..boards import load_board
from ..boards.wiring import loose_parts_board, wiring_svg
from ..device import options
from ..files.whole import write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser, "a build from loose parts")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("wiring.svg"),
        metavar="FILE.svg",
        help="the picture to write (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> None:
    write_file(args.out, wiring_svg(load_board(args.board) if args.board else loose_parts_board()))
    print(f"Wrote {args.out}. Any browser opens it.")
