"""The little that saving a move needs, and so all that is in memory during play: framing, and writing."""

import json
import os
import struct
from binascii import crc32

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

FRAME_BYTES = const(6)  # that a frame adds: a length and a checksum
# An open file takes over 1 KB in one piece, which a heap at a table may lack. So the latest keeps its place.
_room: "list[object]" = [bytearray(1152)]


def to_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def frame(payload: "bytes | bytearray", chain: int = 0) -> "tuple[bytes, int]":
    """Wrap bytes in their length and a checksum that carries on from `chain`. Return that checksum too."""
    data = struct.pack("<H", len(payload)) + payload
    chain = crc32(data, chain)
    return data + struct.pack("<I", chain), chain


def write(
    path: str, parts: "Iterable[bytes | memoryview]", mode: str = "wb", is_durable: bool = True
) -> None:
    _room[0] = None
    with open(path, mode) as file:
        _room[0] = file
        for part in parts:
            file.write(part)
        if is_durable and hasattr(os, "fsync"):  # closing is enough on littlefs
            file.flush()
            os.fsync(file.fileno())
