"""Real MicroPython runs a trimmed module, and its tracebacks still lead to the function."""

import subprocess

from shortfuse.tools.compiling import tree, unix_port
from shortfuse.tools.compiling.mpy_format import with_one_line_a_function

FILLER = "".join(f"    total += {number} * size\n" for number in range(300))
SOURCE = f"""
TABLE = (1, "a string that is long", b"", b"bytes", 2.5, None, 10**30)

@micropython.viper
def double(value: int) -> int:
    return 2 * value

def long(size, b, c, d, e, *, sign=1):
    total = 0
{FILLER}
    return lambda: sign * total // size

def shares(size):
    first = long(1, 0, 0, 0, e=0, sign=-1)()
    yield double(first), TABLE[-1]
    yield long(size, 0, 0, 0, 0)() // size
"""


def test_a_trimmed_module_is_smaller_and_runs_alike(micropython, tmp_path):
    port = unix_port.find()
    whole = tree.compile_source("fuse.py", SOURCE, port.arch, "fuse")
    trimmed = with_one_line_a_function(whole)
    assert len(trimmed) < len(whole) - 300

    def run(mpy):
        (tmp_path / "fuse.mpy").write_bytes(mpy)
        command = [port.program, "-c", "import fuse\nfor each in fuse.shares(0): print(each)"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return done.stdout + done.stderr

    lines = SOURCE.split("\n")
    first_of_shares = 1 + lines.index("    first = long(1, 0, 0, 0, e=0, sign=-1)()")
    assert f"line {first_of_shares + 2}, in shares" in run(whole)
    assert f'File "fuse", line {first_of_shares}, in fuse' in run(trimmed)
    assert f"(-89700, {10**30})" in run(trimmed)
