"""A board's /shortfuse/__init__: loads the rest from code.bin, as tools/images/code_file.py lays it out.

One file wastes no blocks, and spares each import the searches of littlefs's folders, which take most of its
time. MicroPython runs compiled code only by importing it, so the file is mounted as a file system.

All that the loader keeps, and each table of modules, is made at power-on and at its full size. Made
later, each piece would stay wherever there was room just then, and splinter the heap.
"""

import builtins
import gc
import sys

import deflate
import vfs
from micropython import const

_search_path = sys.path[:]
sys.path.clear()  # so that nobody's io.py is taken for the built-in module
from io import IOBase  # noqa: E402
from struct import unpack  # noqa: E402

sys.path.extend(_search_path)
del _search_path

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

_FOLDER = const("/shortfuse")
_ROOT = const("shortfuse")
_RAW = const(0)
_DEFLATED = const(1)
_WINDOW_BITS = const(10)
_WANTED = const("shortfuse.wanted")  # the one name under which every module is imported by its number
_MOUNT_POINT = const("/sf")  # short, as MicroPython keeps the path of every file that it has imported
_MOST_LOADED = const(127)  # modules at once; more would only make the table grow
_NO_NAMES = const("0123456789!#$%&()*+,-./:;<=>?@[]^{|}~")
_ENOENT = const(2)
_IS_FOLDER = const(0x4000)
_IS_FILE = const(0x8000)
# Bytes between collections, while code loads. Gaps that are left at power-on are soon filled.
_MOST_GARBAGE = const(10_000)
_MOST_GARBAGE_AT_POWER_ON = const(60_000)
_GET_BUFFER_SIZE = const(11)
_BUFFER_BYTES = const(251)  # the most that fits in 16 blocks of the heap


class Borrowed(IOBase):
    """Reads on in a file that stays open. An import reads all of a module before it runs any of it."""

    def __init__(self, file: "Any") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _BUFFER_BYTES if request == _GET_BUFFER_SIZE else 0


class CodeFile:
    def __init__(self) -> None:
        self.file: "Any" = open(_FOLDER + "/code.bin", "rb")
        self.file.seek(4 * len(_LEAVES))
        if unpack("<I", self.file.read(4))[0] != self.file.seek(0, 2):  # an import would read on for ever
            raise ValueError("code.bin is not whole")
        self.borrowed = Borrowed(self.file)
        self.wanted = 0  # the number of the module that _WANTED stands for

    def load(self, wanted: "int | str") -> "Any":
        """Return a module by its number or its full name. Neither its name nor its path is interned.

        What it needs is loaded first, one by one: an import that waits for another holds much of the stack.
        """
        if isinstance(wanted, str):
            wanted = _number(wanted)
        elif module := getattr(sys.modules.get(_PACKAGES[wanted]), _LEAVES[wanted], None):
            return module
        limit = gc.threshold()  # which the console has set already, if it is changing routes
        gc.threshold(_MOST_GARBAGE if limit < 0 else limit)
        # All in this one function, as each call that waits for an import holds stack too.
        for number in self.record(wanted)[2] + (wanted,):
            package, leaf = _PACKAGES[number], _LEAVES[number]
            if number != wanted and hasattr(sys.modules.get(package), leaf):
                continue
            name = package + "." + leaf
            if name not in sys.modules:
                self.wanted = number
                try:
                    __import__(_WANTED)
                except BaseException:
                    sys.modules.pop(name, None)
                    raise
                del globals()["wanted"]
                setattr(sys.modules[package], leaf, sys.modules[name])
                _make_room(sys.modules[name].__dict__, _NO_NAMES[: self.record(number)[1]])
        gc.threshold(limit)
        return sys.modules[name]

    def record(self, number: int) -> "tuple[int, int, tuple[int, ...]]":
        """Return a module's kind, how many it holds, and what it needs. The file is left at its code."""
        file = self.file
        file.seek(4 * number)
        file.seek(unpack("<I", file.read(4))[0])
        kind, holds, count = file.read(3)
        return kind, holds, unpack(b"<%dH" % count, file.read(2 * count))

    def find(self, path: str) -> int:
        """An import asks for NAME, then for NAME.py, and then for NAME.mpy or NAME/__init__.mpy."""
        if path == "/wanted.mpy":
            return self.wanted
        if path != "/wanted" and not path.endswith(".py"):
            name = path.replace("/__init__.mpy", "")
            try:
                number = _number(_ROOT + name.replace(".mpy", "").replace("/", "."))
            except ImportError:
                raise OSError(_ENOENT)
            if name.endswith(".mpy") != bool(self.record(number)[1]):
                return number
        raise OSError(_ENOENT)

    def stat(self, path: str) -> "tuple[int, ...]":
        self.find(path)
        return (_IS_FILE if path.endswith(".mpy") else _IS_FOLDER,) + (0,) * 9

    def open(self, path: str, mode: str) -> "Any":
        number = self.find(path)
        kind, holds, _ = self.record(number)
        name = _PACKAGES[number] + "." + _LEAVES[number]
        if _WANTED in sys.modules:  # it has been made, and has yet to run
            module: "Any" = sys.modules.pop(_WANTED)
            module.__name__ = name
            sys.modules[name] = module
            if holds:
                module.__path__ = _MOUNT_POINT + _path(name)
        else:
            _make_room(sys.modules[name].__dict__, _NO_NAMES[:holds])
        if kind == _RAW:
            return self.borrowed
        if kind == _DEFLATED:
            return deflate.DeflateIO(self.file, deflate.RAW, _WINDOW_BITS)
        return open(_FOLDER + _path(name) + ("/__init__.mpy" if holds else ".mpy"), "rb")

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        self.file.close()

    def ilistdir(self, path: str) -> "Iterator[object]":
        """Show an editor that lists the board's files an empty folder."""
        return iter(())


def _number(name: str) -> int:
    package, _, leaf = name.rpartition(".")
    number = -1
    for _count in range(_LEAVES.count(leaf)):
        number = _LEAVES.index(leaf, number + 1)
        if _PACKAGES[number] == package:
            return number
    raise ImportError("no module named '%s'" % name)


def _path(name: str) -> str:
    return name[len(_ROOT) :].replace(".", "/")


def _make_room(table: "dict[Any, Any]", keys: "Any") -> None:
    """Grow a table now, which never shrinks, for as many more as there are `keys`."""
    for key in keys:
        table[key] = None
    for key in keys:
        del table[key]


try:
    vfs.umount(_MOUNT_POINT)  # which is there if the game is started again without a reset
except OSError:
    pass
gc.threshold(_MOST_GARBAGE_AT_POWER_ON)
_make_room(sys.modules, range(_MOST_LOADED - len(sys.modules) - 1))
_contents: "Any" = __import__("shortfuse.contents", None, None, ("BUILD",))
BUILD: str = _contents.BUILD
_PACKAGES: "list[str]" = _contents.PACKAGES
_LEAVES: "list[str]" = _contents.LEAVES
del _contents, sys.modules["shortfuse.contents"], globals()["contents"]
_code_file = CodeFile()
vfs.mount(_code_file, _MOUNT_POINT)
builtins.load_ = _code_file.load  # type: ignore[attr-defined]
__path__ = _MOUNT_POINT
_make_room(globals(), _NO_NAMES[:4])
