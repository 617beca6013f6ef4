"""A home-made board that is not what its file says, and whether a file suits it."""

from unix.hw_pattern import draw

from shortfuse.sim.rig import Rig
from shortfuse.tools.boards import board_of
from support.wired import KEYS, PANEL, picture_image, started_display

NAMED = board_of("named.toml", {"panel": PANEL, "keys": KEYS})


def hardware(keys=KEYS, **faults):
    return board_of("true.toml", {"panel": PANEL | faults, "keys": keys})


def assert_plays_on(found, true):
    """The firmware's own driver, given the file, must show the right picture on the true hardware."""
    for flipped in (False, True):
        rig = Rig(true, "", "")
        rig.system.board = found
        display = started_display(rig, flipped)
        picture = draw(display, 4)
        display.set_backlight(100)
        assert rig.panel.image() == picture_image(picture).rotate(180 * flipped)
        assert (rig.panel.backlight, rig.panel.faults) == (1, [])
    for fact in ("controller", "spi_mhz", "keys", "key_pins", "active_high_keys", "stick"):
        assert getattr(found, fact) == getattr(true, fact)
