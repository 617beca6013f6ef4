"""Packages that pip leaves out on a computer for which they have no wheel."""

from collections.abc import Iterator
from contextlib import contextmanager

from .errors import UserError

_REMEDIES = {
    "mpy-cross": "It is not made for Windows on Arm: there, use a Python for x64, or the page's installer.",
    "littlefs-python": "From Python 3.15 on, that needs a C compiler. An earlier Python needs none.",
}


def missing(package: str) -> str:
    return f"this needs {package}, which is not installed: `pip install {package}`. {_REMEDIES[package]}"


@contextmanager
def needs(package: str) -> Iterator[None]:
    """Import it inside this block."""
    try:
        yield
    except ImportError:
        raise UserError(missing(package)) from None
