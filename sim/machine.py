"""Stands in for MicroPython's `machine` on an RP2040: what `hw` uses of it, traps included."""

from . import circuit as roles
from .cable import BUFFER_BYTES, BYTE_US, FIFO_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from .circuit import Circuit

_DEFAULT_MISO = (16, 8)
_RADIO_SELECT_PIN, _VSYS_PIN = 25, 29
# The circuit that new pins belong to. Those made earlier keep theirs.
_bench: "list[Circuit]" = []


def plug_in(circuit: "Circuit") -> None:
    _bench[:] = [circuit]


def plugged_in() -> "Circuit":
    return _bench[0]


def freq(cpu_hz: int, peripheral_hz: int = 48_000_000) -> None:
    if peripheral_hz not in (48_000_000, cpu_hz):
        raise ValueError("the peripheral clock is 48 MHz or the CPU's")
    # As MicroPython 1.25.0 does, whose flash runs at 75 MHz until this is called.
    if "RP2350" in _bench[0].chip and cpu_hz // -(-cpu_hz // 133_000_000) > 75_000_000:
        _bench[0].panel.fault("the flash was overdriven")
    _bench[0].peripheral_hz = peripheral_hz


class Pin:
    IN, OUT = 0, 1
    PULL_UP, PULL_DOWN = roles.PULL_UP, roles.PULL_DOWN
    IRQ_FALLING, IRQ_RISING = roles.FALLING, roles.RISING

    def __init__(self, number: int, mode: int = -1, pull: int = 0, *, value: int = 0) -> None:
        self.circuit = _bench[0]
        self.number = number
        self.line = self.circuit.lines[number]
        self.init(mode, pull, value=value)

    def init(self, mode: int, pull: int = 0, *, value: int = 0) -> None:
        if mode == Pin.OUT:
            self.line.role = roles.OUTPUT
            self.circuit.drive(self.number, value)
        elif mode == Pin.IN:
            self.line.pull = pull
            self.circuit.set_role(self.number, roles.INPUT)

    def __call__(self, level: int = -1) -> int:
        if level >= 0:
            self.circuit.drive(self.number, level)
        percent = self.circuit.stick_percent(self.number)
        return self.line.read() if percent < 0 else int(percent > 50)

    def irq(self, handler: "Callable[[Pin], None] | None", trigger: int = 0, hard: bool = False) -> None:
        self.line.handler, self.line.trigger, self.line.pin = handler, trigger, self
        self.line.is_hard = hard


class Timer:
    """A periodic timer, whose callback waits while interrupts are off."""

    def __init__(self, number: int) -> None:
        self._circuit = _bench[0]

    def init(self, *, period: int, callback: "Callable[[Timer], None]") -> None:
        self.period_us, self.callback = 1000 * period, callback
        self.due_us = self._circuit.clock.us + self.period_us
        self._circuit.set_timer(self, True)

    def deinit(self) -> None:
        self._circuit.set_timer(self, False)


class SPI:
    def __init__(
        self, bus: int, baudrate: int, *, polarity: int = 0, phase: int = 0, sck: Pin, mosi: Pin
    ) -> None:
        for pin, place in ((sck, 2), (mosi, 3)):
            if pin.number & 3 != place or pin.number >> 3 & 1 != bus:
                raise ValueError("GP%d cannot do that on SPI%d" % (pin.number, bus))
        self.circuit = _bench[0]
        self.circuit.spi_mode = 2 * polarity + phase
        self.bus = bus
        for number in (sck.number, mosi.number, _DEFAULT_MISO[bus]):
            self.circuit.set_role(number, roles.SPI)
        self.init(baudrate=baudrate)

    def init(self, *, baudrate: int) -> None:
        clock = self.circuit.peripheral_hz
        self.circuit.spi_hz = clock // (2 * -(-clock // (2 * baudrate)))  # an even divider, rounded up

    def write(self, data: "bytes | bytearray | memoryview") -> None:
        self.circuit.transmit(self.bus, data, len(data))
        self.circuit.spi_busy = False


class UART:
    """Where MicroPython's would wait for bytes or for room, this one notes a fault."""

    def __init__(self, bus: int, baudrate: int, *, tx: Pin, rx: Pin) -> None:
        self._circuit = rx.circuit
        for pin, place in ((tx, 0), (rx, 1)):
            if pin.number & 3 != place or (pin.number + 4) >> 3 & 1 != bus:
                raise ValueError("GP%d cannot do that on UART%d" % (pin.number, bus))
            self._circuit.set_role(pin.number, roles.UART)
        self._tx = tx
        self._cable = self._circuit.cable
        self._cable.received = b""

    def any(self) -> int:
        return len(self._cable.received)

    def readinto(self, buffer: "bytearray | memoryview", most: int) -> int:
        data, self._cable.received = self._cable.received[:most], self._cable.received[most:]
        if len(data) < most:
            self._circuit.panel.fault("a UART waited for bytes")
        buffer[: len(data)] = data
        return len(data)

    def write(self, data: "bytes | bytearray | memoryview", most: int) -> int:
        data = bytes(data[:most])
        if self._cable.unsent() + len(data) > BUFFER_BYTES + FIFO_BYTES:
            self._circuit.panel.fault("a UART waited for room")
        if self._tx.line.role == roles.UART:
            self._cable.transmit(data)
        return len(data)

    def txdone(self) -> bool:
        return not self._cable.unsent()

    def flush(self) -> None:
        self._circuit.run_until(self._circuit.clock.us + BYTE_US * self._cable.unsent())

    def deinit(self) -> None:
        """The pins stay the UART's."""


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._pin = pin
        pin.line.role = roles.PWM
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self._pin.line.hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self._pin.circuit.set_duty(self._pin.number, duty)


class ADC:
    def __init__(self, pin: Pin) -> None:
        if pin.number < 26:
            raise ValueError("GP%d has no ADC" % pin.number)
        self._pin = pin
        pin.circuit.set_role(pin.number, roles.ANALOGUE)

    def read_u16(self) -> int:
        circuit, number = self._pin.circuit, self._pin.number
        if (percent := circuit.stick_percent(number)) >= 0:
            return int(percent * 65535 // 100)
        radio_has_it = (
            number == _VSYS_PIN and " W " in circuit.chip and not circuit.lines[_RADIO_SELECT_PIN].read()
        )
        if radio_has_it or number != circuit.board.battery:
            return 0
        return max(0, circuit.battery_mv - circuit.board.battery_drop_mv) * 65535 // 9900
