"""The data of a console that has eight players and a game in every slot, on which all is measured."""

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from ...firmware.store import Store

_ARCHIVE = Path(__file__).with_name("used-console.zip")  # in format 2


@contextmanager
def opened() -> Iterator[Store]:
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(_ARCHIVE) as archive:
        archive.extractall(folder)
        yield Store(SimpleNamespace(data_folder=folder))


def files_of(store: Store) -> dict[str, bytes]:
    paths = sorted(path for path in Path(store.folder).rglob("*") if path.is_file())
    return {path.relative_to(store.folder).as_posix(): path.read_bytes() for path in paths}


@cache
def files() -> dict[str, bytes]:
    """Return its data folder in today's format."""
    with opened() as store:
        return files_of(store)
