"""The emulated chip on a board: its pins wired to the simulator's panel model and to named keys."""

from collections.abc import Mapping
from pathlib import Path

from rp2040py.gpio_pin import FUNCTION_SIO

from ....hw.boards import Board
from ....sim.panel import Panel
from .emulator import Chip

_FUNCTION_SPI = 1
_FIRST_ADC_PIN = 26
_BATTERY_READING = 4096 * 3900 // (3 * 3300)  # 3.9 V, as in the simulator, through a divider of three
BOUNCE_MS = (0.1, 0.3, 0.7, 1.2)


class Handheld(Chip):
    def __init__(
        self, image: Path, board: Board, files: Mapping[str, bytes] | None = None, entropy: int = 0
    ) -> None:
        super().__init__(image, files, entropy)
        self.board = board
        self.panel = Panel(board, lambda: self.now_ms * 1000)
        self.wire = self.spi[board.spi]
        self.wire.listener = self._to_panel
        if board.reset is not None:
            self.watch(board.reset, lambda level: self.panel.reset() if level else None)
        if board.backlight is not None:
            self.watch(board.backlight, self._follow_backlight)
        if board.battery is not None:
            self.rp2040.adc.channel_values[board.battery - _FIRST_ADC_PIN] = _BATTERY_READING

    def press_key(
        self, name: str, hold_ms: float = 40, after_ms: float = 0, bounce_ms: tuple[float, ...] = BOUNCE_MS
    ) -> None:
        """Schedule a bouncing press of one of `board.keys`."""
        self.press(self.board.key_pins[self.board.keys.index(name)], hold_ms, after_ms, bounce_ms)

    def run_until_still(self, quiet_ms: float = 100, timeout_ms: float = 10_000) -> None:
        """Run until the panel is lit and has been sent nothing for `quiet_ms`."""
        start = self.now_ms
        self.run_until(
            lambda: self.panel.visible and self.now_ms - max(start, self.wire.last_sent_ms) >= quiet_ms,
            timeout_ms,
        )

    def set_key(self, pin: int, down: bool) -> None:
        board = self.board
        if down and pin in board.key_pins and board.keys[board.key_pins.index(pin)] in board.active_high_keys:
            self.rp2040.gpio[pin].set_input_value(True)
        else:
            super().set_key(pin, down)

    def _follow_backlight(self, level: float) -> None:
        self.panel.set_backlight(abs(level - self.board.backlight_active_low))

    def _to_panel(self, data: bytes) -> None:
        board, pins = self.board, self.rp2040.gpio
        if any(pins[pin].function_select != _FUNCTION_SPI for pin in (board.sck, board.mosi)):
            return
        if any(pins[pin].function_select != FUNCTION_SIO for pin in (board.cs, board.dc) if pin is not None):
            self.panel.fault("CS or DC was not an output")
        elif self.wire.mode != (3 if board.cs is None else 0):
            self.panel.fault("a panel wants SPI mode 0, or mode 3 if it has no CS")
        elif board.cs is not None and self.level(board.cs):
            self.panel.fault("bytes were on the wire while CS was high")
        elif board.reset is None or self.level(board.reset):
            self.panel.receive(int(self.level(board.dc)), data)
