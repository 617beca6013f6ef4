"""The store on an emulated RP2040, on a used console. `-rP` shows the timings."""

import re
from pathlib import Path

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.setup import NORMAL, PERSON
from shortfuse.tools.arena.worker import Mover
from shortfuse.tools.boards import DEFAULT_BOARD, load_board
from shortfuse.tools.files import save_archive
from shortfuse.tools.files.whole import write_folder
from support.saves import Table, boot, contents, files_in, resumed_position

pytestmark = pytest.mark.chip

USED_CONSOLE = save_archive.read(Path(__file__).parents[1] / "store" / "format2" / "used-console.zip")


class SensibleTable(Table):
    """People who play as Normal does. Careful play makes Unstable Explosives last longer than chance."""

    def move(self, move=None):
        super().move(Mover(self.setup.game).choose(self.history, NORMAL))


def longest_game(folder, game):
    """The seeds give unusually long games. Each is left just before its end."""
    if game == "explosiv":
        table = Table(boot(folder), game, (PERSON, NORMAL, NORMAL, NORMAL), seed=99)
        for _ in range(10):
            table.play().play_on()
        table.play(2)
        while table.game.to_move():  # up to the person's turn, so that it stands still
            table.move()
        table.store.flush()
        return table
    kind, options, seed = (SensibleTable, b"\x64", 118) if game == "unstable" else (Table, None, 1)
    saves = len(kind(boot(folder), game, bytes(6), options, seed).play().saved_counts)
    return kind(boot(folder), game, bytes(6), options, seed).play(saves - 2)


def switched_on(uf2, data):
    from shortfuse.tools.lab.chip.probe import ProbedHandheld

    chip = ProbedHandheld(uf2, load_board(DEFAULT_BOARD), data=data)
    chip.run_until_waiting()
    return chip


@pytest.mark.parametrize("game", GAMES)
def test_continue_brings_back_the_longest_game_in_the_whole_firmware(uf2, tmp_path, game):
    write_folder(tmp_path, USED_CONSOLE)
    table = longest_game(tmp_path, game)
    chip = switched_on(uf2, files_in(tmp_path))
    start_ms, frame_sent = chip.now_ms, chip.wire.bytes_sent + len(chip.panel.picture)
    chip.press_key("a")
    chip.run_until(lambda: chip.wire.bytes_sent >= frame_sent)
    print(f"{len(table.moves)} moves: {chip.now_ms - start_ms:.0f} ms from the press to the whole picture")
    state = chip.evaluate("bytes(console.store.saves.history.game.state)")
    assert state == resumed_position(table.setup, table.moves)[0]


def test_the_chip_converts_an_old_folder_as_the_desktop_does(uf2):
    # Half the players: for all of them a Pico W has room only during `flash`.
    old = {name: USED_CONSOLE[name] for name in USED_CONSOLE if not re.search(r"(r|n)-1[0-3]\.", name)}
    chip = switched_on(uf2, old)
    print(f"{chip.now_ms:.0f} ms to the first title")
    files = chip.files()
    data = {path.partition("/")[2]: files[path] for path in files if path.startswith("shortfuse-data/")}
    assert "playing/order" not in data and contents(data) == contents(old)
