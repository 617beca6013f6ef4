"""A board on the bench: its circuit, a system to hand to the firmware, and fingers for its keys.

It runs on CPython and on MicroPython's unix port, and leaves the loop to the caller.
"""

import sys

from ..engine.chance import mix
from . import machine, rp2
from .circuit import PICO, STICK_LINES, Circuit
from .clock import Clock
from .runs import ON_MICROPYTHON
from .system import VirtualSystem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from ..hw.boards import Board

PRESS_MS = 40
GAP_MS = 60
HOLD_MS = 800
_STICK_SEEN_US = 17_000
# What does a missing key's job: four-button boards step with X and Y, and A is as good as a stick's press.
STAND_INS = {"left": "x", "up": "x", "right": "y", "down": "y", "press": "a"}


def key_for(board: "Board", name: str) -> "str | None":
    """Return the key of this board that a name stands for, if there is one."""
    return name if name in board.keys else STAND_INS.get(name)


class Rig:
    def __init__(
        self,
        board: "Board",
        data_folder: object,
        assets_folder: object,
        seed: "int | None" = 0,
        language: "str | None" = None,
        start_ticks: int = 0,
        chip: str = PICO,
    ) -> None:
        """Power a board on. Drivers that are made from now on belong to it."""
        self.board = board
        self.clock = Clock(start_ticks)
        self.circuit = Circuit(board, self.clock, chip)
        self.panel = self.circuit.panel
        self.system = VirtualSystem(self.circuit, str(data_folder), str(assets_folder), seed, language)
        self.free_at_us = 0  # when the presses and waits so far are over
        self._settled_at_us = dict.fromkeys(board.keys, 0)
        self._movements = 0
        machine.plug_in(self.circuit)
        sys.modules["machine"] = machine
        sys.modules["_rp2"] = rp2
        if not ON_MICROPYTHON:
            from ..hw import display
            from . import expansion, framebuf

            sys.modules["framebuf"] = framebuf
            display.expand = expansion.expand

    def set_key(self, name: str, down: bool, after_us: int = 0) -> None:
        """Close or open a key's contact, which bounces for up to 4 ms."""
        key = key_for(self.board, name)
        if key is None:
            raise ValueError("%s has no key %s" % (self.board.name, name))
        index = self.board.keys.index(key)
        pin = self.board.key_pins[index]
        at = max(self.clock.us + after_us, self._settled_at_us[key])
        if self.board.stick and index < 4:
            # The second time changes nothing, but ends a rest once the driver has had its two samples.
            for after in (0, _STICK_SEEN_US):
                self.circuit.schedule(at + after, STICK_LINES + index, down)
            self._settled_at_us[key] = at + _STICK_SEEN_US + 1
            return
        self._movements += 1
        chance = mix(pin, self._movements & 0xFFFFFFF)
        self.circuit.schedule(at, pin, down)
        for bounce in range(2 * (chance % 4)):
            at += 40 + 40 * (chance >> (2 + 4 * bounce) & 15)
            self.circuit.schedule(at, pin, down == bool(bounce % 2))
        self._settled_at_us[key] = at + 1

    def press(self, name: str, ms: int = PRESS_MS, gap_ms: int = GAP_MS) -> None:
        """Schedule a press and a pause after it, behind the presses and waits that are already due."""
        after_us = max(self.free_at_us - self.clock.us, 0)
        self.set_key(name, True, after_us)
        self.set_key(name, False, after_us + 1000 * ms)
        self.wait(ms + gap_ms)

    def hold(self, name: str) -> None:
        self.press(name, HOLD_MS)

    def wait(self, ms: int) -> None:
        self.free_at_us = max(self.free_at_us, self.clock.us) + 1000 * ms

    @property
    def pending(self) -> bool:
        """Whether a scheduled press or wait is still to end."""
        return self.clock.us < self.free_at_us

    def run(self, step: "Callable[[], object]") -> None:
        """Call `step`, which must idle, until every scheduled press and wait is over."""
        while self.pending:
            step()
