"""Works out the board when --board is left out: the one on the device, or else the last one flashed here."""

import contextlib
import json
from pathlib import Path

from ...hw.boards import Board
from ..boards import BOARD_NAMES, DEFAULT_BOARD, board_from_json, board_json, load_board
from ..files import whole
from ..files.cache import cache_folder


def parse_board(content: bytes) -> Board | None:
    """Return the board of a board.json. A known one comes from its preset, but keeps its SPI rate."""
    try:
        stored = board_from_json(content)
        board = load_board(stored.name) if stored.name in BOARD_NAMES else stored
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    if "spi_mhz" in json.loads(content):
        board.spi_mhz = stored.spi_mhz
    return board


def recall(on_device: bytes) -> tuple[Board, str]:
    """Return a board, and where the choice came from."""
    if board := parse_board(on_device):
        return board, "as before"
    with contextlib.suppress(OSError):
        if board := parse_board(_last_board_file().read_bytes()):
            return board, "the last one flashed from this computer; --board chooses another"
    return load_board(DEFAULT_BOARD), "the default; --board chooses another"


def remember(board: Board) -> None:
    with contextlib.suppress(whole.UnwritableFile):
        whole.write_file(_last_board_file(), board_json(board))


def folder() -> Path:
    """Return where this computer keeps what it knows of boards."""
    return cache_folder()


def _last_board_file() -> Path:
    return folder() / "last-board.json"
