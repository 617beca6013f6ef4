"""Loads code when it is wanted and gives its memory back afterwards. Names start below `shortfuse`."""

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


def loaded(package: str, but: "list[str] | tuple[()]" = ()) -> "list[str]":
    """Return the full names of the modules below a package that are in memory, but for some."""
    prefix = _ROOT + package + "."
    return [name for name in sys.modules if name.startswith(prefix) and name not in but]


def unload(name: str) -> None:
    """Forget a module and all below it."""
    if _ROOT + name in sys.modules:
        forget(loaded(name) + [_ROOT + name])


def forget(names: "list[str]") -> None:
    """Forget modules that `loaded` has named. Each parent's reference must go too, or nothing is freed."""
    for name in names:
        del sys.modules[name]
    for name in names:
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
