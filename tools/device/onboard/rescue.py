"""Says "flash again" on the panel. It needs no other file, as any of them may be missing or out of date."""

import os
import sys
import time

import framebuf
from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The build fills this in, from tools/boards/standalone.py.
_PANEL: "dict[str, Any]" = {}

_LINE_HEIGHT = 22
_WHITE = 0xFFFF
_YELLOW = 0x80FE  # framebuf stores the low byte first, and the panel wants the high one


class Panel:
    """The plainest driver that works. `shortfuse calibrate` draws with it too."""

    def __init__(self, facts: "dict[str, Any]") -> None:
        self.facts = facts
        self.width, self.height = facts["width"], facts["height"]
        self.left, self.top = facts["offset"]
        # Slow enough for any panel. SPI() claims a MISO pin, so the other pins come after it.
        no_cs = facts["cs"] is None  # such a module keeps in step only in mode 3, and from a reset
        sck, mosi = Pin(facts["sck"]), Pin(facts["mosi"])
        self.spi = SPI(facts["spi"], 4_000_000, polarity=no_cs, phase=no_cs, sck=sck, mosi=mosi)
        if facts["power"] is not None:
            Pin(facts["power"], Pin.OUT, value=1)
            time.sleep(0.01)
        self.cs: "Any" = (lambda level: None) if no_cs else Pin(facts["cs"], Pin.OUT, value=1)
        self.dc = Pin(facts["dc"], Pin.OUT, value=1)
        if facts["reset"] is not None:
            Pin(facts["reset"], Pin.OUT, value=0)
            time.sleep(0.001)
            Pin(facts["reset"], Pin.OUT, value=1)
        time.sleep(0.01)
        self.command(0x01)  # SWRESET
        time.sleep(0.125)
        for command in facts["setup"]:
            self.command(*command)
        self.command(0x11)  # SLPOUT
        time.sleep(0.01)

    def command(self, code: int, *parameters: int) -> None:
        self.cs(1)
        self.dc(0)
        self.cs(0)
        self.spi.write(bytes((code,)))
        self.dc(1)
        self.spi.write(bytes(parameters))

    def start_box(self, x: int, y: int, width: int, height: int) -> None:
        for code, first, size in ((0x2A, self.left + x, width), (0x2B, self.top + y, height)):
            last = first + size - 1
            self.command(code, first >> 8, first & 0xFF, last >> 8, last & 0xFF)
        self.command(0x2C)  # RAMWR

    def fill(self, x: int, y: int, width: int, height: int, rgb565: int) -> None:
        self.start_box(x, y, width, height)
        row = rgb565.to_bytes(2, "big") * width
        for _ in range(height):
            self.spi.write(row)

    def write_line(self, y: int, text: str, colour: int, stretch: int) -> None:
        """Centre a line of the built-in 8x8 font, twice as tall and `stretch` times as wide."""
        columns = self.width // stretch
        text = text[: columns // 8 - 1]
        row = bytearray(2 * self.width)
        frame = framebuf.FrameBuffer(row, self.width, 1, framebuf.RGB565)
        self.start_box(0, y, self.width, 16)
        for glyph_row in range(8):
            frame.fill(0)
            frame.text(text, (columns - 8 * len(text)) // 2, -glyph_row, colour)
            if stretch > 1:
                for x in range(self.width - 1, 0, -1):
                    frame.pixel(x, 0, frame.pixel(x // stretch, 0))
            self.spi.write(row)
            self.spi.write(row)

    def light(self) -> None:
        self.command(0x29)  # DISPON
        self.cs(1)
        if self.facts["backlight"] is not None:
            Pin(self.facts["backlight"], Pin.OUT, value=1 - self.facts["backlight_active_low"])


def show(error: Exception) -> None:
    installed = "installed.json" in os.listdir("/shortfuse")
    if installed:
        cause = ("It cannot run:", type(error).__name__)
    else:
        cause = ("It did not finish.", "Saves are safe.")
    panel = Panel(_PANEL)
    panel.fill(0, 0, panel.width, panel.height, 0)
    top = (panel.height - 5 * _LINE_HEIGHT) // 2
    panel.write_line(top, "Flash again", _YELLOW, 2 if panel.width > 200 else 1)
    for number, text in enumerate((cause[0], cause[1], "On a computer, run", "shortfuse flash"), 1):
        panel.write_line(top + 6 + number * _LINE_HEIGHT, text, _YELLOW if number == 4 else _WHITE, 1)
    panel.light()
    if installed:
        with open("/shortfuse/failure.txt", "w") as file:  # for `shortfuse doctor`
            sys.print_exception(error, file)
