"""Writes files and folders so that they arrive whole or not at all: a failure leaves what was there."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ..errors import UserError


class UnwritableFile(UserError):
    def __init__(self, path: Path, error: OSError) -> None:
        super().__init__(f"cannot write {path}: {error.strerror or error}")


def write_file(path: Path, content: bytes | str) -> None:
    """Write a file, making its folder if need be. Text is written as UTF-8, with its line ends unchanged."""
    with whole_file(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def write_folder(path: Path, files: Mapping[str, bytes]) -> None:
    """Write files, named by their paths below the folder, as `whole_folder` does."""
    with whole_folder(path) as draft:
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield a path to write to, with the same ending. It takes the file's place if the block succeeds."""
    with _blaming(path):
        if path.exists() and not path.is_file() and not path.is_dir():
            yield path  # a pipe or a device has no contents to lose, and must not be replaced
            return
        target = _replaceable(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(_draft_name() + path.suffix)
        try:
            yield draft
            _settle(draft)
            _put_in_place(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def whole_folder(path: Path) -> Iterator[Path]:
    """Yield an empty folder to fill. If the block succeeds, its files move into `path`.

    They replace files of the same name and leave any others. None moves until all are on the disk.
    """
    with _blaming(path):
        target = Path(os.path.realpath(path))
        existed = target.exists()
        if existed and not target.is_dir():
            raise OSError(errno.ENOTDIR, "it is a file, not a folder")
        draft = (target if existed else target.parent) / _draft_name()
        draft.mkdir(parents=True)
        try:
            yield draft
            files = [file for file in sorted(draft.rglob("*")) if file.is_file()]
            for file in files:
                _settle(file)
            if existed:
                _merge(files, draft, path)
            else:
                draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def check_distinct(paths: Mapping[str, Path | None]) -> None:
    """Refuse two of a command's files, given by their flags, that are the same one. None is not given."""
    seen: dict[str, str] = {}
    for flag, path in paths.items():
        if path is not None:
            other = seen.setdefault(os.path.normcase(os.path.realpath(path)), flag)
            if other != flag:
                raise UserError(f"{other} and {flag} both name {path}; give each a name of its own")


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnwritableFile(path, error) from None


def _draft_name() -> str:
    return f".unfinished-{secrets.token_hex(4)}"


def _replaceable(path: Path) -> Path:
    """Return the file behind any links. A rename would otherwise replace a link, or a read-only file."""
    target = Path(os.path.realpath(path))
    if target.is_dir():
        raise OSError(errno.EISDIR, "it is a folder")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    return target


def _settle(file: Path) -> None:
    """Some disks report that they are full only now."""
    with file.open("rb+") as opened:
        os.fsync(opened.fileno())


def _put_in_place(draft: Path, target: Path) -> None:
    if target.exists():
        with suppress(OSError):  # FAT has no permissions
            shutil.copymode(target, draft)
    draft.replace(target)


def _merge(files: list[Path], draft: Path, folder: Path) -> None:
    targets = {}
    for file in files:
        path = folder / file.relative_to(draft)
        with _blaming(path):
            targets[file] = _replaceable(path)
            targets[file].parent.mkdir(parents=True, exist_ok=True)
    for file, target in targets.items():
        _put_in_place(file, target)
