"""Brings a copy of a data folder into today's format, by the firmware's own code."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ...firmware.store import paths
from ...firmware.store.commit import Commit
from ...firmware.store.index import Index, open_index
from ...firmware.store.mending import put_in_order
from ..errors import UserError
from . import save_archive, saved_data
from .data_folder import default_folder
from .whole import write_folder


@contextmanager
def converted(
    files: Mapping[str, bytes], on_damage: Callable[[str], object] = lambda path: None
) -> Iterator[Index]:
    """Yield the index of a temporary folder with these files. `on_damage` is told of each damaged one."""
    with tempfile.TemporaryDirectory(prefix="shortfuse-copy-") as folder:
        write_folder(Path(folder), files)
        put_in_order(folder, lambda game, path: on_damage(path))
        yield open_index(folder)


def in_current_format(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the files as the game would leave them, with a good index."""
    with converted(files) as index:
        Commit(index)  # which begins by mending the index's copies, and removing pages that it does not list
        return saved_data.read_folder(Path(index.folder))


def read_data(data: Path | None) -> dict[str, bytes]:
    """Return the store's files in a data folder, a backup or a zip; by default, the simulator's."""
    if data and save_archive.is_archive(data):
        return save_archive.read(data)
    if data and not data.is_dir():
        raise UserError(
            f"there is no folder {data}" + ": give a folder, or a .zip file of saves" * data.exists()
        )
    folder = data or default_folder()
    if (folder / saved_data.BOARDS_FOLDER).is_dir():
        folder /= saved_data.BOARDS_FOLDER
    saved_data.check_is_whole(folder)
    tops = [path for path in folder.glob("*") if _is_the_stores(path.name)]
    found = [path for top in tops for path in (top, *top.glob("*")) if path.is_file()]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    saved_data.check_not_newer(files, str(folder))
    return files


def _is_the_stores(name: str) -> bool:
    return name in paths.INDEXES or paths.is_old(name) or bool(paths.page_number(name))
