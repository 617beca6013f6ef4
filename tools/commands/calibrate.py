"""`shortfuse calibrate`: shows test pictures on a board, asks about them, and writes a board file."""

import argparse
import shlex
from pathlib import Path

from ..boards.writing import board_toml
from ..calibration.keys import learn_keys
from ..calibration.panel import PanelCalibration
from ..calibration.questions import confirm
from ..calibration.remote import Remote
from ..calibration.start import starting_board
from ..device import options
from ..device.link import connect
from ..errors import UserError
from ..files.whole import write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser, "ask. Only the panel's pins need be right")
    options.add_port(parser)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("my-board.toml"),
        metavar="FILE",
        help="the board file to write (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> None:
    if args.out.is_dir():
        raise UserError(f"{args.out} is a folder. Give --out the name of a file.")
    if args.out.is_file() and not confirm(f"{args.out} exists. Replace it at the end?"):
        raise UserError("give --out another name.")
    board = starting_board(args.board)
    with connect(args.port) as link:
        firmware = link.firmware()
        firmware.check()
        firmware.check_pins(board)
        print(f"Found {firmware}, at {link.port}")
        remote = Remote(link, firmware.machine)
        PanelCalibration(remote, board).run()
        try:
            learn_keys(remote, board, has_radio=" W " in firmware.machine)
            write_file(args.out, board_toml(board))
        except BaseException:
            print(f"\nNo file was written. This is what had been found:\n\n{board_toml(board)}")
            raise
    print(f"Wrote {args.out}. Next, run: shortfuse flash --board {shlex.quote(str(args.out))}")
