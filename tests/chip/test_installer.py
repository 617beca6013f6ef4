"""The installer at a real raw REPL, on an emulated RP2040, with a tiny game."""

import pytest
from device.conftest import computer, shortfuse, use_game

from shortfuse.tools.boards import load_board
from shortfuse.tools.images import image

__all__ = ["computer", "shortfuse", "use_game"]  # fixtures

pytestmark = pytest.mark.chip

THEIRS = {"main.py": b"print('mine')", "boot.py": b"import my_wifi"}


def test_it_installs_updates_and_names_a_boot_py_that_fails(uf2, shortfuse, use_game):
    from shortfuse.tools.lab.chip import Chip
    from shortfuse.tools.lab.chip.loopback import serve

    use_game(1)
    chip = Chip(uf2, THEIRS)
    with serve(chip) as port:
        assert "no module named 'my_wifi'" in shortfuse("flash", "--port", port).err
    chip.exec("import os; os.remove('/boot.py')")
    use_game(2)
    with serve(chip) as port:
        result = shortfuse("flash", "--port", port)
    assert result.status == 0 and "Stale files removed: 1." in result.out, result
    kept = {"main-before-shortfuse.py": THEIRS["main.py"]}
    assert chip.files() == image.device_files(load_board("waveshare-1.3")) | kept
