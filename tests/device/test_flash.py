import json
from pathlib import Path

import pytest

from shortfuse.tools.boards import load_board
from shortfuse.tools.compiling.tree import source_folder
from shortfuse.tools.device import link
from shortfuse.tools.images import image

OWN_MAIN = b"print('my weather station')\n"
SAVES = {"shortfuse-data/playing/boom.save": b"FUSE" + bytes(range(256)), "shortfuse-data/settings": b"FUSE1"}
WAITS_FOR_CTRL_C = b"import sys\nwhile True: sys.stdin.read(1)\n"


def test_flash_installs_exactly_the_device_tree_and_it_plays(pico, on_pico):
    result = on_pico("flash")
    assert "MicroPython 1.28.0 on Raspberry Pi Pico" in result.out
    assert pico.files() == image.device_files(load_board("waveshare-1.3"))
    assert "playing 1 1 1" in pico.boot()


def test_flash_starts_the_game(pico, on_pico, use_game):
    game = use_game(1)
    del game["shortfuse/hw/system.mpy"]
    game["shortfuse/hw/system.py"] = b"class System: open('/started', 'w').close()"
    on_pico("flash")
    assert "started" in pico.files()


def test_a_game_that_fails_to_start_is_reported(on_pico, use_game):
    del use_game(1)["shortfuse/hw/system.mpy"]
    assert "ImportError" in on_pico("flash", status=1).err


def test_flashing_again_writes_nothing(pico, on_pico):
    on_pico("flash")
    assert "Up to date" in on_pico("flash").out
    assert pico.writes() == []


def test_an_update_sends_what_changed_removes_stale_files_and_keeps_the_rest(pico, on_pico, use_game):
    on_pico("flash")
    others = {**SAVES, "lib/sensor.mpy": b"mine", "shortfuse/notes.txt": b"mine too"}
    pico.change(others)
    use_game(2)
    assert "sent and verified: 3. Stale files removed: 1." in on_pico("flash").out
    assert pico.files() == image.device_files(load_board("waveshare-1.3")) | others
    assert "playing 2 2 2" in pico.boot()


def test_a_package_that_became_a_module_is_not_hidden_by_its_empty_folder(pico, on_pico, use_game):
    on_pico("flash")
    game = use_game(1)
    game["shortfuse/firmware/helper1.mpy"] = game.pop("shortfuse/firmware/helper1/__init__.mpy")
    on_pico("flash")
    assert "playing 1 1 1" in pico.boot()


def test_a_file_altered_on_the_board_is_found_by_its_hash(pico, on_pico):
    on_pico("flash")
    whole = pico.files()
    pico.change({"shortfuse/assets/art": whole["shortfuse/assets/art"][::-1]})
    assert "sent and verified: 1." in on_pico("flash").out
    assert pico.files() == whole


def test_a_source_file_that_hides_a_compiled_one_is_put_aside(pico, on_pico):
    on_pico("flash")
    pico.change({"shortfuse/firmware/main.py": b"def main(system): print('stale')"})
    assert "stale" in pico.boot()
    assert "Renamed /shortfuse/firmware/main.py" in on_pico("flash", no_rename=True).out
    assert b"stale" in pico.files()["shortfuse/firmware/main.py.kept"]
    assert "playing" in pico.boot()


def test_a_garbled_file_never_takes_its_name(pico, on_pico):
    assert "did not read back" in on_pico("flash", noisy_cable=True, status=1).err
    assert pico.files() == {}


def test_a_garbled_file_that_is_too_long_to_hold_is_removed(pico, on_pico, use_game):
    on_pico("flash")
    use_game(1)["shortfuse/assets/art"] = bytes(20_000)
    assert "did not read back" in on_pico("flash", noisy_cable=True, status=1).err
    assert "shortfuse/assets/art" not in pico.files() and "flash again" in pico.boot()


@pytest.mark.parametrize("name", ["sprig", Path(__file__).parents[1] / "hw" / "boards" / "power-pin.toml"])
def test_the_rescue_screen_fits_the_panel(pico, name):
    board = load_board(name)
    files = image.with_launcher(board, {})
    del files[image.MANIFEST]
    pico.format(files)
    pico.boot()
    panel = pico.panel(board)
    left, top, right, bottom = panel.image().getbbox()
    assert (panel.visible, panel.faults) == (True, [])
    assert 0 < left < right < board.width and 0 < top < bottom < board.height
    assert right - left > 17 * 8, "the longest line is whole"


