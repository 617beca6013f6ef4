"""One file of saves: a zip of a data folder's contents, which the browser, simulator and board all take."""

import io
import os
import re
import shutil
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError
from . import saved_data, whole

MOST_ARCHIVE_BYTES = saved_data.MOST_BYTES + 2**20  # the contents as they are, and their names

_ENCRYPTED = 1
_ESCAPING = re.compile(r"\A/|\A[A-Za-z]:|(\A|/)\.\.(/|\Z)")
# zipfile lets through what its parts raise.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


def is_archive(path: Path) -> bool:
    """Whether a path that may name a folder or a file of saves names the file."""
    return path.suffix.lower() == ".zip" and not path.is_dir()


def read(path: Path) -> dict[str, bytes]:
    """Return the files in an archive, by path below the data folder."""
    return from_bytes(_content(path), str(path))


def write(path: Path, files: Mapping[str, bytes]) -> None:
    whole.write_file(path, to_bytes(files))


def to_bytes(files: Mapping[str, bytes]) -> bytes:
    """Return an archive. The same files always give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, data in sorted(saved_data.made_portable(files).items()):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def from_bytes(content: bytes, name: str) -> dict[str, bytes]:
    """Return the files in an archive, once all are checked. `name` is what a refusal calls it."""
    if len(content) > MOST_ARCHIVE_BYTES:
        raise UserError(f"{name} is not a file of saves: it is over {MOST_ARCHIVE_BYTES >> 20} MB")
    if not content.startswith(b"PK"):
        raise UserError(f"{name} is not a file of saves: it is not a zip file")
    try:
        files = _unwrapped(_unpack(content, name))
    except _ZIP_ERRORS as error:
        raise UserError(f"{name} is damaged or cut short ({error}). Copy or export it again.") from None
    if not saved_data.holds_game_data(files):
        raise UserError(f"{name} is not a file of saves: it holds no saves or settings of Short Fuse")
    saved_data.check_versions(files, name)
    return saved_data.made_portable(files)


class OpenArchive:
    """A data folder with an archive's files, and the way back for what changes in it."""

    def __init__(self, path: Path) -> None:
        """An archive that does not exist yet starts empty."""
        self._path = path
        self._content = _content(path) if path.exists() else None
        self._files = {} if self._content is None else from_bytes(self._content, str(path))
        if self._content and len(_unpack(self._content, str(path))) > len(self._files):
            raise UserError(  # as writing back would drop the rest
                f"{path} is a copy of a whole board. Unzip it, and use its {saved_data.BOARDS_FOLDER}."
            )
        self.folder = Path(tempfile.mkdtemp(prefix="shortfuse-saves-"))
        whole.write_folder(self.folder, self._files)
        self._stamps: set[tuple[str, int, int]] = set()
        self._has_warned = False

    def keep_up(self) -> None:
        """Write back if a file has been touched. Call it often, but only between the firmware's steps."""
        with os.scandir(self.folder) as entries:
            stamps = {(each.name, each.stat().st_size, each.stat().st_mtime_ns) for each in entries}
        if stamps != self._stamps:
            self._stamps = stamps
            try:
                self.write_back()
            except UserError as error:
                if not self._has_warned:
                    print(f"shortfuse: {error}", file=sys.stderr)
                self._has_warned = True

    def write_back(self) -> None:
        try:
            files = saved_data.read_folder(self.folder)
            if files != self._files and saved_data.holds_game_data(files):
                if self._path.exists() and _content(self._path) != self._content:
                    raise UserError(
                        f"another program has changed {self._path} meanwhile, so it is left alone"
                    )
                content = to_bytes(files)
                whole.write_file(self._path, content)
                self._files, self._content = files, content
        except UserError as error:
            raise UserError(f"{error}. Your saves are in {self.folder}, which --data opens.") from None


@contextmanager
def opened(path: Path) -> Iterator[OpenArchive]:
    """Write back however the block ends. If that fails, the folder is kept."""
    archive = OpenArchive(path)
    try:
        yield archive
    finally:
        archive.write_back()
        shutil.rmtree(archive.folder, ignore_errors=True)


def _content(path: Path) -> bytes:
    if not path.is_file():
        raise UserError(f"there is no file {path}")
    with path.open("rb") as file:
        return file.read(MOST_ARCHIVE_BYTES + 1)


def _unpack(content: bytes, name: str) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        depth = max((entry.filename.count("/") for entry in entries), default=0)
        saved_data.check_size(name, len(entries), sum(entry.file_size for entry in entries), depth)
        for entry in entries:
            path = entry.filename.replace("\\", "/").removeprefix("./")  # as PowerShell and tar write them
            if _ESCAPING.search(path):
                raise UserError(f"{name} is not a file of saves: {path!r} would lie outside its folder")
            if not path or path.endswith("/") or saved_data.is_litter(path):
                continue
            if path in files:
                raise UserError(f"{name} is not a file of saves: it holds {path!r} twice")
            if entry.flag_bits & _ENCRYPTED:
                raise UserError(f"{name} needs a password. Zip the saves again without one.")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise UserError(f"{name} is compressed in an unusual way. Zip the saves again, with Deflate.")
            with archive.open(entry) as file:
                # Reading to the end would unpack all that an entry holds, whatever size it claims.
                files[path] = file.read(entry.file_size + 1)
    return files


def _unwrapped(files: dict[str, bytes]) -> dict[str, bytes]:
    """A file manager zips a folder together with its own name, and `backup --all` a whole board."""
    inside = f"{saved_data.BOARDS_FOLDER}/"
    files = {path.removeprefix(inside): files[path] for path in files if path.startswith(inside)} or files
    while not saved_data.holds_game_data(files):
        tops = {path.partition("/")[0] + "/" for path in files}
        if len(tops) != 1 or tops & {f"{path}/" for path in files}:
            break
        files = {path.partition("/")[2]: content for path, content in files.items()}
    return files
