"""Three wires to another console: a stream of bytes that never waits, and may lose or garble some."""

from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .system import System

_BAUD = const(115_200)
_BYTES_PER_MS = const(11)
_BUFFER_BYTES = const(256)  # MicroPython's, in each direction


class Cable:
    def __init__(self, system: "System", pins: "list[int]", listen_only: bool) -> None:
        from machine import Pin

        self._system = system
        self._listen_only = listen_only
        self._bus = (pins[0] + 4) >> 3 & 1
        self._tx = Pin(pins[0])
        self._rx = Pin(pins[1], Pin.IN, Pin.PULL_UP)  # so that an unplugged wire is silent
        self._uart: "Any" = None
        self._has_heard = False
        self._unsent = self._wrote_at = 0
        if listen_only:
            # UART() drives TX, if only for a moment, so it waits until somebody is there.
            self._rx.irq(self._note_edge, Pin.IRQ_FALLING, hard=True)
        else:
            self._start()

    def has_news(self) -> bool:
        """Whether `readinto` has something to do."""
        return bool(self._uart.any()) if self._uart else self._has_heard

    def readinto(self, buffer: "bytearray | memoryview") -> int:
        """Return how many bytes had come. One that only listens misses those before this first sees any."""
        if self._has_heard and not self._uart:
            self._start()
        # Asked for more than it has, a UART waits.
        count = min(self._uart.any(), len(buffer)) if self._uart else 0
        return count and self._uart.readinto(buffer, count)

    def write(self, data: "bytes | bytearray | memoryview") -> int:
        """Send as much as fits in the buffer, and return how much that was."""
        if self._listen_only:
            return 0
        # Given more than fits, a UART waits, and it does not tell how much would. So go by the time.
        now = self._system.ticks_ms()
        sent = max(self._system.ticks_diff(now, self._wrote_at), 0) * _BYTES_PER_MS
        unsent = 0 if self._uart.txdone() else max(self._unsent - sent, 0)
        count = min(len(data), _BUFFER_BYTES - unsent)
        count = count and (self._uart.write(data, count) or 0)
        self._unsent, self._wrote_at = unsent + count, now
        return count

    def close(self) -> None:
        """Let what was written leave, which takes 25 ms at most, and let go of the pins."""
        self._rx.irq(None)
        if self._uart:
            self._uart.flush()
            self._tx.init(self._tx.IN)
            self._uart.deinit()
        self._rx.init(self._rx.IN, self._rx.PULL_UP)
        self._uart, self._has_heard, self._listen_only = None, False, True
        if self._system.cable is self:
            self._system.cable = None

    def _note_edge(self, pin: object) -> None:
        self._has_heard = True

    def _start(self) -> None:
        from machine import UART

        self._rx.irq(None)
        self._uart = UART(self._bus, _BAUD, tx=self._tx, rx=self._rx)
        if self._listen_only:
            self._tx.init(self._tx.IN)
