"""Where the simulator keeps saves and settings, and the lock that keeps a second simulator out."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import platformdirs

from ..errors import UserError

LOCK_NAME = ".lock"

if sys.platform == "win32":
    import msvcrt

    def _take_lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take_lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def default_folder() -> Path:
    return Path(platformdirs.user_data_dir("shortfuse", appauthor=False))


@contextmanager
def locked(path: Path) -> Iterator[Path]:
    """Create a data folder if need be, and keep other processes from it.

    The system drops the lock however the process ends, so it is never stale. A folder that cannot be written
    needs no lock: the game runs on it, and says that it is not saving.
    """
    if path.exists() and not path.is_dir():
        raise UserError(f"{path} is a file; give --data a folder, or a .zip file of saves")
    try:
        path.mkdir(parents=True, exist_ok=True)
        file = (path / LOCK_NAME).open("ab")
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC):
            raise UserError(f"cannot keep saves in {path}: {error.strerror}") from error
        file = None
    if file is None:
        yield path
        return
    with file:
        try:
            _take_lock(file)
        except (BlockingIOError, PermissionError):
            raise UserError(
                f"another Short Fuse is using {path}; close it, or give this one a folder of its own "
                "with --data"
            ) from None
        yield path