def test_progress_shows_on_a_terminal(on_pico, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "Sending: 100%" in on_pico("flash").err


def test_the_device_remembers_its_board(pico, on_pico):
    on_pico("flash", "--board", "picosystem")
    first = pico.flash
    pico.format()
    on_pico("flash", "--board", "pico-display")
    pico.flash = first
    assert "picosystem (as before)" in on_pico("flash").out
    assert pico.flash == first


def test_a_blank_device_gets_the_board_last_flashed_here(pico, on_pico):
    on_pico("flash", "--board", "pico-gameboy")
    pico.format()
    assert "pico-gameboy (the last one" in on_pico("flash").out


def test_a_home_made_board_is_remembered_without_its_file(pico, on_pico, tmp_path):
    wiring = tmp_path / 'it\'s "mine".toml'
    wiring.write_bytes((source_folder("hw") / "presets" / "pico-gameboy.toml").read_bytes())
    on_pico("flash", "--board", wiring)
    wiring.unlink()
    assert "Up to date" in on_pico("flash").out


def test_wrong_wiring_is_named_before_the_board_is_touched(pico, on_pico, tmp_path):
    (tmp_path / "my.toml").write_text("[panel]\nwidht = 240\n")
    assert "widht" in on_pico("flash", "--board", tmp_path / "my.toml", status=1).err
    assert pico.files() == {}


def test_the_owners_main_is_kept_announced_and_put_back(pico, on_pico):
    pico.format({"main.py": OWN_MAIN})
    assert "/main-before-shortfuse.py" in on_pico("flash", no_rename=True).out
    assert pico.files()["main-before-shortfuse.py"] == OWN_MAIN
    assert "main.py back" in on_pico("uninstall", no_rename=True).out
    assert pico.files() == {"main.py": OWN_MAIN}


def test_a_later_main_does_not_overwrite_the_first_copy(pico, on_pico):
    pico.format({"main.py": OWN_MAIN})
    on_pico("flash")
    pico.change({"main.py": b"print('my clock')"})
    on_pico("flash")
    on_pico("uninstall")
    assert pico.files() == {"main.py": b"print('my clock')", "main-before-shortfuse.py": OWN_MAIN}


def test_an_edited_launcher_is_kept_but_never_taken_for_the_owners_main(pico, on_pico):
    pico.format({"main.py": OWN_MAIN})
    on_pico("flash")
    edited = image.launcher() + b"print('bye')\n"
    pico.change({"main.py": edited})
    assert "/main-edited.py" in on_pico("flash").out
    on_pico("uninstall")
    assert pico.files() == {"main.py": OWN_MAIN, "main-edited.py": edited}


def test_an_older_launcher_is_replaced_without_a_copy(pico, on_pico, monkeypatch):
    on_pico("flash")
    newer = image.launcher() + b"# newer\n"
    monkeypatch.setattr(image, "launcher", lambda: newer)
    on_pico("flash")
    assert [name for name in pico.files() if name.startswith("main")] == ["main.py"]


def test_uninstall_keeps_saves_unless_told(pico, on_pico):
    pico.format(SAVES)
    on_pico("flash")
    assert "--erase-saves" in on_pico("uninstall").out
    assert pico.files() == SAVES
    assert "not on this board" in on_pico("uninstall", "--erase-saves").out
    assert pico.files() == {}


def test_uninstall_leaves_what_the_owner_wrote_since(pico, on_pico):
    on_pico("flash")
    theirs = {"main.py": OWN_MAIN, "shortfuse/hw/notes.txt": b"GP2 is loose"}
    pico.change(theirs)
    assert "Left main.py alone" in on_pico("uninstall").out
    assert pico.files() == theirs


@pytest.mark.parametrize(
    "board",
    [
        {"version": (1, 24, 0)},
        {"machine": "Raspberry Pi Pico W with RP2040"},
        {"machine": "Raspberry Pi Pico2 with RP2350", "mpy": 0x1F06},
    ],
)
def test_every_arm_pico_is_accepted(pico, on_pico, board):
    on_pico("flash", **board)
    assert image.MANIFEST in pico.files()


@pytest.mark.parametrize(
    ("board", "cause", "remedy"),
    [
        ({"version": (1, 23, 0)}, "too old", "BOOTSEL"),
        ({"machine": "Raspberry Pi Pico2 with RP2350-RISCV", "mpy": 0x2F06}, "RISC-V", "ARM build"),
        ({"platform": "esp32", "machine": "ESP32 module"}, "ESP32", "needs a Pico"),
        ({"name": "circuitpython", "version": (9, 2, 0)}, "not MicroPython", "micropython.org"),
        ({"version": (2, 0, 0), "mpy": 0x1007}, "newer format", "Update Short Fuse"),
    ],
)
def test_unfit_firmware_is_refused_before_anything_is_written(pico, on_pico, board, cause, remedy):
    error = on_pico("flash", status=1, **board).err
    assert cause in error and remedy in error
    assert pico.writes() == []


def test_wiring_on_the_radios_pins_is_refused_on_a_pico_w(pico, on_pico):
    error = on_pico("flash", "--board", "picosystem", machine="Raspberry Pi Pico W with RP2040", status=1).err
    assert "GP23" in error and "radio" in error
    assert pico.writes() == []


def test_too_little_space_is_refused_before_anything_is_written(pico, on_pico):
    pico.format({"photos.bin": bytes(70 * 4000), "main.py": OWN_MAIN})
    assert "not enough free space" in on_pico("flash", status=1).err
    assert pico.writes() == []


def test_a_file_in_the_way_is_named(pico, on_pico):
    pico.format({"shortfuse": b"a file"})
    assert "/shortfuse on the board is in the way" in on_pico("flash", status=1).err


def test_a_running_program_is_interrupted(pico, on_pico):
    pico.format({"main.py": WAITS_FOR_CTRL_C})
    on_pico("flash")
    assert "playing" in pico.boot()


def test_a_boot_py_that_never_ends_is_named(pico, on_pico, monkeypatch):
    monkeypatch.setattr(link, "WAKE_TIMEOUT", 0.5)
    pico.format({"boot.py": WAITS_FOR_CTRL_C})
    assert "boot.py never ends" in on_pico("flash", status=1).err
    assert image.MANIFEST in pico.files()


def test_an_spi_rate_is_kept_until_it_or_the_board_is_named_again(pico, on_pico):
    def rate(*flags):
        on_pico("flash", *flags)
        return json.loads(pico.files()[image.BOARD])["spi_mhz"]

    assert [rate("--spi-mhz", "15"), rate(), rate("--spi-mhz", "31.25MHz")] == [15, 15, 31]
    assert rate("--board", "waveshare-1.3") == 62


@pytest.mark.parametrize("typed", ["0", "63", "fast", "nan", "20000000"])
def test_an_impossible_spi_rate_is_refused(shortfuse, capsys, typed):
    with pytest.raises(SystemExit):
        shortfuse("flash", "--spi-mhz", typed)
    assert "from 1 to 62" in capsys.readouterr().err
