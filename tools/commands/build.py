"""`shortfuse build`: writes a board's files to a folder, or into one drag-and-drop UF2 file."""

import argparse
import re
from pathlib import Path

from ..boards import DEFAULT_BOARD, load_board
from ..compiling import tree
from ..device import options
from ..device.firmware import OLDEST, dotted
from ..device.storage import digest
from ..errors import UserError
from ..images import image, littlefs_image, uf2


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
        stock = _usable_image(args.uf2)
        out = args.out or Path("build")
        if out.suffix.lower() != ".uf2":
            out /= f"shortfuse-{board.name.removesuffix('.toml')}.uf2"
        _write_uf2(stock, image.device_files(board), out)
        print(f"Wrote {out}: MicroPython {stock.version} and the game, for {board.name}.")
        print("Hold BOOTSEL while you plug the board in, and copy the file to the drive that appears.")
        print(
            "Warning: it replaces everything stored on the board, saves included. "
            "Run `shortfuse backup DIR` first to keep those."
        )
    else:
        files = image.device_files(board)
        out = args.out or Path("build", "device")
        _write_folder(files, out)
        print(
            f"Wrote {len(files)} files, {sum(map(len, files.values())) // 1000} KB, for {board.name} to {out}"
        )


def _usable_image(path: Path) -> uf2.StockImage:
    stock = uf2.StockImage(path)
    if stock.family == uf2.RP2350_RISCV:
        raise UserError(
            f"{path} is the RISC-V build, which cannot run the game. Get the ARM one from {uf2.DOWNLOADS}"
        )
    version = re.match(r"v(\d+)\.(\d+)", stock.version)
    if version and tuple(map(int, version.groups())) < OLDEST:
        raise UserError(
            f"{path} is too old: it is MicroPython {stock.version}, and Short Fuse needs {dotted(OLDEST)} or "
            f"later, from {uf2.DOWNLOADS}"
        )
    return stock


def _write_uf2(stock: uf2.StockImage, files: dict[str, bytes], out: Path) -> None:
    if out.exists() and out.samefile(stock.path):
        raise UserError(f"{out} is the stock image itself. Give another --out.")
    content = stock.with_storage(littlefs_image.pack(files, len(stock.storage)))
    out.parent.mkdir(parents=True, exist_ok=True)
    partial = out.with_name(out.name + ".part")
    partial.write_bytes(content)
    partial.replace(out)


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
    for path in sorted(package.rglob("*"), reverse=True):
        name = path.relative_to(out).as_posix()
        if name in earlier.hashes and name not in files:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    tree.write_tree(files, out)
