"""Keeps a Pico 2's files on this computer while its MicroPython is changed, and checks them afterwards.

Each UF2 file for an RP2350 has the boot ROM erase the last block of the file system (erratum E10).
"""

import contextlib
import json
from pathlib import Path

from ..errors import UserError
from ..files import whole
from ..images import image
from . import remembered, saves
from .firmware import Firmware
from .link import printable
from .storage import FOLDER, DamagedFile, Storage

_ERASED = b"\xff" * 16


def copy_off(storage: Storage, firmware: Firmware) -> Path | None:
    """Copy every file to a new folder, and note it for `check`. Return None if there are none."""
    check(storage, firmware)  # or a damaged copy could take the place of a whole one
    files = saves.download(storage, "")
    if not files:
        return None
    folder = saves.vacant_sibling(Path("board-files"), "")
    saves.write_copy(folder, files)
    # The folder may be moved, and may have had to change some names.
    note = {"folder": str(folder), "files": {path: content.hex() for path, content in files.items()}}
    whole.write_file(_note(firmware), json.dumps(note).encode())
    return folder


def check(storage: Storage, firmware: Firmware) -> None:
    """If this board's files were copied off, put back those that have been damaged since."""
    if not _note(firmware).is_file():
        return
    note = json.loads(_note(firmware).read_bytes())
    folder = Path(note["folder"])
    # The game's own files are about to be checked anyway.
    kept = {path: bytes.fromhex(each) for path, each in note["files"].items()}
    kept = {path: content for path, content in kept.items() if not path.startswith(f"{image.FOLDER}/")}
    now = _read(storage, kept)
    changed = [path for path in kept if now.get(path) != kept[path]]
    # The game may have been played since, and it removes files.
    has_data = any(map(_is_data, now)) and not note.get("is_under_way")
    missing = [path for path in changed if path not in now and not (has_data and _is_data(path))]
    damaged = missing + [path for path in changed if path in now and _is_erased(kept[path], now[path])]
    if replaced := {path: now[path] for path in now if now[path] and _is_replaced(path, damaged)}:
        saves.write_copy(saves.vacant_sibling(folder, "-replaced"), replaced)
    if any(map(_is_data, damaged)):
        whole.write_file(_note(firmware), json.dumps(note | {"is_under_way": True}).encode())
        storage.remove_tree(image.DATA)
    for path in kept:
        if _is_replaced(path, damaged):
            storage.write(path, kept[path])
    others = [path for path in changed if not _is_replaced(path, damaged)]
    print(
        f"Checked the board's files against {folder}: {len(kept) - len(changed)} of {len(kept)} are the same."
    )
    if damaged:
        print(printable(f"Put back what the change of MicroPython had damaged: /{', /'.join(damaged)}"))
    if others:
        print(printable(f"Changed since, and left so: /{', /'.join(others)}"))
    _note(firmware).unlink()


def _read(storage: Storage, paths: dict[str, bytes]) -> dict[str, bytes]:
    """Return those of the files, and of the saves, that the board has. An unreadable one is empty."""
    try:
        there = [path for path, size in storage.walk("").items() if size != FOLDER]
    except DamagedFile as error:
        raise UserError(
            f"{error} Erase the flash (see 'Locked out' in docs/troubleshooting.md), install MicroPython "
            "and run this again: the files that were copied off are then put back."
        ) from None
    found = {path: b"" for path in there if path in paths or _is_data(path)}
    for path in found:
        with contextlib.suppress(DamagedFile):
            found[path] = storage.read(path)
    return found


def _is_erased(before: bytes, now: bytes) -> bool:
    return not now or (
        len(now) == len(before) and (now.count(_ERASED) > before.count(_ERASED) or now[-1] == 0xFF)
    )


def _is_replaced(path: str, damaged: list[str]) -> bool:
    """The saves go back all together, or not at all."""
    return path in damaged or (_is_data(path) and any(map(_is_data, damaged)))


def _is_data(path: str) -> bool:
    return path.startswith(f"{image.DATA}/")


def _note(firmware: Firmware) -> Path:
    return remembered.folder() / f"files-of-{bytes(firmware.unique_id).hex()}.json"
