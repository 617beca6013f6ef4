"""A handheld that deals from a given seed, tells when its firmware rests, and answers questions about it."""

import ast
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from rp2040py.peripherals.peripheral import BasePeripheral

from ....engine.chance import fold_seed, mix
from ....hw.boards import Board
from ...compiling import crashes, tree
from ...images import image as device_image
from .emulator import GuestError
from .handheld import Handheld

_BASE = 0x40068
_SEED, _REST, _DOZE, _WORK, _QUESTION = range(0, 20, 4)
_SHORTEST_DOZE_MS = 0.3
_CRASH = re.compile(b"Traceback|Uncaught exception")
#: Expressions for `evaluate`.
ROUTES = "loader.load('firmware.routes')"
LOADED = "[loader.name_of(n) for n, each in enumerate(loader.loaded_flags) if each]"
_MAIN = Path(__file__).with_name("probe_main.py")


class ProbedHandheld(Handheld):
    """The built firmware, started by probe_main.py. `data` is the data folder's files, by path below it.

    Seeds come as in the simulator. Only resting differs from a stock boot: it costs the host nothing.
    """

    probe: "_Probe"

    def __init__(
        self, image: Path, board: Board, seed: int = 0, data: Mapping[str, bytes] | None = None
    ) -> None:
        self._program = tree.shipped()
        main = tree.script_text(_MAIN, self._program).encode()
        files = device_image.device_files(board) | {device_image.MAIN: main}
        files |= {f"{device_image.DATA}/{name}": content for name, content in (data or {}).items()}
        self.seed = fold_seed(seed)
        #: Called with the start and end of each stretch of work between two rests.
        self.on_work: Callable[[float, float], object] = lambda start_ms, end_ms: None
        super().__init__(image, board, files)

    def reset(self) -> None:
        if hasattr(self, "probe"):
            self.probe.dozing = False  # so that its alarm wakes nothing
        self.probe = self.rp2040.peripherals[_BASE] = _Probe(self)
        super().reset()

    @property
    def waiting(self) -> bool:
        """Whether the firmware has nothing to do until a key is pressed."""
        return self.probe.waiting and self.probe.dozing and self.rp2040.core.waiting

    def run_until(
        self, condition: Callable[[], object], timeout_ms: float = 30_000, step_ms: float = 1
    ) -> None:
        """Run until the condition holds. A crash of the firmware or of a handler raises GuestError."""
        super().run_until(lambda: _CRASH.search(self.usb.received) or condition(), timeout_ms, step_ms)
        if _CRASH.search(self.usb.received):
            self.run(50)
            raise GuestError(crashes.readable(self.usb.read().decode(errors="replace")))

    def run_until_waiting(self, timeout_ms: float = 30_000) -> None:
        self.run_until(lambda: self.waiting, timeout_ms)

    def tap(self, name: str, hold_ms: float = 40, timeout_ms: float = 30_000) -> None:
        """Press and release a key, and run until the firmware waits for the next."""
        self.press_key(name, hold_ms)
        self.run(hold_ms + 20)
        self.run_until_waiting(timeout_ms)

    def evaluate(self, expression: str) -> Any:
        """Return a literal, worked out in the firmware's next rest from `console`, `gc` and `loader`."""
        self.ask(expression)
        self.run_until(lambda: self.usb.received.endswith(b"\n") and self.probe.dozing)
        return ast.literal_eval(self.usb.read().decode())

    def ask(self, expression: str) -> None:
        """Have it worked out when the chip runs on, without waiting for the answer."""
        self.run_until(lambda: self.probe.dozing)
        self.usb.read()
        self.probe.question = self._program.translate(expression)
        self.probe.wake()


class _Probe(BasePeripheral):
    def __init__(self, handheld: ProbedHandheld) -> None:
        super().__init__(handheld.rp2040, "probe")
        self.waiting = self.dozing = False
        self.question = ""
        self._handheld = handheld
        self._seeds_given = 0
        self._since_ms = handheld.now_ms  # the start of this rest, or of this work
        self._alarm = handheld.clock.create_alarm(self.wake)

    def wake(self) -> None:
        if self.dozing:
            self.dozing = self.rp2040.core.waiting = False

    def read_uint32(self, offset: int) -> int:
        if offset == _SEED:
            self._seeds_given += 1
            seed = self._handheld.seed
            return seed if self._seeds_given == 1 else mix(seed, self._seeds_given)
        question, self.question = self.question, ""
        if question:
            self._handheld.usb.write(question.encode() + b"\n")
        return bool(question)

    def write_uint32(self, offset: int, value: int) -> None:
        now_ms, core = self._handheld.now_ms, self.rp2040.core
        if offset == _REST:
            self._handheld.on_work(self._since_ms, now_ms)
            self.waiting, self._since_ms = bool(value), now_ms
        elif offset == _WORK:
            self.waiting = self.dozing = False
            self._since_ms = now_ms
        elif not self.question:
            # As with WFE, an interrupt since the last look ends the rest. But an open UART raises the same
            # event at every look, so rest for a moment.
            left_ms = 0 if core.event_registered else self._since_ms + value - now_ms
            core.event_registered = False
            self.dozing = core.waiting = True
            self._alarm.schedule(max(_SHORTEST_DOZE_MS, left_ms) * 1e6)
