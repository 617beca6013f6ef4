"""Reads and adds to the tables that open a compiled module: its names, which loading interns, and constants.

The format is number 6, as in MicroPython's py/persistentcode.c.
"""

import io
from collections.abc import Collection

_HEADER_BYTES = 4
_MORE = 0x80
_NONE = b"\1"


def names_in(mpy: bytes) -> list[str]:
    """Return a module's names, but for those that every MicroPython has."""
    return _read(mpy)[2]


def with_names(mpy: bytes, names: Collection[str]) -> bytes:
    count, constants, _, start, end = _read(mpy)
    more = b"".join(_written(2 * len(name)) + name + b"\0" for name in map(str.encode, names))
    counts = _written(count + len(names)) + _written(constants)
    return mpy[:_HEADER_BYTES] + counts + mpy[start:end] + more + mpy[end:]


def with_a_constant(mpy: bytes) -> bytes:
    """Give a module that has no constant a None.

    Its pointer to them would otherwise lie just past its names, at whatever is made there next. The collector
    would keep that for as long as the module, and with it as much as a whole table's code.
    """
    count, constants, _, start, end = _read(mpy)
    if constants:
        return mpy
    return mpy[:_HEADER_BYTES] + _written(count) + _written(1) + mpy[start:end] + _NONE + mpy[end:]


def _read(mpy: bytes) -> tuple[int, int, list[str], int, int]:
    """Return how many names and constants there are, the names, and where their table starts and ends."""
    stream = io.BytesIO(mpy)
    stream.seek(_HEADER_BYTES)
    count, constants, start = _number(stream), _number(stream), stream.tell()
    names = []
    for _ in range(count):
        size, is_built_in = divmod(_number(stream), 2)
        if not is_built_in:
            names.append(stream.read(size + 1)[:-1].decode())
    return count, constants, names, start, stream.tell()


def _number(stream: io.BytesIO) -> int:
    """Read seven bits a byte, the highest first."""
    value, byte = 0, _MORE
    while byte & _MORE:
        (byte,) = stream.read(1)
        value = value << 7 | byte & 127
    return value


def _written(value: int, more: int = 0) -> bytes:
    return (_written(value >> 7, _MORE) if value >> 7 else b"") + bytes((value & 127 | more,))
