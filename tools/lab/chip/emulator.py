"""The chip, run from one thread on its own clock: the same calls always give the same result."""

import operator
import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.gpio_pin import FUNCTION_PWM, GPIOPinState
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.peripherals.pwm import CSR_A_INV, CSR_EN
from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from ...compiling import tree
from ...errors import UserError
from ...images import littlefs_image, uf2
from . import spi
from .flash import Flash
from .usb import UsbSerial

_PWM, _ROSC = 0x40050, 0x40060
_RANDOM_BIT = 0x1C
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


class GuestError(Exception):
    """Code on the chip raised an exception, or the processor faulted."""


class Chip:
    """A Pico at 125 MHz, just powered on. Times are the guest's, in milliseconds since this was made.

    `files` become its file system; with None, flash holds only what the UF2 file does. `entropy` seeds the
    ring oscillator's random bits.
    """

    def __init__(self, image: Path, files: Mapping[str, bytes] | None = None, entropy: int = 0) -> None:
        stock = uf2.StockImage(Path(image))
        if stock.family != uf2.RP2040:
            raise UserError(f"{image} is for a Pico 2. The emulator needs the image for the first Pico.")
        # execute_batch reads these three.
        self.rp2040 = mcu = RP2040()
        self.clock = mcu.clock
        self.stopped = True

        mcu.logger = ConsoleLogger(LogLevel.ERROR)
        mcu.load_bootrom(BOOTROM_B1)
        for address, page in stock.pages.items():
            mcu.flash[address - uf2.FLASH_START : address - uf2.FLASH_START + uf2.PAGE] = page
        self._storage = mcu.flash[
            stock.storage.start - uf2.FLASH_START : stock.storage.stop - uf2.FLASH_START
        ]
        if files is not None:
            self._storage[:] = littlefs_image.pack(files, len(self._storage))

        self.flash = Flash(mcu)
        self.spi = spi.install(mcu)
        self.usb = UsbSerial(mcu.usb_ctrl)
        mcu.peripherals[_ROSC] = _RingOscillator(mcu, entropy)
        mcu.on_break = self._on_breakpoint
        mcu.watchdog.on_watchdog_trigger = lambda: self._restart(from_watchdog=True)
        self._stop_alarm = self.clock.create_alarm(self.stop)
        self._in_raw_repl = False
        self._drop_unused_work()
        self.reset()

    @property
    def now_ms(self) -> float:
        return self.clock.nanos / 1e6

    def run(self, ms: float) -> None:
        """Run for this long, or until a callback calls `stop`. A flash erase is never cut short."""
        self.stopped = False
        self._stop_alarm.schedule(ms * 1e6)
        while not self.stopped:
            execute_batch(self, 1)  # type: ignore[arg-type]
        self._stop_alarm.cancel()

    def stop(self) -> None:
        self.stopped = True

    def run_until(
        self, condition: Callable[[], object], timeout_ms: float = 10_000, step_ms: float = 1
    ) -> None:
        deadline = self.now_ms + timeout_ms
        while not condition():
            if self.now_ms >= deadline:
                printed = self.usb.received[-2000:].decode(errors="replace")
                raise TimeoutError(f"still waiting after {timeout_ms} ms. The chip printed:\n{printed}")
            self.run(step_ms)

    def after(self, ms: float, action: Callable[[], None]) -> None:
        """Call `action` at this exact time from now, even in the middle of a flash erase."""
        self.clock.create_alarm(action).schedule(ms * 1e6)

    def reset(self) -> None:
        """Cut the power and restore it. Flash is kept."""
        self.rp2040.watchdog.reset()
        self._restart(from_watchdog=False)

    def files(self) -> dict[str, bytes]:
        return littlefs_image.unpack(bytes(self._storage))

    def set_key(self, pin: int, down: bool) -> None:
        """Close or open a switch to ground. Open, the pin reads high only if the guest pulls it up."""
        if down:
            self.rp2040.gpio[pin].set_input_value(False)
        else:
            self.rp2040.gpio[pin].release_input()

    def press(
        self, pin: int, hold_ms: float = 30, after_ms: float = 0, bounce_ms: tuple[float, ...] = ()
    ) -> None:
        """Schedule a press. The contact flips at each of `bounce_ms` after it closes, and after it opens."""
        if len(bounce_ms) % 2:
            raise ValueError("a contact must flip an even number of times to settle where it was put")
        for start, down in ((after_ms, True), (after_ms + hold_ms, False)):
            for flips, delay in enumerate((0, *bounce_ms)):
                self.after(start + delay, partial(self.set_key, pin, down != flips % 2))

    def level(self, pin: int) -> float:
        """Return what the guest puts on a pin: 0, 1, or the share of time that PWM holds it high."""
        gpio = self.rp2040.gpio[pin]
        if gpio.function_select != FUNCTION_PWM:
            return float(gpio.value in (GPIOPinState.HIGH, GPIOPinState.INPUT_PULL_UP))
        pwm = self.rp2040.pwm.channels[pin >> 1 & 7]
        share = min(1, (pwm.cc >> 16 * (pin & 1) & 0xFFFF) / (pwm.top + 1)) if pwm.csr & CSR_EN else 0
        return 1 - share if pwm.csr & CSR_A_INV << (pin & 1) else share

    def watch(self, pin: int, listener: Callable[[float], object]) -> None:
        """Call `listener` with the pin's level each time that it changes."""
        last = self.level(pin)

        def check(*_: object) -> None:
            nonlocal last
            if (level := self.level(pin)) != last:
                last = level
                listener(level)

        self.rp2040.gpio[pin].add_listener(check)
        self._pwm.watchers.append(check)

    def exec(self, source: str, timeout_ms: float = 60_000) -> str:
        """Interrupt whatever runs, run this at the raw REPL, and return what it printed."""
        usb = self.usb
        if not self._in_raw_repl:
            self.run_until(lambda: usb.connected)
            usb.write(b"\r\x03")
            self.run(20)
            usb.write(b"\r\x01")
            self.run_until(lambda: usb.received.endswith(_RAW_PROMPT))
            self._in_raw_repl = True
        usb.read()
        usb.write(source.encode() + b"\x04")
        self.run_until(lambda: usb.received.endswith(b"\x04>") and usb.received.count(4) > 1, timeout_ms)
        text = usb.read().decode(errors="replace").replace("\r\n", "\n")
        printed, error, _ = text.removeprefix("OK").rsplit("\x04", 2)
        if error:
            raise GuestError(printed + error)
        return printed

    def _restart(self, from_watchdog: bool) -> None:
        mcu = self.rp2040
        mcu.pio = self._pio
        mcu.enter_reset(from_watchdog=from_watchdog)
        mcu.pio = []
        for controller in self.spi:
            controller.reset()
        self._in_raw_repl = False
        mcu.leave_reset()

    def _drop_unused_work(self) -> None:
        """Spare the host a look at PIO for each instruction, and a Python call for each BL and PWM edge."""
        mcu = self.rp2040
        self._pio = mcu.pio
        mcu.core.bl_taken = operator.is_  # type: ignore[assignment]
        self._pwm = mcu.peripherals[_PWM] = _QuietPwm(mcu)

    def _on_breakpoint(self, code: int) -> None:
        if not self.flash.serve(code):
            raise GuestError(f"the processor stopped at {self.rp2040.core.pc:#x}: a fault or a panic")


