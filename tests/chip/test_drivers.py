"""The drivers on an emulated RP2040 with stock MicroPython, under a toy program. `-rP` shows the figures."""

import random
import re
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from unix.hw_pattern import draw

from shortfuse.hw.intents import CONFIRM, NEXT, UP
from shortfuse.hw.mirror import HELLO
from shortfuse.sim.mirror_link import MirrorLink
from shortfuse.tools import cli
from shortfuse.tools.boards import BOARD_NAMES, board_json, load_board
from shortfuse.tools.compiling import tree
from shortfuse.tools.device.starting import GREETING
from shortfuse.tools.images.image import device_files
from support.wired import rig_for, started_display

pytestmark = pytest.mark.chip

# Between them: each size, both buses, and panels with no reset, no backlight, and one on the MISO pin.
UNLIKE_BOARDS = ("waveshare-1.14", "pico-explorer", "picosystem", "picopad")
START = """
import gc, sys, time
from shortfuse.hw.buttons import Buttons
from shortfuse.hw.display import Display
from shortfuse.hw.system import System
from hw_pattern import draw

system = System()
display = Display(system)
buttons = Buttons(system)
display.start(False, 62, True)
"""
# A square moves with each press, and the longest pass of the loop is kept.
LOOP = """
picture = draw(display, 6)
display.set_backlight(100)
presses = longest = 0

def heap():
    gc.collect()
    return gc.mem_alloc()

at_first = heap()
while True:
    start = time.ticks_ms()
    if buttons.poll():
        presses += 1
        picture.fill(20 * presses, 20, 16, 16, presses)
    if system.mirror and system.mirror.wanted >= 0:
        system.mirror.painted(picture.paint(system.mirror.wanted))
    system.idle(20)
    longest = max(longest, time.ticks_diff(time.ticks_ms(), start))
"""
MIRROR_LOADED = "print(system.mirror is not None)"


@pytest.fixture
def switch_on(uf2):
    from shortfuse.tools.lab.chip.handheld import Handheld

    def switch_on(name="waveshare-1.3", main="", entropy=0):
        board = load_board(name)
        pattern = (Path(__file__).parents[1] / "unix" / "hw_pattern.py").read_text()
        files = tree.compiled_code(folders=("engine", "hw")) | {
            "shortfuse/board.json": board_json(board),
            "hw_pattern.mpy": tree.compile_source(
                "hw_pattern.py", re.sub(r"from shortfuse\.sim.*", "", pattern), tree.CHIP_ARCH
            ),
            "main.py": (START + main).encode(),
        }
        chip = Handheld(uf2, board, files, entropy)
        chip.run_until(lambda: chip.panel.visible or b">>>" in chip.usb.received)
        return chip

    return switch_on


@contextmanager
def not_reading(chip):
    """Leave the chip's packets unacknowledged, as a host does that keeps the port open but is stuck."""
    controller, withheld = chip.rp2040.usb_ctrl, []
    acknowledge = controller._indicate_buffer_ready
    controller._indicate_buffer_ready = lambda endpoint, out: (
        withheld.append(endpoint) if endpoint and not out else acknowledge(endpoint, out)
    )
    yield
    del controller._indicate_buffer_ready
    assert withheld
    for endpoint in withheld:
        acknowledge(endpoint, False)


def follow(chip, link, ms):
    for _ in range(ms):
        chip.usb.write(link.exchange(chip.usb.read(), chip.now_ms / 1000))
        chip.run(1)


def pytest_generate_tests(metafunc):
    if "name" in metafunc.fixturenames:
        metafunc.parametrize("name", BOARD_NAMES if metafunc.config.option.full else UNLIKE_BOARDS)


