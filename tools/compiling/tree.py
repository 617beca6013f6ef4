"""Compiles the package's folders with mpy-cross, for a board or for MicroPython's unix port."""

import importlib
import importlib.util
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import metadata
from pathlib import Path

from ..errors import UserError
from ..files.cache import cached_bytes, folder_holding
from ..optional import needs
from ..outside import ADDED
from .program import Module, module_name, program_of
from .shipped import Shipped, ship

DEVICE_FOLDERS = ("engine", "firmware", "hw")
CHIP_ARCH = "armv6m"
_LIST_OF_GAMES = "engine/games.py"
_DESKTOP_ONLY = "native_cpython.py"
_FOR_ADDED_GAMES = ("engine/cards/", "firmware/cards/")
# Only the window and the page load these.
_FOR_A_POINTER = re.compile(r"firmware/pointer/.*|firmware/.*/pointing\.py|hw/touches\.py")
_BOARD_SCRIPTS = ("**/onboard/*.py", "lab/chip/probe_main.py")
# These are renamed along with the program. Any other script is sent as it is, so the names that it uses stay.
_FOLLOWERS = ("tools/lab/", "tools/shakedown/", "tools/device/onboard/code_mount.py")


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


def compiled_code(arch: str = CHIP_ARCH, folders: Sequence[str] = DEVICE_FOLDERS) -> dict[str, bytes]:
    """Return the package compiled as it is written, by path from the root of a file system."""
    return {compiled_path(name): compile_module(name, path, arch) for name, path in sources(folders)}


def shipped() -> Shipped:
    """Return the program that a board gets."""
    modules = (
        Module(name, read_source(path), _is_guest(name)) for name, path in sources() if _is_shipped(name)
    )
    tools = source_folder("tools")
    found = sorted(path for pattern in _BOARD_SCRIPTS for path in tools.glob(pattern))
    of_tools = [Module(_below_package(path), read_source(path)) for path in found]
    followers = [module for module in of_tools if module.path.startswith(_FOLLOWERS)]
    users = [module for module in of_tools if module not in followers and "from shortfuse" in module.text]
    try:
        return ship(program_of(modules), users, followers)
    except SyntaxError as error:
        path = dict(sources()).get(error.filename or "", error.filename)
        raise UserError(f"{path}, line {error.lineno}: SyntaxError: {error.msg}") from None


def script_text(path: Path, program: Shipped) -> str:
    """Return a script of tools/ as it must be to run against a program."""
    return program.followers.get(_below_package(path)) or read_source(path)


def compile_shipped(program: Shipped, arch: str) -> dict[str, bytes]:
    return {
        compiled_path(path): compile_source(
            path,
            program.texts[name],
            arch,
            program.shown_as[name],
            has_lines=name not in program.function_lines,
        )
        for name, path in program.paths.items()
    }


def compiled_path(path: str) -> str:
    return f"shortfuse/{path.removesuffix('.py')}.mpy"


def write_tree(files: dict[str, bytes], out: Path) -> None:
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def _below_package(script: Path) -> str:
    return f"tools/{script.resolve().relative_to(source_folder('tools').resolve()).as_posix()}"


def _is_shipped(path: str) -> bool:
    is_needless = not ADDED if path.startswith(_FOR_ADDED_GAMES) else _FOR_A_POINTER.fullmatch(path)
    return _is_guest(path) or not is_needless


def _is_guest(path: str) -> bool:
    return path.split("/")[1] in ADDED


@cache
def _compiler_version() -> str:
    return metadata.version("mpy-cross")


def compile_source(name: str, source: str, arch: str, shown_as: str = "", has_lines: bool = True) -> bytes:
    """`shown_as` names it in tracebacks. The default is its full name, which an import interns anyway.

    Without line numbers it has no `assert` either.
    """
    arch = arch if "micropython" in source else CHIP_ARCH  # bytecode is the same for all
    options = (f"-march={arch}", "-O0" if has_lines else "-O3", "-s", shown_as or module_name(name))
    key = f"{_compiler_version()} {options} {source}".encode()
    return cached_bytes("mpy", key, lambda: _run_compiler(name, source, options))


def _run_compiler(name: str, source: str, options: Sequence[str]) -> bytes:
    with needs("mpy-cross"):
        import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "source.py"), Path(folder, "made.mpy")
        given.write_bytes(source.encode())
        arguments = (*options, "-o", str(made), str(given))
        process = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output = process.communicate()[0].decode(errors="replace")
        if process.returncode:
            path = dict(sources()).get(name, name)
            raise UserError(
                f"MicroPython cannot compile {path}:\n{output.replace(str(given), name).rstrip()}"
            )
        return made.read_bytes()
