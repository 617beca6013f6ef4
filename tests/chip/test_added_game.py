"""The build renames and packs the console's code. A game from outside must still find all that it uses."""

from pathlib import Path

import pytest

from shortfuse.tools.boards import DEFAULT_BOARD, load_board
from shortfuse.tools.device.starting import GREETING
from shortfuse.tools.images import image
from support.command import shortfuse
from support.saves import files_in

pytestmark = pytest.mark.chip

# English, the last game on the shelf and its lesson. Then a game, its first move, and a hint.
KEYS = "a  a left a a  a right right a - -  a right right a - a  a  right a - - y -"


@pytest.mark.parametrize("name", ["sticks", "my_game"])
def test_an_added_game_is_taught_played_and_saved(uf2, tmp_path, monkeypatch, name):
    from shortfuse.tools.lab.chip.handheld import Handheld

    monkeypatch.chdir(tmp_path)
    folder = Path(__file__).parents[1] / "kit" / "fourth_game" if name == "sticks" else name
    assert shortfuse("new-game", "my_game").returncode == 0
    assert shortfuse("build", "--out", "built", "--add-game", folder).returncode == 0
    chip = Handheld(uf2, load_board(DEFAULT_BOARD), files_in(Path("built")))
    chip.run_until_still()
    for key in KEYS.split():
        if key != "-":
            chip.press_key(key)
        chip.run(1500)
    assert (bytes(chip.usb.received), chip.panel.faults) == (f"{GREETING}\r\n".encode(), [])
    stored = chip.files()
    assert f"{image.DATA}/crash.txt" not in stored
    assert any(name.encode() in data for path, data in stored.items() if path.endswith(".page"))
