"""Keeps what is slow to make. What is damaged there is made again, and the folder need not be writable."""

import atexit
import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from .whole import UnwritableFile, write_folder

_CHECKSUM_BYTES = 32


def cache_folder() -> Path:
    return Path(
        os.environ.get("SHORTFUSE_CACHE") or platformdirs.user_cache_dir("shortfuse", appauthor=False)
    )


def cached_bytes(kind: str, key: bytes, make: Callable[[], bytes]) -> bytes:
    """Return what `make` returns. `key` holds everything that the result depends on."""
    name = _name_for(key)
    path = cache_folder() / kind / f"{name}.checked"
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:_CHECKSUM_BYTES] == _checksum(name, kept[_CHECKSUM_BYTES:]):
            return kept[_CHECKSUM_BYTES:]
    content = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_checksum(name, content) + content)
    return content


def folder_holding(kind: str, files: Mapping[str, bytes]) -> Path:
    """Return a folder with exactly these files, for a program that has to read them from a disk."""
    name = _name_for(repr(sorted(files.items())).encode())
    folder = cache_folder() / kind / f"{name}.files"
    if not _holds(folder, files):
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(UnwritableFile):
            write_folder(folder, files)
        if not _holds(folder, files):
            folder = _temporary_folder() / name
            write_folder(folder, files)
    return folder


def _name_for(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()[:24]


def _checksum(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).digest()


def _holds(folder: Path, files: Mapping[str, bytes]) -> bool:
    try:
        found = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found} == files
    except OSError:
        return False


@cache
def _temporary_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="shortfuse-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
