"""Runs jobs on the emulated chip, each from power-on."""

from pathlib import Path

from ...hw.boards import Board
from ..boards import DEFAULT_BOARD, load_board
from ..chip import GuestError  # first, as it explains a missing rp2040py
from ..chip.handheld import BOUNCE_MS, Handheld
from ..errors import UserError
from ..images import image, uf2
from .jobs import Job, Readings, onboard_code, parse

# isort: split
from rp2040py.peripherals.peripheral import BasePeripheral

_FINGERS = 0x40068  # as in onboard/fingers.py
_HOLD_MS = 30
_LONGEST_JOB_MS = 300_000


class Emulated:
    emulated = True

    def __init__(self, stock_image: Path) -> None:
        self._image = stock_image
        version = uf2.StockImage(stock_image).version
        self.board: Board = load_board(DEFAULT_BOARD)
        self.description = f"MicroPython {version} on an emulated RP2040 at 125 MHz, {self.board.name}"
        self._files = image.device_files(self.board)
        self.installed_bytes = sum(map(len, self._files.values()))

    def run(self, job: Job) -> Readings:
        files = self._files | onboard_code() | job.files()
        del files[image.MAIN]
        chip = Handheld(self._image, self.board, files)
        chip.rp2040.peripherals[_FINGERS] = _Fingers(chip)
        try:
            return parse(chip.exec(job.command(), _LONGEST_JOB_MS).splitlines())
        except (GuestError, TimeoutError) as error:
            raise UserError(f"the benchmark failed on the chip:\n{error}") from None

    def boot(self, job: Job) -> Readings:
        """Time a cold start of the unchanged installation, with the job's saves."""
        saves = {f"{image.DATA}/{name}": content for name, content in job.data.items()}
        chip = Handheld(self._image, self.board, self._files | saves)
        chip.run_until(lambda: chip.panel.visible)
        return {"boot": [chip.now_ms * 1000]}


class _Fingers(BasePeripheral):
    """Takes four words: a pin, a count, a period and a delay."""

    def __init__(self, chip: Handheld) -> None:
        super().__init__(chip.rp2040, "fingers")
        self._chip = chip
        self._words: list[int] = []

    def write_uint32(self, offset: int, value: int) -> None:
        self._words.append(value)
        if len(self._words) == 4:
            pin, count, period_us, after_us = self._words
            self._words.clear()
            self._press(pin, count, period_us / 1000, after_us / 1000)

    def _press(self, pin: int, count: int, period_ms: float, after_ms: float) -> None:
        # One at a time, as the emulator keeps its alarms in a plain list.
        self._chip.press(pin, _HOLD_MS, after_ms, BOUNCE_MS)
        if count > 1:
            self._chip.after(after_ms, lambda: self._press(pin, count - 1, period_ms, period_ms))
