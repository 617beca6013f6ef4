"""The panel driver, judged by what the model of the panel makes of its bytes."""

from pathlib import Path

import pytest
from PIL import Image
from PIL.ImageChops import offset
from unix.hw_pattern import PALETTE, digests, draw

from shortfuse.hw.buttons import Buttons
from shortfuse.hw.display import Display
from shortfuse.hw.intents import PREVIOUS
from shortfuse.sim import circuit
from shortfuse.sim.clock import TICKS_PERIOD
from shortfuse.sim.rig import Rig
from shortfuse.tools.boards import BOARD_NAMES, board_json, board_of, load_board
from support.wired import KEYS, PANEL, intents_until_done, picture_image, rig_for, started_display

WINDOW_BYTES = 11  # CASET, RASET and RAMWR, with their parameters


@pytest.mark.parametrize("dma", [True, False], ids=["dma", "plain"])
@pytest.mark.parametrize("flipped", [False, True], ids=["upright", "turned"])
@pytest.mark.parametrize("board", BOARD_NAMES)
def test_the_glass_shows_the_frame(board, flipped, dma):
    rig = rig_for(board)
    display = started_display(rig, flipped, dma=dma)
    picture = draw(display, 24)
    display.set_backlight(80)
    expected = picture_image(picture)
    assert len(expected.getcolors()) > 3
    assert rig.panel.image() == (expected.transpose(Image.Transpose.ROTATE_180) if flipped else expected)
    assert rig.panel.visible
    assert rig.panel.faults == []


@pytest.mark.parametrize("board", ["waveshare-1.3", "pico-display", "pico-display-2"])
def test_micropython_and_its_real_framebuf_send_the_same_pixels(board, micropython, tmp_path):
    (tmp_path / "board.json").write_bytes(board_json(load_board(board)))
    printed = micropython("hw_pattern.py", tmp_path / "board.json", folders=("engine", "hw", "sim"))
    assert printed.split() == digests(load_board(board))


@pytest.mark.parametrize(("fact", "wrong"), [("offset", [40, 52]), ("offset", [0, 0]), ("madctl", 0x78)])
def test_a_wrong_fact_in_the_table_of_boards_shows_on_the_glass(fact, wrong):
    rig = rig_for("pico-display")
    setattr(rig.board, fact, wrong)
    display = started_display(rig)
    picture = draw(display, 10)
    assert rig.panel.image() != picture_image(picture)


def test_the_picture_can_be_turned_and_the_path_changed_while_it_runs():
    rig = rig_for("waveshare-1.14")
    display = started_display(rig)
    picture = draw(display, 10)
    display.set_backlight(50)
    for flipped, dma in ((True, False), (False, False), (True, True), (False, True)):
        display.start(flipped, 31, dma)
        picture.send()
        assert rig.panel.image() == picture_image(picture).rotate(180 * flipped)
    assert rig.panel.faults == []


@pytest.mark.parametrize("dma", [True, False])
@pytest.mark.parametrize(
    ("rectangle", "pixels"),
    [
        ((10, 10, 20, 3), 60),
        ((11, 10, 2, 1), 4),  # widened to whole pairs
        ((-5, -5, 7, 7), 4),
        ((238, 238, 50, 30), 4),
        ((0, 0, 128, 4), 512),  # exactly one strip
        ((240, 0, 5, 5), 0),
        ((0, -5, 5, 5), 0),
        ((11, 10, 0, 5), 0),
        ((10, 10, 5, -1), 0),
    ],
)
def test_only_the_rectangle_is_sent(rectangle, pixels, dma):
    rig = rig_for()
    display = started_display(rig, dma=dma)
    before = rig.panel.bytes_received
    display.send(*rectangle)
    assert rig.panel.bytes_received - before == (pixels and WINDOW_BYTES + 2 * pixels)


