"""Writes a board as a board file."""

import json

from ...hw.boards import Board
from .glass import tuning_of
from .values import SECTIONS


def board_toml(board: Board) -> str:
    """Return a file that reads as this board. What the board lacks is left out."""
    facts = vars(board) | dict(zip(board.keys, board.key_pins, strict=True))
    facts["tuning"] = tuning_of(board)
    facts["active_high"] = True if board.active_high_keys == board.keys != [] else board.active_high_keys
    facts["battery_drop_mv"] = board.battery_drop_mv or None
    paragraphs = [_line("product", board.product)] if board.product else []
    for section, names in SECTIONS.items():
        if lines := [_line(name, facts[name]) for name in names if _is_said(name, facts.get(name))]:
            paragraphs.append(f"[{section}]\n" + "".join(lines))
    return "\n".join(paragraphs)


def _is_said(name: str, value: object) -> bool:
    return name == "invert" or not (value is None or value is False or value == [])


def _line(name: str, value: object) -> str:
    written = f"0x{value:02X}" if name == "madctl" else json.dumps(value, ensure_ascii=False)
    return f"{name} = {written}\n"
