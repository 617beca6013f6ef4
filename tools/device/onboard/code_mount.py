"""A board's /shortfuse/__init__: mounts code.bin as a read-only file system, and imports the rest from there.

One file wastes no blocks, and spares each import the searches of littlefs's folders, which take most of its
time. tools/images/code_file.py writes it, and describes it.
"""

import sys

import deflate
import vfs
from micropython import const

_search_path = sys.path[:]
sys.path.clear()  # so that nobody's io.py is taken for the built-in module
from io import BytesIO  # noqa: E402

sys.path.extend(_search_path)
del _search_path

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

_BUCKETS = const(64)
_WINDOW_BITS = const(10)
_MOUNT_POINT = const("/sf")  # short, as MicroPython keeps the path of every file that it has imported
_ENOENT = const(2)
_IS_FOLDER = const(0x4000)
_IS_FILE = const(0x8000)


class CodeFile:
    def __init__(self) -> None:
        self.file = open("/shortfuse/code.bin", "rb")
        self.starts = self.file.read(2 * _BUCKETS + 2)
        self.name = ""
        self.entry: "list[bytes]" = []

    def stat(self, path: str) -> "tuple[int, ...]":
        """An import asks for NAME, then for NAME.py, and then for NAME.mpy."""
        name, _, ending = path.partition(".")
        entry = self.find(name)
        if not entry or ending != ("" if entry[0] == b"folder" else "mpy"):
            raise OSError(_ENOENT)
        return (_IS_FILE if ending else _IS_FOLDER,) + (0,) * 9

    def open(self, path: str, mode: str) -> "Any":
        self.stat(path)
        kind, start, size = self.entry
        if kind == b"loose":
            return open("/shortfuse" + path, "rb")
        self.file.seek(self.bucket_start(_BUCKETS) + int(start))
        stream: "Any" = BytesIO(self.file.read(int(size)))
        return deflate.DeflateIO(stream, deflate.RAW, _WINDOW_BITS) if kind == b"zip" else stream

    def find(self, name: str) -> "list[bytes]":
        if name != self.name:
            key = name.encode()
            bucket = sum(key) % _BUCKETS
            start = self.bucket_start(bucket)
            self.file.seek(start)
            lines = self.file.read(self.bucket_start(bucket + 1) - start)
            self.entry = lines.partition(b"\n" + key + b" ")[2].partition(b"\n")[0].split()
            self.name = name
        return self.entry

    def bucket_start(self, bucket: int) -> int:
        return int(self.starts[2 * bucket] | self.starts[2 * bucket + 1] << 8)

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        self.file.close()

    def ilistdir(self, path: str) -> "Iterator[object]":
        """Show an editor that lists the board's files an empty folder."""
        return iter(())


try:
    vfs.umount(_MOUNT_POINT)  # which is there if the game is started again without a reset
except OSError:
    pass
vfs.mount(CodeFile(), _MOUNT_POINT)
__path__ = _MOUNT_POINT