class _RingOscillator(BasePeripheral):
    def __init__(self, mcu: RP2040, seed: int) -> None:
        super().__init__(mcu, "ROSC")
        self._noise = random.Random(seed)

    def read_uint32(self, offset: int) -> int:
        return self._noise.getrandbits(1) if offset == _RANDOM_BIT else super().read_uint32(offset)


class _QuietPwm(BasePeripheral):
    """Keeps the PWM registers but makes no edges: `Chip.level` works out the duty instead."""

    def __init__(self, mcu: RP2040) -> None:
        super().__init__(mcu, "PWM")
        self.watchers: list[Callable[[], None]] = []
        for channel in mcu.pwm.channels:
            channel.alarm_a.enable = channel.alarm_b.enable = channel.alarm_bottom.enable = False

    def read_uint32(self, offset: int) -> int:
        return self.rp2040.pwm.read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        self.rp2040.pwm.write_uint32(offset, value)
        for watcher in self.watchers:
            watcher()


def run_script(
    image: Path,
    source: str,
    files: Mapping[str, bytes] | None = None,
    folders: Sequence[str] = tree.DEVICE_FOLDERS,
    timeout_ms: float = 60_000,
) -> str:
    """Run a script on a fresh chip with these folders of the compiled package. Return what it printed."""
    chip = Chip(image, {**tree.compiled_code(folders=folders), **(files or {}), "script.py": source.encode()})
    return chip.exec("execfile('script.py')", timeout_ms)
