"""The known boards, and a home-made one's TOML file."""

import json
import re
from pathlib import Path

import pytest
from unix.hw_pattern import draw

from shortfuse.hw.boards import read_board
from shortfuse.tools.boards import BOARD_NAMES, board_from_json, board_json, load_board
from shortfuse.tools.compiling import tree
from shortfuse.tools.errors import UserError
from support.wired import picture_image, rig_for, started_display

MANUAL = Path(__file__).parents[2] / "docs" / "boards.md"
BOARDS = Path(__file__).with_name("boards")
SHORTEST = """
[panel]
width = 240
height = 240
sck = 18
mosi = 19
cs = 17
dc = 16

[keys]
a = 12
b = 13
x = 14
y = 15
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


def test_every_preset_is_offered():
    presets = (tree.source_folder("hw") / "presets").glob("*.toml")
    assert sorted(path.stem for path in presets) == sorted(BOARD_NAMES)


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_a_device_reads_the_board_that_the_desktop_wrote(name, tmp_path):
    (tmp_path / "board.json").write_bytes(board_json(load_board(name)))
    assert vars(read_board(str(tmp_path / "board.json"))) == vars(load_board(name.upper()))


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_the_manual_lists_each_board(name):
    board = load_board(name)
    row = rf"\| `{name}`.* \| {board.product} \| {board.width}x{board.height} \|"
    assert re.search(row, MANUAL.read_text("utf-8"))


def test_the_manuals_examples_are_boards(file):
    examples = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        file.write_text(example, "utf-8")
        assert load_board(file).name == "mine.toml"


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize(
    ("size", "madctl"),
    [((240, 240), madctl) for madctl in (0x00, 0x08, 0x60, 0xA0, 0xC0)]
    + [
        (size, madctl) for size in ((240, 135), (280, 240), (320, 170), (320, 240)) for madctl in (0x70, 0xA0)
    ],
)
def test_a_home_made_panel_needs_no_offset_however_it_is_mounted(file, size, madctl, flipped):
    geometry = f"width = {size[0]}\nheight = {size[1]}\nmadctl = {madctl}"
    file.write_text(SHORTEST.replace("width = 240\nheight = 240", geometry))
    rig = rig_for(file)
    display = started_display(rig, flipped)
    picture = draw(display, 6)
    assert rig.panel.image() == picture_image(picture).rotate(180 * flipped)
    assert rig.panel.faults == []


@pytest.mark.parametrize("dma", [True, False])
def test_a_module_without_a_cs_pin_is_driven_in_mode_3(file, dma):
    file.write_text(SHORTEST.replace("cs = 17", "reset = 21"))
    rig = rig_for(file)
    picture = draw(started_display(rig, dma=dma), 6)
    assert rig.panel.image() == picture_image(picture)
    assert (rig.circuit.spi_mode, rig.panel.faults) == (3, [])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("# câblé à la main" + text).encode("cp1252"),
        lambda text: text.upper().encode(),
        lambda text: f"```toml{text}```".encode(),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        lambda text: text.replace("= 18", '= "GP18"').replace("= 12", '= "12"').encode(),
        lambda text: text.replace("= 18", "= GP18").replace("= 12", "= gpio12 # red").encode(),
    ],
    ids=[
        "notepad",
        "utf-16",
        "windows-1252",
        "capitals",
        "fenced",
        "pasted",
        "quoted pins",
        "pins as printed",
    ],
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(file, save):
    file.write_text(SHORTEST)
    clean = vars(load_board(file))
    file.write_bytes(save(SHORTEST))
    assert vars(load_board(file)) == clean


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("a = 12", "a = 30", "keys.a is 30, but must be a GPIO number from 0 to 29"),
        ("a = 12", "a = true", "keys.a is True, but must be a GPIO number"),
        ("a = 12", "a = 17", "GP17 is used twice: by panel.cs and by keys.a"),
        ("a = 12", "a = 12\nA = 11", "Cannot overwrite a value (at line 12, column 7), in `a = 11`"),
        ("a = 12", "a = 12\nstart = 3", "unknown key 'start' in [keys]"),
        ("a = 12", "a = 12\nup = 3", "[keys] lacks down, left, right"),
        ("a = 12", "a 12", "(at line 11, column 3), in `a 12`"),
        ("y = 15", "", "[keys] lacks y"),
        ("cs = 17", "", "panel.cs is missing. A module that has no CS pin needs panel.reset"),
        ("dc = 16", "", "panel.dc is missing"),
        ("dc = 16", "dc = 16\nbacklite = 20", "Did you mean backlight?"),
        ("dc = 16", "dc = 16\nbuzzer = 20", "buzzer belongs in [extras], not in [panel]"),
        ("dc = 16", "dc = 16\nbl = 20", "Did you mean backlight?"),
        ("sck = 18", "scl = 18", "Did you mean sck?"),
        ("dc = 16", "dc = 16\noffset = [90, 0]", "outside the panel's 320x240 memory"),
        ("dc = 16", "dc = 16\noffset = 40", "must be two numbers"),
        ("dc = 16", "dc = 16\ninvert = 1", "panel.invert is 1, but must be true or false"),
        ("dc = 16", "dc = 16\nspi_mhz = 80", "a whole number from 1 to 62"),
        ("sck = 18", "sck = 20", "SPI's clock is on GP2, 6, 10, 14, 18, 22 or 26"),
        ("mosi = 19", "mosi = 11", "it must be one of GP3, GP7, GP19, GP23"),
        ("height = 240", "height = 128", "unsupported: the games fit 160x128, and 240x135 to 320x240"),
        ("height = 240", "height = 135\nmadctl = 0", "needs bit 0x20 set"),
        ("width = 240", "width = 281", "must be even: try 280"),
        ("width = 240", "width = 480", "the panel is 480x240"),
        ("cs = 17", "cs = 3v3", "If it is not wired to one, leave the line out"),
        ("dc = 16", "dc = -1", "panel.dc is -1, but must be a GPIO number"),
        ("dc = 16", "dc = 16\ncontroller = ILI9431", "Did you mean ili9341?"),
        ("dc = 16", "dc = 16\ntuning = 'adafruit'", "The choices are waveshare,"),
        ("dc = 16", "dc = 16\nproduct = 'Mine'", "product belongs above the first section"),
        ("y = 15", "y = 15\nactive_high = ['up']", "must be true, false or keys such as"),
        ("dc = 16", "dc = 16\ncontroller = st7753", "Did you mean st7735?"),
        ("dc = 16", "dc = 16\ncontroller = st789", "Did you mean st7789?"),
        ("dc = 16", "dc = 16\ncontroller = ST7735S", "an ST7735 must be 160x128"),
        ("y = 15", "y = 15\n[stick]\nx = 26", "stick.y is missing"),
        ("y = 15", "y = 15\n[stick]\nx = 26\ny = 22", "stick.y is GP22, but only GP26 to GP29"),
        ("y = 15", "y = 15\nup = 2\n[stick]\nx = 26\ny = 27", "keys.up cannot be given beside [stick]"),
        ("y = 15", "y = 15\n[stick]\nx = 26\ny = 27\ndead_zone = 95", "a whole number from 5 to 90"),
        ("y = 15", "y = 15\n[stick]\nx = 26\ny = 27\ncentre = 50", "two numbers from 20 to 80"),
        ("y = 15", "y = 15\n[extras]\ncable = [1, 0]", "a UART sends on GP0, 4,"),
        ("y = 15", "y = 15\n[extras]\ncable = [4, 1]", "must be one of GP5, GP9, GP21, GP25"),
        ("y = 15", "y = 15\n[extras]\ncable = [12, 1]", "GP12 is used twice"),
        ("y = 15", "y = 15\n[extras]\ncable = 4", "must be two pins, [TX, RX], or false"),
        ("[keys]", "[key]", "Did you mean keys?"),
        ("[panel]", "", "width belongs in [panel]"),
        ("y = 15", "y = 15\n[extras]\nled = [6, 7]", "must be three pins"),
        ("y = 15", "y = 15\n[extras]\nled = [6, 7, 12]", "GP12 is used twice"),
        ("y = 15", "y = 15\n[extras]\nled = [6, 7, 22]", "share a PWM slice"),
        ("y = 15", "y = 15\n[extras]\nled = [6, 7, 8]\nbuzzer = 9", "share a PWM slice"),
        ("y = 15", "y = 15\n[extras]\nbattery = 5", "only GP26 to GP29 measure a voltage"),
        ("y = 15", "y = " + "[" * 5000, "nested too deeply"),
        ("y = 15", "y = 15\n#" + "-" * 20_000, "larger than 16,384 bytes"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_named(file, right, wrong, message):
    file.write_text(SHORTEST.replace(right, wrong))
    with pytest.raises(UserError, match=f"mine.toml.*{re.escape(message)}"):
        load_board(file)


@pytest.mark.parametrize("part", ["ssd1306", "SH1106", "st7796", "st7565", "ili9488", "ili9340", "gc9a01"])
def test_another_part_is_unsupported_and_no_slip_of_the_pen(file, part):
    file.write_text(f"[panel]\ncontroller = '{part}'\nwidth = 128\nheight = 64\nsda = 4\nscl = 5")
    with pytest.raises(UserError, match="which is unsupported") as refusal:
        load_board(file)
    assert "Did you mean" not in str(refusal.value)


@pytest.mark.parametrize("pin", ["16", "GP4", "12", "none"])
def test_a_miso_line_changes_nothing(file, pin):
    file.write_text(SHORTEST)
    without = vars(load_board(file))
    file.write_text(SHORTEST.replace("dc = 16", f"dc = 16\nmiso = {pin}"))
    assert vars(load_board(file)) == without


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize(("offset", "turned"), [("[0, 0]", [0, 0]), ("[2, 1]", [1, 2])])
def test_an_st7735s_glass_is_filled_either_way_up(file, offset, turned, flipped):
    geometry = f"width = 128\nheight = 160\noffset = {offset}"
    file.write_text(SHORTEST.replace("width = 240\nheight = 240", geometry))
    rig = rig_for(file)
    picture = draw(started_display(rig, flipped), 6)
    assert (rig.board.controller, rig.board.offset, rig.panel.faults) == ("st7735", turned, [])
    assert rig.panel.image() == picture_image(picture).rotate(180 * flipped)


@pytest.mark.parametrize("chip", ["Raspberry Pi Pico with RP2040", "Raspberry Pi Pico2 with RP2350"])
@pytest.mark.parametrize(("name", "rating"), [("picopad", 62_500_000), ("sprig", 15_150_000)])
def test_neither_the_flash_nor_the_panel_is_overdriven(chip, name, rating):
    rig = rig_for(name, chip=chip)
    draw(started_display(rig), 1)
    assert rating / 2 < rig.circuit.spi_hz <= rating and rig.panel.faults == []


# As the drivers of Waveshare, Adafruit and Pimoroni have them.
@pytest.mark.parametrize(
    ("size", "madctl", "offset"),
    [
        ((240, 240), 0x00, [0, 0]),
        ((240, 240), 0xC0, [0, 80]),
        ((240, 240), 0xA0, [80, 0]),
        ((240, 135), 0x70, [40, 53]),
        ((135, 240), 0xA0, [40, 52]),
        ((280, 240), 0x70, [20, 0]),
        ((170, 320), 0x70, [0, 35]),
        ((320, 172), 0x60, [0, 34]),
        ((240, 320), 0x70, [0, 0]),
    ],
)
def test_each_glass_has_its_usual_offset_and_may_be_given_upright(file, size, madctl, offset):
    geometry = f"width = {size[0]}\nheight = {size[1]}\nmadctl = {madctl}"
    file.write_text(SHORTEST.replace("width = 240\nheight = 240", geometry))
    board = load_board(file)
    assert (board.width, board.height, board.offset) == (max(size), min(size), offset)


def test_an_upright_size_takes_an_upright_offset(file):
    file.write_text(SHORTEST.replace("width = 240", "width = 135\noffset = [52, 40]"))
    assert load_board(file).offset == [40, 53]


@pytest.mark.parametrize("path", sorted(BOARDS.glob("*.toml")), ids=lambda path: path.stem)
def test_owners_files_are_lit_and_drawn_from_edge_to_edge(path):
    rig = rig_for(path)
    display = started_display(rig)
    picture = draw(display, 6)
    display.set_backlight(100)
    assert rig.panel.image() == picture_image(picture)
    assert (rig.panel.backlight, rig.panel.faults) == (1, [])


def test_pins_in_an_inline_table_read_like_plain_numbers(file):
    path = BOARDS / "pins-in-inline-table.toml"
    file.write_text(path.read_text().replace("GP", ""))
    assert vars(load_board(path)) | {"name": "mine.toml", "product": "mine"} == vars(load_board(file))


@pytest.mark.parametrize(
    "line",
    [
        "cs = -1",
        "CS = GND",
        "cs = None",
        'backlight = "3V3"',
        "backlight = 3.3V",
        "backlight = vcc",
        "cs = false",
    ],
)
def test_a_pin_that_is_tied_or_unwired_is_like_one_left_out(file, line):
    text = SHORTEST.replace("cs = 17", "reset = 21\n{}")
    file.write_text(text.format(""))
    left_out = vars(load_board(file))
    file.write_text(text.format(line))
    assert vars(load_board(file)) == left_out


def test_a_product_keeps_its_capitals_and_a_file_without_one_goes_by_its_name(file):
    file.write_text("PRODUCT = \u201cZo\u00eb's Pico, GP2\u201d" + SHORTEST, "utf-8")
    assert load_board(file).product == "Zo\u00eb's Pico, GP2"
    file.write_text(SHORTEST)
    assert (load_board(file).product, load_board("picopad").product) == ("mine", "Pajenicko Picopad")


def test_the_board_json_of_the_first_release_is_still_a_board(file):
    file.write_text(SHORTEST)
    released = {"name": "mine.toml", "width": 240, "height": 240, "madctl": 112, "offset": [0, 0]}
    released |= {"invert": True, "spi_mhz": 62, "spi": 0, "sck": 18, "mosi": 19, "cs": 17, "dc": 16}
    released |= {"keys": ["a", "b", "x", "y"], "key_pins": [12, 13, 14, 15], "led_active_low": False}
    released |= dict.fromkeys(("reset", "backlight", "buzzer", "led", "battery"))
    assert vars(board_from_json(json.dumps(released).encode())) == vars(load_board(file))


def test_a_board_that_is_not_there_is_named(file):
    with pytest.raises(UserError, match=r"Did you mean waveshare-1\.3\?"):
        load_board("waveshare1.3")
    with pytest.raises(UserError, match="there is no such file"):
        load_board(file)
