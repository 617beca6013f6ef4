"""Every role on every pin, and generated board files: each is refused by name, or else it works."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from shortfuse.hw.battery import Battery
from shortfuse.hw.buttons import Buttons
from shortfuse.hw.buzzer import Buzzer
from shortfuse.hw.display import Display
from shortfuse.hw.led import Led
from shortfuse.sim.rig import Rig
from shortfuse.tools.boards import board_from_json, board_json, board_of, load_board
from shortfuse.tools.boards.values import DIRECTIONS, SECTIONS
from shortfuse.tools.boards.writing import board_toml
from shortfuse.tools.errors import UserError
from support.wired import intents_until_done

SEEDED = settings(max_examples=40, derandomize=True, deadline=None)
BUSES = ({"sck": 18, "mosi": 19}, {"sck": 10, "mosi": 11})
ROLES = ("dc", "cs", "reset", "backlight", "a", "b", "x", "y", "buzzer", "red", "green", "blue", "battery")
SPARE_PINS = (0, 1, 20, 5, 9, 12, 13, 17, 6, 14, 15, 2, 27)
RED = b"\xf8\x00"


def document_of(pins, **more):
    sections = {"panel": {"width": 240, "height": 135}, "keys": {}, "extras": {}}
    for section in sections:
        sections[section] |= {
            name: value for name, value in (pins | more).items() if name in SECTIONS[section]
        }
    sections["extras"]["led"] = [pins["red"], pins["green"], pins["blue"]]
    return sections


def assert_all_works(board):
    """Start the drivers in the firmware's order, and use each part."""
    rig = Rig(board, "", "")
    system, circuit = rig.system, rig.circuit
    display = Display(system)
    buttons = Buttons(system)
    led, buzzer, battery = Led(system), Buzzer(system), Battery(system)
    display.start(False, 62, True)
    display.set_palette(b"\xff\0\0" * 16)
    for y in (0, board.height - 1):
        display.send(0, y, board.width, 1)
    assert (rig.panel.backlight, circuit.led(), circuit.tone()) == (0, [0, 0, 0], 0)
    display.set_backlight(100)
    led.set(255, 0, 255)
    buzzer.play(b"\x45\x10")
    for key in board.keys:
        rig.press(key)
    assert len({intent for intent, _ in intents_until_done(rig, buttons)}) == len(board.keys)
    row = RED * board.width
    assert rig.panel.picture.startswith(row) and rig.panel.picture.endswith(row)
    assert (rig.panel.visible, rig.panel.backlight, rig.panel.faults) == (True, 1, [])
    assert ([round(share) for share in circuit.led()], circuit.tone()) == ([1, 0, 1], 440)
    assert battery.percent() == pytest.approx(75, abs=1)


@pytest.mark.parametrize("role", ["sck", "mosi", *ROLES])
def test_every_role_on_every_pin(role):
    worked = set()
    for bus in BUSES:
        usual = bus | dict(zip(ROLES, SPARE_PINS, strict=True))
        for pin in range(30):
            displaced = {name: usual[role] for name in usual if usual[name] == pin}
            try:
                board = board_of("any.toml", document_of(usual | displaced | {role: pin}))
            except ValueError:
                continue
            assert_all_works(board)
            worked.add(pin)
    assert len(worked) >= 4 if role in ("sck", "mosi", "battery") else {8, 16} < worked


@st.composite
def boards(draw):
    bus = draw(st.sampled_from(BUSES))
    free = draw(st.permutations([pin for pin in range(16, 26) if pin not in bus.values()] + [0, 1]))
    pins = bus | dict(zip(("dc", "cs", "reset", "a", "b", "x", "y"), free, strict=False))
    pins |= {"backlight": 8, "buzzer": 2, "red": 4, "green": 5, "blue": 6, "battery": 29}
    size = 2 * draw(st.integers(120, 160)), draw(st.integers(135, 240))
    width, height = draw(st.permutations(size))
    flags = ("invert", "backlight_active_low", "led_active_low")
    more = {name: draw(st.booleans()) for name in flags} | {
        "width": width,
        "height": height,
        "madctl": draw(st.integers(0, 255)) | 0x20 * (width != height),
        "controller": draw(st.sampled_from(["st7789", "ili9341"])),
        "spi_mhz": draw(st.integers(1, 62)),
        "active_high": draw(st.lists(st.sampled_from("abxy"))),
    }
    if draw(st.booleans()):
        more["cs"] = -1
    product = draw(st.text(max_size=40).filter(str.isprintable))
    return board_of("any.toml", document_of(pins, **more) | {"product": product})


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("boards") / "any.toml"


@SEEDED
@given(boards())
def test_any_board_works_and_survives_being_written_and_read(file, board):
    assume(not set(board.product) & set("\u201c\u201d\u2018\u2019\u2212\u2013"))  # these are straightened
    assert_all_works(board)
    file.write_text(board_toml(board), "utf-8")
    assert vars(load_board(file)) == vars(board_from_json(board_json(board))) == vars(board)


ODD_VALUES = ["-1", "1.5", "nan", "''", "[]", "[[1], {}]", "{a = 1}", "true", "gp", "1979-05-27", "9" * 5000]


@settings(SEEDED, max_examples=150)
@given(
    name=st.sampled_from([(section, name) for section, names in SECTIONS.items() for name in names]),
    value=st.sampled_from(ODD_VALUES) | st.text(max_size=8) | st.integers(-2, 400).map(str),
)
def test_any_value_gives_a_board_or_an_error_that_names_the_file(file, name, value):
    section, key = name
    lines = board_toml(load_board("picosystem")).split("\n")
    text = "\n".join(line for line in lines if not line.startswith(f"{key} ="))
    if section == "stick":
        text = "\n".join(
            line for line in text.split("\n") if line.split(" =")[0] not in (*DIRECTIONS, "battery")
        )
        text += "[stick]\n" + "".join(
            f"{axis} = {pin}\n" for axis, pin in (("x", 26), ("y", 27)) if axis != key
        )
    file.write_text(text.replace(f"[{section}]", f"[{section}]\n{key} = {value}"), "utf-8")
    try:
        board = load_board(file)
    except UserError as error:
        assert "any.toml" in str(error) and len(str(error)) < 500
    else:
        assert vars(board_from_json(board_json(board))) == vars(board)
