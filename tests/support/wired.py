"""Drivers on a simulated board, with no firmware above them."""

from PIL import Image

from shortfuse.hw.display import Display
from shortfuse.sim.rig import Rig
from shortfuse.tools.boards import DEFAULT_BOARD, load_board

# The sections of a home-made board's file.
PANEL = {"width": 240, "height": 240, "sck": 18, "mosi": 19, "cs": 17, "dc": 20, "reset": 21, "backlight": 16}
KEYS = {"a": 2, "b": 3, "x": 4, "y": 5}


def rig_for(board=DEFAULT_BOARD, **details):
    return Rig(load_board(board), "", "", **details)


def started_display(rig, flipped=False, spi_mhz=62, dma=True):
    display = Display(rig.system)
    display.start(flipped, spi_mhz, dma)
    return display


def picture_image(picture):
    """Return what a `hw_pattern.Picture` should look like, worked out without the driver."""
    display = picture.display
    image = Image.frombytes("P", (display.width, display.height), bytes(picture.pixels), "raw", "P;4")
    depths = (5, 6, 5) * 16
    levels = zip(display.palette, depths, strict=True)
    image.putpalette([(level >> 8 - bits) * 255 // (2**bits - 1) for level, bits in levels])
    return image.convert("RGB")


def intents_until_done(rig, buttons):
    """Poll and idle as the firmware does, until the presses are over. Return each intent and its time."""
    found = []
    while rig.pending:
        if intent := buttons.poll():
            found.append((intent, rig.clock.ms))
        rig.system.idle(50)
    return found
