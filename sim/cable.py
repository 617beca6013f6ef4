"""A board's end of the cable between two consoles: the wire, and the buffers of the chip's UART.

A test holds the far end with `send` and `take`, or joins two boards. Bytes take as long as at 115,200 baud.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from .clock import Clock

BYTE_US = 87
BUFFER_BYTES = 256
FIFO_BYTES = 32


class CableEnd:
    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self._other: "CableEnd | None" = None
        self._sent = b""
        self._coming = b""
        self._first_due_us = self._sent_by_us = 0
        self._is_stalled = False
        self._fifo_room = 0
        self.received = b""  # and not yet read
        #: Changes what this board sends on its way, as noise would.
        self.noise: "Callable[[bytes], bytes]" = bytes

    def send(self, data: bytes) -> None:
        """Send bytes to this board."""
        if not self._coming:
            self._first_due_us = self._clock.us + BYTE_US
        self._coming += data

    def take(self) -> bytes:
        """Return what this board has sent since the last call, while it was joined to no other."""
        sent, self._sent = self._sent, b""
        return sent

    def join(self, other: "CableEnd") -> None:
        """Plug in another board. Each has its own clock, so run them by turns, and in short steps."""
        self._other, other._other = other, self

    def unplug(self) -> None:
        for end in (self._other, self):
            if end:
                end._other, end._coming = None, b""

    def next_byte_us(self) -> int:
        """Return when a byte next arrives, or -1."""
        return self._first_due_us if self._coming else -1

    def set_stalled(self, is_stalled: bool) -> None:
        """While interrupts are off, nothing empties the UART's FIFO."""
        self._is_stalled, self._fifo_room = is_stalled, FIFO_BYTES

    def arrive(self, until_us: int, is_heard: bool) -> bool:
        """Bring in the bytes that are due, and return whether there were any."""
        if not self._coming or until_us < self._first_due_us:
            return False
        count = (until_us - self._first_due_us) // BYTE_US + 1
        due, self._coming = self._coming[:count], self._coming[count:]
        self._first_due_us += count * BYTE_US
        if self._is_stalled:
            due = due[: self._fifo_room]
            self._fifo_room -= len(due)
        if is_heard:
            self.received = (self.received + due)[:BUFFER_BYTES]
        return True

    def unsent(self) -> int:
        return max(0, -((self._clock.us - self._sent_by_us) // BYTE_US))

    def transmit(self, data: bytes) -> None:
        self._sent_by_us = max(self._sent_by_us, self._clock.us) + BYTE_US * len(data)
        if self._other:
            self._other.send(self.noise(data))
        else:
            self._sent += self.noise(data)
