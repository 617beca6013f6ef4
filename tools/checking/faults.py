"""A fault of a game, and the line of that game's own code to look at."""

import inspect
import traceback
from pathlib import Path
from typing import NamedTuple

from ..outside import ADDED


class Fault(NamedTuple):
    where: str  #: a file, and a line if there is one to name
    what: str
    example: str = ""  #: of when it happened


class NotChecked(Exception):
    """Its message says what a test lacks."""


def is_theirs(file: str) -> bool:
    return any(Path(file).is_relative_to(folder) for folder in ADDED.values())


def at_line(file: str | Path, line: int) -> str:
    return f"{file}, line {line}"


def at_method(owner: type, *names: str) -> str:
    """Return where the game defines the first of these methods that is its own, or else the class."""
    for method in (getattr(owner, name, None) for name in names):
        if inspect.isfunction(method) and is_theirs(method.__code__.co_filename):
            return at_line(method.__code__.co_filename, method.__code__.co_firstlineno)
    methods = [each.__code__ for each in vars(owner).values() if inspect.isfunction(each)]
    return methods[0].co_filename if methods else owner.__module__


def at_caller(otherwise: str) -> str:
    """Return the innermost line of the game's that is running now."""
    return _innermost(traceback.extract_stack(), otherwise)


def crash(error: Exception, otherwise: str, example: str = "") -> Fault:
    where = _innermost(traceback.extract_tb(error.__traceback__), otherwise)
    return Fault(where, f"{type(error).__name__}: {error}", example)


def _innermost(frames: traceback.StackSummary, otherwise: str) -> str:
    theirs = [frame for frame in frames if is_theirs(frame.filename)]
    return at_line(theirs[-1].filename, theirs[-1].lineno or 0) if theirs else otherwise
