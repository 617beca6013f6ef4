"""What the panel and the keys need at power-on, and when a setting changes. It is loaded only for that."""

from struct import pack

from ..engine.native import const
from .boards import LIGHT_HZ
from .controllers import (
    COMMAND_WAIT_MS,
    MADCTL,
    MIRROR_COLUMNS,
    MIRROR_ROWS,
    SCAN_UPWARDS,
    SLEEP_WAIT_MS,
    SWAP_AXES,
    SWRESET,
)
from .intents import CONFIRM

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from .buttons import Buttons
    from .display import Display

_SLOW_MHZ = const(15)
_POWER_WAIT_MS = const(10)


def reset_panel(display: "Display") -> None:
    from machine import PWM, SPI, Pin, freq

    system = display.system
    board = system.board
    # MicroPython's own clock, as at any other it may overdrive the flash. Without the second figure, the
    # peripheral clock caps SPI at 24 MHz.
    hertz = 150_000_000 if "RP2350" in system.chip else 125_000_000
    freq(hertz, hertz)  # type: ignore[call-overload]
    # SPI() also claims a MISO pin, which most boards use for something else: all other pins come after.
    no_cs = board.cs is None  # such a module keeps in step only in mode 3, and from a reset
    sck, mosi = Pin(board.sck), Pin(board.mosi)
    display.spi = SPI(board.spi, 8_000_000, polarity=no_cs, phase=no_cs, sck=sck, mosi=mosi)
    display.write = display.spi.write
    if board.power is not None:
        Pin(board.power, Pin.OUT, value=1)
        system.sleep_ms(_POWER_WAIT_MS)
    if not no_cs:
        display.cs = Pin(board.cs, Pin.OUT, value=1)
    display.dc = Pin(board.dc, Pin.OUT, value=1)
    if board.backlight is not None:
        display.light = PWM(Pin(board.backlight), freq=LIGHT_HZ, duty_u16=display.dark)
    if board.reset is None:
        display.command(SWRESET)
    else:
        reset = Pin(board.reset, Pin.OUT, value=0)
        system.sleep_ms(1)
        reset(1)
    display.note_change()
    _work_out_scrolling(display)


def _work_out_scrolling(display: "Display") -> None:
    """Note the rows of memory before the glass, on it and after it, counted from where the scan starts."""
    board = display.system.board
    is_swapped = board.madctl & SWAP_AXES
    length, before = (board.width, board.offset[0]) if is_swapped else (board.height, board.offset[1])
    after = board.memory[1] - length - before
    if bool(board.madctl & MIRROR_ROWS) != bool(board.madctl & SCAN_UPWARDS):
        before, after = after, before
    display.scrolling = before, length, pack(">HHH", before, length, after)


def start_panel(display: "Display", flipped: bool, spi_mhz: int, dma: bool) -> None:
    system = display.system
    board = system.board
    display.wait(COMMAND_WAIT_MS)
    if not display.is_set_up:
        display.is_set_up = True
        for word in board.setup.split():
            command = bytes.fromhex(word)
            display.command(command[0], command[1:])
    if spi_mhz and system.slow_start:
        spi_mhz, dma = _overrule(display, spi_mhz, dma)
    # Rates round down, and 62 stands for 62.5.
    display.spi.init(baudrate=min(spi_mhz or _SLOW_MHZ, board.spi_mhz) * 1_000_000 + 999_999)
    _use_dma(display, dma)
    _turn(display, flipped)
    if not display.is_on and system.ticks_diff(system.ticks_ms(), display.changed_at) > SLEEP_WAIT_MS:
        display.set_asleep(False)  # so that it wakes while the first screen is being loaded


def _overrule(display: "Display", spi_mhz: int, dma: bool) -> "tuple[int, bool]":
    """Keep each of the two settings at its safest, until the owner changes it."""
    stored = display.overruled = display.overruled or [spi_mhz, dma]
    if spi_mhz != stored[0]:
        stored[0] = None
    if dma != stored[1]:
        stored[1] = None
    return spi_mhz if stored[0] is None else _SLOW_MHZ, dma and stored[1] is None


def _use_dma(display: "Display", dma: bool) -> None:
    """The channel is claimed anew each time, so that one claimed in a menu does not stay in mid-heap."""
    if display.dma:
        display.dma.close()
        display.dma = display.dma_active = None
    if dma:
        from _rp2 import DMA  # `rp2` adds only an assembler for PIO, which would hold heap

        request = (24 if "RP2350" in display.system.chip else 16) + 2 * display.system.board.spi
        channel: "Any" = DMA()
        # Before MicroPython 1.26, the defaults of the last three are wrong on an RP2350.
        control = channel.pack_ctrl(
            size=0, inc_write=False, treq_sel=request, chain_to=channel.channel, ring_size=0, ring_sel=0
        )
        channel.config(write=display.spi, ctrl=control)
        display.dma, display.dma_active = channel, channel.active


def _turn(display: "Display", flipped: bool) -> None:
    board = display.system.board
    left, top = board.offset
    madctl = board.madctl
    if flipped:
        # The glass covers only a part of the memory, now counted from the opposite corner.
        across, down = reversed(board.memory) if madctl & SWAP_AXES else board.memory
        left, top = across - board.width - left, down - board.height - top
        madctl ^= MIRROR_COLUMNS | MIRROR_ROWS
    display.left, display.top, display.columns = left, top, 0
    display.command(MADCTL, bytes((madctl,)))


def wire_keys(buttons: "Buttons", make_key: "Callable[..., Any]") -> None:
    from machine import Pin

    system, names = buttons.system, buttons.names
    board = system.board
    if board.stick:
        from .stick import Stick

        buttons.stick = Stick(buttons, board.stick)
        buttons.keys += buttons.stick.keys
    levels = [int(name in board.active_high_keys) for name in names]
    pins = [
        (index, Pin(board.key_pins[index], Pin.IN, Pin.PULL_DOWN if levels[index] else Pin.PULL_UP))
        for index in range(len(buttons.keys), len(names))
    ]
    system.sleep_ms(1)  # for the pulls to move the lines
    buttons.keys += [make_key(buttons, index, pin, levels[index]) for index, pin in pins]
    system.slow_start = buttons.is_down(names.index("b"))


def intents_of(names: "tuple[str, ...]", flipped: bool) -> bytes:
    # The keys for each intent in turn, from PREVIOUS to HINT. Y gives the menu unless X does.
    if "up" in names:
        order = "right left down up" if flipped else "left right up down"
        order += " a b x y" if "x" in names else " a b y"
    else:
        order = "y x - - a b" if flipped else "x y - - a b"
    roles = order.split()
    return bytes(roles.index(name) + 1 if name in roles else CONFIRM for name in names)
