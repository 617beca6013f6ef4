"""The model of the ST7789, spoken to as the data sheet says, with no driver in between."""

import struct

import pytest

from shortfuse.sim.clock import Clock
from shortfuse.sim.panel import Panel
from shortfuse.tools.boards import load_board

SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD = 0x2A, 0x2B, 0x2C, 0x36, 0x3A
RED, GREEN, BLUE = b"\xf8\x00", b"\x07\xe0", b"\x00\x1f"
SEEN_RED, SEEN_GREEN, SEEN_BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


class Wires:
    def __init__(self, board="picosystem"):
        self.clock = Clock()
        self.panel = Panel(load_board(board), lambda: self.clock.us)

    def send(self, command, data=b"", wait_ms=0):
        self.panel.receive(0, bytes((command,)))
        self.panel.receive(1, data)
        self.clock.us += 1000 * wait_ms

    def paint(self, left, top, right, bottom, pixels):
        self.send(CASET, struct.pack(">HH", left, right))
        self.send(RASET, struct.pack(">HH", top, bottom))
        self.send(RAMWR, pixels)

    def set_up(self, madctl=0):
        """Wake the panel, with all of its memory black."""
        self.send(SLPOUT, wait_ms=120)
        self.send(COLMOD, b"\x55")
        self.send(INVON)
        self.send(DISPON)
        self.paint(0, 0, 239, 319, bytes(2 * 240 * 320))
        self.send(MADCTL, bytes((madctl,)))
        self.panel.set_backlight(1)
        return self

    def lit(self):
        image = self.panel.image()
        left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
        places = ((x, y) for y in range(top, bottom) for x in range(left, right))
        return {place: image.getpixel(place) for place in places if image.getpixel(place) != BLACK}


def test_at_power_on_it_is_dark_and_holds_noise():
    panel = Wires().panel
    assert not panel.visible
    assert len(panel.image().getcolors(2**16)) > 100


def test_pixels_fill_the_window_row_by_row_high_byte_first_and_then_start_again():
    wires = Wires().set_up()
    wires.paint(10, 20, 11, 21, RED * 2 + GREEN * 2 + BLUE)
    assert wires.lit() == {
        (10, 20): SEEN_BLUE,
        (11, 20): SEEN_RED,
        (10, 21): SEEN_GREEN,
        (11, 21): SEEN_GREEN,
    }
    assert wires.panel.faults == []


@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_bytes_may_arrive_split_anywhere(size):
    whole, split = Wires().set_up(), Wires().set_up()
    pixels = (RED + GREEN + BLUE) * 5
    whole.paint(3, 4, 7, 6, pixels)
    split.paint(3, 4, 7, 6, b"")
    for at in range(0, len(pixels), size):
        split.panel.receive(1, pixels[at : at + size])
    assert len(whole.lit()) == 15
    assert split.panel.digest() == whole.panel.digest()


@pytest.mark.parametrize(
    ("board", "madctl", "address", "place"),
    [
        ("picosystem", 0x00, (1, 2), (1, 2)),
        ("picosystem", 0x40, (1, 2), (238, 2)),
        ("picosystem", 0x80, (1, 82), (1, 237)),  # the 80 rows without glass now come first
        ("picosystem", 0x20, (1, 2), (2, 1)),
        ("picosystem", 0x00, (1, 240), None),
        ("waveshare-1.3", 0x70, (1, 2), (1, 2)),
        ("waveshare-1.3", 0xB0, (81, 2), (238, 237)),
        ("pico-display", 0x70, (40, 53), (0, 0)),
        ("pico-display", 0x70, (279, 187), (239, 134)),
        ("pico-display", 0x70, (40, 52), None),
        ("pico-display", 0xB0, (40, 52), (239, 134)),
        ("pico-display-2", 0x70, (319, 239), (319, 239)),
    ],
)
def test_an_address_lands_where_the_glass_and_madctl_put_it(board, madctl, address, place):
    wires = Wires(board).set_up(madctl)
    wires.paint(*address, *address, RED)
    assert wires.lit() == ({place: SEEN_RED} if place else {})


@pytest.mark.parametrize(
    ("command", "data", "seen"), [(INVOFF, b"", (0, 255, 255)), (MADCTL, b"\x08", SEEN_BLUE)]
)
def test_the_wrong_inversion_or_colour_order_shows(command, data, seen):
    wires = Wires().set_up()
    wires.paint(0, 0, 0, 0, RED)
    right = wires.panel.digest()
    wires.send(command, data)
    assert wires.panel.image().getpixel((0, 0)) == seen
    assert wires.panel.digest() != right


@pytest.mark.parametrize("command", [SLPIN, DISPOFF, SWRESET])
def test_sleep_and_reset_hide_the_picture_but_keep_it(command):
    wires = Wires().set_up()
    before = bytes(wires.panel.picture)
    assert wires.panel.visible
    wires.send(command)
    assert not wires.panel.visible
    assert wires.panel.picture == before


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ([(SWRESET, b"", 4), (COLMOD, b"\x55", 0)], "within 5 ms"),
        ([(SWRESET, b"", 119), (SLPOUT, b"", 0)], "within 120 ms"),
        ([(SLPOUT, b"", 4), (DISPON, b"", 0)], "within 5 ms"),
        ([(SLPOUT, b"", 119), (SLPIN, b"", 0)], "within 120 ms"),
        ([(RAMWR, RED, 0)], "without the 16-bit colour mode"),
        ([(CASET, struct.pack(">HH", 0, 240), 0)], "outside the panel's memory"),
        ([(RASET, struct.pack(">HH", 9, 8), 0)], "outside the panel's memory"),
        ([(0xCB, b"", 0)], "0xCB is not modelled for an st7789"),
        ([(0xE0, bytes(15), 0), (DISPOFF, b"", 0)], "register 0xE0 was given 15 bytes"),
    ],
)
def test_what_a_real_panel_would_take_badly_is_a_fault(steps, fault):
    wires = Wires()
    for step in steps:
        wires.send(*step)
    assert len(wires.panel.faults) == 1
    assert fault in wires.panel.faults[0]


@pytest.mark.parametrize("board", ["picosystem", "pico-explorer"], ids=["dimmable", "always lit"])
def test_showing_the_noise_is_a_fault(board):
    wires = Wires(board)
    wires.send(SLPOUT, wait_ms=5)
    wires.send(DISPON)
    wires.panel.set_backlight(0.5)
    assert wires.panel.faults == ["the panel was lit before the first frame"]
