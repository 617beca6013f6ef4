"""The computer's end: paints the panel and reads pins, through the board's REPL."""

from collections.abc import Sequence

from ...hw.boards import Board
from ..boards.standalone import panel_facts
from ..device import scripts
from ..device.link import Link
from .pictures import Box

SLOW_MHZ = 4


class Remote:
    def __init__(self, link: Link, chip: str) -> None:
        self._hertz = 150_000_000 if "RP2350" in chip else 125_000_000  # as the game has it
        self._transport = link.transport
        self._transport.exec(scripts.source("rescue", "calibration"))

    def show(self, board: Board, boxes: list[Box], mhz: int = SLOW_MHZ, half_lit: bool = False) -> None:
        """Paint the panel's memory. Half lit, a backlight shines whichever level turns it on."""
        facts = panel_facts(board) | {"offset": [0, 0]}
        self._transport.exec(f"show({facts!r}, {self._hertz}, {mhz}, {half_lit}, {boxes!r})")

    def read_pins(self, pins: Sequence[int]) -> dict[int, tuple[int, int]]:
        """Return each pin's level when it is pulled up, and when it is pulled down. It takes 50 ms."""
        pulled_up, pulled_down = self._transport.eval(f"read_pins({list(pins)!r})")
        return dict(zip(pins, zip(pulled_up, pulled_down, strict=True), strict=True))

    def read_voltages(self, pins: Sequence[int]) -> dict[int, float]:
        """Return each pin's voltage, in percent of the supply. It takes 50 ms."""
        readings = self._transport.eval(f"read_voltages({list(pins)!r})")
        return {pin: reading * 100 / 65536 for pin, reading in zip(pins, readings, strict=True)}
