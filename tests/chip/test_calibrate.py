"""`shortfuse calibrate` against the emulated chip."""

import pytest

from shortfuse.tools import cli
from shortfuse.tools.boards import load_board
from shortfuse.tools.boards.writing import board_toml
from support.calibration import NAMED, assert_plays_on, hardware
from support.panel_owner import Owner
from support.wired import KEYS

pytestmark = pytest.mark.chip


def test_on_the_chip_through_a_real_port(uf2, monkeypatch, tmp_path):
    from shortfuse.tools.lab.chip.handheld import Handheld
    from shortfuse.tools.lab.chip.loopback import serve

    true = hardware(KEYS | {"active_high": ["x"]}, madctl=0xA8, invert=False, backlight_active_low=True)
    chip, held = Handheld(uf2, true, {}), []

    def follow_the_owner():  # on the chip's thread and clock
        if held:
            chip.press_key(held.pop(), 400)
        chip.after(20, follow_the_owner)

    follow_the_owner()
    owner = Owner(true, chip.panel, held.append).take_over(monkeypatch)
    (tmp_path / "start.toml").write_text(board_toml(NAMED))
    with serve(chip) as port:
        files = ["--board", str(tmp_path / "start.toml"), "--out", str(tmp_path / "found.toml")]
        assert cli.main(["calibrate", "--port", port, *files]) == 0, owner.printed
    assert chip.files() == {}
    assert_plays_on(load_board(tmp_path / "found.toml"), true)