def test_each_board_gets_the_simulators_pixels_both_ways_up_and_its_keys_work(switch_on, name):
    chip = switch_on(name)
    for flipped, dma in ((False, True), (True, False)):
        chip.exec(f"display.start({flipped}, 62, {dma}); draw(display, 8)")
        chip.exec("display.set_backlight(100)")
        rig = rig_for(name)
        draw(started_display(rig, flipped), 8)
        assert chip.panel.digest() == rig.panel.digest()
        assert chip.panel.visible and chip.panel.faults == []
        assert chip.wire.hertz == 62_500_000
        assert chip.panel.registers == rig.panel.registers
    for number, key in enumerate(chip.board.keys):
        chip.press_key(key, after_ms=100 * number)
    chip.run(1000)
    assert chip.exec("print(len([1 for _ in range(20) if buttons.poll()]))") == f"{len(chip.board.keys)}\n"


def test_an_ili9341_with_no_cs_its_backlight_on_miso_and_active_high_keys(switch_on, tmp_path):
    (tmp_path / "mine.toml").write_text(
        "[panel]\ncontroller = ili9341\nwidth = 240\nheight = 320\nsck = 18\nmosi = 19\ndc = 20\nreset = 21\n"
        "backlight = 16\n[keys]\na = 2\nb = 3\nx = 4\ny = 5\nactive_high = true"
    )
    chip, rig = switch_on(tmp_path / "mine.toml"), rig_for(tmp_path / "mine.toml")
    chip.exec("draw(display, 2); display.set_backlight(100)")
    draw(started_display(rig), 2)
    assert (chip.panel.digest(), chip.panel.faults) == (rig.panel.digest(), [])
    assert (chip.panel.backlight, chip.wire.mode, chip.wire.hertz) == (1, 3, 31_250_000)
    chip.press_key("y")
    chip.run(100)
    assert chip.exec("print(buttons.poll(), buttons.poll())") == f"{NEXT} 0\n"


def test_a_whole_frame_takes_less_time_with_dma_and_neither_way_allocates(switch_on):
    chip = switch_on()
    chip.exec(
        "def cost():\n"
        "    before, start = gc.mem_alloc(), time.ticks_us()\n"
        "    for top in range(0, 240, 24):\n"
        "        display.send(0, top, 240, 24)\n"
        "    took = time.ticks_diff(time.ticks_us(), start)\n"
        "    print(took, gc.mem_alloc() - before)"
    )
    found = [chip.exec(f"display.start(False, 62, {dma}); cost()").split() for dma in (True, False)]
    print(f"240x240 at 62.5 MHz: {found[0][0]} us with DMA, {found[1][0]} us without")
    assert int(found[0][0]) < int(found[1][0])
    assert [allocated for _, allocated in found] == ["0", "0"]


def test_a_rest_allocates_nothing_keeps_the_spi_rate_and_ends_at_a_press(switch_on):
    chip = switch_on()
    chip.exec(
        "def rest(ms):\n"
        "    before, start = gc.mem_alloc(), time.ticks_ms()\n"
        "    system.idle(ms)\n"
        "    took = time.ticks_diff(time.ticks_ms(), start)\n"
        "    print(took, buttons.poll(), gc.mem_alloc() - before)\n"
        "rest(1)"
    )
    assert list(map(int, chip.exec("rest(300)").split())) == [pytest.approx(300, abs=2), 0, 0]
    chip.press_key("a", after_ms=100)
    assert list(map(int, chip.exec("rest(5000)").split())) == [pytest.approx(95, abs=6), CONFIRM, 0]
    assert chip.wire.hertz == 62_500_000


def test_a_spike_on_a_resting_key_is_no_press(switch_on):
    chip = switch_on(main=LOOP)
    for number in range(40):
        chip.press_key("a", 0.001, after_ms=7.3 * number, bounce_ms=())
    chip.press_key("a", after_ms=7.3 * 39 + 1)
    chip.run(400)
    assert chip.exec("print(presses)") == "1\n"


