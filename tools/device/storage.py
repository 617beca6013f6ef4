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
from typing import Any, NamedTuple

from mpremote.transport import TransportExecError

from ..errors import UserError
from ..images.littlefs_image import file_blocks
from . import scripts
from .link import REPLY_MARK, Link
from .onboard.files import FOLDER, FOLDER_BLOCKS, parents

__all__ = ("FOLDER", "DamagedFile", "Space", "Storage", "digest", "no_room", "parents")

_CHUNK = 3072
_DAMAGE = (84, errno.EIO)  # littlefs's number for "corrupt" is Linux's EILSEQ
_READING = ("entries", "read", "digest")
_DAMAGED_SYSTEM = (
    "the board's file system is damaged. Copy off what can be read with `shortfuse backup --all DIR`, and "
    "then erase the flash: see 'Locked out' in docs/troubleshooting.md."
)


class Space(NamedTuple):
    block: int
    total_blocks: int
    free_blocks: int

    def blocks_for(self, sizes: Iterable[int]) -> int:
        """Return about how many blocks these files and folders take."""
        return sum(FOLDER_BLOCKS if size == FOLDER else file_blocks(size) for size in sizes)

    def require(self, blocks: int) -> None:
        if blocks > self.free_blocks:
            raise no_room(blocks * self.block // 1024, self.free_blocks * self.block // 1024)


class DamagedFile(UserError):
    def __init__(self, path: str) -> None:
        super().__init__(f"/{path} on the board is damaged, and cannot be read.")
        self.path = path


def no_room(needed_kb: int, free_kb: int) -> UserError:
    return UserError(
        f"not enough free space on the board: {needed_kb} KB are needed and {free_kb} KB are free. "
        "Delete some files (`mpremote tree` lists them) and try again."
    )


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class Storage:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._start_agent()

    def mount_anew(self) -> None:
        """Until then, littlefs may overlook blocks that were just freed, and report that it is full."""
        self._link.take_control()
        self._start_agent()

    def space(self) -> Space:
        return Space(*self.ask("space"))

    def entries(self, folder: str) -> dict[str, int]:
        """Return the path and size, or FOLDER, of what lies directly in a folder, which need not exist."""
        found = self.ask("entries", f"/{folder}", expected=errno.ENOENT) or ()
        return {posixpath.join(folder, name): size for name, size in found}

    def walk(self, folder: str, on_damage: Callable[[DamagedFile], object] | None = None) -> dict[str, int]:
        """Return the entries at every depth, each folder before what it holds."""
        try:
            found = self.entries(folder)
        except DamagedFile as damage:
            if not on_damage:
                raise
            on_damage(damage)
            return {}
        for path in [path for path, size in found.items() if size == FOLDER]:
            found |= self.walk(path, on_damage)
        return found

    def digest(self, path: str) -> str:
        return str(self.ask("digest", f"/{path}"))

    def read(self, path: str) -> bytes:
        content = b""
        while True:
            chunk = base64.b64decode(self.ask("read", f"/{path}", len(content)))
            content += chunk
            if len(chunk) < _CHUNK:
                break
        if digest(content) != self.digest(path):
            raise UserError(f"/{path} was garbled on its way from the board. Try again, with another cable.")
        return content

    def write(
        self, path: str, content: bytes, progress: Callable[[int], object] = lambda count: None
    ) -> None:
        """Write a file and its folders, and check it. onboard/files.py says what a cut leaves."""
        self.ask("create", f"/{path}", len(content))
        for offset in range(0, len(content), _CHUNK):
            chunk = content[offset : offset + _CHUNK]
            encoded = base64.b64encode(chunk)
            self.ask("write", len(encoded), payload=encoded)
            progress(len(chunk))
        if not self.ask("close", digest(content)):
            raise UserError(
                f"/{path} did not read back as it was sent. Try again, with another cable. If that fails "
                "too, the board's flash is worn out."
            )

    def remove(self, path: str) -> None:
        """Remove a file or an empty folder, if it is there."""
        self.ask("remove", f"/{path}", expected=errno.ENOENT)

    def remove_tree(self, folder: str) -> None:
        for path in reversed([folder, *self.walk(folder)]):
            self.remove(path)

    def _start_agent(self) -> None:
        self._link.transport.exec_raw_no_follow(scripts.agent())
        self._read_line()

    def ask(self, *request: Any, payload: bytes = b"", expected: int = 0) -> Any:
        line = json.dumps(request, ensure_ascii=False).encode(errors="surrogateescape")
        self._link.serial.write(line + b"\n" + payload)
        try:
            reply = json.loads(self._read_line().decode(errors="surrogateescape"))
        except ValueError:
            raise self._link.lost() from None  # it has restarted, and is saying something else
        code = reply.get("errno", expected)
        if code == errno.ENOSPC:
            raise UserError("the board's flash is full. Delete some files (`mpremote tree`) and try again.")
        if code in _DAMAGE:
            raise DamagedFile(request[1][1:]) if request[0] in _READING else UserError(_DAMAGED_SYSTEM)
        if code != expected:
            raise UserError(f"the board's file system failed at {request[0]}: {os.strerror(code)}")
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