def test_rows_above_the_panel_are_left_out_and_more_rows_than_the_frame_has_are_refused():
    rig = rig_for()
    display = started_display(rig)
    draw(display, 0)
    display.frame.fill_rect(0, 3, 240, 1, 5)
    display.send(0, -3, 240, 10)
    image = rig.panel.image()
    assert image.getpixel((9, 0)) != image.getpixel((9, 1)) == image.getpixel((9, 3))
    with pytest.raises(ValueError, match="taller than the frame"):
        display.send(0, 0, 240, display.rows + 1)


@pytest.mark.parametrize(("board", "miso"), [("waveshare-1.3", 8), ("pico-display", 16)])
def test_dc_is_taken_back_from_the_miso_pin_that_spi_claims(board, miso):
    rig = rig_for(board)
    assert rig.board.dc == miso
    started_display(rig)
    assert rig.circuit.lines[miso].role == circuit.OUTPUT


def test_a_key_is_taken_back_from_the_miso_pin_that_spi_claims():
    rig = rig_for("pico-gameboy")
    rig.board.key_pins[rig.board.keys.index("left")] = 16
    display = Display(rig.system)
    buttons = Buttons(rig.system)
    display.start()
    rig.press("left")
    assert [intent for intent, _ in intents_until_done(rig, buttons)] == [PREVIOUS]


@pytest.mark.parametrize(
    ("setting", "limit", "hertz"),
    [(62, 62, 62_500_000), (31, 62, 31_250_000), (15, 62, 15_625_000), (62, 31, 31_250_000)],
)
def test_the_spi_rate_is_the_lower_of_the_setting_and_the_boards_limit(setting, limit, hertz):
    rig = rig_for()
    rig.board.spi_mhz = limit
    started_display(rig, spi_mhz=setting)
    assert rig.circuit.spi_hz == hertz


@pytest.mark.parametrize("start_ticks", [0, TICKS_PERIOD - 50], ids=["at boot", "as the clock wraps"])
@pytest.mark.parametrize("board", ["waveshare-1.3", "pico-display"], ids=["reset pin", "no reset pin"])
def test_the_panel_is_given_its_time_however_fast_it_is_put_to_sleep_and_woken(board, start_ticks):
    rig = rig_for(board, start_ticks=start_ticks)
    display = started_display(rig)
    draw(display, 0)
    assert rig.panel.backlight == 0
    display.set_backlight(60)
    lit = rig.panel.backlight
    for _ in range(3):
        display.sleep()
        assert rig.panel.asleep and rig.panel.backlight == 0
        display.wake()
        display.send(0, 0, 2, 2)
        assert rig.panel.visible and rig.panel.backlight == lit
    assert rig.panel.faults == []


def test_work_done_while_the_panel_resets_is_not_waited_for_again():
    rig = rig_for()
    display = started_display(rig)
    draw(display, 0)
    rig.system.sleep_ms(200)
    before = rig.clock.ms
    display.set_backlight(100)
    assert rig.clock.ms - before <= 6


def test_a_panel_wakes_while_the_first_screen_loads_and_then_is_not_waited_for():
    rig = rig_for("pico-explorer")
    display = Display(rig.system)
    rig.system.sleep_ms(200)
    display.start(False, 62, True)
    rig.system.sleep_ms(10)
    assert not rig.panel.asleep and not rig.panel.visible
    draw(display, 0)
    display.set_backlight(100)
    assert (rig.clock.ms, rig.panel.visible, rig.panel.faults) == (210, True, [])


# Each maker's gate voltages, VCOM, VRH and first two bytes of gamma, read from their drivers.
@pytest.mark.parametrize(
    ("boards", "values"),
    [
        ("waveshare-1.3 waveshare-1.14 waveshare-2", "35 19 12 d004"),
        ("pico-display", "75 3d 00 7004"),
        ("pico-display-2 pico-display-2.8", "35 1f 12 d008"),
        ("pico-explorer pico-gameboy", "14 37 12 d004"),
        ("picosystem", "14 25 12 d004"),
        ("picopad", "00 00 00 0000"),  # its maker sets none
    ],
)
def test_each_panel_has_its_makers_values_before_it_wakes(boards, values):
    for board in boards.split():
        rig = rig_for(board)
        started_display(rig)
        registers = rig.panel.registers
        assert rig.panel.asleep
        assert " ".join(registers[code][:2].hex() for code in (0xB7, 0xBB, 0xC3, 0xE0)) == values
        assert registers[0xB0].hex() == ("00e0" if board == "picopad" else "00c0")


