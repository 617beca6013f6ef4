"""Reads and trims MicroPython's compiled modules: format 6, as in py/persistentcode.c and py/bc.h there."""

import io
from collections.abc import Iterator

_HEADER_BYTES = 4
_BYTECODE, _VIPER = 0, 2
_LAST_BARE_OBJECT, _STR, _BYTES, _TUPLE = 4, 5, 6, 10
_MORE = 0x80
_NAME_OF_THE_MODULE = b"\0"  # which a traceback shows in place of a function's, as that is a shared one
_LONGEST_SKIP = 2047  # lines, in one entry of a function's table of lines


def names_in(mpy: bytes) -> Iterator[str]:
    """Yield the names in the table that opens a module, but for those that are built in."""
    stream = io.BytesIO(mpy[_HEADER_BYTES:])
    count, _ = _number(stream), _number(stream)
    return _names(stream, count)


def with_one_line_a_function(mpy: bytes) -> bytes:
    """Return a module whose tracebacks give, for any place in a function, the line where its code begins."""
    stream = io.BytesIO(mpy)
    stream.seek(_HEADER_BYTES)
    names, constants = _number(stream), _number(stream)
    list(_names(stream, names))
    for _ in range(constants):
        _skip_constant(stream)
    return mpy[: stream.tell()] + _trimmed_code(stream, is_module=True)


def _names(stream: io.BytesIO, count: int) -> Iterator[str]:
    for _ in range(count):
        size, is_built_in = divmod(_number(stream), 2)
        if not is_built_in:
            yield stream.read(size + 1)[:-1].decode()


def _skip_constant(stream: io.BytesIO) -> None:
    (kind,) = stream.read(1)
    if kind == _TUPLE:
        for _ in range(_number(stream)):
            _skip_constant(stream)
    elif kind > _LAST_BARE_OBJECT:
        stream.read(_number(stream) + (kind in (_STR, _BYTES)))


def _trimmed_code(stream: io.BytesIO, is_module: bool = False) -> bytes:
    """Read a function and those within it. A module's own code is soon freed, so it keeps its lines."""
    size, flags = divmod(_number(stream), 8)
    has_children, kind = divmod(flags, 4)
    if kind not in (_BYTECODE, _VIPER):
        raise ValueError("only bytecode and viper can be trimmed")
    code = stream.read(size)
    if kind == _BYTECODE and not is_module:
        code = _trimmed_bytecode(code)
    result = _written(len(code) * 8 + flags) + code
    if kind == _VIPER:
        result += _written(_number(stream))  # its flags
    if has_children:
        count = _number(stream)
        result += _written(count) + b"".join(_trimmed_code(stream) for _ in range(count))
    return result


def _trimmed_bytecode(code: bytes) -> bytes:
    """A function opens with its signature, two sizes, its name, its arguments' names and its lines."""
    stream = io.BytesIO(code)
    signature = _run(stream)
    arguments = signature[0] & 3
    for place, byte in enumerate(signature[1:]):
        arguments += ((byte & 4) << place) + ((byte >> 3 & 1) << place)  # by position, and by keyword alone
    sizes = list(enumerate(_run(stream)))
    cells = sum((byte & 1) << place for place, byte in sizes)
    info = io.BytesIO(stream.read(sum((byte >> 1 & 63) << 6 * place for place, byte in sizes)))
    _, *argument_names = (_run(info) for _ in range(1 + arguments))
    kept = _NAME_OF_THE_MODULE + b"".join(argument_names) + _first_line(info.read())
    return signature + _sizes(len(kept), cells) + kept + stream.read()


def _first_line(table: bytes) -> bytes:
    """An entry moves on by some bytes and some lines: 0LLBBBBB, or 1LLLBBBB LLLLLLLL."""
    entries = iter(table)
    skipped = 0
    for byte in entries:
        is_long = byte & _MORE
        if skipped and byte & (15 if is_long else 31):
            break
        skipped += (byte & 0x70) << 4 | next(entries) if is_long else byte >> 5
    skipped = min(skipped, _LONGEST_SKIP)
    return bytes((_MORE | skipped >> 8 << 4, skipped & 255))


def _sizes(info: int, cells: int) -> bytes:
    byte = (info & 63) << 1 | cells & 1
    if info >> 6 or cells >> 1:
        return bytes((byte | _MORE,)) + _sizes(info >> 6, cells >> 1)
    return bytes((byte,))


def _run(stream: io.BytesIO) -> bytes:
    """Read up to the first byte that does not say that more follow."""
    run = stream.read(1)
    while run[-1] & _MORE:
        run += stream.read(1)
    return run


def _number(stream: io.BytesIO) -> int:
    """Read seven bits a byte, the highest first."""
    value = 0
    for byte in _run(stream):
        value = value << 7 | byte & 127
    return value


def _written(value: int, more: int = 0) -> bytes:
    return (_written(value >> 7, _MORE) if value >> 7 else b"") + bytes((value & 127 | more,))
