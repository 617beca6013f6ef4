import subprocess
import sys
import textwrap

import pytest

from shortfuse.tools.compiling import tree, unix_port
from shortfuse.tools.compiling.program import Module, program_of
from shortfuse.tools.compiling.shipped import ship
from shortfuse.tools.images import image, littlefs_image

NATIVE = "const = lambda value: value\n"
START = "from shortfuse.firmware.main import main\nmain()\n"
ON_A_BOARD = """
import sys, vfs
class Flash:
    data = memoryview(bytearray(open("flash.img", "rb").read()))
    def readblocks(self, block, buffer, offset=0):
        buffer[:] = self.data[4096 * block + offset :][: len(buffer)]
    def writeblocks(self, block, buffer, offset=0):
        raise OSError
    def ioctl(self, operation, block):
        return {4: len(self.data) // 4096, 5: 4096}.get(operation, 0)
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(Flash(), progsize=256), "/")
sys.path[:] = ["/"]
import shortfuse
"""


def is_added(path):
    return path.split("/")[1] == "dice"


@pytest.fixture
def shipped():
    """Return a function that ships a small program. The game `dice` counts as added."""

    def shipped(sources):
        texts = {"engine/native.py": NATIVE, "firmware/all_names.py": "", **sources}
        modules = (Module(path, textwrap.dedent(text), is_added(path)) for path, text in texts.items())
        return ship(program_of(modules), [Module("start.py", START)], [])

    return shipped


@pytest.fixture
def on_a_board(shipped, tmp_path, monkeypatch):
    """Return a function that runs a program's `main` from code.bin, and returns what it printed."""
    port = unix_port.find()
    if not port:
        pytest.skip(f"NOT TESTED on MicroPython: {unix_port.HOW_TO_GET}")
    monkeypatch.setattr("shortfuse.engine.games.GAMES", ("dice",))

    def on_a_board(sources):
        program = shipped(sources)
        files = image.code_files(tree.compile_shipped(program, port.arch), 2**20, program)
        (tmp_path / "flash.img").write_bytes(littlefs_image.pack(files, 2**18))
        done = subprocess.run(
            [port.program, "-c", ON_A_BOARD + START], cwd=tmp_path, capture_output=True, text=True, timeout=60
        )
        return done.stdout + done.stderr

    return on_a_board


@pytest.fixture
def behaves_alike(on_a_board, tmp_path):
    """Return a function that requires a program to print the same from its source and from code.bin."""

    def behaves_alike(sources):
        texts = {"__init__.py": "", "engine/native.py": NATIVE, **sources}
        tree.write_tree(
            {f"shortfuse/{path}": textwrap.dedent(text).encode() for path, text in texts.items()}, tmp_path
        )
        expected = subprocess.check_output([sys.executable, "-S", "-c", START], cwd=tmp_path, text=True)
        assert expected.strip()
        assert on_a_board(sources) == expected

    return behaves_alike
