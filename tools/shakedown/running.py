"""Installs the shipped code in a file that stands for a Pico W's flash, and runs a script against it."""

import ast
import json
import os
import subprocess
import tempfile
import textwrap
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ...hw.boards import Board
from ...sim.rig import key_for
from ..compiling import crashes, tree
from ..compiling.unix_port import UnixPort
from ..errors import UserError
from ..images import image, littlefs_image

#: A Pico W has 201,000 with MicroPython 1.28, and is expected to have this with 1.29.
FREE_BYTES = 190_000
_WIDER_WORDS = 1.42  # times as much, on a 64-bit port
_ROOMY = 1.18  # times a Pico W's heap
_OWN_BYTES = {"x86": 80_000, "x64": 120_000}  # for the script and its job. What they leave is filled.
_STORAGE_BYTES = 212 * 4096
_KEYS = ("a", "b", "x", "y", "up", "down", "left", "right")
_VIPER = "micropython.viper"
_RIG = Path(__file__).parent / "onboard" / "unix_board.py"


class Crash(UserError):
    """Its message is the traceback, with the real names, files and lines."""


def run_script(
    port: UnixPort,
    script: Path,
    board: Board,
    job: Mapping[str, object] | None = None,
    data: Mapping[str, bytes] | None = None,
    seconds: float | None = None,
) -> str:
    """Run a script that imports from `.unix_board`, where it finds the `job`. Return what it printed.

    It must lie in a folder of tools/ named `onboard`, or the build would change the names that it uses.
    `data` is the data folder's files. The job may set "seed", "language" and "free", the heap's bytes.
    """
    saves = {f"{image.DATA}/{name}": content for name, content in (data or {}).items()}
    flash = littlefs_image.pack(image.with_launcher(board, _game_files(port.arch)) | saves, _STORAGE_BYTES)
    fields = {
        "seed": 0,
        "language": "en",
        "free": small_heap(port),
        "weighs": False,
        "modules": list(tree.shipped().texts),
        "native": _native_sizes(),
        **_wiring(board),
        **(job or {}),
    }
    fields.setdefault("is-roomy", is_roomy(port, int(str(fields["free"]))))
    program = tree.shipped()
    files = {
        "flash.img": flash,
        "job.json": json.dumps(fields).encode(),
        "rig/unix_board.mpy": tree.compile_source(_RIG.name, tree.script_text(_RIG, program), port.arch),
        "rig/script.mpy": tree.compile_source(script.name, tree.script_text(script, program), port.arch),
    }
    heap = f"heapsize={int(str(fields['free'])) + _OWN_BYTES[port.arch]}"
    with tempfile.TemporaryDirectory() as folder:
        tree.write_tree(files, Path(folder))
        try:
            done = subprocess.run(
                [port.program, "-X", heap, "-c", "import rig.script"],
                cwd=folder,
                env={**os.environ, "MICROPYPATH": ":.frozen"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                timeout=seconds,
            )
        except subprocess.TimeoutExpired:
            raise Crash(
                f"MicroPython was still running after {seconds} s: is there an endless loop?"
            ) from None
    if done.returncode:
        _, found, trace = done.stdout.partition("Traceback")
        report = found + trace or f"MicroPython ended with status {done.returncode}"
        raise Crash(crashes.readable(f"Build {program.build}\n{report}"))
    return done.stdout


def is_roomy(port: UnixPort, free: int) -> bool:
    """Tell whether a heap stands for a Pico's, as against a Pico W's."""
    return free > small_heap(port) * _ROOMY


def small_heap(port: UnixPort) -> int:
    return FREE_BYTES if port.arch == "x86" else round(FREE_BYTES * _WIDER_WORDS)


@cache
def _game_files(arch: str) -> dict[str, bytes]:
    return image.game_files(arch)


def _wiring(board: Board) -> dict[str, object]:
    pins = dict(zip(board.keys, board.key_pins, strict=True))
    keys = {name: pins.get(key_for(board, name) or "", pins["a"]) for name in _KEYS}
    return {"keys": keys, "active-high": [pins[name] for name in board.active_high_keys]}


@cache
def _native_sizes() -> dict[str, list[int]]:
    """Return how many bytes each viper function takes on the chip, by its module."""
    sizes: dict[str, list[int]] = {}
    for name, text in tree.shipped().texts.items():
        nodes = list(ast.walk(ast.parse(text))) if _VIPER in text else []
        constants = "".join(f"{ast.unparse(node)}\n" for node in nodes if _is_constant(node))
        for node in filter(_is_viper, nodes):
            function = textwrap.dedent(ast.get_source_segment(text, node, padded=True) or "")
            alone = tree.compile_source(name, f"{constants}@{_VIPER}\n{function}", tree.CHIP_ARCH)
            sizes.setdefault(name, []).append(
                len(alone) - len(tree.compile_source(name, constants, tree.CHIP_ARCH))
            )
    return sizes


def _is_constant(node: ast.AST) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node.value).startswith("const(")


def _is_viper(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and _VIPER in map(ast.unparse, node.decorator_list)
