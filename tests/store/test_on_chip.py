"""The store on an emulated RP2040, with a data folder as full as it gets. `-rP` shows the timings."""

import re

import pytest

from shortfuse.engine.setup import NORMAL, PERSON
from shortfuse.tools.arena.worker import Mover
from shortfuse.tools.boards import DEFAULT_BOARD, load_board
from shortfuse.tools.compiling import tree
from support.saves import Table, boot, files_in, resumed_position, save_settings

pytestmark = pytest.mark.chip

SCRIPT = """
import gc, sys, time
from shortfuse.engine import modules
from shortfuse.engine.history import History
from shortfuse.firmware.store import Store

class System:
    data_folder = "/shortfuse-data"

def timed(label, function, *arguments):
    gc.collect()
    start = time.ticks_us()
    result = function(*arguments)
    print(label, time.ticks_diff(time.ticks_us(), start) // 1000, "ms")
    return result

store = timed("boot", Store, System)
print("rules loaded:", any(name.endswith(".rules") for name in sys.modules))
for game in ("boom", "unstable", "explosiv"):
    scope = modules.borrowed("engine")
    history = timed("resume " + game, store.saves.resume, game)
    print(game, history.count, history.game.state.hex(), history.memory.hex())
    if game != "explosiv":
        scope.give_back()

times, moves = [], bytearray(64)
while history.game.to_move() >= 0:
    gc.collect()
    start = time.ticks_us()
    store.flush()
    times.append(time.ticks_diff(time.ticks_us(), start) // 100 / 10)
    history.game.legal_moves(moves)
    history.play(moves[0])
    store.saves.note(moves[0])
times.sort()
print("flush: median", times[len(times) // 2], "ms; slowest", times[-10:], "of", len(times))
timed("finish", store.finish)
print("played", timed("statistics", store.documents.progress, 0, "explosiv")["levels"]["NORMAL"][0])
store.saves.begin(History(history.setup))
store.settings["setup"], store.settings_due = 1, True
timed("first flush of a new game", store.flush)
store.settings["volume"] = 1
timed("settings", store.save_settings)
print("notices", store.notices)
""".replace("NORMAL", str(NORMAL))


class SensibleTable(Table):
    """People who play as Normal does. Careful play makes Unstable Explosives last longer than chance."""

    def move(self, move=None):
        super().move(Mover(self.setup.game).choose(self.history, NORMAL))


def longest_games(store):
    """The seeds give unusually long games. Each is left just before its end."""
    explosiv = Table(store, "explosiv", (PERSON, NORMAL, NORMAL, NORMAL), seed=99)
    for _ in range(10):
        explosiv.play().play_on()
    yield explosiv.play(2)
    for kind, game, options, seed in ((SensibleTable, "unstable", b"\x64", 118), (Table, "boom", None, 1)):
        saves = len(kind(store, game, bytes(6), options, seed).play().saved_counts)
        yield kind(store, game, bytes(6), options, seed).play(saves - 2)


@pytest.fixture(scope="module")
def fullest(tmp_path_factory):
    """Return a data folder with all that it can hold, and its three games in progress."""
    folder = tmp_path_factory.mktemp("data")
    store = boot(folder)
    store.settings.update(language="en", names=["Somebody"] * 6)
    save_settings(store)
    for seed in range(10):
        Table(store, seed=seed).play()
    return folder, list(longest_games(store))


@pytest.mark.parametrize("index", range(3), ids=["explosiv", "unstable", "boom"])
def test_continue_brings_back_the_longest_game_in_the_whole_firmware(uf2, fullest, index):
    from shortfuse.tools.lab.chip.probe import ProbedHandheld

    folder, table = fullest[0], fullest[1][index]
    data = files_in(folder) | {"playing/order": table.setup.game.encode()}
    chip = ProbedHandheld(uf2, load_board(DEFAULT_BOARD), data=data)
    chip.run_until_waiting()
    start_ms, frame_sent = chip.now_ms, chip.wire.bytes_sent + len(chip.panel.picture)
    chip.press_key("a")
    chip.run_until(lambda: chip.wire.bytes_sent >= frame_sent)
    print(f"{len(table.moves)} moves: {chip.now_ms - start_ms:.0f} ms from the press to the whole picture")
    # The build renames the position, so it is known by its content.
    held = "[bytes(each) for each in console.store.history.game.__dict__.values() if type(each) is bytearray]"
    assert resumed_position(table.setup, table.moves)[0] in chip.evaluate(held)


def test_the_longest_games_resume_on_the_chip_and_play_to_the_end(uf2, fullest):
    from shortfuse.tools.lab.chip import run_script

    folder, tables = fullest
    data = {f"shortfuse-data/{name}": content for name, content in files_in(folder).items()}

    # Only what the store needs, as a Pico W has no room for a file for each module.
    needed = re.compile(r"shortfuse/firmware/(store/|players|__init__)")
    data |= {
        path: mpy for path, mpy in tree.compiled_code(folders=["firmware"]).items() if needed.match(path)
    }
    output = run_script(uf2, SCRIPT, data, folders=["engine"])
    print(*(line[:100] for line in output.splitlines()), sep="\n")
    for table in tables:
        state, memory, count, *_ = resumed_position(table.setup, table.moves)
        assert f"{table.setup.game} {count} {state.hex()} {memory.hex()}" in output
    assert "rules loaded: False" in output
    assert "played 11" in output
    assert "notices []" in output
