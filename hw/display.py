"""The panel, and a 16-colour frame in which a band of its picture is drawn before it is sent.

The panel remembers the picture, so a frame of its whole height would only cost memory.
"""

from array import array

from ..engine import modules
from ..engine.native import const, micropython, ptr8, ptr16, ptr32
from .controllers import (
    CASET,
    COMMAND_WAIT_MS,
    DISPON,
    RAMWR,
    RASET,
    SLEEP_WAIT_MS,
    SLPIN,
    SLPOUT,
    VSCRDEF,
    VSCSAD,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .system import System

# On a small heap, and on a roomy one, whose strips are four times as long: each band and strip costs time.
_FRAME_BYTES = (2880, 9600)
# A pair is two pixels: one byte of the frame, four bytes on the wire.
_STRIP_BITS = const(7)
# The wire waits for the first strip, and leaves time to expand each next one if that is half as long again.
_FIRST_STRIP = const(128)
# The table holds the wire's bytes for each of the 256 pairs, and then these, in pairs.
AT = const(256)
ROW_END = const(257)
SPAN = const(258)
STRIDE = const(259)


@micropython.viper
def expand(filled: int, at: int, count: int, strip: object, pixels: ptr8, table: object):
    """Fill a strip with the rectangle's next `count` pairs, as RGB565.

    Viper keeps only the first two variables in registers, so the counters are parameters: pass zeros.
    """
    out = ptr32(strip)
    words = ptr32(table)
    at = words[AT]
    row_end = words[ROW_END]
    while filled < count:
        end = at + count - filled
        if end > row_end:
            end = row_end
        while at - end:  # quicker in viper than a comparison
            out[filled] = words[pixels[at]]
            filled += 1
            at += 1
        if at == row_end:
            row_end += words[STRIDE]
            at = row_end - words[SPAN]
    words[AT] = at
    words[ROW_END] = row_end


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

        board = system.board
        self.width = board.width
        self.height = board.height
        self.rows = min(board.height, 2 * _FRAME_BYTES[system.is_roomy] // board.width)  # of the frame
        self.pixels = bytearray((board.width * self.rows + 2) // 4 * 2)  # whole words of 16 bits
        self.frame = framebuf.FrameBuffer(self.pixels, board.width, self.rows, framebuf.GS4_HMSB)
        self._table = array("I", bytes(4 * (STRIDE + 1)))
        self._table[STRIDE] = board.width // 2
        self._strip_bits = _STRIP_BITS + 2 * system.is_roomy
        self._strip = bytearray(4 << self._strip_bits)
        self._other_strip = bytearray(4 << self._strip_bits)
        self._code = bytearray(1)
        self._range = bytearray(4)
        self._views: "list[memoryview]" = []
        self._is_settling = self._is_sending = False
        self.system = system
        self.asleep = True
        self.brightness = 0
        self.palette = bytes(48)
        # The rest is shared with setting_up.py.
        self.spi: "Any" = None
        self.write: "Any" = None
        self.cs: "Any" = bool  # which does nothing, for a module that has no such pin
        self.dc: "Any" = None
        self.light: "Any" = None
        self.dark = 0xFFFF if board.backlight_active_low else 0
        self.dma: "Any" = None  # the stubs lack its registers
        self.dma_active: "Any" = None
        self.is_set_up = self.is_on = False
        self.overruled: "list[int | None]" = []
        self.left = self.top = self.changed_at = 0
        self.columns = 0  # that the panel was last given: the first pair times 256, plus the end
        self.scrolling = 0, 0, b""
        system.display = self
        with modules.borrowed("hw.setting_up"):
            from .setting_up import reset_panel

            reset_panel(self)

    def start(self, flipped: bool = False, spi_mhz: int = 0, dma: bool = False) -> None:
        """Set the panel up, or up again. With no settings, it is driven slowly and without DMA."""
        with modules.borrowed("hw.setting_up"):
            from .setting_up import start_panel

            start_panel(self, flipped, spi_mhz, dma)
        # SPI.write takes no length, and slicing allocates: so keep a view of each power of two.
        sizes = range(0 if self.dma else self._strip_bits + 1)
        self._views = [memoryview(self._strip)[: 4 << bits] for bits in sizes]

    def set_palette(self, rgb: bytes) -> None:
        """Take 16 colours of three bytes each. They show in what is sent from now on."""
        self.palette = rgb
        _fill_table(self._table, rgb)

    def send(self, x: int, y: int, width: int, height: int, goes_on: bool = False) -> None:
        """Fill a rectangle, clipped to the panel and widened to whole pairs, from the top of the frame.

        If the caller `goes_on` to draw more, the last strip leaves meanwhile, and it must call `finish`.
        """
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
        if self.system.mirror:
            self.system.mirror.changed(y, bottom)
        if self._is_settling:
            self.wait(COMMAND_WAIT_MS)
        self.finish()
        self.cs(0)
        if x << 8 | right != self.columns:  # the bands of one rectangle share them
            self.columns = x << 8 | right
            self._set_range(CASET, self.left + 2 * x, self.left + 2 * right - 1)
        self._set_range(RASET, self.top + y, self.top + bottom - 1)
        self.command(RAMWR)
        table, pixels = self._table, self.pixels  # four at a time would allocate a tuple
        strip, dma = self._strip, self.dma
        table[AT] = hidden * table[STRIDE] + x
        table[ROW_END] = hidden * table[STRIDE] + right
        table[SPAN] = right - x
        left, bits = (right - x) * (bottom - y), self._strip_bits
        if dma:
            other, active = self._other_strip, self.dma_active
            count = _FIRST_STRIP
            while left:
                count = count if count < left else left
                expand(0, 0, count, strip, pixels, table)  # while the other strip is on the wire
                dma.count = 4 * count  # takes effect at the next start
                while active():
                    pass
                dma.read = strip
                active(True)
                strip, other = other, strip
                left -= count
                count = count * 3 >> 1 if count * 3 >> 1 < 1 << bits else 1 << bits
            self._is_sending = True
            if not goes_on:
                self.finish()
        else:
            while left:
                while 1 << bits > left:
                    bits -= 1
                expand(0, 0, 1 << bits, strip, pixels, table)
                self.write(self._views[bits])
                left -= 1 << bits
            self.cs(1)

    def finish(self) -> None:
        """Wait until the last strip has left."""
        if self._is_sending:
            self._is_sending = False
            while self.dma_active():
                pass
            self.write(b"")  # returns once the FIFO has drained
            self.cs(1)

    def shift(self, pixels: int) -> None:
        """Move the whole picture a little from its place, wrapping round, without sending it. 0 puts it back.

        The controller scrolls along its rows of memory, which on most boards is sideways.
        """
        before, length, areas = self.scrolling
        self.wait(COMMAND_WAIT_MS)
        self.command(VSCRDEF, areas)
        self.command(VSCSAD, (before + pixels % length).to_bytes(2, "big"))
        self.cs(1)

    def set_backlight(self, percent: int) -> None:
        """Light the panel, waking it if need be. Its memory starts as noise, so send a frame first."""
        self.brightness = percent
        if percent:
            self.wake()
        else:
            self._shine(0)

    def sleep(self) -> None:
        self._shine(0)
        self.set_asleep(True)

    def wake(self) -> None:
        self.set_asleep(False)
        if not self.is_on:  # no sooner, or a panel that is always lit would show the noise
            self.is_on = True
            self.wait(COMMAND_WAIT_MS)
            self.command(DISPON)
        self._shine(self.brightness)

    def _shine(self, percent: int) -> None:
        if self.light:
            self.light.duty_u16(percent * percent * 65535 // 10_000 ^ self.dark)  # the eye is not linear

    def set_asleep(self, asleep: bool) -> None:
        if asleep != self.asleep:
            self.wait(SLEEP_WAIT_MS)
            self.command(SLPIN if asleep else SLPOUT)
            self.asleep = asleep
            self.note_change()

    def note_change(self) -> None:
        """Note a reset or a change of sleep. The wait that it needs is left to the next command."""
        self.changed_at = self.system.ticks_ms()
        self._is_settling = True

    def wait(self, ms: int) -> None:
        """Wait for what is left of `ms` since the last reset or change of sleep."""
        passed = self.system.ticks_diff(self.system.ticks_ms(), self.changed_at)
        if 0 <= passed <= ms:
            self.system.sleep_ms(ms + 1 - passed)
        self._is_settling = False

    def _set_range(self, command: int, first: int, last: int) -> None:
        data = self._range
        data[0] = first >> 8
        data[1] = first & 0xFF
        data[2] = last >> 8
        data[3] = last & 0xFF
        self._code[0] = command
        self.dc(0)
        self.write(self._code)
        self.dc(1)
        self.write(data)

    def command(self, command: int, data: bytes = b"") -> None:
        """Send a command, and leave the panel selected for what follows."""
        self.cs(0)
        self._code[0] = command
        self.dc(0)
        self.write(self._code)
        self.dc(1)
        if data:
            self.write(data)
