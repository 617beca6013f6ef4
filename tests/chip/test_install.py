"""The real commands against the emulated chip, which then runs on its own main.py."""

import subprocess
import sys

import pytest

from shortfuse.engine.setup import NORMAL, PERSON
from shortfuse.tools.boards import load_board
from shortfuse.tools.compiling import tree
from shortfuse.tools.images import image
from support.saves import Table, boot, files_in
from support.twins import assert_same_picture, saves_on, switch_on_simulator

pytestmark = pytest.mark.chip

OWN_MAIN = b"import time\nwhile True: time.sleep(1)\n"


@pytest.fixture
def shortfuse(tmp_path, monkeypatch):
    monkeypatch.setenv("SHORTFUSE_CACHE", str(tmp_path / "cache"))  # which holds the remembered board

    def run(*arguments):
        command = [sys.executable, "-m", "shortfuse.tools", *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


def run_until_it_shows(chip, pilot, folder):
    """On the title only the menu is compared, as the fuse burns by each one's own clock."""
    screen, wanted = pilot.screen, pilot.image()
    box = (screen.left, screen.top, *wanted.size) if pilot.screen_name == "title" else None
    try:
        chip.run_until(
            lambda: chip.panel.visible and chip.panel.image().crop(box) == wanted.crop(box), 2000, 10
        )
    except TimeoutError:
        assert_same_picture(chip, pilot, folder)
        raise
    assert not chip.panel.faults


def press(chip, pilot, key, folder):
    before = pilot.rig.panel.digest()
    pilot.press(key)
    pilot.settle()
    assert pilot.rig.panel.digest() != before
    chip.press_key(key)
    run_until_it_shows(chip, pilot, folder)


def test_flash_then_flash_again_over_the_running_game(uf2, shortfuse, tmp_path):
    from shortfuse.tools.lab.chip.handheld import Handheld
    from shortfuse.tools.lab.chip.loopback import serve

    data = tmp_path / "data"
    store = boot(data)
    store.settings["language"] = "en"
    store.settings_due = True
    store.flush()
    Table(store, "explosiv", (PERSON, NORMAL)).play(3)
    saves = files_in(data)
    board = load_board("pico-display-2")
    chip = Handheld(uf2, board, {"main.py": OWN_MAIN})

    with serve(chip) as port:
        shortfuse("restore", data, "--port", port)
        assert "Kept a copy of your main.py" in shortfuse("flash", "--board", board.name, "--port", port)
    installed = chip.files()
    assert installed.items() >= (image.device_files(board) | {"main-before-shortfuse.py": OWN_MAIN}).items()
    pilot = switch_on_simulator(data, board.name)
    run_until_it_shows(chip, pilot, tmp_path)
    press(chip, pilot, "y", tmp_path)

    chip.usb.write(b"\x03")
    chip.run_until(lambda: chip.usb.received.endswith(b">>> "))
    assert b"KeyboardInterrupt" in chip.usb.read()
    chip.exec("import os; os.remove('/shortfuse/rescue.py'); open('/shortfuse/old.mpy', 'w').close()")
    chip.usb.write(b"\x02\x04")
    chip.run(100)
    pilot = switch_on_simulator(data, board.name)
    run_until_it_shows(chip, pilot, tmp_path)

    with serve(chip) as port:
        assert "sent and verified: 1. Stale files removed: 1." in shortfuse("flash", "--port", port)
    assert chip.files() == installed
    assert saves_on(chip) == saves


def test_an_owners_watchdog_timer_and_modules_stop_neither_flash_nor_the_game(uf2, shortfuse, tmp_path):
    from shortfuse.tools.lab.chip.handheld import Handheld
    from shortfuse.tools.lab.chip.loopback import serve

    board = load_board("waveshare-1.3")
    theirs = {f"{name}.py": b"def pick(items): pass" for name in ("select", "json", "os", "io", "time")}
    theirs["boot.py"] = (
        b"from machine import Timer\n"
        b"beat = Timer(period=100, callback=lambda t: print('alive'))\n"
        b"hidden = [Timer(period=70, callback=lambda t: print('still alive'))]\n"
    )
    watchdog = b"import machine\ndog = machine.WDT(timeout=2000)\nwhile True:\n dog.feed()\n machine.idle()\n"
    files = image.device_files(board)
    chip = Handheld(uf2, board, files | theirs | {"main.py": watchdog})
    chip.run(300)
    bites = []
    chip.rp2040.watchdog.on_watchdog_trigger = lambda: bites.append(chip.now_ms)

    with serve(chip) as port:
        assert "sent and verified: 1." in shortfuse("flash", "--port", port)
    run_until_it_shows(chip, switch_on_simulator(tmp_path / "data", board.name), tmp_path)
    chip.run(2100)
    assert not bites
    assert chip.files().items() >= (files | theirs).items()


def test_the_drag_and_drop_file_boots(uf2, shortfuse, tmp_path):
    from shortfuse.tools.lab.chip.handheld import Handheld

    board = load_board("pico-gameboy")
    shortfuse("build", "--uf2", uf2, "--board", board.name, "--out", tmp_path)
    chip = Handheld(tmp_path / "shortfuse-pico-gameboy.uf2", board)
    pilot = switch_on_simulator(tmp_path / "data", board.name)
    run_until_it_shows(chip, pilot, tmp_path)
    press(chip, pilot, "a", tmp_path)
    assert pilot.screen_name == "title"


@pytest.mark.parametrize("name", ["waveshare-1.14", "pico-display-2", "no-cs.toml"])
def test_an_unfinished_flash_says_so_on_the_panel_and_leaves_the_repl_free(uf2, name, tmp_path, monkeypatch):
    from shortfuse.tools.lab.chip.handheld import Handheld

    monkeypatch.chdir(tmp_path)
    (tmp_path / "no-cs.toml").write_text(
        "panel = { width = 240, height = 240, sck = 18, mosi = 19, dc = 16, reset = 20, backlight = 21 }\n"
        "keys = { a = 2, b = 3, x = 4, y = 5 }\n"
    )
    board = load_board(name)
    files = image.with_launcher(board, {})
    chip = Handheld(uf2, board, {path: files[path] for path in (image.MAIN, image.RESCUE)})
    chip.run_until(lambda: chip.panel.visible)
    assert not chip.panel.faults
    colours = {colour for _, colour in chip.panel.image().getcolors()}
    assert colours == {(0, 0, 0), (255, 255, 255), (255, 210, 0)}
    assert chip.exec("print(6 * 7)") == "42\n"


def test_each_boot_deals_differently(uf2):
    from shortfuse.tools.lab.chip import Chip

    files = image.device_files(load_board("waveshare-1.3"))
    del files[image.MAIN]
    chip = Chip(uf2, files)
    seeds = set()
    for _ in range(2):
        # With the clock stopped, only the ring oscillator can tell one boot from another.
        script = tree.shipped().translate("s = System(); s.ticks_ms = int; print(s.entropy())")
        seeds.add(chip.exec(f"from shortfuse.hw.system import System; {script}"))
        chip.reset()
    assert len(seeds) == 2
