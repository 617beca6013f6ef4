"""The names that MicroPython keeps for good once each module of the firmware has been loaded."""

import io
from collections.abc import Iterator

from ..compiling import tree

_HEADER_BYTES = 4


def interned() -> list[str]:
    compiled, _ = tree.board_code(lambda path: False)
    names = {name for content in compiled.values() for name in names_in(content)}
    return sorted(name for name in names if "\n" not in name)


def names_in(mpy: bytes) -> Iterator[str]:
    """Yield the names in the table that opens a .mpy file, but for those that are built in."""
    stream = io.BytesIO(mpy[_HEADER_BYTES:])
    count = _number(stream)
    _number(stream)  # of constants
    for _ in range(count):
        size, is_built_in = divmod(_number(stream), 2)
        if not is_built_in:
            yield stream.read(size + 1)[:-1].decode()


def _number(stream: io.BytesIO) -> int:
    """Read seven bits a byte, the highest first."""
    value = 0
    while True:
        (byte,) = stream.read(1)
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value
