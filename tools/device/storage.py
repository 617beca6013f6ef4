"""A board's file system, reached through onboard/agent.py. Paths start at its root, with no leading slash.

mpremote's own copy compiles every 256 bytes as a line of Python. Streaming to an agent is many times faster.
"""

import base64
import errno
import hashlib
import json
import os
import posixpath
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from mpremote.transport import TransportExecError

from ..errors import UserError
from ..images import image
from ..images.littlefs_image import file_blocks
from .link import REPLY_MARK, Link

FOLDER = -1
PARTIAL = ".part"
_CHUNK = 3072
_AGENT = Path(__file__).parent / "onboard" / "agent.py"
_FOLDER_BLOCKS = 2
_OUR_FOLDERS = (image.FOLDER, image.DATA)


class Space(NamedTuple):
    block: int
    total_blocks: int
    free_blocks: int

    def blocks_for(self, sizes: Iterable[int]) -> int:
        """Return about how many blocks these files and folders take."""
        return sum(_FOLDER_BLOCKS if size == FOLDER else file_blocks(size) for size in sizes)

    def require(self, blocks: int) -> None:
        if blocks > self.free_blocks:
            raise UserError(
                f"not enough free space on the board: {blocks * self.block // 1024} KB are needed and "
                f"{self.free_blocks * self.block // 1024} KB are free. Nothing was changed. Delete some "
                "files (`mpremote tree` lists them) and try again."
            )


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def parents(path: str) -> list[str]:
    """Return the folders that lead to a path, outermost first."""
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


class Storage:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._folders: set[str] = set()
        self._start_agent()

    def mount_anew(self) -> None:
        """Until then, littlefs may overlook blocks that were just freed, and report that it is full."""
        self._link.take_control()
        self._start_agent()

    def space(self) -> Space:
        """MicroPython counts each folder's blocks twice. For the game's own folders, that is put right."""
        block, total, free = self._ask("space")
        tops = [path for path, size in self.entries("").items() if size == FOLDER and path in _OUR_FOLDERS]
        folders = len(tops) + sum(size == FOLDER for top in tops for size in self.walk(top).values())
        return Space(block, total, free + _FOLDER_BLOCKS * folders)

    def entries(self, folder: str) -> dict[str, int]:
        """Return the path and size, or FOLDER, of what lies directly in a folder, which need not exist."""
        found = self._ask("entries", f"/{folder}", expected=errno.ENOENT) or ()
        return {posixpath.join(folder, name): size for name, size in found}

    def walk(self, folder: str) -> dict[str, int]:
        """Return the entries at every depth, each folder before what it holds."""
        found = self.entries(folder)
        for path in [path for path, size in found.items() if size == FOLDER]:
            found |= self.walk(path)
        return found

    def digest(self, path: str) -> str:
        return str(self._ask("digest", f"/{path}"))

    def read(self, path: str) -> bytes:
        content = b""
        while True:
            chunk = base64.b64decode(self._ask("read", f"/{path}", len(content)))
            content += chunk
            if len(chunk) < _CHUNK:
                break
        if digest(content) != self.digest(path):
            raise UserError(f"/{path} was garbled on its way from the board. Try again, with another cable.")
        return content

    def write(
        self, path: str, content: bytes, progress: Callable[[int], object] = lambda count: None
    ) -> None:
        """Replace a file in one step, and only with a copy that reads back from flash with the right hash."""
        for folder in parents(path):
            self.make_folder(folder)
        partial = f"/{path}{PARTIAL}"
        self._ask("create", partial)
        for offset in range(0, len(content), _CHUNK):
            chunk = content[offset : offset + _CHUNK]
            encoded = base64.b64encode(chunk)
            self._ask("write", len(encoded), payload=encoded)
            progress(len(chunk))
        if self._ask("close", partial) != digest(content):
            self._ask("remove", partial)
            raise UserError(
                f"/{path} did not read back as it was sent. Try again, with another cable. If that fails "
                "too, the board's flash is worn out."
            )
        self._ask("rename", (partial, f"/{path}"))

    def make_folder(self, path: str) -> None:
        if path not in self._folders:
            self._ask("mkdir", f"/{path}", expected=errno.EEXIST)
            self._folders.add(path)

    def rename(self, *pairs: tuple[str, str]) -> None:
        self._folders.clear()
        self._ask("rename", *((f"/{old}", f"/{new}") for old, new in pairs))

    def remove(self, path: str) -> None:
        """Remove a file or an empty folder, if it is there."""
        self._folders.discard(path)
        self._ask("remove", f"/{path}", expected=errno.ENOENT)

    def remove_tree(self, folder: str) -> None:
        for path in reversed([folder, *self.walk(folder)]):
            self.remove(path)

    def _start_agent(self) -> None:
        self._link.transport.exec_raw_no_follow(_AGENT.read_bytes())
        self._read_line()

    def _ask(self, *request: object, payload: bytes = b"", expected: int = 0) -> Any:
        line = json.dumps(request, ensure_ascii=False).encode(errors="surrogateescape")
        self._link.serial.write(line + b"\n" + payload)
        try:
            reply = json.loads(self._read_line().decode(errors="surrogateescape"))
        except ValueError:
            raise self._link.lost() from None  # it has restarted, and is saying something else
        code = reply.get("errno", expected)
        if code == errno.ENOSPC:
            raise UserError("the board's flash is full. Delete some files (`mpremote tree`) and try again.")
        if code != expected:
            raise UserError(f"the board's file system failed at {request}: {os.strerror(code)}")
        return reply.get("result")

    def _read_line(self) -> bytes:
        """Return the agent's next reply, passing over whatever an interrupt of the owner's prints."""
        deadline = time.monotonic() + self._link.serial.timeout
        while time.monotonic() < deadline:
            line: bytes = self._link.serial.readline()
            if line.startswith(b"\x04"):  # the agent has ended, and its traceback follows
                traceback = line[1:] + self._link.serial.read_until(b"\x04")[:-1]
                raise TransportExecError(b"", traceback.decode(errors="replace"))
            if not line.endswith(b"\n"):
                break
            if REPLY_MARK in line:
                return line.partition(REPLY_MARK)[2]
        raise self._link.lost()
