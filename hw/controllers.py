"""The panel controllers: the commands that they share, and the facts in which they differ.

A board's `setup` is made from these facts and from tunings.toml. The driver and the rescue screen send it
without knowing the controller, and the simulator's panel checks it against `registers`.
"""

from ..engine.native import const

SWRESET = const(0x01)
SLPIN = const(0x10)
SLPOUT = const(0x11)
NORON = const(0x13)
INVOFF = const(0x20)
INVON = const(0x21)
DISPOFF = const(0x28)
DISPON = const(0x29)
CASET = const(0x2A)
RASET = const(0x2B)
RAMWR = const(0x2C)
VSCRDEF = const(0x33)
MADCTL = const(0x36)
VSCSAD = const(0x37)
COLMOD = const(0x3A)
RGB565 = const(0x55)

# The bits of MADCTL.
MIRROR_ROWS = const(0x80)
MIRROR_COLUMNS = const(0x40)
SWAP_AXES = const(0x20)
SCAN_UPWARDS = const(0x10)
BLUE_FIRST = const(0x08)

COMMAND_WAIT_MS = const(5)  # after a reset or a change of sleep, before any command
SLEEP_WAIT_MS = const(120)  # the same, before the next change of sleep


class Controller:
    """`memory` is the columns and rows of the picture memory, of which the glass shows a part. `registers`
    gives the length of each tuning register. The rest is what a board file may leave out."""

    def __init__(
        self,
        memory: "tuple[int, int]",
        madctl: int,
        invert: bool,
        spi_mhz: int,
        tuning: str,
        registers: "dict[int, int]",
    ) -> None:
        self.memory = memory
        self.madctl = madctl
        self.invert = invert
        self.spi_mhz = spi_mhz
        self.tuning = tuning
        self.registers = registers


# fmt: off
CONTROLLERS = {
    "st7789": Controller(
        memory=(240, 320), madctl=0x70, invert=True, spi_mhz=62, tuning="waveshare",
        registers={
            0x26: 1, 0xB0: 2, 0xB2: 5, 0xB7: 1, 0xBB: 1, 0xC0: 1, 0xC2: 1, 0xC3: 1, 0xC4: 1, 0xC6: 1,
            0xD0: 2, 0xD6: 1, 0xE0: 14, 0xE1: 14,
        },
    ),
    "ili9341": Controller(
        memory=(240, 320), madctl=0x28, invert=False, spi_mhz=31, tuning="adafruit",
        registers={
            0x26: 1, 0xB1: 2, 0xB6: 3, 0xC0: 1, 0xC1: 1, 0xC5: 2, 0xC7: 1, 0xCB: 5, 0xCF: 3, 0xE0: 15,
            0xE1: 15, 0xE8: 3, 0xEA: 2, 0xED: 4, 0xEF: 3, 0xF2: 1, 0xF7: 1,
        },
    ),
    "st7735": Controller(
        memory=(132, 162), madctl=0x60, invert=False, spi_mhz=12, tuning="adafruit",
        registers={
            0xB1: 3, 0xB2: 3, 0xB3: 6, 0xB4: 1, 0xC0: 3, 0xC1: 1, 0xC2: 2, 0xC3: 2, 0xC4: 2, 0xC5: 1,
            0xE0: 16, 0xE1: 16,
        },
    ),
}
# fmt: on
