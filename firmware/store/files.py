"""File calls that behave alike on littlefs and on every desktop, and the envelope of every stored file."""

import json
import os
import struct
from binascii import crc32

from ...engine.native import const
from .journal import frame, make_durable

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from .journal import Journal

VERSION = const(2)
_MAGIC = const(b"FUSE")
_NO_SUCH_FILE = (2, 44)  # ENOENT, which WebAssembly numbers differently
_READ_BYTES = const(512)
_DAMAGED_KEPT = const(8)


def size(path: str) -> int:
    """Return a file's size, or -1 if there is none."""
    try:
        return os.stat(path)[6]
    except OSError as error:
        if error.errno not in _NO_SUCH_FILE:
            raise
        return -1


def names(folder: str) -> "list[str]":
    try:
        return sorted(os.listdir(folder))
    except OSError as error:
        if error.errno not in _NO_SUCH_FILE:
            raise
        return []


def is_number(text: str) -> bool:
    return bool(text) and not text.strip("0123456789")


def slots(folder: str, ending: str) -> "list[str]":
    """Return the slots that have a file with this ending, whether their games are installed or not."""
    return [name[: -len(ending)] for name in names(folder + "/playing") if name.endswith(ending)]


def numbered(folder: str) -> "list[tuple[int, str]]":
    """Return the number and name of each file called `NUMBER-...`, lowest first."""
    split = ((name.split("-")[0], name) for name in names(folder) if "-" in name)
    return sorted((int(number), name) for number, name in split if is_number(number))


def finish_interrupted_rename(folder: str) -> None:
    """Have littlefs complete a rename that lost power. Until then it can overlook a neighbouring file.

    It does so before any change, even one that then fails as this does.
    """
    try:
        os.remove(folder + "/no such file")
    except OSError:
        pass


def make_folder(path: str) -> None:
    if size(path) < 0:
        parent = path.rpartition("/")[0]
        if parent:
            make_folder(parent)
        os.mkdir(path)


def remove(path: str) -> None:
    if size(path) >= 0:
        os.remove(path)


def rename(old: str, new: str) -> None:
    """Replace `new` in one step. Windows does that only by `os.replace`, which MicroPython lacks."""
    getattr(os, "replace", os.rename)(old, new)


def read(path: str, at: int, count: int) -> bytes:
    with open(path, "rb") as file:
        file.seek(at)
        return bytes(file.read(count))


def copy(source: str, target: str, length: int) -> None:
    with open(source, "rb") as old, open(target, "wb") as new:
        for at in range(0, length, _READ_BYTES):
            new.write(old.read(min(_READ_BYTES, length - at)))
        make_durable(new)


def locate(folder: str, journal: "Journal") -> str:
    """Return the file that holds a game's first `length` bytes. It moves when the game ends."""
    if journal.length:
        for ending in (".over", ".save"):
            if size(journal.stem + ending) >= 0:
                return journal.stem + ending
        for name in names(folder + "/finished"):
            if name.endswith(journal.archive_name()):
                return folder + "/finished/" + name
    return journal.stem + ".save"


def put_aside(folder: str, path: str, keep: bool = False) -> None:
    """Move a damaged file to where the latest few are kept, or copy it there if it is still needed."""
    folder += "/damaged"
    make_folder(folder)
    earlier = numbered(folder)
    target = "%s/%04d-%s" % (folder, earlier[-1][0] + 1 if earlier else 1, path.rpartition("/")[2])
    if keep:
        copy(path, folder + "/new", size(path))
        path = folder + "/new"
    rename(path, target)
    for _, name in earlier[: 1 - _DAMAGED_KEPT]:
        os.remove(folder + "/" + name)


def frames(path: str, at: int, end: int, chain: int = 0) -> "Iterator[tuple[bytes, int, int]]":
    """Yield each frame's payload, end and checksum, up to the first bad one. No file is left open."""
    data = b""
    while True:
        needed = 6 + (data[0] | data[1] << 8 if len(data) > 1 else 0)
        if at + needed > end:
            return
        if len(data) < needed:
            more = read(path, at + len(data), max(_READ_BYTES, needed - len(data)))
            if not more:
                return
            data += more
            continue
        chain = crc32(data[: needed - 4], chain)
        if chain != struct.unpack_from("<I", data, needed - 4)[0]:
            return
        at += needed
        yield data[2 : needed - 4], at, chain
        data = data[needed:]


def make_head(content: "dict[str, Any]") -> "tuple[bytes, int]":
    """Return the start of a file, and its checksum."""
    text = json.dumps(content, separators=(",", ":"))
    data, chain = frame(bytes((VERSION,)) + text.encode(), crc32(_MAGIC))
    return _MAGIC + data, chain


def read_head(path: str, end: int) -> "tuple[dict[str, Any] | None, int, int]":
    """Return a file's first frame (None if a newer version wrote it), with its end and checksum.

    The version lies under the checksum, so damage, which raises ValueError, never passes for a newer file.
    """
    data = read(path, 0, _READ_BYTES)
    length = 10 + (data[4] | data[5] << 8 if len(data) > 5 else 0)
    if data.startswith(_MAGIC) and 10 < length <= end:
        data = data[:length] if length <= len(data) else read(path, 0, length)
        chain = crc32(data[:-4])
        if data[-4:] == struct.pack("<I", chain):
            if data[6] > VERSION:
                return None, length, chain
            content = json.loads(data[7:-4].decode())
            if isinstance(content, dict):
                return content, length, chain
    raise ValueError("damaged")


def serial_in(path: str) -> "int | None":
    """Return a save's serial number: 0 if it is damaged, None if a newer version wrote it."""
    try:
        head = read_head(path, size(path))[0]
    except ValueError:
        return 0
    if head is None:
        return None
    return head["serial"] if isinstance(head.get("serial"), int) else 0
