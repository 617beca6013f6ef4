"""The chip's pins and what a board wires to them. The stand-in `machine` acts on this."""

import sys

from ..engine.native import heap_lock, heap_unlock
from .cable import CableEnd
from .clock import Clock
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from ..hw.boards import Board

PICO = "Raspberry Pi Pico with RP2040"
# What a pin is set up as.
UNUSED, INPUT, OUTPUT, SPI, PWM, ANALOGUE, UART = range(7)
FALLING, RISING = 4, 8
NO_PULL, PULL_UP, PULL_DOWN = range(3)
STICK_LINES = 30  # the first of four that are no pins: an analogue stick's up, down, left and right
_FASTEST_SPI_HZ = 62_500_000
_LOUDEST_PULSE_US = 100
_LATENCY_US = 20  # from an edge to its handler's look at the pin
# With 32 bits, as in a browser, the simulator's own clock soon outgrows a small int and allocates.
_LOCKS_HEAP = sys.maxsize > 1 << 32


class Line:
    """One GPIO."""

    def __init__(self) -> None:
        self.role = UNUSED
        self.level = 0  # when it is an output
        self.pull = NO_PULL
        self.is_closed = False  # the key on this line
        self.closed_level = 0  # what that key joins the line to
        self.duty = 0
        self.hertz = 0
        self.trigger = 0
        self.latched = False
        self.is_hard = False
        self.handler: "Callable[[Any], None] | None" = None
        self.pin: "Any" = None

    def read(self) -> int:
        if self.role == OUTPUT:
            return self.level
        if self.role != INPUT:
            return 0
        if self.is_closed:
            return self.closed_level
        # A line that floats reads as the worst that it could.
        return self.closed_level if self.pull == NO_PULL else int(self.pull == PULL_UP)

    def share_high(self) -> float:
        return self.duty / 65535 if self.role == PWM else self.read()


