"""`shortfuse build`: writes a board's files to a folder, or into one drag-and-drop UF2 file."""

import argparse
from pathlib import Path

from ..boards import DEFAULT_BOARD, load_board
from ..device import options
from ..device.drag_and_drop import drag_and_drop, usable_image
from ..device.ports import ENTER_BOOT_LOADER
from ..device.storage import digest
from ..errors import UserError
from ..files import whole
from ..images import image


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where to write (default: build/device, or build with --uf2)"
    )
    options.add_board(parser, DEFAULT_BOARD)
    parser.add_argument(
        "--uf2", type=Path, metavar="STOCK.uf2", help="write one file of this MicroPython image plus the game"
    )


def run(args: argparse.Namespace) -> None:
    board = load_board(args.board or DEFAULT_BOARD)
    if args.uf2:
        stock = usable_image(args.uf2)
        out = args.out or Path("build")
        if out.suffix.lower() != ".uf2":
            out /= f"shortfuse-{board.name.removesuffix('.toml')}.uf2"
        if out.exists() and out.samefile(stock.path):
            raise UserError(f"{out} is the stock image itself. Give another --out.")
        whole.write_file(out, drag_and_drop(stock, board))
        print(f"Wrote {out}: MicroPython {stock.version} and the game, for {board.name}.")
        print(f"To install it, {ENTER_BOOT_LOADER}, and copy the file to the drive that appears.")
        print(
            "Warning: it replaces everything stored on the board, saves included. "
            "Run `shortfuse backup --all DIR` first to keep a copy."
        )
    else:
        files = image.device_files(board)
        out = args.out or Path("build", "device")
        _write_folder(files, out)
        print(
            f"Wrote {len(files)} files, {sum(map(len, files.values())) // 1000} KB, for {board.name} to {out}"
        )


def _write_folder(files: dict[str, bytes], out: Path) -> None:
    """Write the tree over an earlier build, dropping that build's stale files and touching no one else's."""
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file; give a folder to build into")
    manifest = out / image.MANIFEST
    earlier = (manifest.is_file() and image.Manifest.parse(manifest.read_bytes())) or image.Manifest("", {})
    main = out / image.MAIN
    if (
        main.exists()
        and (content := main.read_bytes()) != files[image.MAIN]
        and not earlier.matches(image.MAIN, digest(content))
    ):
        raise UserError(f"{main} is not from an earlier build, and would be overwritten. Give another --out.")
    package = out / image.FOLDER
    if any(package.glob("*/*.py")):
        raise UserError(
            f"{package} holds source files, which would hide the compiled ones. Give another --out."
        )
    whole.write_folder(out, files)
    for path in sorted(package.rglob("*"), reverse=True):
        name = path.relative_to(out).as_posix()
        if name in earlier.hashes and name not in files:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
