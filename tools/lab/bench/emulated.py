"""Runs jobs on the emulated chip, each from power-on."""

from pathlib import Path

from ....hw.boards import Board
from ...errors import UserError
from ...images import image, uf2
from ..chip import GuestError  # first, as it explains a missing rp2040py
from ..chip.handheld import BOUNCE_MS, Handheld
from .flash_cache import Cache, CachedHandheld
from .jobs import Job, Listener, Readings, Transcript, onboard_code

# isort: split
from rp2040py.peripherals.peripheral import BasePeripheral

_FINGERS = 0x40068  # as in onboard/fingers.py
_CACHE = 4  # the offset that onboard/cache.py writes to
_HOLD_MS = 30
_LISTEN_MS = 20
_LONGEST_JOB_MS = 300_000


class Emulated:
    emulated = True

    def __init__(self, stock_image: Path, board: Board) -> None:
        self._image = stock_image
        version = uf2.StockImage(stock_image).version
        self.board = board
        self.description = f"MicroPython {version} on an emulated RP2040 at 125 MHz"
        self._files = image.device_files(self.board)

    def chip_for(self, job: Job) -> Handheld:
        files = self._files | onboard_code() | job.files()
        del files[image.MAIN]
        chip = CachedHandheld(self._image, self.board, files)
        chip.rp2040.peripherals[_FINGERS] = _Fingers(chip)
        return chip

    def run(self, job: Job, on_done: Listener = lambda name: None) -> Readings:
        chip = self.chip_for(job)
        transcript = Transcript(on_done)
        heard = 0

        def listen() -> None:
            nonlocal heard
            transcript.add(bytes(chip.usb.received[heard:]))
            heard = len(chip.usb.received)
            chip.after(_LISTEN_MS, listen)

        try:
            chip.exec("pass")  # so that what follows is the job's alone
            listen()
            printed = chip.exec(job.command(), _LONGEST_JOB_MS)
        except (GuestError, TimeoutError) as error:
            raise UserError(f"the benchmark failed on the chip:\n{error}") from None
        whole = Transcript(lambda name: None)
        whole.add(printed.encode())
        return whole.readings

    def boot(self, job: Job) -> Readings:
        """Time a cold start of the unchanged installation, with the job's saves."""
        saves = {f"{image.DATA}/{name}": content for name, content in job.data.items()}
        chip = Handheld(self._image, self.board, self._files | saves)
        chip.run_until(lambda: chip.panel.visible)
        return {"boot": [chip.now_ms * 1000]}


class _Fingers(BasePeripheral):
    """Takes four words: a pin, a count, a period and a delay. Reads as the microseconds spent erasing."""

    def __init__(self, chip: CachedHandheld) -> None:
        super().__init__(chip.rp2040, "fingers")
        self._chip = chip
        self._words: list[int] = []

    def read_uint32(self, offset: int) -> int:
        return round(self._chip.flash.erases * self._chip.flash.erase_ms * 1000)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == _CACHE:
            self._chip.cache = Cache() if value else None
            self._chip.stop()  # so that it goes on in the other way
            return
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