def test_an_ili9341_gets_its_own_values_and_an_st7789s_would_be_a_fault():
    board = board_of("ili.toml", {"panel": PANEL | {"controller": "ili9341", "width": 320}, "keys": KEYS})
    rig = Rig(board, "", "")
    assert picture_image(draw(started_display(rig), 4)) == rig.panel.image()
    assert (rig.panel.registers[0xC5].hex(), rig.panel.faults) == ("3e28", [])
    assert (board.madctl, board.invert, rig.circuit.spi_hz) == (0x28, False, 31_250_000)
    rig = Rig(board, "", "")
    rig.system.board = load_board("pico-gameboy")
    started_display(rig)
    assert "command 0xB0 is not modelled for an ili9341" in rig.panel.faults


def test_an_rp2350_gets_its_dma_set_up_in_full():
    rig = rig_for(chip="Raspberry Pi Pico2 with RP2350")
    assert picture_image(draw(started_display(rig), 4)) == rig.panel.image()


def test_holding_b_at_power_on_overrules_each_setting_until_it_is_changed():
    rig = rig_for()
    rig.set_key("b", True)
    display = Display(rig.system)
    rig.system.sleep_ms(10)
    Buttons(rig.system)
    display.start()
    found = []
    for settings in ((0, 31, 1), (1, 31, 1), (1, 62, 1), (1, 31, 1), (1, 31, 0), (1, 31, 1)):
        display.start(*settings)
        found.append((rig.circuit.spi_hz // 1_000_000, len(rig.circuit.dma_channels) - 1))
    assert found == [(15, 0), (15, 0), (62, 0), (31, 0), (31, 0), (31, 1)]


def test_brightness_rises_to_full():
    rig = rig_for()
    display = started_display(rig)
    draw(display, 0)
    shares = []
    for percent in range(0, 101, 10):
        display.set_backlight(percent)
        shares.append(rig.panel.backlight)
    assert shares == sorted(set(shares))
    assert (shares[0], shares[-1]) == (0, 1)


def test_a_new_palette_shows_only_in_what_is_sent_after_it():
    rig = rig_for()
    display = started_display(rig)
    display.set_palette(bytes(48))
    for top in range(0, 240, display.rows):
        display.send(0, top, 240, display.rows)
    display.set_palette(b"\xff\0\0" + PALETTE[3:])
    display.send(0, 0, 2, 1)
    assert sorted(rig.panel.image().getcolors()) == [(2, (255, 0, 0)), (240 * 240 - 2, (0, 0, 0))]


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("name", BOARD_NAMES)
def test_the_picture_can_be_shifted_and_put_back_without_being_sent(name, flipped):
    rig = rig_for(name)
    display = started_display(rig, flipped)
    draw(display, 30)
    still, sent = rig.panel.image(), rig.panel.bytes_received
    moves = []
    for pixels in (5, -5):
        display.shift(pixels)
        moves += [by for by in ((5, 0), (-5, 0), (0, 5), (0, -5)) if rig.panel.image() == offset(still, *by)]
    display.shift(0)
    assert moves[1:] == [(-moves[0][0], -moves[0][1])]
    assert (rig.panel.image(), rig.panel.faults) == (still, [])
    assert rig.panel.bytes_received - sent < 40


@pytest.mark.parametrize("name", ["picosystem", Path(__file__).with_name("boards") / "analogue-stick.toml"])
def test_sending_and_polling_allocate_nothing(micropython, tmp_path, name):
    (tmp_path / "board.json").write_bytes(board_json(load_board(name)))
    printed = micropython("hw_allocation.py", tmp_path / "board.json", folders=("engine", "hw", "sim"))
    assert printed.splitlines() == ["dma 0", "plain 0", "buttons 0", "buzzer 0"]
