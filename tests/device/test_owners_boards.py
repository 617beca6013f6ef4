"""Boards that have had another life: an owner's programs, files and firmware."""

import ast

import pytest

from shortfuse.tools.compiling import tree
from shortfuse.tools.device.onboard import calm
from shortfuse.tools.images import image
from support.saves import files_in
from support.stand_in_board import in_code_file, tiny_game

WATCHDOG = b"import machine\nmachine.WDT(timeout=2000)\n"
PRINTS = b'Timer(period=1000, callback=lambda t: print("alive"))'
# The built-in modules that MicroPython lets a file stand in for.
HIDEABLE = {
    *("array", "binascii", "collections", "errno", "hashlib", "heapq", "io", "json", "machine", "os"),
    *("platform", "random", "re", "select", "socket", "struct", "time"),
}
PICOSYSTEM = {"machine": "Pimoroni PicoSystem with RP2040", "version": (1, 23, 0)}
THEIRS = {"main.py": b"print('snake')", "games/snake.py": b"pass"}


def test_a_main_py_with_a_watchdog_is_replaced(pico, on_pico):
    pico.format({"main.py": WATCHDOG})
    assert "watchdog" not in on_pico("flash").out
    assert "playing" in pico.boot()


def test_a_boot_py_with_a_watchdog_is_named(pico, on_pico):
    pico.format({"boot.py": WATCHDOG})
    assert "boot.py starts a watchdog" in on_pico("flash").out
    assert "boot.py starts a watchdog" in on_pico("doctor", status=1).out


@pytest.mark.parametrize(
    "timer", [b"beat = " + PRINTS, b"beats = [" + PRINTS + b"]"], ids=["named", "hidden"]
)
def test_a_timer_that_prints_spoils_nothing(pico, on_pico, timer):
    pico.format({"boot.py": b"from machine import Timer\n" + timer})
    on_pico("flash")
    assert "Problems found: none" in on_pico("doctor").out


@pytest.mark.parametrize(
    ("boot", "cause", "board"),
    [
        (b"import webrepl\nwebrepl.start()", "no module named 'webrepl'", {}),
        (b"import os\nos.chdir('/lib')", "boot.py moves to /lib", {}),
        (b"__name__ = 'mine'", "boot.py keeps main.py from starting", {}),
        (b"hoard = bytearray(100_000)", "boot.py leaves 97 KB", {"free_memory": 100_000}),
    ],
    ids=["raises", "changes folder", "anything else", "takes the memory"],
)
def test_a_boot_py_that_keeps_the_game_from_starting_is_named_by_both_commands(
    pico, on_pico, monkeypatch, tmp_path, boot, cause, board
):
    game = tiny_game(1, tmp_path, "import gc\nif gc.mem_free() < 150_000: raise MemoryError")
    monkeypatch.setattr(image, "game_files", lambda: game)
    pico.format({"boot.py": boot, "lib/mine.py": b""})
    assert cause in on_pico("flash", status=1, **board).err
    assert cause in on_pico("doctor", status=1, **board).out


def test_the_game_starts_whatever_boot_py_does_to_the_path_and_the_collector(
    pico, on_pico, monkeypatch, tmp_path
):
    game = in_code_file(tiny_game(1, tmp_path, "import gc; assert gc.isenabled()"))
    monkeypatch.setattr(image, "game_files", lambda: game)
    pico.format({"boot.py": b"import gc, sys\nsys.path[:] = ['/lib']\ngc.disable()"})
    on_pico("flash")
    assert "playing" in pico.boot()


def test_lost_contact_points_to_boot_py_if_there_is_one(pico, on_pico):
    assert "boot.py" not in on_pico("flash", unplug_after=3, status=1).err
    pico.format({"boot.py": b"pass"})
    assert "boot.py" in on_pico("flash", unplug_after=3, status=1).err


@pytest.mark.parametrize("boot", [b"", b"import json, select"], ids=["unused", "used by boot.py"])
def test_no_file_of_the_owners_stands_in_for_a_built_in_module(pico, on_pico, tmp_path, monkeypatch, boot):
    imports = "\n".join(f"import {name}; assert not hasattr({name}, 'pick')" for name in sorted(HIDEABLE))
    game = in_code_file(tiny_game(1, tmp_path, imports))
    monkeypatch.setattr(image, "game_files", lambda: game)
    theirs = {f"{name}.py": b"def pick(items): pass" for name in HIDEABLE} | {"boot.py": boot}
    pico.format(theirs)
    on_pico("flash")
    assert "playing 1 1 1" in pico.boot()
    assert pico.files().items() >= theirs.items()


def test_the_scripts_that_commands_run_get_every_built_in_module_that_they_import():
    scripts = [
        path
        for place in ("device", "lab/bench")
        for path in tree.source_folder("tools").glob(f"{place}/onboard/*.py")
    ]
    sources = [*scripts, *(path for _, path in tree.sources())]
    imported = set()
    for node in (node for path in sources for node in ast.walk(ast.parse(tree.read_source(path)))):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            imported.add(node.module)
    assert imported & HIDEABLE <= set(calm.BUILT_IN.split())


@pytest.mark.parametrize(
    ("machine", "blocks", "kept"),
    [
        ("Raspberry Pi Pico with RP2040", 352, True),
        ("Raspberry Pi Pico W with RP2040", 212, True),
        ("Raspberry Pi Pico with RP2040", 212, False),
        ("Pimoroni PicoSystem with RP2040", 352, False),
    ],
)
def test_files_are_promised_only_where_the_stock_image_finds_them(pico, on_pico, machine, blocks, kept):
    pico.format(THEIRS, blocks)
    error = on_pico("flash", machine=machine, version=(1, 23, 0), status=1).err
    assert ("are kept" in error, "would be lost" in error, "backup --all" in error) == (
        kept,
        not kept,
        not kept,
    )
    assert "hold X and press the power button" in error


@pytest.mark.parametrize(("answer", "copied"), [("", THEIRS), (" No", {})])
def test_flash_offers_to_copy_off_what_would_be_lost(pico, on_pico, tmp_path, monkeypatch, answer, copied):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: answer)
    pico.format(THEIRS)
    assert "would be lost" in on_pico("flash", status=1, **PICOSYSTEM).out
    assert files_in(tmp_path / "board-files") == copied
    assert pico.writes() == []
