"""The panel's facts for the rescue screen's driver, which cannot count on any file of the board's."""

from ...hw import controllers
from ...hw.boards import Board
from .values import PANEL_PINS

_PLACEHOLDER = '_PANEL: "dict[str, Any]" = {}'
_NUMBERS = ("spi", *PANEL_PINS, "backlight_active_low", "width", "height")


def panel_facts(board: Board) -> dict[str, object]:
    """Return what that driver takes. It holds no text, so it is safe to write into code."""
    facts = {name: getattr(board, name) for name in _NUMBERS}
    setup = [bytes.fromhex(command) for command in board.setup.split()]
    return {name: None if value is None else int(value) for name, value in facts.items()} | {
        "offset": [int(number) for number in board.offset],
        "setup": [*setup, bytes((controllers.MADCTL, board.madctl))],
    }


def with_panel(rescue_source: str, board: Board) -> str:
    """Return rescue.py's source with a board's panel filled in."""
    return rescue_source.replace(_PLACEHOLDER, f"_PANEL = {panel_facts(board)!r}")
