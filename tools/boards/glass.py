"""The panel in a board file: its controller, its size, and where its glass lies in the memory."""

import tomllib
from functools import cache
from typing import Any

from ...hw.boards import Board
from ...hw.controllers import (
    COLMOD,
    CONTROLLERS,
    INVOFF,
    INVON,
    MIRROR_COLUMNS,
    MIRROR_ROWS,
    NORON,
    RGB565,
    SWAP_AXES,
)
from ..compiling.tree import source_folder
from .values import Values

# The screens are laid out for the small size, and for any from the least to the most.
SMALL, LEAST, MOST = (160, 128), (240, 135), (320, 240)


def glass_facts(values: Values) -> dict[str, Any]:
    given = values.number("panel.width", 1, 9999), values.number("panel.height", 1, 9999)
    height, width = sorted(given)
    name = values.controller or ("st7735" if (width, height) == SMALL else "st7789")
    controller = CONTROLLERS[name]
    _check_size(name, given)
    if width % 2:
        raise ValueError(f"the panel's long side is {width}, but must be even: try {width - 1}")
    madctl = values.number("panel.madctl", 0, 255, controller.madctl)
    if width != height and not madctl & SWAP_AXES:
        raise ValueError(
            f"panel.madctl is 0x{madctl:02X}, but a {width}x{height} panel needs bit 0x20 set, "
            "as the games are played sideways. Try leaving the line out"
        )
    invert = values.flag("panel.invert", controller.invert)
    tuning = values.one_of("panel.tuning", _tunings()[name], controller.tuning)
    is_upright = given[0] < given[1]
    memory = memory_of(name, values.given.get("panel.offset"))
    return {
        "controller": name,
        "width": width,
        "height": height,
        "madctl": madctl,
        "memory": memory,
        "offset": _offset(values, memory, width, height, madctl, is_upright),
        "invert": invert,
        "spi_mhz": values.number("panel.spi_mhz", 1, 62, controller.spi_mhz),
        "setup": setup_commands(name, tuning, invert),
    }


def setup_commands(controller: str, tuning: str, invert: bool) -> str:
    """Return what a panel is sent after its reset: a word of hex for each command and its bytes.

    With a tuning of "", it has only the commands that all controllers share.
    """
    registers = _tunings()[controller][tuning] if tuning else {}
    tuned = [bytes.fromhex(register + data) for register, data in registers.items()]
    shared = [bytes((COLMOD, RGB565)), bytes((INVON if invert else INVOFF,)), bytes((NORON,))]
    return " ".join(command.hex() for command in tuned + shared)


def tuning_of(board: Board) -> str:
    names = _tunings()[board.controller]
    return next(name for name in names if setup_commands(board.controller, name, board.invert) == board.setup)


def memory_of(controller: str, offset: object) -> list[int]:
    """Return the memory's columns and rows. Most ST7735s are strapped to use only those of their glass."""
    if controller == "st7735" and offset in (None, [0, 0]):
        return sorted(SMALL)
    return list(CONTROLLERS[controller].memory)


def usual_offset(memory: list[int], width: int, height: int, madctl: int) -> list[int]:
    """Square glass starts at the memory's first row, and any other lies in the middle."""
    corner = (0, 0) if width == height else ((memory[0] - height) // 2, (memory[1] - width) // 2)
    return _turned(memory, *corner, width, height, madctl)


def memory_size(memory: list[int], madctl: int) -> tuple[int, int]:
    """Return how far addresses go across and down."""
    columns, rows = memory
    return (rows, columns) if madctl & SWAP_AXES else (columns, rows)


def _check_size(controller: str, given: tuple[int, int]) -> None:
    height, width = sorted(given)
    said = f"the panel is {given[0]}x{given[1]}, but"
    if controller == "st7735":
        if (width, height) != SMALL:
            raise ValueError(f"{said} that size is unsupported: an ST7735 must be 160x128")
    elif (width, height) == SMALL:
        raise ValueError(f"{said} only the ST7735 is supported at that size")
    elif not (LEAST[0] <= width <= MOST[0] and LEAST[1] <= height <= MOST[1]):
        raise ValueError(f"{said} that size is unsupported: the games fit 160x128, and 240x135 to 320x240")


@cache
def _tunings() -> dict[str, dict[str, dict[str, str]]]:
    return tomllib.loads((source_folder("hw") / "tunings.toml").read_text("utf-8"))


def _offset(
    values: Values, memory: list[int], width: int, height: int, madctl: int, is_upright: bool
) -> list[int]:
    if "panel.offset" not in values.given:
        return usual_offset(memory, width, height, madctl)
    given = values.given["panel.offset"]
    if not isinstance(given, list) or [type(each) for each in given] != [int, int]:
        raise ValueError(f"panel.offset is {given!r}, but must be two numbers, such as [40, 53]")
    # A shop that gives the size upright gives the offset upright too.
    offset = _turned(memory, given[0], given[1], width, height, madctl) if is_upright else given
    across, down = memory_size(memory, madctl)
    if not (0 <= offset[0] <= across - width and 0 <= offset[1] <= down - height):
        size = f"{down}x{across}" if is_upright else f"{across}x{down}"
        raise ValueError(f"panel.offset {given} puts the picture outside the panel's {size} memory")
    return offset


def _turned(memory: list[int], column: int, row: int, width: int, height: int, madctl: int) -> list[int]:
    """Return the offset under a MADCTL of glass that starts at this column and row of the memory."""
    if madctl & MIRROR_COLUMNS:
        column = memory[0] - height - column
    if madctl & MIRROR_ROWS:
        row = memory[1] - width - row
    return [row, column] if madctl & SWAP_AXES else [column, row]
