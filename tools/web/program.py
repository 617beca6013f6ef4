"""Compiles all that MicroPython runs in the browser: the firmware, the simulated board and the host."""

import ast
from pathlib import Path
from typing import NamedTuple

from ...hw.system import System
from ..assets import assets_folder
from ..compiling import tree
from .kernels import Kernels

_INSIDE = Path(__file__).parent / "inside"
_HOST = "tools/web/inside/host.py"
_PACKAGES_OF_HOST = ("tools", "tools/web", "tools/web/inside")


class Program(NamedTuple):
    files: dict[str, bytes]  # by path in MicroPython's file system
    kernels: Kernels


def build_program() -> Program:
    sources = program_sources()
    kernels = Kernels(sources)
    files = {
        # Without viper, the code is the same for every architecture.
        f"/shortfuse/{path.removesuffix('.py')}.mpy": tree.compile_source(
            path, kernels.python(path), tree.CHIP_ARCH
        )
        for path in sources
    }
    files |= {f"{System.assets_folder}/{path.name}": path.read_bytes() for path in assets_folder().iterdir()}
    return Program(files, kernels)


def program_sources() -> dict[str, str]:
    """Return each module's text, by its path below the package."""
    paths = dict(tree.sources()) | _board_model()
    paths |= {"engine/native.py": _INSIDE / "native.py", _HOST: _INSIDE / "host.py"}
    packages = {f"{package}/__init__.py": "" for package in _PACKAGES_OF_HOST}
    return {name: tree.read_source(path) for name, path in paths.items()} | packages


def _board_model() -> dict[str, Path]:
    """Return the modules of sim/ that a rig needs. The others are for a desktop."""
    folder = tree.source_folder("sim")
    needed = ["__init__", "rig"]
    for name in needed:
        for node in ast.walk(ast.parse(tree.read_source(folder / f"{name}.py"))):
            if isinstance(node, ast.ImportFrom) and node.level == 1:
                imported = [node.module] if node.module else [each.name for each in node.names]
                needed += [each for each in imported if each not in needed]
    return {f"sim/{name}.py": folder / f"{name}.py" for name in needed}
