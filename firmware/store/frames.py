"""The envelope of all that is stored: a head, and then frames under one running checksum."""

import json
import struct
from binascii import crc32

from ...engine.native import const
from . import files
from .output import FRAME_BYTES, frame, to_json

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

MAGIC = const(b"FUSE")
_READ_BYTES = const(512)


class Newer(Exception):
    """A later version of the format."""


def make_head(content: "dict[str, Any]") -> "tuple[bytes, int]":
    """Return the start of a file or an entry, and its checksum."""
    data, chain = frame(bytes((files.VERSION,)) + to_json(content), crc32(MAGIC))
    return MAGIC + data, chain


def is_good_head(data: bytes) -> bool:
    """Tell whether bytes that are a head and no more are as they were written."""
    return data.startswith(MAGIC) and data[-4:] == struct.pack("<I", crc32(data[:-4]))


class Frames:
    """Reads a stretch of a file, up to its first bad frame. No file is left open."""

    def __init__(self, path: str, start: int = 0, length: int = -1) -> None:
        self._path = path
        self._start = start
        self.length = length if length >= 0 else max(0, files.size(path))
        # Now, as the head is read where the stack is deepest.
        self._ahead = memoryview(
            files.read(path, start, min(self.length, _READ_BYTES)) if self.length else b""
        )
        self.good = 0  # bytes so far
        self.chain = 0
        self.version = 0

    def head(self) -> "dict[str, Any]":
        content = json.loads(self.skip_head().decode())
        if isinstance(content, dict):
            return content
        raise ValueError("damaged")

    def skip_head(self) -> bytes:
        """Check the head, and return its text.

        The version lies under the checksum, so damage, which raises ValueError, never passes for Newer.
        """
        if bytes(self._take(len(MAGIC))) == MAGIC:
            self._pass(len(MAGIC), crc32(MAGIC))
            for payload in self.payloads():
                self.version = payload[0] if payload else 0
                if self.version > files.VERSION:
                    raise Newer
                return payload[1:]
        raise ValueError("damaged")

    def payloads(self) -> "Iterator[bytes]":
        while start := self._take(2):
            data = self._take(FRAME_BYTES + start[0] + 256 * start[1])
            chain = crc32(data[:-4], self.chain)
            if bytes(data[-4:]) != struct.pack("<I", chain):
                return
            self._pass(len(data), chain)
            yield bytes(data[2:-4])

    def is_whole(self) -> bool:
        """Tell whether all has been read, and was good."""
        return self.good == self.length

    def _take(self, count: int) -> memoryview:
        """Return the next bytes, or none if there are fewer."""
        left = self.length - self.good
        if len(self._ahead) < count <= left:
            wanted = min(max(count + 2, _READ_BYTES), left)  # with the next frame's length
            self._ahead = memoryview(files.read(self._path, self._start + self.good, wanted))
        return self._ahead[: count if len(self._ahead) >= count else 0]

    def _pass(self, count: int, chain: int) -> None:
        self._ahead = self._ahead[count:]
        self.good += count
        self.chain = chain
