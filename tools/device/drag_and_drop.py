"""One UF2 file of a stock MicroPython image and a file system that holds the game."""

import re
from pathlib import Path

from ...hw.boards import Board
from ..errors import UserError
from ..images import image, littlefs_image, uf2
from .firmware import check_pins, dotted
from .onboard.facts import OLDEST


def usable_image(path: Path) -> uf2.StockImage:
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


def drag_and_drop(stock: uf2.StockImage, board: Board) -> bytes:
    check_pins(board, stock.board_name)
    # An RP2350's boot ROM erases the last block, as it does for any UF2 file (erratum E10).
    spare = 0 if stock.family == uf2.RP2040 else uf2.SECTOR
    content = littlefs_image.pack(image.device_files(board), len(stock.storage), spare)
    return stock.with_storage(content[: len(content) - spare])
