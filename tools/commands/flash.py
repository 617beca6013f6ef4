"""`shortfuse flash`: installs or updates the game on a board, and starts it."""

import argparse

from ..boards import load_board
from ..device import options, remembered
from ..device.installation import Installation
from ..device.link import BOOT_PY_BLOCKS, connect, printable
from ..device.storage import Storage
from ..errors import UserError
from ..images import image

LISTEN_SECONDS = 1.5  # long enough for the game to have loaded, or to have said why it cannot


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser, "the one that was flashed before")
    options.add_port(parser)


def run(args: argparse.Namespace) -> None:
    board = load_board(args.board) if args.board else None
    game = image.game_files()
    with connect(args.port) as link:
        firmware = link.firmware()
        firmware.check()
        print(f"Found {firmware}, at {link.port}")
        storage = Storage(link)
        installation = Installation(storage)
        reason = "as asked"
        if board is None:
            board, reason = remembered.recall(installation.read(image.BOARD))
        print(f"Board: {printable(board.name)} ({reason})")
        firmware.check_pins(board)
        remembered.remember(board)

        try:
            sent, removed = installation.install(image.with_launcher(board, game))
        except KeyboardInterrupt:
            print("\nStopped. Run `shortfuse flash` again to finish.")
            raise
        if sent or removed:
            print(f"Files sent and verified: {sent}. Stale files removed: {removed}.")
        else:
            print("Up to date.")
        if link.boot_py_blocks:
            raise UserError(f"the game is installed, but {BOOT_PY_BLOCKS}")
        printed = link.restart(LISTEN_SECONDS)
    if "Traceback" in printed:
        raise UserError(f"the game is installed, but it failed as it started:\n{printable(printed)}")
    print("Short Fuse is starting. If the screen stays dark, check that the board named above is yours.")
