"""Both ends of the mirror, joined by a cable that can be cut or made noisy. tests/chip has it on the chip."""

import random

import pytest
from unix.hw_pattern import draw

from shortfuse.hw import mirror
from shortfuse.hw.buttons import Buttons
from shortfuse.hw.intents import BACK, CONFIRM, MENU, NEXT, PREVIOUS
from shortfuse.sim.mirror_link import MirrorLink, OtherVersion
from support.wired import rig_for, started_display

USB_BUFFER_BYTES = 256


class Cable:
    def __init__(self, board="waveshare-1.3"):
        self.rig = rig = rig_for(board)
        self.display = started_display(rig)
        self.buttons = Buttons(rig.system)
        self.picture = draw(self.display, 40)
        self.display.set_backlight(80)
        self.link = MirrorLink()
        self.unread = bytearray()
        self.written = 0
        self.intents = []

    def run(self, ms, host=True, spoil=bytes):
        system = self.rig.system
        for _ in range(ms):
            if host:
                received, self.unread = spoil(self.unread), bytearray()
                self.send(self.link.exchange(received, self.rig.clock.us / 1e6))
            if system.mirror and system.mirror.wanted >= 0:
                system.mirror.painted(self.picture.paint(system.mirror.wanted))
            if system.mirror:
                system.mirror.serve()
            self.intents += iter(self.buttons.poll, 0)
            system.sleep_ms(1)
        return self

    def send(self, data):
        system = self.rig.system
        for byte in data:
            if byte == mirror.HELLO and not system.mirror:
                system.mirror = mirror.Mirror(system, self._write)
            if system.mirror:
                system.mirror.hear(byte)

    def _write(self, data):
        self.unread += data
        self.written += len(data)
        assert len(self.unread) <= USB_BUFFER_BYTES, "the device would have blocked"


@pytest.mark.parametrize("board", ["waveshare-1.3", "pico-display", "pico-display-2"])
def test_the_host_learns_the_board_and_follows_its_picture(board):
    cable = Cable(board).run(300)
    link, display = cable.link, cable.display
    assert (link.name, link.keys, link.brightness) == (board, cable.rig.board.keys, 80)
    assert link.image() == cable.rig.panel.image()
    before = cable.written
    cable.picture.fill(30, 30, 9, 4, 11)
    assert cable.run(5).link.image() == cable.rig.panel.image()
    assert cable.written - before < 200
    display.sleep()
    assert cable.run(5).link.brightness == 0


@pytest.mark.parametrize(
    "pattern", [b"\x12\x34", b"\x11\x11\x22\x22", b"\x11\x11\x23", mirror.MAGIC, b"\x03"]
)
def test_rows_that_pack_worst_or_look_like_the_protocol_come_through(pattern):
    cable = Cable("pico-display-2")
    pixels = cable.picture.pixels
    pixels[:] = (pattern * len(pixels))[: len(pixels)]
    cable.picture.send()
    assert cable.run(300).link.image() == cable.rig.panel.image()


def test_a_still_picture_costs_only_a_heartbeat():
    cable = Cable().run(300)
    before = cable.written
    assert cable.run(10_000).link.answering
    assert 0 < cable.written - before < 200


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize(("board", "keys"), [("picosystem", "left right a"), ("pico-display", "x y a")])
def test_keys_follow_the_upright_picture_in_the_window(board, keys, flipped):
    cable = Cable(board)
    cable.buttons.set_flipped(flipped)
    cable.run(10)
    for key in keys.split():
        for down in (True, False):
            cable.link.set_key(key, down)
            cable.run(30)
    assert cable.intents == [PREVIOUS, NEXT, CONFIRM]


def test_a_key_can_be_held():
    cable = Cable().run(20)
    cable.link.set_key("b", True)
    assert cable.run(1000).intents == [BACK, MENU]


def test_a_host_that_goes_silent_gets_one_more_packet_at_most_and_its_keys_are_let_go():
    cable = Cable().run(20)
    cable.link.set_key("right", True)
    cable.run(1)
    for _ in range(35):
        cable.picture.send(0, 0, 240, 8)
        cable.run(100, host=False)
    assert cable.rig.system.mirror is None
    cable.intents.clear()
    assert cable.run(1000, host=False).intents == []
    assert cable.run(2000).link.image() == cable.rig.panel.image()
    assert cable.rig.system.mirror


def test_goodbye_unloads_it_at_once():
    cable = Cable().run(20)
    cable.send(cable.link.goodbye())
    assert cable.rig.system.mirror is None


def test_what_the_device_prints_between_packets_is_skipped():
    cable = Cable().run(300, spoil=lambda data: b"Traceback \xf5S" + data + b">>> ")
    assert cable.link.image() == cable.rig.panel.image()


@pytest.mark.parametrize("seed", range(6))
def test_after_lost_bytes_the_picture_comes_right(seed):
    rng = random.Random(seed)

    def lose_some(data):
        at = rng.randrange(1000)
        return data[:at] + data[at + rng.randrange(1, 9) :]

    cable = Cable().run(2000, spoil=lose_some).run(4000)
    assert cable.link.answering
    assert cable.link.image() == cable.rig.panel.image()


def test_another_version_is_told_apart():
    about = b"2 something else"
    with pytest.raises(OtherVersion):
        MirrorLink().exchange(mirror.MAGIC + bytes((mirror.ABOUT, len(about))) + about, 0)