@pytest.mark.parametrize(("erase_ms", "least_gap_ms"), [(45, 60), (400, 850)])
def test_soak_bouncing_presses_across_real_erases_each_count_once(switch_on, full, erase_ms, least_gap_ms):
    chip, rng, count, at = switch_on(), random.Random(1), 1000 if full else 40, 100
    chip.flash.erase_ms = erase_ms
    for _ in range(count):
        hold_ms = rng.uniform(30, 75 + erase_ms)
        bounce_ms = tuple(sorted(rng.uniform(0.02, 5) for _ in range(2 * rng.randrange(4))))
        chip.press_key("right", hold_ms, at, bounce_ms)
        at += hold_ms + least_gap_ms + rng.uniform(0, 60)
    printed = chip.exec(
        "import rp2\n"
        "flash, presses, start = rp2.Flash(), 0, time.ticks_ms()\n"
        f"while time.ticks_diff(time.ticks_ms(), start) < {at + 100}:\n"
        "    buttons.set_writing(True)\n"
        "    flash.ioctl(6, flash.ioctl(4, 0) - 1)\n"
        "    buttons.set_writing(False)\n"
        "    system.idle(time.ticks_ms() * 7 % 40)\n"
        f"    while buttons.poll() == {NEXT}:\n"
        "        presses += not buttons.is_repeat\n"
        "print(presses)",
        timeout_ms=at + 5000,
    )
    print(f"{count} presses across {chip.flash.erases} erases")
    assert int(printed) == count < chip.flash.erases


def test_keys_pressed_from_the_first_millisecond_stay_alive_and_no_error_is_printed(uf2):
    from shortfuse.tools.lab.chip.handheld import Handheld

    board = load_board("waveshare-1.14")
    chip = Handheld(uf2, board, device_files(board))

    def drum():
        if not chip.panel.visible:
            for number, key in enumerate(("up", "down", "left", "b")):
                chip.press_key(key, 15, after_ms=8 * number, bounce_ms=(0.2, 0.5))
            chip.after(40, drum)

    drum()
    chip.run_until_still()
    assert (bytes(chip.usb.received), chip.panel.faults) == (f"{GREETING}\r\n".encode(), [])
    assert all(chip.rp2040.gpio[pin].irq_enable_mask for pin in board.key_pins)
    before = chip.panel.digest()
    chip.press_key("down")
    chip.run_until(lambda: chip.panel.digest() != before, 300)


def test_each_boot_has_other_seeds(switch_on):
    chips = [switch_on(entropy=noise) for noise in (1, 2)]
    seeds = [int(chip.exec("print(system.entropy())")) for chip in chips * 2]
    assert len(set(seeds)) == 4
    assert all(0 <= seed < 1_000_000 for seed in seeds)


def test_the_mirror_costs_nothing_until_it_is_used(switch_on):
    chip = switch_on(main=LOOP)
    chip.usb.write(b"AT\r\n what a modem manager might say \x80\xf1")
    chip.run(100)
    assert chip.usb.read() == b""
    assert chip.exec(MIRROR_LOADED) == "False\n"


def test_a_host_that_stops_reading_never_stalls_the_game_and_the_mirror_then_unloads(switch_on):
    chip, link = switch_on(main=LOOP), MirrorLink()
    follow(chip, link, 600)
    link.set_key("a", True)
    link.set_key("a", False)
    follow(chip, link, 100)
    assert link.image() == chip.panel.image()
    chip.usb.write(bytes((HELLO,)))  # so that there is a whole frame to send
    with not_reading(chip):
        for number in range(5):
            chip.press_key("right", after_ms=700 * number)
        chip.run(3600)
    assert chip.exec(MIRROR_LOADED) == "False\n"
    presses, longest, kept = map(int, chip.exec("print(presses, longest, heap() - at_first)").split())
    print(f"longest pass of a 20 ms loop: {longest} ms; {kept} B stayed, with the REPL's own")
    assert presses == 6
    assert longest < 100
    assert kept < 2600  # its names stay, but not its code


def test_a_plain_print_to_that_host_does_stall(switch_on):
    chip = switch_on(main=LOOP.replace("presses += 1", "presses += 1; print('-' * 600)"))
    with not_reading(chip):
        chip.press_key("a", after_ms=50)
        chip.run(2000)
    assert int(chip.exec("print(longest)")) >= 500