class Circuit:
    def __init__(self, board: "Board", clock: Clock, chip: str = PICO) -> None:
        self.board = board
        self.clock = clock
        self.chip = chip
        self.panel = Panel(board, lambda: clock.us)
        self.lines = [Line() for _ in range(STICK_LINES + 4 * bool(board.stick))]
        for index, name in enumerate(board.keys):
            self.lines[board.key_pins[index]].closed_level = int(name in board.active_high_keys)
        self.dma_channels = [0]  # that are taken: a Pico W's radio has the first
        self.peripheral_hz = 48_000_000
        self.spi_hz = self.spi_mode = 0
        self.spi_busy = False  # DMA has left bytes in the FIFO
        self.battery_mv = 3900
        self.voltages: "dict[int, float]" = {}  # percent, by pin, of a stick whose keys are not held
        self.cable = CableEnd(clock)
        self._interrupts_on = True
        self._timers: "list[Any]" = []
        self._edges: "list[int]" = []  # time << 7 | line << 1 | closed, the latest first

    def set_role(self, number: int, role: int) -> None:
        """Give a pin a function, which takes it from whoever had it."""
        self.lines[number].role = role
        self._follow_backlight(number)

    def drive(self, number: int, level: int) -> None:
        line = self.lines[number]
        if line.role != OUTPUT:
            self.panel.fault("GP%d was set, but is not an output" % number)
        rose = level and not line.level
        line.level = level
        if self.spi_busy and (number == self.board.cs or number == self.board.dc):
            self.panel.fault("CS or DC moved while bytes were still on the wire")
        if number == self.board.reset and rose and line.role == OUTPUT:
            self.panel.reset()
        self._follow_backlight(number)

    def set_duty(self, number: int, duty: int) -> None:
        if self.lines[number].role != PWM:
            self.panel.fault("GP%d was given a duty, but has lost its PWM" % number)
        self.lines[number].duty = duty
        self._follow_backlight(number)

    def _follow_backlight(self, number: int) -> None:
        if number == self.board.backlight:
            self.panel.set_backlight(self._share_lit(number, self.board.backlight_active_low))

    def _share_lit(self, number: int, active_low: bool) -> float:
        line = self.lines[number]
        return abs(line.share_high() - active_low) if line.role == OUTPUT or line.role == PWM else 0.0

    def transmit(self, bus: int, data: "bytes | bytearray | memoryview", length: int) -> None:
        board, lines = self.board, self.lines
        if bus != board.spi or lines[board.sck].role != SPI or lines[board.mosi].role != SPI:
            return
        cs = None if board.cs is None else lines[board.cs]
        if lines[board.dc].role != OUTPUT or (cs and cs.role != OUTPUT):
            self.panel.fault("CS or DC was not an output")
        elif self.spi_mode != (0 if cs else 3):
            self.panel.fault("a panel wants SPI mode 0, or mode 3 if it has no CS")
        elif self.spi_hz > _FASTEST_SPI_HZ:
            self.panel.fault("SPI ran faster than any panel is rated for")
        elif not (cs and cs.level) and self._is_held_high(board.reset) and self._is_held_high(board.power):
            self.panel.receive(lines[board.dc].level, data, length)

    def _is_held_high(self, number: "int | None") -> bool:
        return number is None or (self.lines[number].role == OUTPUT and self.lines[number].level == 1)

    def stick_percent(self, number: int) -> float:
        """Return the voltage that an analogue stick puts on a pin, or -1 if none is on it."""
        board = self.board
        if not board.stick or (number != board.key_pins[0] and number != board.key_pins[2]):
            return -1
        for index in range(4):
            if board.key_pins[index] == number and self.lines[STICK_LINES + index].is_closed:
                return 100 if board.keys[index] in board.active_high_keys else 0
        return self.voltages.get(number, board.stick[number == board.key_pins[0]])

    def tone(self) -> int:
        """Return the buzzer's pitch in hertz, or 0 if it is silent."""
        if self.board.buzzer is None:
            return 0
        line = self.lines[self.board.buzzer]
        return line.hertz if line.role == PWM and line.duty else 0

    def loudness(self) -> float:
        """Return how loud the buzzer's tone is, from 0 to 1, going by the length of its pulses."""
        hertz = self.tone()
        if not hertz or self.board.buzzer is None:
            return 0.0
        return min(1.0, 1e6 * self.lines[self.board.buzzer].share_high() / hertz / _LOUDEST_PULSE_US)

    def led(self) -> "list[float]":
        """Return the share of the time that each of red, green and blue is lit."""
        return [self._share_lit(number, self.board.led_active_low) for number in self.board.led or ()]

    def schedule(self, at_us: int, number: int, closed: bool) -> None:
        edge = at_us << 7 | number << 1 | closed
        low, high = 0, len(self._edges)
        while low < high:
            middle = (low + high) // 2
            if self._edges[middle] > edge:
                low = middle + 1
            else:
                high = middle
        self._edges.insert(low, edge)

    def next_edge_us(self) -> int:
        """Return when a contact next moves, or -1."""
        return self._edges[-1] >> 7 if self._edges else -1

    def set_timer(self, timer: "Any", is_running: bool) -> None:
        """Start or stop a `machine.Timer`."""
        if timer in self._timers:
            self._timers.remove(timer)
        if is_running:
            self._timers.append(timer)

    def run_until(self, us: int) -> None:
        while self._timers and self._interrupts_on:
            timer = self._timers[0]
            for other in self._timers:
                timer = other if other.due_us < timer.due_us else timer
            if timer.due_us > us:
                break
            self._move_contacts_until(timer.due_us)
            timer.due_us += timer.period_us
            timer.callback(timer)
        self._move_contacts_until(us)

    def _move_contacts_until(self, us: int) -> None:
        while 0 <= self.next_edge_us() <= us:
            line = self._move_contact()
            handled_at = self.clock.us + _LATENCY_US
            while self._edges and self.next_edge_us() < handled_at and self._next_line() is line:
                self._move_contact()  # too soon for the handler to see what lay between
            self._interrupt(line)
        self.clock.us = max(self.clock.us, us)
        self._bring_bytes()

    def _bring_bytes(self) -> None:
        rx = self.lines[self.board.cable[1]] if self.board.cable else None
        if self.cable.arrive(self.clock.us, bool(rx and rx.role == UART)) and rx and rx.trigger & FALLING:
            rx.latched = True
            self._interrupt(rx)

    def stall(self, ms: int) -> None:
        """Pass time with interrupts off, as a flash erase does: each pin remembers only that it moved."""
        self._interrupts_on = False
        self.cable.set_stalled(True)
        self.run_until(self.clock.us + 1000 * ms)
        self._interrupts_on = True
        self.cable.set_stalled(False)
        for line in self.lines:
            self._interrupt(line)
        self.run_until(self.clock.us)  # a timer that fell due

    def _next_line(self) -> Line:
        return self.lines[self._edges[-1] >> 1 & 63]

    def _move_contact(self) -> Line:
        line = self._next_line()
        edge = self._edges.pop()
        self.clock.us = max(self.clock.us, edge >> 7)
        before = line.read()
        line.is_closed = bool(edge & 1)
        if line.read() != before and line.trigger & (FALLING if before else RISING):
            line.latched = True
        return line

    def _interrupt(self, line: Line) -> None:
        if not (line.latched and line.handler and self._interrupts_on):
            return
        line.latched = False
        locks = line.is_hard and _LOCKS_HEAP
        if locks:
            heap_lock()
        try:
            line.handler(line.pin)
        finally:
            if locks:
                heap_unlock()
