"""`shortfuse flash`: installs or updates the game on a board, and starts it."""

import argparse
import contextlib
import sys
from pathlib import Path

from ..boards import load_board
from ..device import options, remembered, safekeeping, saves, starting
from ..device.firmware import Firmware, NeedsOtherFirmware
from ..device.installation import Installation
from ..device.link import Link, connect, printable
from ..device.storage import Storage
from ..errors import UserError
from ..images import image

_FASTEST_MHZ = 62


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_board(parser, "the one that was flashed before")
    parser.add_argument(
        "--spi-mhz",
        type=_megahertz,
        metavar="N",
        help=f"the panel's top rate, 1 to {_FASTEST_MHZ}; try 15 on a garbled one (default: as before)",
    )
    options.add_port(parser)


def run(args: argparse.Namespace) -> None:
    board = load_board(args.board) if args.board else None
    game = image.game_files()
    with connect(args.port) as link:
        firmware = link.firmware()
        _check_firmware(link, firmware)
        print(f"Found {firmware}, at {link.port}")
        storage = Storage(link)
        safekeeping.check(storage, firmware)
        installation = Installation(storage)
        reason = "as asked"
        if board is None:
            board, reason = remembered.recall(installation.read(image.BOARD))
        print(f"Board: {printable(board.name)} ({reason})")
        if args.spi_mhz:
            board.spi_mhz = args.spi_mhz
        print(f"Panel: at most {board.spi_mhz} MHz")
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
        if link.boot_py_starts_watchdog:
            print(f"Warning: {starting.BOOT_PY_WATCHDOG}")
        if fault := starting.boot_py_fault(link) or starting.start(link, firmware):
            raise UserError(f"the game is installed, but {fault}")
    print("Short Fuse is starting. If the screen stays dark, check that the board named above is yours.")


def _megahertz(text: str) -> int:
    with contextlib.suppress(ValueError):
        if 1 <= (rate := float(text.lower().removesuffix("mhz"))) < _FASTEST_MHZ + 1:
            return int(rate)  # the chip's rates, such as 62.5 and 31.25, go by their whole parts
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of megahertz from 1 to {_FASTEST_MHZ}")


def _check_firmware(link: Link, firmware: Firmware) -> None:
    """If replacing an unfit firmware could damage the board's files, copy them off now."""
    try:
        firmware.check()
    except NeedsOtherFirmware as refusal:
        if firmware.is_rp2350 and firmware.files_reachable:
            folder = safekeeping.copy_off(Storage(link), firmware)
            copied = f"\nEvery file is now copied to {folder}. The next run checks them." if folder else ""
            raise UserError(f"{refusal}{copied}") from None
        if firmware.stock_image_keeps_files or not firmware.files_reachable or not sys.stdin.isatty():
            raise
        print(f"Short Fuse cannot be installed yet: {refusal}")
        folder = saves.vacant_sibling(Path("board-files"), "")
        if not _agrees(f"Copy every file on the board to {folder} now?"):
            raise UserError("nothing was copied, and nothing on the board was changed.") from None
        files = saves.download(Storage(link), "")
        saves.write_copy(folder, files)
        raise UserError(
            f"files copied to {folder}: {len(files)}. Replace the firmware as above, and run this again."
        ) from None


def _agrees(question: str) -> bool:
    try:
        return not input(f"{question} [Y/n] ").strip().lower().startswith("n")
    except EOFError:
        return False
