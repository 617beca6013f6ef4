"""A UART whose bytes take their time, and a cable between two chips. rp2040py's own hangs the guest."""

from collections import deque
from collections.abc import Callable

from rp2040py.peripherals import uart as pl011
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.rp2040 import RP2040

from .emulator import Chip

_UART0, _UART0_IRQ = 0x40034, 20
_TX_PIN, _RX_PIN, _FUNCTION_UART = 0, 1, 2
_FIFO_DEPTH, _FIFO_LEVEL = 32, 4
_BUSY, _TX_FULL, _RX_TIMEOUT = 1 << 3, 1 << 5, 1 << 6
_BYTE_NANOS = 10 * 1e9 / 115_200
_TURN_MS = 1


class Uart(BasePeripheral):
    """UART0 on GP0 and GP1, at 115,200 baud whatever the guest asks for."""

    def __init__(self, mcu: RP2040) -> None:
        super().__init__(mcu, "UART0")
        self.listener: Callable[[bytes], object] = lambda data: None
        self._registers: dict[int, int] = {}
        self._raised = 0
        self._leaving: deque[int] = deque()
        self._coming: deque[int] = deque()  # on the wire
        self._received: deque[int] = deque()
        self._sent_alarm = mcu.clock.create_alarm(self._sent)
        self._arrived_alarm = mcu.clock.create_alarm(self._arrived)
        mcu.peripherals[_UART0] = self

    def send(self, data: bytes) -> None:
        """Send bytes to the chip."""
        if not self._coming and data:
            self._arrived_alarm.schedule(_BYTE_NANOS)
        self._coming.extend(data)

    def read_uint32(self, offset: int) -> int:
        if offset == pl011.UARTDR:
            return self._received.popleft() if self._received else 0
        if offset == pl011.UARTFR:
            sending = _BUSY | _TX_FULL * (len(self._leaving) > _FIFO_DEPTH) if self._leaving else pl011.TXFE
            return sending | (0 if self._received else pl011.RXFE)
        if offset == pl011.UARTIMIS:
            return self._raised & self._registers.get(pl011.UARTIMSC, 0)
        return self._registers.get(offset, 0)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == pl011.UARTDR:
            if not self._leaving:
                self._sent_alarm.schedule(_BYTE_NANOS)
            self._leaving.append(value & 0xFF)
        elif offset == pl011.UARTICR:
            self._raised &= ~value
        else:
            self._registers[offset] = value
            if offset == pl011.UARTIBRD:  # it is being set up, after a reset
                self._received.clear()
                self._raised = 0
        self._raise(0)

    def _raise(self, causes: int) -> None:
        self._raised |= causes
        is_on = self.rp2040.gpio[_RX_PIN].function_select == _FUNCTION_UART
        self.rp2040.set_interrupt(_UART0_IRQ, is_on and bool(self.read_uint32(pl011.UARTIMIS)))

    def _sent(self) -> None:
        byte = self._leaving.popleft()
        if self.rp2040.gpio[_TX_PIN].function_select == _FUNCTION_UART:
            self.listener(bytes((byte,)))
        if self._leaving:
            self._sent_alarm.schedule(_BYTE_NANOS)
        if len(self._leaving) == _FIFO_LEVEL:
            self._raise(pl011.UARTTXINTR)

    def _arrived(self) -> None:
        byte, pin = self._coming.popleft(), self.rp2040.gpio[_RX_PIN]
        if self._coming:
            self._arrived_alarm.schedule(_BYTE_NANOS)
        if pin.function_select != _FUNCTION_UART:  # it sees only an edge
            pin.set_input_value(False)
            pin.set_input_value(True)
        elif len(self._received) < _FIFO_DEPTH:
            self._received.append(byte)
        if len(self._received) >= _FIFO_LEVEL:
            self._raise(pl011.UARTRXINTR)
        elif self._received and not self._coming:
            self._raise(_RX_TIMEOUT)


class Joined:
    """Two chips on a cable. They run by turns, so a byte may take a millisecond longer than on a wire."""

    def __init__(self, one: Chip, other: Chip) -> None:
        self.chips = one, other
        self.is_plugged_in = True
        ours, theirs = Uart(one.rp2040), Uart(other.rp2040)
        ours.listener = lambda data: theirs.send(data) if self.is_plugged_in else None
        theirs.listener = lambda data: ours.send(data) if self.is_plugged_in else None

    def run(self, ms: float) -> None:
        starts = [chip.now_ms for chip in self.chips]
        for turn in range(1, round(ms / _TURN_MS) + 1):
            for chip, start in zip(self.chips, starts, strict=True):
                if (left := start + turn * _TURN_MS - chip.now_ms) > 0:  # an erase may have run on
                    chip.run(left)
