"""A board's /shortfuse/__init__: mounts code.bin as a read-only file system, and imports the rest from there.

One file wastes no blocks, and spares each import the searches of littlefs's folders, which take most of its
time. tools/images/code_file.py writes it, and describes it.

MicroPython searches all its interned names for each new string, so this works in bytes where it can.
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

sys.path.extend(_search_path)
del _search_path

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

_FILE = const("/shortfuse/code.bin")
_BUCKETS = const(64)
_WINDOW_BITS = const(10)
_LONGEST_LINE = const(255)
_WANTED = const("wanted")  # the one name under which every numbered module is imported
_KEY = const("shortfuse.wanted")
_MOUNT_POINT = const("/sf")  # short, as MicroPython keeps the path of every file that it has imported
_ENOENT = const(2)
_IS_FOLDER = const(0x4000)
_IS_FILE = const(0x8000)
_KEPT_FROM_GARBAGE = const(160_000)  # bytes: more than is ever live
_LEAST_GARBAGE = const(16_000)
_GET_BUFFER_SIZE = const(11)
_BUFFER_BYTES = const(251)  # the most that fits in 16 blocks of the heap
# The fields of a line of the index.
_NAME = const(0)
_KIND = const(1)
_START = const(2)
_NUMBER = const(3)
_NEEDS = const(4)


class Borrowed(IOBase):
    """Reads on in a file that stays open. An import reads all of a module before it runs any of it."""

    def __init__(self, file: "Any") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _BUFFER_BYTES if request == _GET_BUFFER_SIZE else 0


class CodeFile:
    def __init__(self) -> None:
        self.file: "Any" = None  # open only while it is needed, as its buffer takes 1 KB
        self.wanted: "list[bytes]" = []  # the line of the module that _WANTED stands for
        self.key = ""  # and its name
        self.keys: "dict[int, str]" = {}  # of sys.modules, for the modules that `load` has given
        self.most_garbage = max(gc.mem_alloc() + gc.mem_free() - _KEPT_FROM_GARBAGE, _LEAST_GARBAGE)
        self.body_start = self.offset(_BUCKETS)

    def load(self, module: "int | str") -> "Any":
        """Return a module by its number or its full name. Neither its name nor its path is interned.

        What it needs is loaded first, one by one: an import that waits for another holds much of the stack.
        """
        if isinstance(module, str):
            line = self.find(module.encode() + b".__init__") or self.find(module.encode())
            if len(line) <= _NUMBER:
                __import__(module)
                return sys.modules[module]
            module = int(line[_NUMBER])
        if self.keys.get(module) not in sys.modules:
            # Code that is loaded among garbage ends up all over the heap, and leaves no room for a long
            # buffer. The limit is only for now, as it also counts the frames of calls, which are no garbage.
            gc.threshold(self.most_garbage)
            self.rename_wanted()
            if len(self.keys) > len(sys.modules):  # some have been unloaded
                self.keys = {each: known for each, known in self.keys.items() if known in sys.modules}
            # All in this one function, as each call that waits for an import holds stack too.
            for number in [int(each) for each in self.line(module)[_NEEDS:]] + [module]:
                if self.keys.get(number) in sys.modules:
                    continue
                self.wanted = self.line(number)
                self.key = key = self.wanted[_NAME].replace(b".__init__", b"").decode()
                if key not in sys.modules:
                    try:
                        __import__(_KEY)
                        self.rename_wanted()
                    except BaseException:
                        sys.modules.pop(key, None)
                        raise
                    _bind(key)
                self.keys[number] = key
            self.close()
            gc.threshold(-1)
        return sys.modules[self.keys[module]]

    def rename_wanted(self) -> None:
        """Give the module that is being imported its own name, before it imports another."""
        if _KEY in sys.modules:
            module: "Any" = sys.modules.pop(_KEY)
            module.__name__ = self.key
            if self.wanted[_NAME].endswith(b".__init__"):
                module.__path__ = _MOUNT_POINT + self.key[len("shortfuse") :].replace(".", "/")
            sys.modules[self.key] = module

    def seek(self, at: int) -> None:
        self.file = self.file or open(_FILE, "rb")
        self.file.seek(at)

    def close(self) -> None:
        if self.file:
            self.file.close()
            self.file = None

    def offset(self, index: int) -> int:
        self.seek(2 * index)
        low, high = self.file.read(2)
        return int(low | high << 8)

    def line(self, number: int) -> "list[bytes]":
        self.seek(self.offset(_BUCKETS + 1 + number))
        text: bytes = self.file.read(_LONGEST_LINE)
        return text.partition(b"\n")[0].split()

    def find(self, name: bytes) -> "list[bytes]":
        bucket = sum(name) % _BUCKETS
        start, end = self.offset(bucket), self.offset(bucket + 1)
        self.seek(start)
        lines: bytes = self.file.read(end - start)
        _, found, rest = lines.partition(b"\n" + name + b" ")
        return (found + rest.partition(b"\n")[0]).split()

    def line_for(self, path: str) -> "list[bytes]":
        """An import asks for NAME, then for NAME.py, and then for NAME.mpy."""
        if path == "/wanted.mpy":
            return self.wanted
        if path != "/wanted" and not path.endswith(".py"):
            name, _, ending = path.encode().partition(b".")
            line = self.find(b"shortfuse" + name.replace(b"/", b"."))
            if line and ending == (b"" if line[_KIND] == b"folder" else b"mpy"):
                return line
        raise OSError(_ENOENT)

    def stat(self, path: str) -> "tuple[int, ...]":
        return (_IS_FOLDER if self.line_for(path)[_KIND] == b"folder" else _IS_FILE,) + (0,) * 9

    def open(self, path: str, mode: str) -> "Any":
        line = self.line_for(path)
        if line[_KIND] == b"loose":
            return open("/shortfuse" + path, "rb")
        self.seek(self.body_start + int(line[_START]))
        if line[_KIND] == b"zip":
            return deflate.DeflateIO(self.file, deflate.RAW, _WINDOW_BITS)
        return Borrowed(self.file)

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        self.close()

    def ilistdir(self, path: str) -> "Iterator[object]":
        """Show an editor that lists the board's files an empty folder."""
        return iter(())


def _bind(key: str) -> None:
    """Make a module an attribute of its own package, and not of the one that it was imported from."""
    del globals()[_WANTED]
    package, _, leaf = key.rpartition(".")
    setattr(sys.modules[package], leaf, sys.modules[key])


try:
    vfs.umount(_MOUNT_POINT)  # which is there if the game is started again without a reset
except OSError:
    pass
_code_file = CodeFile()
vfs.mount(_code_file, _MOUNT_POINT)
builtins.load_ = _code_file.load  # type: ignore[attr-defined]
__path__ = _MOUNT_POINT
