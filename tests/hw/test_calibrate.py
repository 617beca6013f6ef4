"""`shortfuse calibrate` against simulated panels that are not what their board file says."""

import contextlib
import copy
import time
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shortfuse.sim import circuit
from shortfuse.sim.rig import Rig
from shortfuse.tools import cli
from shortfuse.tools.boards import BOARD_NAMES, board_of, load_board
from shortfuse.tools.boards.values import PANEL_PINS
from shortfuse.tools.boards.writing import board_toml
from shortfuse.tools.calibration.edges import EDGES, find_margins
from shortfuse.tools.commands import calibrate
from shortfuse.tools.device.firmware import Firmware
from support.calibration import NAMED, assert_plays_on, hardware
from support.panel_owner import Owner
from support.wired import PANEL

FAULTS = {
    "none": {},
    "negative": {"invert": False},
    "red and blue swapped": {"madctl": 0x78},
    **{f"turned {turn:02X}": {"madctl": turn} for turn in (0x00, 0x20, 0x40, 0x80, 0xA0, 0xC0, 0xE0)},
    "shifted": {"offset": [80, 0]},
    "shifted oddly": {"width": 240, "height": 135, "offset": [13, 77]},
    "240x135": {"height": 135},
    "280x240": {"width": 280},
    "320x170": {"width": 320, "height": 170},
    "320x240": {"width": 320},
    "ili9341": {"width": 320, "controller": "ili9341"},
    "st7735, black tab": {"width": 160, "height": 128},
    "st7735, red tab": {"width": 160, "height": 128, "madctl": 0xA8},
    "st7735, green tab": {"width": 160, "height": 128, "madctl": 0x68, "offset": [1, 2]},
    "st7735, off centre": {"width": 160, "height": 128, "madctl": 0xA0, "offset": [2, 1], "invert": True},
    "backlight active low": {"backlight_active_low": True},
    "dc and cs swapped": {"dc": 17, "cs": 20},
    "dc and reset swapped": {"dc": 21, "reset": 20},
    "no cs": {"cs": -1},
    "long wires": {"spi_mhz": 15},
    "very long wires": {"spi_mhz": 4},
    "many at once": {"width": 320, "height": 170, "madctl": 0xE8, "invert": False, "spi_mhz": 7}
    | {"backlight_active_low": True, "dc": 21, "cs": 20, "reset": 17},
}


class Bench:
    """The real board-side scripts on the simulator's pins, wired as `board`, with an owner in front."""

    def __init__(self, board, monkeypatch, folder, chip=circuit.PICO):
        self.rig = rig = Rig(board, "", "", chip=chip)
        self.out = folder / "found.toml"
        self.driven = set()
        self.owner = Owner(board, rig.panel, lambda key: rig.press(key, 300)).take_over(monkeypatch)
        self._folder = folder
        self._transmit = rig.circuit.transmit
        rig.circuit.transmit = self._through_the_wires
        names = {"__name__": "__main__"}
        link = SimpleNamespace(
            port="bench",
            firmware=lambda: Firmware("micropython", (1, 28, 0), "rp2", chip, 0x1306, 200_000),
            transport=SimpleNamespace(
                exec=lambda code: exec(code, names), eval=lambda code: eval(code, names)
            ),
        )
        monkeypatch.setattr(calibrate, "connect", lambda port: contextlib.nullcontext(link))
        monkeypatch.setattr(time, "sleep", self._sleep)

    def run(self, start=NAMED):
        if not isinstance(start, str | None):
            (self._folder / "start.toml").write_text(board_toml(start))
            start = str(self._folder / "start.toml")
        return cli.main(["calibrate", "--out", str(self.out), *(["--board", start] if start else [])])

    def _sleep(self, seconds):
        lines = enumerate(self.rig.circuit.lines)
        self.driven |= {pin for pin, line in lines if line.role in (circuit.OUTPUT, circuit.PWM)}
        self.rig.system.sleep_ms(round(1000 * seconds))

    def _through_the_wires(self, bus, data, length):
        if self.rig.circuit.spi_hz // 1_000_000 > self.rig.board.spi_mhz and length > 100:
            data = data[:-10] + bytes(byte ^ 0x10 for byte in data[-10:])
            data = b"\x12\x34" + data[2:120] + b"\x12\x34" + data[122:]
        self._transmit(bus, data, length)


@pytest.fixture
def bench(monkeypatch, tmp_path):
    return lambda board, **details: Bench(board, monkeypatch, tmp_path, **details)


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_found_and_only_named_pins_are_driven(bench, fault):
    true = hardware(**FAULTS[fault])
    at = bench(true)
    assert at.run() == 0, at.owner.printed
    assert_plays_on(load_board(at.out), true)
    assert {20, 21} < at.driven <= {PANEL[name] for name in PANEL_PINS if name in PANEL}
    assert len(at.owner.questions) <= (11 if fault == "none" else 24)


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_a_known_board_comes_out_as_its_preset(bench, name):
    preset = load_board(name)
    at = bench(preset)
    assert at.run(name) == 0
    assert vars(load_board(at.out)) == vars(preset) | {"name": "found.toml"}
    assert at.rig.panel.faults == []


