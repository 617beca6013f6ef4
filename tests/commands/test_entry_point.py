"""What holds for every command."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from shortfuse.tools import cli
from support.command import shortfuse

# Raises SIGINT in place of the import of one module, wherever that comes.
INTERRUPTED = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
class Finger:
    def find_spec(self, name, *rest):
        if name == sys.argv[1]:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Finger())
from shortfuse.tools.cli import main
sys.exit(main(["play", "--headless"]))
"""


def test_a_name_that_the_output_cannot_hold_is_escaped(tmp_path):
    done = shortfuse("new-game", tmp_path / "zapisy-łąka" / "gra", environment={"PYTHONIOENCODING": "cp1252"})
    assert done.returncode == 0
    assert r"zapisy-\u0142\u0105ka" in done.stdout


@pytest.mark.parametrize("module", ["argparse", "importlib.metadata", "shortfuse.engine.games", "PIL.Image"])
def test_ctrl_c_while_the_command_loads_ends_it_quietly(module):
    done = subprocess.run([sys.executable, "-c", INTERRUPTED, module], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")


def test_nothing_slow_loads_before_ctrl_c_is_caught():
    top = ast.parse(Path(cli.__file__).read_text(encoding="utf-8")).body
    imports = [ast.unparse(node) for node in top if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports == ["import io", "import os", "import sys", "from .errors import UserError"]


def test_a_shortened_add_game_is_not_passed_over():
    done = shortfuse("replay", "--add", "folder", "record.txt")
    assert done.returncode == 2
    assert "write --add-game in full" in done.stderr
