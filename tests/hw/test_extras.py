"""The buzzer, the LED and the battery gauge."""

import pytest

from shortfuse.hw.battery import Battery
from shortfuse.hw.buzzer import Buzzer
from shortfuse.hw.led import Led
from shortfuse.sim.clock import TICKS_PERIOD
from support.wired import rig_for, started_display

A4, A5 = 69, 81
PICO_W = "Raspberry Pi Pico W with RP2040"


@pytest.mark.parametrize("start_ticks", [0, TICKS_PERIOD - 70])
@pytest.mark.parametrize("board", ["picosystem", "pico-gameboy"])
def test_a_tune_keeps_its_time_while_the_loop_rests(board, start_ticks):
    rig = rig_for(board, start_ticks=start_ticks)
    buzzer = Buzzer(rig.system)
    buzzer.play(bytes((A4, 5, 0, 3, A5, 10)))
    assert rig.clock.us == 0, "starting a tune must not wait"
    heard = []
    while buzzer.update():
        heard.append((rig.clock.ms, rig.circuit.tone()))
        rig.system.idle(1000)
    assert heard == [(0, 440), (50, 0), (80, 880)]
    assert (rig.clock.ms, rig.circuit.tone()) == (180, 0)


def test_every_note_of_a_piano_is_in_tune():
    rig = rig_for("picosystem")
    buzzer = Buzzer(rig.system)
    for note in range(21, 109):
        buzzer.play(bytes((note, 1)))
        assert rig.circuit.tone() == pytest.approx(440 * 2 ** ((note - A4) / 12), abs=1)


@pytest.mark.parametrize(("volume", "pulse_us"), [(1, 15), (2, 40), (3, 100)])
def test_the_volume_is_the_length_of_a_short_pulse_at_any_pitch(volume, pulse_us):
    rig = rig_for("picosystem")
    buzzer, line = Buzzer(rig.system), rig.circuit.lines[rig.board.buzzer]
    buzzer.volume = volume
    for note in range(36, 128):
        buzzer.play(bytes((note, 1)))
        assert 1e6 * line.share_high() / line.hertz == pytest.approx(
            min(pulse_us, 5e5 / line.hertz), rel=0.03
        )


def test_the_simulator_hears_the_volume():
    rig = rig_for("picosystem")
    buzzer, heard = Buzzer(rig.system), [rig.circuit.loudness()]
    for buzzer.volume in (1, 2, 3):
        buzzer.play(bytes((A4, 1)))
        heard.append(rig.circuit.loudness())
    assert heard == pytest.approx([0, 0.15, 0.4, 1], abs=0.02)


def test_a_picosystems_led_leaves_the_backlight_that_shares_its_slice_alone():
    rig = rig_for("picosystem")
    started_display(rig)
    Led(rig.system).set(255, 0, 0)
    lines = rig.circuit.lines
    assert [round(lines[pin].share_high()) for pin in (14, 13, 15)] == [1, 0, 0]
    assert lines[12].hertz == lines[13].hertz


def test_a_picopads_gauge_allows_for_its_diode():
    rig = rig_for("picopad")
    rig.circuit.battery_mv = 4100
    assert Battery(rig.system).percent() >= 99


def test_a_new_tune_replaces_the_old_and_stop_silences_it():
    rig = rig_for("picosystem")
    buzzer = Buzzer(rig.system)
    buzzer.play(bytes((A4, 100)))
    buzzer.play(bytes((A5, 100)))
    assert rig.circuit.tone() == 880
    buzzer.stop()
    assert (rig.circuit.tone(), buzzer.update()) == (0, False)


@pytest.mark.parametrize("active_low", [True, False])
def test_the_led_starts_dark_and_shows_its_colour(active_low):
    rig = rig_for("pico-display")
    rig.board.led_active_low = active_low
    led = Led(rig.system)
    assert rig.circuit.led() == [0, 0, 0]
    led.set(255, 128, 0)
    assert rig.circuit.led() == pytest.approx([1, 0.25, 0], abs=0.01)


@pytest.mark.parametrize(("millivolts", "percent"), [(0, 0), (3300, 0), (3700, 50), (4100, 100), (5000, 100)])
def test_the_gauge_follows_the_cell(millivolts, percent):
    rig = rig_for("picosystem")
    rig.circuit.battery_mv = millivolts
    assert Battery(rig.system).percent() == pytest.approx(percent, abs=1)


def test_on_a_pico_w_the_radio_is_deselected_before_vsys_is_read():
    rig = rig_for(chip=PICO_W)
    rig.board.battery = 29
    rig.circuit.battery_mv = 3700
    assert Battery(rig.system).percent() == pytest.approx(50, abs=1)


def test_on_a_plain_pico_the_gauge_leaves_the_green_led_alone():
    rig = rig_for()
    rig.board.battery = 29
    assert Battery(rig.system).percent() > 0
    assert rig.circuit.lines[25].read() == 0
