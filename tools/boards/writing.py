"""Writes a board as a board file."""

import json

from ...hw.boards import Board
from ...hw.wires import wires
from .glass import tuning_of
from .pins import USUAL_CABLE
from .values import DIRECTIONS, SECTIONS


def board_toml(board: Board) -> str:
    """Return a file that reads as this board. What the board lacks is left out."""
    keys = dict(zip(board.keys, board.key_pins, strict=True))
    stick: dict[str, object] = {}
    if board.stick:
        stick = {"x": keys["left"], "y": keys["up"], "centre": board.stick[:2], "dead_zone": board.stick[2]}
        stick |= {"reverse_x": "left" in board.active_high_keys, "reverse_y": "up" in board.active_high_keys}
        keys = {name: pin for name, pin in keys.items() if name not in DIRECTIONS}
    high = [name for name in board.active_high_keys if name in keys]
    sections: dict[str, dict[str, object]] = {
        "panel": vars(board) | {"tuning": tuning_of(board)},
        "keys": {**keys, "active_high": True if high == list(keys) != [] else high},
        "stick": stick,
        "extras": vars(board) | {"battery_drop_mv": board.battery_drop_mv or None, "cable": _cable(board)},
    }
    paragraphs = [_line("product", board.product)] if board.product else []
    for section, facts in sections.items():
        if lines := [
            _line(name, facts[name]) for name in SECTIONS[section] if _is_said(name, facts.get(name))
        ]:
            paragraphs.append(f"[{section}]\n" + "".join(lines))
    return "\n".join(paragraphs)


def _cable(board: Board) -> object:
    """Return None for what goes without saying."""
    if board.cable:
        return None if board.cable == USUAL_CABLE else board.cable
    return "none" if wires(board).keys().isdisjoint(USUAL_CABLE) else None


def _is_said(name: str, value: object) -> bool:
    return name == "invert" or not (value is None or value is False or value == [])


def _line(name: str, value: object) -> str:
    written = f"0x{value:02X}" if name == "madctl" else json.dumps(value, ensure_ascii=False)
    return f"{name} = {written}\n"
