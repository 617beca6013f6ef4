"""Compiles the package's folders with mpy-cross, for a board or for MicroPython's unix port."""

import hashlib
import importlib
import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

import mpy_cross
import platformdirs

from ..errors import UserError
from .folding import Folder, module_name
from .short_names import shorten

DEVICE_FOLDERS = ("engine", "firmware", "hw")
CHIP_ARCH = "armv6m"
_DESKTOP_ONLY = "native_cpython.py"
_BOARD_SCRIPTS = ("*/onboard/*.py", "chip/probe_main.py")  # they reach some private names


def source_folder(name: str) -> Path:
    """Return where one of the five folders is, in a checkout or an installation."""
    return Path(importlib.import_module(f"shortfuse.{name}").__path__[0])


def cache_folder() -> Path:
    return Path(
        os.environ.get("SHORTFUSE_CACHE") or platformdirs.user_cache_dir("shortfuse", appauthor=False)
    )


def sources(folders: Sequence[str] = DEVICE_FOLDERS) -> Iterator[tuple[str, Path]]:
    """Yield each module that a board needs: its path below the package, and its file."""
    for name in folders:
        folder = source_folder(name)
        for path in sorted(folder.rglob("*.py")):
            if path.name != _DESKTOP_ONLY:
                yield f"{name}/{path.relative_to(folder).as_posix()}", path


def compile_module(name: str, path: Path, arch: str) -> bytes:
    """Return the .mpy of the module whose path below the package is `name`."""
    return _compile(name, path.read_text(encoding="utf-8"), arch)


def compiled_code(
    arch: str = CHIP_ARCH, folders: Sequence[str] = DEVICE_FOLDERS, folded: bool = False
) -> dict[str, bytes]:
    """Return the compiled package, by path from the root of the board's file system.

    A board gets it folded. Its integer constants are then gone: a script needs `fold_script` to name them.
    """
    texts = _folded(tuple(folders)) if folded else _texts(folders)
    return {
        f"shortfuse/{name.removesuffix('.py')}.mpy": _compile(name, text, arch)
        for name, text in texts.items()
    }


def fold_script(source: str) -> str:
    return Folder(_texts(DEVICE_FOLDERS)).fold_script(source)


def write_tree(files: dict[str, bytes], out: Path) -> None:
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def _texts(folders: Sequence[str]) -> dict[str, str]:
    return {name: path.read_text(encoding="utf-8") for name, path in sources(folders)}


@cache
def _folded(folders: tuple[str, ...]) -> dict[str, str]:
    texts = _texts(folders)
    folder = Folder(texts)
    scripts = (path for pattern in _BOARD_SCRIPTS for path in source_folder("tools").glob(pattern))
    folded = {name: folder.fold(name) for name in texts}
    return shorten(folded, [path.read_text(encoding="utf-8") for path in scripts])


@cache
def _compiler_version() -> str:
    return metadata.version("mpy-cross")


def _compile(name: str, source: str, arch: str) -> bytes:
    key = f"{_compiler_version()} {arch} {module_name(name)} {source}".encode()
    cached = cache_folder() / "mpy" / f"{hashlib.sha256(key).hexdigest()[:24]}.mpy"
    if not cached.exists():
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
            given, made = Path(folder, "source.py"), Path(folder, "made.mpy")
            given.write_bytes(source.encode())
            # The name for tracebacks is one that the chip has to intern anyway.
            arguments = (f"-march={arch}", "-s", module_name(name), "-o", str(made), str(given))
            process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            output = process.communicate()[0]
            if process.returncode:
                raise UserError(f"mpy-cross could not compile {name}:\n{output.decode(errors='replace')}")
            made.replace(cached)
    return cached.read_bytes()
