"""A computer for which mpy-cross and littlefs-python have no wheel."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from shortfuse.tools.compiling import tree
from shortfuse.tools.errors import UserError
from support.stock_image import stock_image

WITHOUT = """
import sys
sys.modules["mpy_cross"] = sys.modules["littlefs"] = None
from shortfuse.tools.cli import main
raise SystemExit(main())
"""


@pytest.mark.parametrize(
    ("computer", "left_out"),
    [
        ({}, set()),
        ({"sys_platform": "darwin", "platform_machine": "arm64"}, set()),
        ({"sys_platform": "win32", "platform_machine": "ARM64"}, {"mpy-cross"}),
        ({"python_version": "3.15"}, {"littlefs-python"}),
    ],
)
def test_pip_leaves_out_only_what_has_no_wheel(computer, left_out):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    usual = {"sys_platform": "win32", "platform_machine": "AMD64", "python_version": "3.14"}
    needed = map(Requirement, project["dependencies"])
    assert {
        each.name for each in needed if each.marker and not each.marker.evaluate(usual | computer)
    } == left_out


def test_the_simulator_plays_without_them(tmp_path):
    (tmp_path / "keys.txt").write_text("a a b a wait 500")
    play = ["play", "--headless", "--lang", "en", "--keys", "keys.txt", "--screenshot", "table.png"]
    subprocess.run([sys.executable, "-c", WITHOUT, *play], cwd=tmp_path, check=True)
    assert (tmp_path / "table.png").exists()


def test_a_drag_and_drop_file_says_what_it_lacks(shortfuse, use_game, tmp_path, monkeypatch):
    use_game(1)
    monkeypatch.setitem(sys.modules, "littlefs", None)
    (tmp_path / "stock.uf2").write_bytes(stock_image())
    result = shortfuse("build", "--uf2", tmp_path / "stock.uf2", "--out", tmp_path)
    assert result.status == 1 and "needs littlefs-python" in result.err


def test_compiling_says_what_it_lacks(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    with pytest.raises(UserError, match="needs mpy-cross"):
        tree.compile_source("new.py", f"unseen = {str(tmp_path)!r}", tree.CHIP_ARCH)
