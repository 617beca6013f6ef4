"""Packs files into a littlefs image as MicroPython's rp2 port would write it, and unpacks one."""

import math
import posixpath
from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..errors import UserError
from ..optional import needs
from .uf2 import PAGE, SECTOR

if TYPE_CHECKING:
    from littlefs import LittleFS

BLOCK_CONTENT = SECTOR - 8  # the rest links a file's blocks
_INLINE_BYTES = 512  # a smaller file lies inside its folder's own blocks


def file_blocks(size: int) -> int:
    return math.ceil(size / BLOCK_CONTENT) if size > _INLINE_BYTES else 0


def blocks_used(image: bytes) -> int:
    """Count the blocks that an image's files and folders really take."""
    volume = _volume(bytearray(image))
    volume.mount()
    return int(volume.used_block_count)


def pack(files: Mapping[str, bytes], size: int, spare: int = 0) -> bytes:
    """Return an image of `size` bytes, the last `spare` unused. The keys are paths, with no leading slash."""
    image = bytearray(b"\xff" * size)
    volume = _volume(image, spare)
    from littlefs import LittleFSError

    try:
        volume.format()
        volume.mount()
        for name, content in files.items():
            volume.makedirs(posixpath.dirname(name), exist_ok=True)
            with volume.open(name, "wb") as file:
                file.write(content)
        if spare:
            volume.fs_grow(size // SECTOR)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        raise UserError(f"the files do not fit in a file system of {size // 1024} KB") from None
    return bytes(image)


def unpack(image: bytes) -> dict[str, bytes]:
    volume = _volume(bytearray(image))
    volume.mount()
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = posixpath.join(folder, name)
            with volume.open(path, "rb") as file:
                files[path.lstrip("/")] = file.read()
    return files


def _volume(image: bytearray, spare: int = 0) -> "LittleFS":
    with needs("littlefs-python"):
        from littlefs import LittleFS, UserContext
    # With any other geometry the board could fail to mount it, and would then format it without a word.
    return LittleFS(
        UserContext(buffer=image),
        mount=False,
        block_size=SECTOR,
        block_count=(len(image) - spare) // SECTOR,
        read_size=32,
        prog_size=PAGE,
        cache_size=4 * PAGE,
        disk_version=0x0002_0001,
    )
