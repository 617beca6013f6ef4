"""The stream of bytes to another console."""

import pytest

from shortfuse.hw.wires import wires
from shortfuse.sim import circuit
from shortfuse.sim.fitting import with_buzzer
from shortfuse.sim.rig import Rig
from shortfuse.tools.boards import BOARD_NAMES, board_of, load_board
from support.wired import KEYS, PANEL, rig_for, started_display

MESSAGE = bytes(range(256))


def read(cable):
    buffer = bytearray(300)
    return bytes(buffer[: cable.readinto(buffer)])


def is_driven(rig, pin):
    return rig.circuit.lines[pin].role not in (circuit.UNUSED, circuit.INPUT)


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_every_preset_with_a_connector_has_one_on_gp0_and_gp1(name):
    board = with_buzzer(load_board(name))
    assert board.cable == (None if name == "picosystem" else [0, 1])
    assert wires(board)[board.buzzer] == "buzzer"
    assert (Rig(board, "", "").system.open_cable() is None) == (name == "picosystem")


@pytest.mark.parametrize("more", [{"dc": 1}, {"miso": 0}])
def test_a_board_that_uses_one_of_those_pins_has_none(more):
    assert board_of("mine.toml", {"panel": PANEL | more, "keys": KEYS}).cable is None


@pytest.mark.parametrize("pins", [[0, 1], [8, 9], [12, 1], [28, 13]])
def test_two_boards_talk_both_ways_and_drive_no_pin_before_or_after(pins):
    one, other = (
        Rig(board_of("a.toml", {"panel": PANEL, "keys": KEYS, "extras": {"cable": pins}}), "", ""),
        rig_for(),
    )
    one.circuit.cable.join(other.circuit.cable)
    assert not any(is_driven(one, pin) for pin in pins)
    near, far = one.system.open_cable(), other.system.open_cable()
    assert (near.write(MESSAGE), far.write(b"hello"), read(far)) == (256, 5, b"")
    for rig in (one, other):
        rig.system.sleep_ms(23)
    assert (read(near), read(far), read(far)) == (b"hello", MESSAGE, b"")
    near.close()
    assert not any(is_driven(one, pin) for pin in pins)
    assert (near.write(b"late"), read(near), one.system.cable, one.panel.faults) == (0, b"", None, [])


def test_a_long_message_goes_at_the_wires_pace_and_never_waits():
    rig = rig_for()
    cable, left = rig.system.open_cable(), MESSAGE * 8
    while left := left[cable.write(left) :]:
        rig.system.sleep_ms(3)
    assert rig.circuit.cable.take() == MESSAGE * 8
    assert 150 < rig.clock.ms < 175 and rig.panel.faults == []


def test_one_that_listens_leaves_tx_alone_and_hears_an_invitation_that_is_repeated():
    rig = rig_for()
    cable = rig.system.open_cable(listen_only=True)
    rig.system.idle(1000)
    assert (read(cable), rig.clock.ms, rig.circuit.lines[0].role) == (b"", 1000, circuit.UNUSED)
    for heard in (b"", b"play?"):
        rig.circuit.cable.send(b"play?")
        rig.system.idle(1000)
        assert read(cable) == heard
    assert rig.clock.ms < 1005, "bytes cut a rest short"
    assert (cable.write(b"yes"), is_driven(rig, 0), rig.circuit.cable.take()) == (0, False, b"")
    assert rig.system.open_cable().write(b"yes") == 3
    assert rig.circuit.cable.take() == b"yes"


def test_bytes_are_lost_to_a_full_buffer_and_to_an_erase():
    rig = rig_for()
    started_display(rig)
    cable = rig.system.open_cable()
    rig.circuit.cable.send(MESSAGE * 2)
    rig.system.sleep_ms(50)
    assert read(cable) == MESSAGE
    rig.circuit.cable.send(MESSAGE)
    rig.circuit.stall(45)
    assert read(cable) == MESSAGE[:32]
