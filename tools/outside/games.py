"""Makes the games of outside folders importable beside the built-in ones, and lists them in GAMES.

Other modules copy GAMES as they load, so this comes before them.
"""

import importlib
import json
import os
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...engine import games
from ..errors import UserError
from . import ADDED, layout

_HANDED_DOWN = "SHORTFUSE_ADDED_GAMES"


def add(folders: Iterable[Path]) -> None:
    """Add and check the games of these folders. A folder that is given twice counts once."""
    names = []
    for folder in folders:
        if folder.resolve() not in ADDED.values():
            for name in layout.games_in(folder):
                _register(name, folder.resolve())
                names.append(name)
    if names:
        from .contract import check

        os.environ[_HANDED_DOWN] = json.dumps({name: str(folder) for name, folder in ADDED.items()})
        for name in names:
            check(name)


def add_inherited() -> None:
    """In a process that a command has started, add the games that the command added."""
    for name, folder in json.loads(os.environ.get(_HANDED_DOWN, "{}")).items():
        if name not in games.GAMES:
            _register(name, Path(folder))


@contextmanager
def blaming_their_code() -> Iterator[None]:
    """Report an error in an added game's code by the lines of that game that led to it."""
    try:
        yield
    except (UserError, BrokenPipeError):
        raise
    except Exception as error:
        theirs = [frame for frame in traceback.extract_tb(error.__traceback__) if _is_theirs(frame.filename)]
        if not theirs:
            raise
        summary = f"{theirs[-1].filename}, line {theirs[-1].lineno}: {type(error).__name__}: {error}"
        raise UserError("\n".join([summary, "".join(traceback.format_list(theirs[-5:])).rstrip()])) from None


def _is_theirs(file: str) -> bool:
    homes = (folder / package for folder in ADDED.values() for package in layout.PACKAGES)
    return any(map(Path(file).is_relative_to, homes))


def _register(name: str, folder: Path) -> None:
    ADDED[name] = folder
    games.GAMES += (name,)
    for package in layout.PACKAGES:
        search_path = importlib.import_module(f"shortfuse.{package.replace('/', '.')}").__path__
        if str(folder / package) not in search_path:
            search_path.append(str(folder / package))