@settings(max_examples=200, derandomize=True, deadline=None)
@given(*[st.tuples(st.integers(0, 80), st.integers(0, 80), st.integers(0, 105), st.integers(0, 105))] * 2)
def test_any_margins_are_found_from_any_guess_in_a_few_questions(true, guess):
    true, asked = dict(zip(EDGES, true, strict=True)), []

    def missing(margins):
        asked.append(margins)
        return {edge for edge in EDGES if margins[edge] < true[edge]}

    assert find_margins((320, 240), dict(zip(EDGES, guess, strict=True)), missing) == true
    assert len(asked) <= 12


@pytest.mark.parametrize("active_high", [True, ["b", "up"]], ids=["all", "some"])
def test_keys_are_found_on_other_pins_and_active_high(bench, active_high):
    keys = {"up": 0, "down": 28, "left": 8, "right": 23, "press": 9, "a": 3, "b": 2}
    true = hardware(keys | {"active_high": active_high})
    at = bench(true)
    assert at.run() == 0
    assert_plays_on(load_board(at.out), true)


@pytest.mark.parametrize(
    "stick",
    [{"x": 26, "y": 27}, {"x": 28, "y": 26, "reverse_x": True, "reverse_y": True, "centre": [44, 53]}],
)
def test_an_analogue_stick_is_found_and_oriented(bench, stick):
    true = board_of("true.toml", {"panel": PANEL, "keys": {"press": 22, "a": 2, "b": 3}, "stick": stick})
    at = bench(true)
    assert at.run() == 0, at.owner.printed
    assert_plays_on(load_board(at.out), true)


def test_a_stick_on_five_volts_is_named(bench):
    stick = {"x": 26, "y": 27, "centre": [76, 76]}
    at = bench(board_of("true.toml", {"panel": PANEL, "keys": {"a": 2, "b": 3}, "stick": stick}))
    assert at.run() == 1
    assert "must be fed from 3V3" in at.owner.printed


def test_a_power_pin_is_held_high_and_kept(bench):
    true = hardware(power=22, invert=False)
    at = bench(true)
    assert at.run(hardware(power=22)) == 0
    assert_plays_on(load_board(at.out), true)


def test_wiring_can_be_typed_in_with_slips(bench):
    true = hardware(width=280, backlight=-1)
    at = bench(true)
    at.owner.typed = [
        "pico-d",
        "OWN",
        *["17", "19", "20", "18", "21", "none"],
        "GP18",
        "gpio 19",
        "20",
        "17",
        "21",
        "3V3",
    ]
    assert at.run(None) == 0
    assert "Please answer one of" in at.owner.printed and "SPI's clock is on" in at.owner.printed
    assert_plays_on(load_board(at.out), true)


def test_a_starting_file_needs_only_the_panels_pins(bench, tmp_path):
    (tmp_path / "half.toml").write_text(
        "[panel]\nwidth = 1.3\nsck = 18\nmosi = 19\ndc = 20\ncs = 17\nreset = 21"
    )
    true = hardware(height=135, backlight=-1)
    at = bench(true)
    assert at.run(str(tmp_path / "half.toml")) == 0
    assert_plays_on(load_board(at.out), true)


def test_a_wrong_key_and_two_at_once_are_asked_for_again(bench):
    at = bench(hardware())
    presses = [["a"], ["a"], ["b", "x"], ["b"], ["x"], ["y"]]

    def hold(_):
        for key in presses.pop(0):
            at.rig.set_key(key, True)
            at.rig.set_key(key, False, 300_000)

    at.owner.hold = hold
    assert at.run() == 0
    assert "That one is A already" in at.owner.printed and "GP3 and GP4" in at.owner.printed
    assert load_board(at.out).key_pins == [2, 3, 4, 5]


def test_an_extra_gives_way_to_a_key_that_is_found_on_its_pin(bench):
    start = copy.copy(NAMED)
    start.buzzer, start.led = 5, [6, 7, 8]
    at = bench(hardware())
    assert at.run(start) == 0
    assert (load_board(at.out).buzzer, load_board(at.out).led) == (None, [6, 7, 8])


def test_a_pico_ws_radio_pins_are_left_alone(bench):
    at = bench(hardware(), chip="Raspberry Pi Pico W with RP2040")
    assert at.run() == 0
    assert {at.rig.circuit.lines[pin].role for pin in (23, 24, 25, 29)} == {circuit.UNUSED}


def test_a_panel_on_other_pins_is_not_hunted_for(bench):
    at = bench(hardware(dc=6))
    assert at.run() == 1
    assert "the panel showed nothing" in at.owner.printed
    assert 6 not in at.driven and not at.out.exists()


def test_a_panel_that_is_held_upright_is_not_written_down(bench):
    true = hardware(width=320)
    true.width, true.height, true.madctl = 240, 320, 0
    at = bench(true)
    assert at.run() == 1
    assert "The screen is 240x320.\nThe games need" in at.owner.printed


def test_a_dead_key_writes_nothing_but_shows_what_was_found(bench):
    at = bench(hardware(invert=False))
    at.owner.hold = lambda key: key == "x" or at.rig.press(key, 300)
    assert at.run() == 1
    assert "invert = false" in at.owner.printed and "no pin was found for X" in at.owner.printed
    assert not at.out.exists()


def test_a_file_is_not_replaced_unasked_and_no_terminal_is_no_traceback(bench, monkeypatch):
    at = bench(hardware())
    at.out.write_text("mine")
    at.owner.typed = ["no"]
    assert at.run() == 1

    def closed(_):
        raise EOFError

    monkeypatch.setattr("builtins.input", closed)
    assert at.run() == 1
    assert "run it in a terminal" in at.owner.printed
    assert at.out.read_text() == "mine"
