"""Compiles the package's folders with mpy-cross, for a board or for MicroPython's unix port."""

import importlib
import importlib.util
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

import mpy_cross

from ..errors import UserError
from ..files.cache import cache_folder as cache_folder
from ..files.cache import cached_bytes, folder_holding
from ..outside import ADDED
from .argument_names import rename_arguments
from .flat_imports import flatten
from .folding import Folder, module_name
from .mpy_format import with_one_line_a_function
from .numbered_imports import needed_first, number_imports
from .shared_names import share_names

DEVICE_FOLDERS = ("engine", "firmware", "hw")
CHIP_ARCH = "armv6m"
_LIST_OF_GAMES = "engine/games.py"
_DESKTOP_ONLY = "native_cpython.py"
_BOARD_SCRIPTS = ("**/onboard/*.py", "lab/chip/probe_main.py")


def source_folder(name: str) -> Path:
    """Return where one of the five folders is, in a checkout or an installation."""
    return Path(importlib.import_module(f"shortfuse.{name}").__path__[0])


def sources(folders: Sequence[str] = DEVICE_FOLDERS) -> Iterator[tuple[str, Path]]:
    """Yield each module for a board, added games included: its path below the package, and its file."""
    for name in folders:
        homes = {name: source_folder(name)}
        homes |= {f"{name}/{game}": folder / name / game for game, folder in ADDED.items()}
        for prefix, home in homes.items():
            for path in sorted(home.rglob("[!.]*.py")):
                below = f"{prefix}/{path.relative_to(home).as_posix()}"
                if below == _LIST_OF_GAMES and ADDED:
                    yield below, _with_added_games(path)
                elif path.name != _DESKTOP_ONLY:
                    yield below, path


def read_source(path: Path) -> str:
    return importlib.util.decode_source(path.read_bytes())


def _with_added_games(listing: Path) -> Path:
    text = f"{read_source(listing)}\n\nGAMES += {tuple(ADDED)!r}\n"
    return folder_holding("listings", {listing.name: text.encode()}) / listing.name


def compile_module(name: str, path: Path, arch: str) -> bytes:
    """Return the .mpy of the module whose path below the package is `name`."""
    return compile_source(name, read_source(path), arch)


def compiled_code(
    arch: str = CHIP_ARCH,
    folders: Sequence[str] = DEVICE_FOLDERS,
    folded: bool = False,
    scripts: Sequence[Path] = (),
) -> dict[str, bytes]:
    """Return the compiled package, by path from the root of the board's file system.

    A board gets it folded. Its integer constants are then gone: a script needs `fold_script` to name them.
    Many of its names are changed too, but none that the `scripts` mention.
    """
    texts = _folded(tuple(folders), tuple(scripts)) if folded else _texts(folders)
    return {
        f"shortfuse/{name.removesuffix('.py')}.mpy": compile_source(name, text, arch)
        for name, text in texts.items()
    }


def board_code(is_loose: Callable[[str], bool]) -> tuple[dict[str, bytes], dict[str, list[int]]]:
    """Return the folded package with its imports by number, and the numbers of what each module needs first.

    A module's number is its place in the second. `is_loose` tells by its path whether a module has a file
    of its own instead, and so is imported as usual.
    """
    texts = _folded(DEVICE_FOLDERS, ())
    paths = {name: f"shortfuse/{name.removesuffix('.py')}.mpy" for name in texts}
    packed = {name: text for name, text in texts.items() if not is_loose(paths[name])}
    numbers = {module_name(name): number for number, name in enumerate(packed)}
    flat = flatten(texts) if len(packed) < len(texts) else {}
    compiled = {
        paths[name]: compile_source(name, flat[name], CHIP_ARCH) for name in flat if name not in packed
    }
    # In a traceback such a module has only the last part of its name, which is interned in any case.
    for name, text in number_imports(packed, numbers).items():
        mpy = compile_source(name, text, CHIP_ARCH, module_name(name).rpartition(".")[2])
        compiled[paths[name]] = with_one_line_a_function(mpy)
    return compiled, {paths[name]: needs for name, needs in needed_first(packed, numbers).items()}


def fold_script(source: str) -> str:
    return Folder(_texts(DEVICE_FOLDERS)).fold_script(source)


def write_tree(files: dict[str, bytes], out: Path) -> None:
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def _texts(folders: Sequence[str]) -> dict[str, str]:
    return {name: read_source(path) for name, path in sources(folders)}


@cache
def _folded(folders: tuple[str, ...], more_scripts: tuple[Path, ...]) -> dict[str, str]:
    texts = _texts(folders)
    paths = [path for pattern in _BOARD_SCRIPTS for path in source_folder("tools").glob(pattern)]
    scripts = sorted(map(read_source, (*paths, *more_scripts)))
    builders = [read_source(path) for path in sorted(Path(__file__).parent.glob("*.py"))]
    key = repr((texts, scripts, builders)).encode()
    return dict(json.loads(cached_bytes("folded", key, lambda: json.dumps(_fold(texts, scripts)).encode())))


def _fold(texts: dict[str, str], scripts: list[str]) -> dict[str, str]:
    folder = Folder(texts)
    folded = {name: folder.fold(name) for name in texts}
    # An added game may do with its own names what it likes.
    ours = {
        name: text
        for name, text in folded.items()
        if name.startswith(DEVICE_FOLDERS) and name.split("/")[1] not in ADDED
    }
    others = [text for name, text in folded.items() if name not in ours]
    return folded | share_names(rename_arguments(ours, scripts + others), scripts + others)


@cache
def _compiler_version() -> str:
    return metadata.version("mpy-cross")


def compile_source(name: str, source: str, arch: str, shown_as: str = "") -> bytes:
    """`shown_as` names it in tracebacks. The default is its full name, which an import interns anyway."""
    shown_as = shown_as or module_name(name)
    key = f"{_compiler_version()} {arch} {shown_as} {source}".encode()
    return cached_bytes("mpy", key, lambda: _run_compiler(name, source, arch, shown_as))


def _run_compiler(name: str, source: str, arch: str, shown_as: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "source.py"), Path(folder, "made.mpy")
        given.write_bytes(source.encode())
        arguments = (f"-march={arch}", "-s", shown_as, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = process.communicate()[0].decode(errors="replace")
        if process.returncode:
            path = dict(sources()).get(name, name)
            raise UserError(
                f"MicroPython cannot compile {path}:\n{output.replace(str(given), name).rstrip()}"
            )
        return made.read_bytes()
