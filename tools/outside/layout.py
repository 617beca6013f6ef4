"""Finds the games in a folder by its layout, and checks all that can be checked without running them."""

import importlib
import keyword
import re
from collections.abc import Iterator
from pathlib import Path

from ...engine import games
from ..errors import UserError
from . import ADDED

#: The packages that a game adds a module to, as folders below its own.
PACKAGES = ("engine", "firmware", "tools/notation", "tools/gallery")
_FILES = (
    "engine/NAME/__init__.py",
    "engine/NAME/rules.py",
    "firmware/NAME/__init__.py",
    "firmware/NAME/table.py",
    "firmware/NAME/words.txt",
    "firmware/NAME/art.txt",
)
_LONGEST_NAME = 24


def games_in(folder: Path) -> list[str]:
    """Return the names of a folder's games, having checked their names, their files and their syntax."""
    if not folder.is_dir():
        raise UserError(
            f"--add-game takes a folder, and {folder} {'is a file' if folder.exists() else 'does not exist'}"
        )
    names = sorted(path.name for path in folder.glob("engine/[!._]*") if path.is_dir())
    if not names:
        raise UserError(
            f"{folder} holds no game: it has no folder engine/NAME. Give the folder that holds engine, "
            "firmware and tools; `shortfuse new-game NAME` writes one"
        )
    for name in names:
        if objection := objection_to(name):
            raise UserError(f"{folder / 'engine' / name}: {objection}")
        for file in _FILES:
            if not (path := folder / file.replace("NAME", name)).is_file():
                raise UserError(f"{path} is missing, and every game needs one")
        for path in _python_files(folder, name):
            _check_syntax(path)
    return names


def objection_to(name: str) -> str:
    """Return why a new game cannot have this name; nothing if it can."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or len(name) > _LONGEST_NAME:
        return (
            f"a game's name is a small letter and then small letters, digits or _, {_LONGEST_NAME} at most; "
            f"not `{name}`"
        )
    if keyword.iskeyword(name):
        return f"`{name}` is a word of Python's own; choose another name"
    if name in ADDED:
        return f"there is already a game `{name}`, from {ADDED[name]}; choose another name"
    if name in games.GAMES:
        return f"there is already a game `{name}`, built in; choose another name"
    for package in PACKAGES:
        home = _home_of(package)
        for taken in (f"{name}.py", name):
            if (home / taken).exists():
                return f"Short Fuse has its own {package}/{taken}; choose another name"
    return ""


def _home_of(package: str) -> Path:
    return Path(importlib.import_module(f"shortfuse.{package.replace('/', '.')}").__path__[0])


def _python_files(folder: Path, name: str) -> Iterator[Path]:
    for package in PACKAGES:
        yield from sorted((folder / package / name).rglob("[!.]*.py"))
        yield from (folder / package).glob(f"{name}.py")


def _check_syntax(path: Path) -> None:
    try:
        compile(path.read_bytes(), str(path), "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None)
        if line is None or path.read_bytes().count(b"\0"):
            raise UserError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None
        raise UserError(f"{path}, line {line}: {error.args[0]}") from None
