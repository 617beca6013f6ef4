"""The panel, and a 16-colour frame in which a band of its picture is drawn before it is sent.

The panel remembers the picture, so a frame of its whole height would only cost memory.
"""

from array import array
from struct import pack

from ..engine.native import const, micropython, ptr8, ptr16, ptr32
from .boards import LIGHT_HZ
from .controllers import (
    CASET,
    COMMAND_WAIT_MS,
    DISPON,
    MADCTL,
    MIRROR_COLUMNS,
    MIRROR_ROWS,
    RAMWR,
    RASET,
    SCAN_UPWARDS,
    SLEEP_WAIT_MS,
    SLPIN,
    SLPOUT,
    SWAP_AXES,
    SWRESET,
    VSCRDEF,
    VSCSAD,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .system import System

_SLOW_MHZ = const(15)
_POWER_WAIT_MS = const(10)
_FRAME_BYTES = const(9600)  # fewer would mean more bands, and what two bands share is drawn twice
# A pair is two pixels: one byte of the frame, four bytes on the wire.
_STRIP_BITS = const(8)
_STRIP_PAIRS = const(1 << _STRIP_BITS)
# The table holds the wire's bytes for each of the 256 pairs, and then these, in pairs.
_AT = const(256)
_ROW_END = const(257)
_SPAN = const(258)
_STRIDE = const(259)


@micropython.viper
def _expand(filled: int, at: int, count: int, strip: object, pixels: ptr8, table: object):
    """Fill a strip with the rectangle's next `count` pairs, as RGB565.

    Viper keeps only the first two variables in registers, so the counters are parameters: pass zeros.
    """
    out = ptr32(strip)
    words = ptr32(table)
    at = words[_AT]
    row_end = words[_ROW_END]
    while filled < count:
        end = at + count - filled
        if end > row_end:
            end = row_end
        while at - end:  # quicker in viper than a comparison
            out[filled] = words[pixels[at]]
            filled += 1
            at += 1
        if at == row_end:
            row_end += words[_STRIDE]
            at = row_end - words[_SPAN]
    words[_AT] = at
    words[_ROW_END] = row_end


@micropython.viper
def _fill_table(table: object, rgb: ptr8):
    pixels = ptr16(table)
    for half in range(512):
        at = 3 * (half >> 1 & 15 if half & 1 else half >> 5)
        green = rgb[at + 1]
        # RGB565 with its bytes swapped, as the high one must leave first.
        pixels[half] = rgb[at] & 0xF8 | green >> 5 | (green & 0x1C) << 11 | rgb[at + 2] >> 3 << 8


class Display:
    def __init__(self, system: "System") -> None:
        """Reset the panel. Make this before the other drivers: it takes the big buffer and the SPI pins."""
        import framebuf
        from machine import PWM, SPI, Pin, freq

        board = system.board
        self.width = board.width
        self.height = board.height
        self.rows = min(board.height, 2 * _FRAME_BYTES // board.width)  # of the frame
        self.pixels = bytearray(board.width * self.rows // 2)
        self.frame = framebuf.FrameBuffer(self.pixels, board.width, self.rows, framebuf.GS4_HMSB)
        self._table = array("I", bytes(4 * (_STRIDE + 1)))
        self._table[_STRIDE] = board.width // 2
        self._strip = bytearray(4 * _STRIP_PAIRS)
        self._other_strip = bytearray(4 * _STRIP_PAIRS)
        self._code = bytearray(1)
        self._range = bytearray(4)
        self._dma: "Any" = None  # the stubs lack its registers
        self._system = system
        self._is_set_up = self._is_on = False
        self._overruled: "list[int | None]" = []
        self.asleep = True
        self.brightness = 0
        self.palette = bytes(48)
        system.display = self

        # MicroPython's own clock, as at any other it may overdrive the flash. Without the second figure,
        # the peripheral clock caps SPI at 24 MHz.
        hertz = 150_000_000 if "RP2350" in system.chip else 125_000_000
        freq(hertz, hertz)  # type: ignore[call-overload]
        # SPI() also claims a MISO pin, which most boards use for something else: all other pins come after.
        no_cs = board.cs is None  # such a module keeps in step only in mode 3, and from a reset
        sck, mosi = Pin(board.sck), Pin(board.mosi)
        self._spi = SPI(board.spi, 8_000_000, polarity=no_cs, phase=no_cs, sck=sck, mosi=mosi)
        self._write = self._spi.write
        if board.power is not None:
            Pin(board.power, Pin.OUT, value=1)
            system.sleep_ms(_POWER_WAIT_MS)
        self._cs: "Any" = (lambda level: None) if no_cs else Pin(board.cs, Pin.OUT, value=1)
        self._dc = Pin(board.dc, Pin.OUT, value=1)
        self._dark = 0xFFFF if board.backlight_active_low else 0
        self._light = None
        if board.backlight is not None:
            self._light = PWM(Pin(board.backlight), freq=LIGHT_HZ, duty_u16=self._dark)
        if board.reset is None:
            self._command(SWRESET)
        else:
            reset = Pin(board.reset, Pin.OUT, value=0)
            system.sleep_ms(1)
            reset(1)
        self._note_change()

    def start(self, flipped: bool = False, spi_mhz: int = 0, dma: bool = False) -> None:
        """Set the panel up, or up again. With no settings, it is driven slowly and without DMA."""
        system = self._system
        board = system.board
        self._settle()
        if not self._is_set_up:
            self._is_set_up = True
            for word in board.setup.split():
                command = bytes.fromhex(word)
                self._command(command[0], command[1:])
        if spi_mhz and system.slow_start:
            spi_mhz, dma = self._overrule(spi_mhz, dma)
        # Rates round down, and 62 stands for 62.5.
        self._spi.init(baudrate=min(spi_mhz or _SLOW_MHZ, board.spi_mhz) * 1_000_000 + 999_999)
        self._use_dma(dma)
        self._turn(flipped)
        if not self._is_on and self._ms_since_change() > SLEEP_WAIT_MS:
            self._set_asleep(False)  # so that it wakes while the first screen is being loaded

    def _overrule(self, spi_mhz: int, dma: bool) -> "tuple[int, bool]":
        """Keep each of the two settings at its safest, until the owner changes it."""
        stored = self._overruled = self._overruled or [spi_mhz, dma]
        if spi_mhz != stored[0]:
            stored[0] = None
        if dma != stored[1]:
            stored[1] = None
        return spi_mhz if stored[0] is None else _SLOW_MHZ, dma and stored[1] is None

    def _use_dma(self, dma: bool) -> None:
        if self._dma:
            self._dma.close()
            self._dma = None
        if dma:
            from _rp2 import DMA  # `rp2` adds only an assembler for PIO, which would hold heap

            request = (24 if "RP2350" in self._system.chip else 16) + 2 * self._system.board.spi
            channel: "Any" = DMA()
            # Before MicroPython 1.26, the defaults of the last three are wrong on an RP2350.
            control = channel.pack_ctrl(
                size=0, inc_write=False, treq_sel=request, chain_to=channel.channel, ring_size=0, ring_sel=0
            )
            channel.config(write=self._spi, ctrl=control)
            self._dma = channel
            self._active = channel.active
        # SPI.write takes no length, and slicing allocates: so keep a view of each power of two.
        self._views = [] if dma else [memoryview(self._strip)[: 4 << bits] for bits in range(_STRIP_BITS + 1)]

    def _turn(self, flipped: bool) -> None:
        board = self._system.board
        self._left, self._top = board.offset
        self._columns = 0  # that the panel was last given: the first pair times 256, plus the end
        madctl = board.madctl
        if flipped:
            # The glass covers only a part of the memory, now counted from the opposite corner.
            across, down = reversed(board.memory) if madctl & SWAP_AXES else board.memory
            self._left = across - self.width - self._left
            self._top = down - self.height - self._top
            madctl ^= MIRROR_COLUMNS | MIRROR_ROWS
        self._command(MADCTL, bytes((madctl,)))

    def set_palette(self, rgb: bytes) -> None:
        """Take 16 colours of three bytes each. They show in what is sent from now on."""
        self.palette = rgb
        _fill_table(self._table, rgb)

    def send(self, x: int, y: int, width: int, height: int) -> None:
        """Fill a rectangle, clipped to the panel and widened to whole pairs, from the top of the frame."""
        if height > self.rows:
            raise ValueError("taller than the frame")
        hidden = -y if y < 0 else 0
        right = x + width + 1
        bottom = y + height
        right = (right if right < self.width else self.width) >> 1
        bottom = bottom if bottom < self.height else self.height
        x = x >> 1 if x > 0 else 0
        y += hidden
        if width <= 0 or right <= x or bottom <= y:
            return
        if self._system.mirror:
            self._system.mirror.changed(y, bottom)
        if self._is_settling:
            self._settle()
        self._cs(0)
        if x << 8 | right != self._columns:  # the bands of one rectangle share them
            self._columns = x << 8 | right
            self._set_range(CASET, self._left + 2 * x, self._left + 2 * right - 1)
        self._set_range(RASET, self._top + y, self._top + bottom - 1)
        self._command(RAMWR)
        table, pixels = self._table, self.pixels  # four at a time would allocate a tuple
        strip, dma = self._strip, self._dma
        table[_AT] = hidden * table[_STRIDE] + x
        table[_ROW_END] = hidden * table[_STRIDE] + right
        table[_SPAN] = right - x
        left = (right - x) * (bottom - y)
        if dma:
            other, active = self._other_strip, self._active
            count = left % _STRIP_PAIRS or _STRIP_PAIRS
            while left:
                _expand(0, 0, count, strip, pixels, table)  # while the other strip is on the wire
                dma.count = 4 * count  # takes effect at the next start
                while active():
                    pass
                dma.read = strip
                active(True)
                strip, other = other, strip
                left -= count
                count = _STRIP_PAIRS
            while active():
                pass
            self._write(b"")  # returns once the FIFO has drained
        else:
            bits = _STRIP_BITS
            while left:
                while 1 << bits > left:
                    bits -= 1
                _expand(0, 0, 1 << bits, strip, pixels, table)
                self._write(self._views[bits])
                left -= 1 << bits
        self._cs(1)

    def shift(self, pixels: int) -> None:
        """Move the whole picture a little from its place, wrapping round, without sending it. 0 puts it back.

        The controller scrolls along its rows of memory, which on most boards is sideways.
        """
        board = self._system.board
        is_swapped = board.madctl & SWAP_AXES
        length, before = (self.width, board.offset[0]) if is_swapped else (self.height, board.offset[1])
        after = board.memory[1] - length - before
        if bool(board.madctl & MIRROR_ROWS) != bool(board.madctl & SCAN_UPWARDS):
            before, after = after, before  # these count from where the scan starts
        if self._is_settling:
            self._settle()
        self._command(VSCRDEF, pack(">HHH", before, length, after))
        self._command(VSCSAD, pack(">H", before + pixels % length))
        self._cs(1)

    def set_backlight(self, percent: int) -> None:
        """Light the panel, waking it if need be. Its memory starts as noise, so send a frame first."""
        self.brightness = percent
        if percent:
            self.wake()
        else:
            self._shine(0)

    def sleep(self) -> None:
        self._shine(0)
        self._set_asleep(True)

    def wake(self) -> None:
        self._set_asleep(False)
        if not self._is_on:  # no sooner, or a panel that is always lit would show the noise
            self._is_on = True
            self._settle()
            self._command(DISPON)
        self._shine(self.brightness)

    def _shine(self, percent: int) -> None:
        if self._light:
            self._light.duty_u16(percent * percent * 65535 // 10_000 ^ self._dark)  # the eye is not linear

    def _set_asleep(self, asleep: bool) -> None:
        if asleep != self.asleep:
            self._wait(SLEEP_WAIT_MS)
            self._command(SLPIN if asleep else SLPOUT)
            self.asleep = asleep
            self._note_change()

    def _note_change(self) -> None:
        """Note a reset or a change of sleep. The wait that it needs is left to the next command."""
        self._changed_at = self._system.ticks_ms()
        self._is_settling = True

    def _settle(self) -> None:
        self._wait(COMMAND_WAIT_MS)
        self._is_settling = False

    def _ms_since_change(self) -> int:
        return self._system.ticks_diff(self._system.ticks_ms(), self._changed_at)

    def _wait(self, ms: int) -> None:
        """Wait for what is left of `ms` since the last reset or change of sleep."""
        passed = self._ms_since_change()
        if 0 <= passed <= ms:
            self._system.sleep_ms(ms + 1 - passed)

    def _set_range(self, command: int, first: int, last: int) -> None:
        data = self._range
        data[0] = first >> 8
        data[1] = first & 0xFF
        data[2] = last >> 8
        data[3] = last & 0xFF
        self._code[0] = command
        self._dc(0)
        self._write(self._code)
        self._dc(1)
        self._write(data)

    def _command(self, command: int, data: bytes = b"") -> None:
        """Send a command, and leave the panel selected for what follows."""
        self._cs(0)
        self._code[0] = command
        self._dc(0)
        self._write(self._code)
        self._dc(1)
        if data:
            self._write(data)
