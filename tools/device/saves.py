"""Moves the data folder (saves, settings, statistics, crash log) between a board and this computer."""

import itertools
import sys
from collections.abc import Mapping
from pathlib import Path

from tqdm import tqdm

from ..errors import UserError
from ..files import save_archive, saved_data, whole
from ..files.conversion import in_current_format
from ..images import image
from .link import printable
from .storage import FOLDER, DamagedFile, Storage, digest, no_room

_LEFTOVERS = (f"{image.DATA}.new", f"{image.DATA}.old")  # of a restore by version 0.1.0
_MOST_STEPS = 6


def download(
    storage: Storage, folder: str = image.DATA, damaged: list[str] | None = None
) -> dict[str, bytes]:
    """Return the board's data, or the files of another of its folders, by path below it.

    What cannot be read is left out, named, and added to `damaged`.
    """
    errors: list[DamagedFile] = []
    paths = [path for path, size in storage.walk(folder, errors.append).items() if size != FOLDER]
    files = {}
    for path in tqdm(paths, desc="Reading", unit=" files", leave=False, disable=None):
        try:
            files[path.removeprefix(f"{folder}/")] = storage.read(path)
        except DamagedFile as error:
            errors.append(error)
    for damage in errors:
        print(printable(f"shortfuse: {damage} It is left out."), file=sys.stderr)
        if damaged is not None:
            damaged.append(damage.path)
    return files


def upload(storage: Storage, files: Mapping[str, bytes]) -> int:
    """Replace the board's data in one step, as onboard/restorer.py directs. Return how many files it has."""
    files = in_current_format(files)
    wanted = [(name, len(content), digest(content)) for name, content in files.items()]
    for _ in range(_MOST_STEPS):
        answer = storage.ask("restore", wanted)
        match answer["next"]:
            case "done":
                return len(files)
            case "reset":
                storage.mount_anew()
            case "send":
                sending = list(zip(answer["paths"], answer["names"], strict=True))
                for path, name in tqdm(sending, desc="Sending", unit=" files", leave=False, disable=None):
                    storage.write(path, files[name])
            case "full":
                raise no_room(answer["needed_kb"], answer["free_kb"])
            case "outdated":
                raise UserError(
                    "the game on the board is too old for these saves. Run `shortfuse flash` first."
                )
            case _:
                raise UserError(f"/{answer['path']} on the board is in the way. Move it with mpremote.")
    raise UserError("the board does not keep what is written to it. Its flash may be worn out.")


def erase(storage: Storage) -> None:
    for folder in (image.DATA, *_LEFTOVERS):
        storage.remove_tree(folder)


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
