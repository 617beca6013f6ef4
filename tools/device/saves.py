"""Moves the data folder (saves, settings, statistics, crash log) between a board and this computer."""

import itertools
from collections.abc import Mapping
from pathlib import Path

from tqdm import tqdm

from ..errors import UserError
from ..files import save_archive, saved_data, whole
from ..images import image
from .storage import FOLDER, Storage, parents

_INCOMING = f"{image.DATA}.new"
_OUTGOING = f"{image.DATA}.old"
_SPARE_BLOCKS = 4


def download(storage: Storage, folder: str = image.DATA) -> dict[str, bytes]:
    """Return the board's data, or the files of another of its folders, by path below it."""
    paths = [path for path, size in storage.walk(folder).items() if size != FOLDER]
    return {
        path.removeprefix(f"{folder}/"): storage.read(path)
        for path in tqdm(paths, desc="Reading", unit=" files", leave=False, disable=None)
    }


def upload(storage: Storage, files: dict[str, bytes]) -> None:
    """Replace the board's data. It is swapped in whole, so a cut never leaves a mixture of old and new."""
    _remove_leftovers(storage)
    space = storage.space()
    folders = {folder for name in files for folder in parents(f"{_INCOMING}/{name}")}
    space.require(space.blocks_for([*map(len, files.values()), *[FOLDER] * len(folders)]) + _SPARE_BLOCKS)
    # Sorted, so that sending X never takes the place of a file that is called X.part.
    for name in tqdm(sorted(files), desc="Sending", unit=" files", leave=False, disable=None):
        storage.write(f"{_INCOMING}/{name}", files[name])
    make_way = [(image.DATA, _OUTGOING)] if image.DATA in storage.entries("") else []
    storage.rename(*make_way, (_INCOMING, image.DATA))
    storage.remove_tree(_OUTGOING)


def erase(storage: Storage) -> None:
    storage.remove_tree(image.DATA)
    _remove_leftovers(storage)


def read_copy(path: Path) -> dict[str, bytes]:
    """Return the files of a backup, be it a folder or a zip, under names that any backup can hold."""
    if path.is_file() or save_archive.is_archive(path):
        return save_archive.read(path)
    return _with_portable_names(saved_data.read_backup(path))


def write_copy(path: Path, files: Mapping[str, bytes]) -> None:
    """Write files from a board to a folder, or to a zip if the name ends so."""
    write = save_archive.write if save_archive.is_archive(path) else whole.write_folder
    write(path, _with_portable_names(files))


def check_vacant(path: Path) -> None:
    if path.exists() and not (
        path.is_dir() and all(saved_data.is_litter(each.name) for each in path.iterdir())
    ):
        raise UserError(
            f"{path} is already in use. Give a new name or an empty folder, so that nothing is overwritten."
        )


def vacant_sibling(path: Path, ending: str) -> Path:
    path = path.resolve()
    suffix = path.suffix if save_archive.is_archive(path) else ""
    stem = str(path).removesuffix(suffix) + ending
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(Path(each + suffix) for each in stems if not Path(each + suffix).exists())


def _with_portable_names(files: Mapping[str, bytes]) -> dict[str, bytes]:
    for old, new in saved_data.portable_paths(files).items():
        if old != new:
            print(f"{old!r} is copied as {new!r}, a name that every computer can hold.")
    return saved_data.made_portable(files)


def _remove_leftovers(storage: Storage) -> None:
    """Remove what a restore that was cut short has left."""
    storage.remove_tree(_INCOMING)
    storage.remove_tree(_OUTGOING)
