"""A board's files, for the agent and the installer. Paths start at the root, with or without a slash.

Nothing is ever renamed: littlefs 2.11 can give another file's blocks away in the middle of a rename. Writing
over a file is as safe against a power cut, as it takes effect only at the close. A new one starts empty.
"""

import binascii
import hashlib
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

FOLDER = -1  # in place of a size
FOLDER_BLOCKS = 2
_IS_FOLDER = 0x4000
_NO_SUCH_FILE = 2


def rooted(path: str) -> str:
    return "/" + path.lstrip("/")


def parents(path: str) -> "list[str]":
    """Return the folders that lead to a path, outermost first."""
    parts = path.lstrip("/").split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


def in_hex(digest: "Any") -> str:
    return binascii.hexlify(digest.digest()).decode()


class Files:
    def __init__(self) -> None:
        self.buffer = memoryview(bytearray(3072))
        self.digests: "dict[str, str]" = {}

    def space(self) -> "list[int]":
        """Return a block's size, and how many there are in all and free."""
        block, _, total, free = os.statvfs("/")[:4]
        if free > total:  # less than none, as an unsigned number
            free -= 1 << 32
        # MicroPython counts each folder's blocks twice. For the game's own folders, that is put right.
        for top, size in self.entries("/"):
            if size == FOLDER and top.split(".")[0] in ("shortfuse", "shortfuse-data"):
                try:
                    free += FOLDER_BLOCKS * (1 + list(self.walk(top).values()).count(FOLDER))
                except OSError:
                    pass
        return [block, total, max(free, 0)]

    def entries(self, folder: str) -> "list[tuple[str, int]]":
        """Return each name with its size. Leave out a mount, as of an SD card."""
        found: "Iterable[tuple[Any, ...]]" = os.ilistdir(rooted(folder))
        return [(each[0], FOLDER if each[1] == _IS_FOLDER else each[3]) for each in found if len(each) > 3]

    def walk(self, top: str) -> "dict[str, int]":
        """Return the sizes at every depth, by path. The folder need not exist."""
        found, folders = {}, [top]
        for folder in folders:
            try:
                for name, size in self.entries(folder):
                    found[folder + "/" + name] = size
                    if size == FOLDER:
                        folders.append(folder + "/" + name)
            except OSError as error:
                if error.args[0] != _NO_SUCH_FILE:
                    raise
        return found

    def digest(self, path: str) -> str:
        path = rooted(path)
        if path not in self.digests:
            digest = hashlib.sha256()
            with open(path, "rb") as file:
                while count := file.readinto(self.buffer):
                    digest.update(self.buffer[:count])
            self.digests[path] = in_hex(digest)
        return self.digests[path]

    def open_to_write(self, path: str) -> "Any":
        self.digests.pop(rooted(path), None)
        for folder in parents(path):
            try:
                os.stat("/" + folder)
            except OSError:
                os.mkdir("/" + folder)
        return open(rooted(path), "wb")

    def copy(self, source: str, path: str) -> None:
        with open(rooted(source), "rb") as original:
            copy = self.open_to_write(path)
            while count := original.readinto(self.buffer):
                copy.write(self.buffer[:count])
            copy.close()

    def remove(self, path: str) -> None:
        """Remove a file or an empty folder."""
        path = rooted(path)
        self.digests.pop(path, None)
        (os.rmdir if os.stat(path)[0] & _IS_FOLDER else os.remove)(path)
