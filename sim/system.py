"""The firmware's `System`, on a virtual clock."""

import os

from ..engine.chance import fold_seed, mix
from ..hw.system import DEALS, NO_LIMIT, System
from . import machine
from .clock import ticks_diff
from .runs import ON_MICROPYTHON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from ..hw.cable import Cable
    from .circuit import Circuit

BUSY_PASS_MS = 4
_NOMINAL_FREE_BYTES = 100_000  # CPython has no such figure


class PowerOff(BaseException):
    """Ends a run from inside the firmware's loop. Like Ctrl-C, it is not the firmware's to catch."""


class VirtualSystem(System):
    def __init__(
        self,
        circuit: "Circuit",
        data_folder: str,
        assets_folder: str,
        seed: "int | None",
        language: "str | None",
    ) -> None:
        self.rest_limit = NO_LIMIT
        self.cable = None
        self.board = circuit.board
        self.chip = circuit.chip
        self.data_folder = data_folder
        self.assets_folder = assets_folder
        self.language = language
        self.ticks_ms = circuit.clock.ticks_ms
        self.ticks_diff = ticks_diff
        self.sleep_ms = self._sleep_ms
        # Whoever owns the run puts its own rest here, to watch or to end it.
        self.rest: "Callable[[int], None]" = self.rest_virtually
        self._circuit = circuit
        self._seed = fold_seed(int.from_bytes(os.urandom(4), "little") if seed is None else seed)
        self._is_seeded = seed is not None
        self._seeds_given = 0

    def idle(self, ms: int) -> None:
        self.rest(ms)
        self.rest_limit = NO_LIMIT

    def rest_virtually(self, ms: int) -> None:
        circuit = self._circuit
        start = circuit.clock.us
        if ms <= 0:
            circuit.run_until(start + 1000 * BUSY_PASS_MS)
        while circuit.clock.us < start + 1000 * min(ms, self.rest_limit):
            end = start + 1000 * min(ms, self.rest_limit)
            edge = circuit.next_edge_us()
            if 0 <= edge < end:
                end = edge
            if self.cable and 0 <= circuit.cable.next_byte_us() < end:
                end = circuit.cable.next_byte_us()
            if self.cable and self.cable.has_news():
                circuit.run_until(circuit.clock.us + 1000)  # as on the chip, no pass of the loop is free
                return
            circuit.run_until(end)

    def open_cable(self, listen_only: bool = False) -> "Cable | None":
        machine.plug_in(self._circuit)  # another board may have been powered on since
        return super().open_cable(listen_only)

    def _sleep_ms(self, ms: int) -> None:
        self._circuit.run_until(self._circuit.clock.us + 1000 * ms)

    def entropy(self) -> int:
        self._seeds_given += 1
        seed = self._seed if self._seeds_given == 1 else mix(self._seed, self._seeds_given)
        return seed if self._is_seeded else seed % DEALS

    def collect(self) -> None:
        if ON_MICROPYTHON:
            super().collect()

    def limit_garbage(self, during: int) -> None:
        if ON_MICROPYTHON:
            super().limit_garbage(during)

    def fill_small_gaps(self) -> None:
        """Only a chip is slow to search its heap."""

    def free_memory(self) -> int:
        return super().free_memory() if ON_MICROPYTHON else _NOMINAL_FREE_BYTES

    def describe(self, exception: BaseException) -> str:
        if ON_MICROPYTHON:
            return super().describe(exception)
        import traceback

        return "".join(traceback.format_exception(exception))
