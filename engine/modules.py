"""The one owner of loading: code comes in when it is wanted, and goes when its scope ends.

Names start below `shortfuse`. Code is the largest thing in the heap, so what is seldom used runs in a scope:

    with modules.borrowed():
        from .filing import file_game

A board's loader, tools/device/onboard/code_mount.py, does the same by number and takes this module's place.
"""

import sys

from .native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_ROOT = const("shortfuse.")


def load(name: str) -> "Any":
    name = _ROOT + name
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def find(name: str) -> "Any":
    """Load a module that a game may do without. Return None if there is none."""
    try:
        return load(name)
    except ImportError as error:
        missing = str(error).rpartition(" ")[2].strip("'")  # MicroPython's error has only its message
        if not (_ROOT + name + ".").startswith(missing + "."):
            raise
        return None


class Scope:
    """Ends with its `with`. One that outlasts a call, such as a screen's, is kept and told to `give_back`."""

    def __init__(self, packages: "tuple[str, ...]") -> None:
        self._prefixes = [_ROOT + package + "." for package in packages]
        self._before = set(sys.modules)

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        if kind is not GeneratorExit:  # CPython closes an abandoned generator at any time, even in an import
            self.give_back()

    def give_back(self) -> None:
        """Unload what has been loaded since the scope began. It stays open, and can do so again."""
        later = set(sys.modules) - self._before
        names = [name for name in later if any((name + ".").startswith(each) for each in self._prefixes)]
        for name in names:  # each parent's reference must go too, or a package that lingers keeps them all
            parent, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(parent), child):
                delattr(sys.modules[parent], child)
        for name in names:
            del sys.modules[name]


def borrowed(*packages: str) -> Scope:
    """Begin a scope. One that takes turns with other work names the packages that are its own."""
    return Scope(packages or ("engine", "firmware"))
