"""The board to start from. Only its panel's pins need be right, and only the owner names them."""

import re

from ...hw.boards import Board
from ..boards import BOARD_NAMES, find_board_file
from ..boards.glass import glass_facts
from ..boards.pins import other_pin_facts, panel_pin_facts
from ..boards.typed_toml import read_document
from ..boards.values import Document, Values
from ..errors import UserError
from .questions import ask, choose

_OWN_WIRING = "own"
_PRINTED_AS = {
    "sck": "SCK (or SCL, CLK)",
    "mosi": "MOSI (or SDA, DIN)",
    "dc": "DC (or RS, A0)",
    "cs": "CS",
    "reset": "RESET (or RES, RST)",
    "backlight": "the backlight (BL, BLK or LED)",
}
_TYPED_PIN = re.compile(r"(?:gp(?:io)?)? *([0-9]{1,3})")


def starting_board(name_or_path: str | None) -> Board:
    """Return a board without keys, from a preset, a file or the owner's answers."""
    name_or_path = name_or_path or choose(
        f"Which board is it? Answer {_OWN_WIRING} to type in its wiring.", (*BOARD_NAMES, _OWN_WIRING)
    )
    if name_or_path == _OWN_WIRING:
        return _typed_in()
    path = find_board_file(name_or_path)[1]
    try:
        return _draft(read_document(path))
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None


def _typed_in() -> Board:
    print("Give GPIO numbers: 15 for GP15. Answer none for a pin that is not wired to a GPIO.")
    while True:
        panel = {name: _ask_pin(printed) for name, printed in _PRINTED_AS.items()}
        try:
            return _draft({"panel": panel})
        except ValueError as error:
            print(f"That cannot work: {error}. Once more:")


def _ask_pin(printed: str) -> int | str:
    answer = ask(f"Which pin is {printed} on?").lower()
    number = _TYPED_PIN.fullmatch(answer)
    return int(number[1]) if number else answer


def _draft(document: Document) -> Board:
    values = Values(document)
    try:
        glass = glass_facts(values)
    except ValueError:  # these are about to be measured
        glass = glass_facts(Values({"panel": {"width": 240, "height": 240}}))
    no_keys: Document = {"keys": [], "key_pins": [], "active_high_keys": []}
    names = {"name": "the wiring", "product": values.product}
    return Board(names | glass | panel_pin_facts(values) | no_keys | other_pin_facts(values))