def test_the_mirror_follows_the_whole_firmware_from_screen_to_screen(uf2):
    from shortfuse.tools.lab.chip.handheld import Handheld

    def still(shower):
        return shower.image().crop((0, 110, 240, 240)).tobytes()  # below the title's burning fuse

    board = load_board("waveshare-1.3")
    chip, link, seen = Handheld(uf2, board, device_files(board)), MirrorLink(), set()
    chip.run_until_still()
    for key in ("", "a", "down"):
        if key:
            link.set_key(key, True)
            link.set_key(key, False)
        start_ms = chip.now_ms
        while not link.answering or still(link) != still(chip.panel) or still(chip.panel) in seen:
            follow(chip, link, 10)
            assert chip.now_ms - start_ms < 3000
        print(f"{key or 'hello'}: the same picture after {chip.now_ms - start_ms:.0f} ms")
        seen.add(still(chip.panel))


def test_shortfuse_mirror_shows_the_chip_and_works_its_keys_over_loopback(switch_on, monkeypatch):
    import pygame

    from shortfuse.sim.window import Window
    from shortfuse.tools.lab.chip.loopback import serve

    chip = switch_on("pico-display", LOOP)
    before, show, update = chip.panel.image(), Window.show, Window.update
    seen, typing, deadline = [], [pygame.KEYDOWN, pygame.KEYUP], time.monotonic() + 120

    def look(window, image, backlight):
        show(window, image, backlight)
        seen[:] = [image]

    def type_then_close(window):
        while typing and seen == [before]:
            pygame.event.post(pygame.event.Event(typing.pop(0), key=pygame.K_RETURN, mod=0))
        if seen == [chip.panel.image()] != [before] or time.monotonic() > deadline:
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return update(window)

    monkeypatch.setattr(Window, "show", look)
    monkeypatch.setattr(Window, "update", type_then_close)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with serve(chip) as port:
        assert cli.main(["mirror", "--port", port]) == 0
    assert seen == [chip.panel.image()] != [before]
    assert chip.exec("print(presses)") == "1\n"


LIGHT = "display.send(0, 0, 2, 1); display.set_backlight(100)\n"
INVITER = """
time.sleep_ms(50)
cable, buffer, heard, slowest = system.open_cable(), bytearray(300), b"", 0
while not cable.readinto(buffer):
    cable.write(b"?")
    system.idle(20)
left = memoryview(bytes(range(256)) * 3)
while len(heard) < 768:
    start = time.ticks_us()
    left = left[cable.write(left):]
    count = cable.readinto(buffer)
    slowest = max(slowest, time.ticks_diff(time.ticks_us(), start))
    heard += buffer[:count]
    system.idle(2)
cable.close()
"""
ECHO = """
cable, buffer = system.open_cable(True), bytearray(200)
while not cable.readinto(buffer):
    system.idle(10_000)
cable = system.open_cable()
cable.write(b"!")
while True:
    system.idle(10_000)
    cable.write(buffer[:cable.readinto(buffer)])
"""


def test_two_chips_talk_over_a_cable_without_waiting(switch_on):
    from shortfuse.tools.lab.chip.uart import Joined

    inviter, echo = switch_on(main=LIGHT + INVITER), switch_on(main=LIGHT + ECHO)
    assert echo.rp2040.gpio[0].function_select != 2  # not the UART's
    Joined(inviter, echo).run(350)
    is_whole, slowest_us = inviter.exec("print(heard == bytes(range(256)) * 3, slowest)").split()
    assert is_whole == "True" and int(slowest_us) < 1500
    assert inviter.rp2040.gpio[0].function_select != 2 and not inviter.rp2040.gpio[0].output_enable


def test_an_analogue_stick_is_sampled_while_the_loop_is_busy(switch_on):
    main = LIGHT + "time.sleep_ms(200)"
    chip = switch_on(Path(__file__).parents[1] / "hw" / "boards" / "analogue-stick.toml", main)
    for x, y in ((2048, 2048), (4000, 2048), (2048, 2048), (2048, 100), (2048, 2048)):
        chip.rp2040.adc.channel_values[:2] = x, y
        chip.run(40)
    assert (
        chip.exec("print([each for each in [buttons.poll() for _ in range(4)] if each][-2:])")
        == f"[{NEXT}, {UP}]\n"
    )
