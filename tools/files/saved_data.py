"""The files of a data folder as one value, by path: which belong, what they may be called, and how many."""

import itertools
import os
import re
import struct
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from ...firmware.store.files import VERSION
from ..errors import UserError

MOST_FILES = 1000
MOST_BYTES = 4 * 2**20
MOST_DEPTH = 8
STORED_FILE_START = b"FUSE"

BOARDS_FOLDER = "shortfuse-data"
# The index or a page; or, in the older formats, a document or a game.
_STORED_PATH = re.compile(r"[a-z][^/]*\.(dat|bak)|[0-9]+\.(page|twin)|(playing|finished)/[^/]+")
_HEAD = struct.Struct("<4sHB")  # the start of every stored file, the length of its first frame, its version
_SURE_SIGNS = ("settings.dat", "statistics.dat", "playing/*.save", "finished/*.save")
_LITTER = re.compile(
    r"\..*|~\$.*|.*~|(eh)?thumbs\.db|desktop\.ini|__macosx|icon\r|@eadir|lost\+found|\$recycle\.bin"
    r"|system volume information|.*:zone\.identifier",
    re.IGNORECASE | re.DOTALL,
)
# What Windows refuses in a name, and bytes that are not UTF-8.
_UNPORTABLE = re.compile(r'[\\:*?"<>|\x00-\x1f\ud800-\udfff]|[. ]\Z|\A\Z')
_DEVICE_NAME = re.compile(r"\A(?=(con|prn|aux|nul|com\d|lpt\d)(\.|\Z))", re.IGNORECASE)
_LONGEST_NAME = 200  # bytes: littlefs takes 255, and a file on its way there has an ending more


def read_backup(folder: Path) -> dict[str, bytes]:
    """Return the files of a backup or of the simulator's data folder, and refuse any other folder."""
    if not folder.is_dir():
        raise UserError(f"there is no folder {folder}")
    if (folder / BOARDS_FOLDER).is_dir():  # a copy of the board's whole file system
        folder /= BOARDS_FOLDER
    check_is_whole(folder)
    files = read_folder(folder)
    if not holds_game_data(files):
        raise UserError(
            f"{folder} is not a backup: it holds no saves or settings of Short Fuse in their places"
        )
    check_versions(files, str(folder))
    return files


def check_is_whole(folder: Path) -> None:
    parent = folder.resolve().parent
    if _has_sure_sign(parent) and not _has_sure_sign(folder):
        raise UserError(f"{folder} is only a part of a backup. Give the whole of it: {parent}")


def read_folder(folder: Path) -> dict[str, bytes]:
    """Return the files below a folder, but for litter."""
    files: dict[str, bytes] = {}
    total = 0
    for visited, (parent, folders, names) in enumerate(os.walk(folder, onerror=_raise)):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        paths = [Path(parent, name) for name in sorted(names) if not is_litter(name)]
        paths = [path for path in paths if path.is_file()]
        total += sum(path.stat().st_size for path in paths)
        depth = len(Path(parent).relative_to(folder).parts) + 1
        check_size(folder, visited + len(files) + len(paths), total, depth)
        files |= {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return files


def check_size(source: object, count: int, total_bytes: int, depth: int) -> None:
    if count > MOST_FILES or total_bytes > MOST_BYTES:
        raise UserError(
            f"{source} is not a backup: it holds over {MOST_FILES} files or {MOST_BYTES >> 20} MB"
        )
    if depth > MOST_DEPTH:
        raise UserError(f"{source} is not a backup: its folders go more than {MOST_DEPTH} deep")


def is_litter(path: str) -> bool:
    """Whether a desktop, an editor or the simulator's lock left this behind."""
    return any(map(_LITTER.fullmatch, path.split("/")))


def stored_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return those that the game wrote, with a head, and that lie where it looks for them."""
    return {
        path: content
        for path, content in files.items()
        if _STORED_PATH.fullmatch(path) and content.startswith(STORED_FILE_START)
    }


def holds_game_data(files: Mapping[str, bytes]) -> bool:
    return bool(stored_files(files))


def check_versions(files: Mapping[str, bytes], name: str) -> None:
    """One damaged file among good ones may pass: the game sets it aside, and says so."""
    check_not_newer(files, name)
    if not any(map(_version, stored_files(files).values())):
        raise UserError(f"{name} is damaged: none of its saves or settings can be read")


def check_not_newer(files: Mapping[str, bytes], name: str) -> None:
    if newer := [path for path, content in stored_files(files).items() if _version(content) > VERSION]:
        raise UserError(f"{name} is from a newer Short Fuse, which wrote {newer[0]}. Update this one first.")


def portable_paths(paths: Iterable[str]) -> dict[str, str]:
    """Return for each path one that every desktop and the board can hold. The game's own stay as they are."""
    given: dict[tuple[str, str, bool], str] = {}  # by the new parent, the old name, and whether it is a file
    taken: set[str] = set()
    portable = {}
    # Names that need no change choose first, and the game's are in lower case.
    for path in sorted(paths, key=lambda path: (_cleaned_path(path) != path.lower(), -path.count("/"), path)):
        names = path.split("/")
        new = ""
        for depth, name in enumerate(names, 1):
            key = (new, name, depth == len(names))
            if key not in given:
                wanted = f"{new}/{_cleaned(name)}"
                choices = itertools.chain([wanted], (f"{wanted}-{number}" for number in itertools.count(2)))
                given[key] = next(choice for choice in choices if _folded(choice) not in taken)
                taken.add(_folded(given[key]))
            new = given[key]
        portable[path] = new[1:]
    return portable


def made_portable(files: Mapping[str, bytes]) -> dict[str, bytes]:
    portable = portable_paths(files)
    return {portable[path]: content for path, content in files.items()}


def _version(content: bytes) -> int:
    """Return the format of a stored file, or 0 if its head is damaged."""
    if len(content) < _HEAD.size:
        return 0
    _, length, version = _HEAD.unpack_from(content)
    end = _HEAD.size - 1 + length
    return int(version) if content[end : end + 4] == struct.pack("<I", zlib.crc32(content[:end])) else 0


def _cleaned(name: str) -> str:
    name = _DEVICE_NAME.sub("_", _UNPORTABLE.sub("_", name))
    return _UNPORTABLE.sub("_", name.encode()[:_LONGEST_NAME].decode(errors="ignore"))


def _cleaned_path(path: str) -> str:
    return "/".join(map(_cleaned, path.split("/")))


def _folded(path: str) -> str:
    """Windows and macOS take names that differ only in case for one."""
    return unicodedata.normalize("NFD", path).casefold()


def _has_sure_sign(folder: Path) -> bool:
    return any(_is_stored_file(path) for pattern in _SURE_SIGNS for path in folder.glob(pattern))


def _is_stored_file(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(STORED_FILE_START)) == STORED_FILE_START
    except OSError:
        return False


def _raise(error: OSError) -> None:
    raise error
