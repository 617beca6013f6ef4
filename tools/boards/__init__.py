"""The known boards, and the files that describe a board: TOML for people, JSON for a device."""

import json
from pathlib import Path
from typing import Any

from ...hw.boards import Board
from ...hw.wires import wires
from ..compiling.tree import source_folder
from ..errors import UserError
from .glass import glass_facts, setup_commands
from .pins import USUAL_CABLE, key_facts, other_pin_facts, panel_pin_facts
from .typed_toml import read_document
from .values import KEY_NAMES, Document, Values, choices

__all__ = (
    "BOARD_NAMES",
    "DEFAULT_BOARD",
    "KEY_NAMES",
    "board_from_json",
    "board_json",
    "board_of",
    "find_board_file",
    "load_board",
)

DEFAULT_BOARD = "waveshare-1.3"
BOARD_NAMES = (
    DEFAULT_BOARD,
    "waveshare-1.14",
    "waveshare-2",
    "pico-display",
    "pico-display-2",
    "pico-display-2.8",
    "pico-explorer",
    "picosystem",
    "pico-gameboy",
    "picopad",
    "sprig",
)


def load_board(name_or_path: str | Path) -> Board:
    """Return one of the known boards, or the one that a TOML file describes."""
    name, path = find_board_file(name_or_path)
    try:
        return board_of(name, read_document(path))
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


def find_board_file(name_or_path: str | Path) -> tuple[str, Path]:
    """Return a board's name and its file."""
    name = str(name_or_path)
    if name.lower() in BOARD_NAMES:
        return name.lower(), source_folder("hw") / "presets" / f"{name.lower()}.toml"
    path = Path(name)
    if path.suffix.lower() != ".toml" and not path.is_file():
        raise UserError(f"unknown board {name!r}. {choices(name, BOARD_NAMES)} Or give a .toml file.")
    return path.stem + ".toml", path  # never a known board's name, whatever the file is called


def board_of(name: str, document: Document) -> Board:
    """Return the board that a file's sections describe, or raise a ValueError that names the mistake."""
    values = Values(document)
    facts = {"name": name, "product": values.product or name.removesuffix(".toml")}
    facts |= glass_facts(values) | panel_pin_facts(values) | key_facts(values)
    return Board(facts | other_pin_facts(values))


def board_json(board: Board) -> bytes:
    """Return the board.json that a device reads."""
    return json.dumps(vars(board), separators=(",", ":")).encode()


def board_from_json(content: bytes) -> Board:
    """Return the board of a board.json, which an earlier version may have written with fewer facts."""
    facts: dict[str, Any] = json.loads(content)
    added_since = {
        "product": str(facts["name"]).removesuffix(".toml"),
        "controller": "st7789",
        "setup": setup_commands("st7789", "waveshare", facts["invert"]),
        "backlight_active_low": False,
        "active_high_keys": [],
        "battery_drop_mv": 0,
    }
    board = Board(added_since | facts)
    if "cable" not in facts and wires(board).keys().isdisjoint(USUAL_CABLE):
        board.cable = USUAL_CABLE
    return board
