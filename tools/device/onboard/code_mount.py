"""A board's /shortfuse/__init__: loads the rest from code.bin, as tools/images/code_file.py lays it out.

One file wastes no blocks, and spares each import the searches of littlefs's folders. MicroPython runs
compiled code only by importing it, so the file is mounted as a file system.

On a board this is also engine/modules.py. It knows a module by its number, as the names of those at a table
would take 10 KB of the heap. Only one that an ordinary `import` has asked for is in sys.modules.
"""

import builtins
import sys

import deflate
import vfs
from micropython import const

_search_path = sys.path[:]
sys.path.clear()  # so that nobody's io.py is taken for the built-in module
from binascii import crc32  # noqa: E402
from io import IOBase  # noqa: E402
from struct import pack, unpack  # noqa: E402

sys.path.extend(_search_path)
del _search_path

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

_FOLDER = const("/shortfuse")
_ROOT = const("shortfuse.")
_WANTED = const("shortfuse.code")  # the one name under which every module is imported by its number
_MOUNT_POINT = const("/sf")
# A record's flags.
_IS_DEFLATED = const(1)
_IS_LOOSE = const(2)
_IS_PACKAGE = const(4)
_KNOWS_ITS_NAME = const(8)
_HEAD_BYTES = const(14)
_WINDOW_BITS = const(10)
_ENOENT = const(2)
_A_FOLDER = const((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_A_FILE = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_GET_BUFFER_SIZE = const(11)
_BUFFER_BYTES = const(251)  # the most that fits in 16 blocks of the heap


def load(name: str) -> "Any":
    number = _number(name)
    if number < 0:
        raise ImportError("no module named '%s%s'" % (_ROOT, name))
    return _module(number)


def find(name: str) -> "Any":
    number = _number(name)
    return _module(number) if number >= 0 else None


class Scope:
    def __init__(self, *packages: str) -> None:
        # For each package, where it starts and ends, and its flags: tuples would take twice the room.
        self._before = b""
        for first in map(_number, packages or ("engine", "firmware")):
            if first >= 0:
                end = _record(first)[1]
                self._before += pack("<HH", first, end) + loaded_flags[first:end]

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.give_back()

    def give_back(self) -> None:
        rest = self._before
        while rest:
            first, end = unpack("<HH", rest[:4])
            before, rest = rest[4 : 4 + end - first], rest[4 + end - first :]
            if loaded_flags[first:end] != before:
                for number in range(end - 1, first - 1, -1):
                    if loaded_flags[number] > before[number - first]:
                        _unload(number)


borrowed = Scope


def name_of(module: "int | str") -> str:
    """Return the full name of a module, given its `__name__`, which may be its number."""
    return module if isinstance(module, str) else _ROOT + _record(module)[3].decode()


def _number(name: str) -> int:
    return _CHECKSUMS.find(pack("<I", crc32(name))) >> 2


def _record(number: int) -> "tuple[int, int, tuple[int, ...], bytes]":
    """Return a module's flags, where its descendants end, what it needs, and its name. Its code is next."""
    _file.seek(_HEAD_BYTES + len(_CHECKSUMS) + 4 * number)
    _file.seek(unpack("<I", _file.read(4))[0])
    flags, end, count, letters = unpack("<BHBB", _file.read(5))
    return flags, end, unpack(b"<%dH" % count, _file.read(2 * count)), _file.read(letters)


def _module(wanted: int) -> "Any":
    """What it needs is loaded first, one by one: an import that waits for another holds much of the stack."""
    if not _modules[wanted]:
        waiting = _with_needs(wanted)
        while waiting:
            number = waiting.pop()
            if not _modules[number]:
                _code.wanted = number
                try:
                    __import__(_WANTED)
                except BaseException:
                    _unload(number)
                    raise
                del globals()["code"]
    return _modules[wanted]


def _with_needs(wanted: int) -> "list[int]":
    return [wanted] + [number for number in reversed(_record(wanted)[2]) if not _modules[number]]


def _unload(number: int) -> None:
    module, _modules[number] = _modules[number], None
    loaded_flags[number] = False
    if module and isinstance(module.__name__, str) and sys.modules.pop(module.__name__, None):
        package, _, leaf = module.__name__.rpartition(".")
        getattr(sys.modules.get(package), "__dict__", {}).pop(leaf, None)


class _Reader(IOBase):
    """Reads on in the file, which stays open. An import reads all of a module before it runs any of it."""

    def __init__(self) -> None:
        self.readinto = _file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _BUFFER_BYTES if request == _GET_BUFFER_SIZE else 0


class _Code:
    """The file system."""

    def __init__(self) -> None:
        self.wanted = 0
        self._error: "Exception | None" = None

    def stat(self, path: str) -> "tuple[int, ...]":
        """An import asks for NAME, for NAME.py and for NAME.mpy; in a folder, for __init__ likewise."""
        if path == "/code.mpy" or self._error:
            return _A_FILE
        number = -1 if path == "/code" or "." in path else _number(path[1:].replace("/", "."))
        if number < 0:
            raise OSError(_ENOENT)
        # An ordinary import takes a folder's module from sys.modules, and runs nothing.
        try:
            module = _module(number)
        except Exception as error:  # noqa: BLE001
            self._error = error  # for `open` to raise: from here it would pass for a missing file
            return _A_FILE
        module.__name__ = name_of(number)
        sys.modules[module.__name__] = module
        return _A_FOLDER

    def open(self, path: str, mode: str) -> "Any":
        error, self._error = self._error, None
        if error:
            raise error
        number = self.wanted
        module = _modules[number] = sys.modules.pop(_WANTED)  # it has been made, and has yet to run
        loaded_flags[number] = True
        flags, _, _, name = _record(number)
        module.__name__ = _ROOT + name.decode() if flags & _KNOWS_ITS_NAME else number  # type: ignore[assignment]
        if flags & _IS_LOOSE:
            ending = "/__init__.mpy" if flags & _IS_PACKAGE else ".mpy"
            return open(_FOLDER + "/" + name.decode().replace(".", "/") + ending, "rb")
        return deflate.DeflateIO(_file, deflate.RAW, _WINDOW_BITS) if flags & _IS_DEFLATED else _reader

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        _file.close()

    def ilistdir(self, path: str) -> "Iterator[object]":
        """Show an editor that lists the board's files an empty folder."""
        return iter(())


_file: "Any" = open(_FOLDER + "/code.bin", "rb")
_size, _count, _build = unpack("<IH8s", _file.read(_HEAD_BYTES))
if _size != _file.seek(0, 2):  # an import would read on for ever
    raise ValueError("code.bin is not whole")
_file.seek(_HEAD_BYTES)
BUILD: str = _build.decode().strip()
_CHECKSUMS: bytes = _file.read(4 * _count)
# Made now and at their full size, or they would end up in the middle of the heap.
_modules: "list[Any]" = [None] * _count
loaded_flags = bytearray(_count)
_reader, _code = _Reader(), _Code()
try:
    vfs.umount(_MOUNT_POINT)  # which is there if the game is started again without a reset
except OSError:
    pass
vfs.mount(_code, _MOUNT_POINT)
builtins.bytecode = _module  # type: ignore[attr-defined]
__path__ = _MOUNT_POINT
