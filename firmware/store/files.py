"""File calls that behave alike on littlefs and on every desktop.

There must never be a rename here: in the middle of one, littlefs can give away another file's blocks.
"""

import os

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

VERSION = const(3)  # of the format
# ENOENT, the same as WebAssembly numbers it, and littlefs's word for a file that it can never read again.
_GONE = (2, 44, 84)
_CHUNK_BYTES = const(1024)


def size(path: str) -> int:
    """Return a file's size, or -1 if there is none."""
    try:
        return int(os.stat(path)[6])
    except OSError as error:
        _raise_unless_gone(error)
        return -1


def names(folder: str) -> "list[str]":
    try:
        return sorted(os.listdir(folder))
    except OSError as error:
        _raise_unless_gone(error)
        return []


def read(path: str, at: int = 0, count: int = -1) -> bytes:
    """Return as much of that as there is."""
    try:
        with open(path, "rb") as file:
            file.seek(at)
            content: bytes = file.read(count if count >= 0 else size(path) - at)
            return content
    except OSError as error:
        _raise_unless_gone(error)
        return b""


def chunks(path: str, start: int, length: int) -> "Iterator[bytes]":
    for at in range(0, length, _CHUNK_BYTES):
        yield read(path, start + at, min(_CHUNK_BYTES, length - at))


def are_alike(one: str, other: str) -> bool:
    try:
        with open(one, "rb") as ours, open(other, "rb") as theirs:
            while (chunk := ours.read(_CHUNK_BYTES)) == theirs.read(_CHUNK_BYTES):
                if not chunk:
                    return True
    except OSError as error:
        _raise_unless_gone(error)
    return False


def remove(path: str) -> None:
    try:
        os.remove(path)
    except OSError as error:
        _raise_unless_gone(error)


def make_folder(path: str) -> None:
    if size(path) < 0:
        parent = path.rpartition("/")[0]
        if parent:
            make_folder(parent)
        os.mkdir(path)


def _raise_unless_gone(error: OSError) -> None:
    """Not a wrapper round each call, as these are made where the stack is at its deepest."""
    if error.errno not in _GONE:
        raise error
