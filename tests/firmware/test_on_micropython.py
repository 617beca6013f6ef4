"""The compiled firmware on the real interpreter. tests/shakedown has it in a board's heap."""

import importlib
import json
from pathlib import Path

import pytest

from shortfuse.engine import games
from shortfuse.engine.setup import EASY, PERSON
from shortfuse.sim.clock import TICKS_PERIOD
from shortfuse.sim.rig import Rig
from shortfuse.sim.script import parse_script, run_script
from shortfuse.tools.assets import assets_folder
from shortfuse.tools.boards import DEFAULT_BOARD, load_board
from shortfuse.tools.cli import main
from shortfuse.tools.compiling import tree
from support.explosiv_keys import play_out

FULL_FRAME = 2 * 240 * 240


def fullest(game, level):
    setup, moves = importlib.import_module(f"shortfuse.tools.gallery.{game}").fullest()
    seats = [PERSON] + [level] * (len(setup.seats) - 1)
    return game, seats, list(setup.options), setup.seed, list(moves)


def exported(data):
    assert main(["export", "--data", str(data), str(data) + "-records"]) == 0
    return {path.name: path.read_text() for path in Path(str(data) + "-records").iterdir()}


def test_a_whole_game_gives_the_same_pictures_and_the_same_result(run_compiled, switch_on, tmp_path):
    handheld = switch_on(seed=7)
    handheld.checking = False
    handheld.press("a a b a")
    play_out(handheld)
    script = "\n".join(handheld.keys)
    (tmp_path / "keys.txt").write_text(script)

    rig = Rig(load_board(DEFAULT_BOARD), tmp_path / "cpython", assets_folder(), 7, "en")
    pictures = {}

    def watch():
        if rig.panel.bytes_received not in pictures:
            pictures[rig.panel.bytes_received] = rig.panel.digest()

    run_script(rig, importlib.import_module("shortfuse.firmware.main").main, parse_script(script), watch)

    output = run_compiled("firmware_keys.py", seed=7, keys=tmp_path / "keys.txt")
    assert output.split() == list(pictures.values())
    records = exported(tmp_path / "unix")
    assert records == exported(tmp_path / "cpython")
    assert list(records) == ["explosiv-0001.txt"]


@pytest.mark.parametrize("game", ["", *games.GAMES])
def test_rest_and_the_cursor_allocate_nothing_and_send_little(run_compiled, game):
    found = json.loads(run_compiled("firmware_cursor.py", **({"table": fullest(game, EASY)} if game else {})))
    print(found)
    for screen, figures in found.items():
        assert figures["allocated"] == 0, screen
        assert figures["at rest"] <= (0.06 * FULL_FRAME if screen == "title" else 0), screen  # its spark
        assert figures["most sent"] < 0.45 * FULL_FRAME, screen
    assert any(figures["most sent"] for figures in found.values())  # in a hand of one, nothing moves


def viper_functions(*folders):
    sources = (path.read_text() for name, path in tree.sources() if name.startswith(folders))
    return sum(source.count("@micropython.viper") for source in sources)


def assert_level(output, count):
    """Memory may grow only by this port's leak: 32 B a viper function, each time that it is imported."""
    held = [int(line.split()[0]) for line in output.splitlines()]
    lap = len(games.GAMES)
    own = [f"{folder}/{game}/" for folder in ("engine", "firmware") for game in games.GAMES]
    leak = 32 * viper_functions(*own)
    first, last = held[2 * lap - 1], held[count // lap * lap - 1]
    print(f"{count} games: {first} B, then {last} B; the port's leak is up to {leak} B a lap")
    assert len(held) == count
    assert last - first <= leak * (count // lap - 2) + 1024


def computers_only():
    return [(game, [EASY] * 3, list(games.default_options(game))) for game in games.GAMES]


def test_soak_memory_stays_level_over_whole_games_and_the_wrap_of_the_clock(run_compiled, full):
    count = 1002 if full else 12
    start = TICKS_PERIOD - 5000
    output = run_compiled("firmware_soak.py", games=computers_only(), count=count, whole=True, ticks=start)
    assert_level(output, count)
    assert int(output.split()[-1]) < start
