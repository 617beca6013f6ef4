"""The page's commands, with the real mpremote, against the emulated chip."""

import subprocess
import sys

import pytest

from shortfuse.tools.boards import DEFAULT_BOARD, load_board
from shortfuse.tools.images import image
from support.browser import saved_game
from support.twins import assert_same_picture, switch_on_simulator

pytestmark = pytest.mark.chip


def test_an_upgrade_by_mip_starts_and_keeps_the_saves(uf2, host, tmp_path):
    from shortfuse.tools.chip.handheld import Handheld
    from shortfuse.tools.chip.loopback import serve

    board = load_board(DEFAULT_BOARD)
    saves = {f"{image.DATA}/{name}": data for name, data in saved_game(tmp_path / "data", "explosiv").items()}
    chip = Handheld(uf2, board, {"shortfuse/engine/old.mpy": b"", image.MANIFEST: b"{}", **saves})
    package = f"{host.url}pico/{board.name}/package.json"
    for words in (["rm", "-r", ":/shortfuse"], ["mip", "install", "--target", "/", package]):
        with serve(chip) as port:
            subprocess.run([sys.executable, "-m", "mpremote", "connect", port, *words], check=True)
    assert chip.files() == image.device_files(board) | saves

    chip = Handheld(uf2, board, chip.files())
    pilot = switch_on_simulator(tmp_path / "data", board.name)
    try:
        chip.run_until(
            lambda: chip.panel.visible and chip.panel.digest() == pilot.rig.panel.digest(), 2000, 10
        )
    finally:
        assert_same_picture(chip, pilot, tmp_path)
