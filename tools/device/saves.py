"""Moves the data folder (saves, settings, statistics, crash log) between a board and this computer."""

import itertools
import os
import tempfile
from pathlib import Path

from tqdm import tqdm

from ..compiling import tree
from ..errors import UserError
from ..images import image
from .storage import FOLDER, Storage, parents

MOST_FILES = 1000
MOST_BYTES = 4 * 2**20
_INCOMING = f"{image.DATA}.new"
_OUTGOING = f"{image.DATA}.old"
_SPARE_BLOCKS = 4
_STORED_FILE_START = b"FUSE"
_CRASH_LOG = "crash.txt"
_DESKTOP_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_NOT_IN_NAMES = set('\\:*?"<>|')


def download(storage: Storage) -> dict[str, bytes]:
    """Return the board's data, by path below the data folder."""
    paths = [path for path, size in storage.walk(image.DATA).items() if size != FOLDER]
    return {
        path.removeprefix(f"{image.DATA}/"): storage.read(path)
        for path in tqdm(paths, desc="Reading", unit=" files", leave=False, disable=None)
    }


def upload(storage: Storage, files: dict[str, bytes]) -> None:
    """Replace the board's data. It is swapped in whole, so a cut never leaves a mixture of old and new."""
    _remove_leftovers(storage)
    space = storage.space()
    folders = {folder for name in files for folder in parents(f"{_INCOMING}/{name}")}
    space.require(space.blocks_for([*map(len, files.values()), *[FOLDER] * len(folders)]) + _SPARE_BLOCKS)
    for name, content in tqdm(files.items(), desc="Sending", unit=" files", leave=False, disable=None):
        storage.write(f"{_INCOMING}/{name}", content)
    make_way = [(image.DATA, _OUTGOING)] if image.DATA in storage.entries("") else []
    storage.rename(*make_way, (_INCOMING, image.DATA))
    storage.remove_tree(_OUTGOING)


def erase(storage: Storage) -> None:
    storage.remove_tree(image.DATA)
    _remove_leftovers(storage)


def is_vacant(folder: Path) -> bool:
    return not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))


def vacant_sibling(folder: Path, ending: str) -> Path:
    stem = f"{folder.resolve()}{ending}"
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(Path(name) for name in names if not Path(name).exists())


def write_folder(files: dict[str, bytes], folder: Path) -> None:
    """Fill a vacant folder. The files are written aside first, so a full disk leaves no half of a backup."""
    for name in files:
        if _NOT_IN_NAMES & set(name) or {"", ".", ".."} & set(name.split("/")):
            raise UserError(f"the board holds {name!r} in /{image.DATA}, which is no name for a file here")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as staging:
        tree.write_tree(files, Path(staging))
        for entry in list(Path(staging).iterdir()):
            entry.rename(folder / entry.name)


def read_folder(folder: Path) -> dict[str, bytes]:
    """Return the files of a backup, or of the simulator's data folder."""
    if not folder.is_dir():
        raise UserError(f"there is no folder {folder}")
    if (folder / image.DATA).is_dir():  # a copy of the board's whole file system
        folder /= image.DATA
    files: dict[str, bytes] = {}
    total = 0
    for visited, (parent, folders, names) in enumerate(os.walk(folder, onerror=_raise)):
        folders[:] = sorted(name for name in folders if not _is_litter(name))
        paths = [Path(parent, name) for name in sorted(names) if not _is_litter(name)]
        total += sum(path.stat().st_size for path in paths)
        if visited + len(files) + len(paths) > MOST_FILES or total > MOST_BYTES:
            raise UserError(
                f"{folder} is not a backup: it holds over {MOST_FILES} files or {MOST_BYTES >> 20} MB"
            )
        files |= {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()}
    if not any(map(_is_game_data, files.items())):
        raise UserError(f"{folder} is not a backup: it holds no saves or settings of Short Fuse")
    return files


def _remove_leftovers(storage: Storage) -> None:
    """Remove what a restore that was cut short has left."""
    storage.remove_tree(_INCOMING)
    storage.remove_tree(_OUTGOING)


def _is_game_data(file: tuple[str, bytes]) -> bool:
    name, content = file
    in_place = name.rpartition("/")[0] in ("", "playing", "finished", "damaged")
    return name == _CRASH_LOG or (in_place and content.startswith(_STORED_FILE_START))


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _DESKTOP_LITTER


def _raise(error: OSError) -> None:
    raise error
