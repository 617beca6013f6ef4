"""A board's /shortfuse/__init__: mounts code.bin as a read-only file system, and imports the rest from there.

One file wastes no blocks, and spares each import the searches of littlefs's folders, which take most of its
time. tools/images/code_file.py writes it, and describes it.
"""

import builtins
import sys

import deflate
import vfs
from micropython import const

_search_path = sys.path[:]
sys.path.clear()  # so that nobody's io.py is taken for the built-in module
from io import BytesIO  # noqa: E402

sys.path.extend(_search_path)
del _search_path

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

_FILE = const("/shortfuse/code.bin")
_LONGEST_READ = const(2048)
_BUCKETS = const(64)
_WINDOW_BITS = const(10)
_NAME_BYTES = const(56)
_WANTED = const("wanted")  # the one name under which every numbered module is imported
_KEY = const("shortfuse.wanted")
_MOUNT_POINT = const("/sf")  # short, as MicroPython keeps the path of every file that it has imported
_ENOENT = const(2)
_IS_FOLDER = const(0x4000)
_IS_FILE = const(0x8000)
_ENDINGS_OF_WANTED = {"/wanted": "", "/wanted.py": "py", "/wanted.mpy": "mpy"}


class CodeFile:
    def __init__(self) -> None:
        self.file = open(_FILE, "rb")
        self.starts = self.file.read(2 * _BUCKETS + 2)
        self.name = ""
        self.entry: "list[bytes]" = []
        self.listing_start = self.bucket_start(_BUCKETS) + int(self.find("/numbered")[1])
        self.wanted = ""  # the path that _WANTED stands for
        self.keys: "dict[int | str, str]" = {}  # of sys.modules, for the modules that `load` has given

    def load(self, module: "int | str") -> "Any":
        """Return a module by its number or its full name. Neither its name nor its path is interned.

        What it needs is loaded first, one by one: an import that waits for another holds much of the stack.
        """
        if self.keys.get(module) not in sys.modules:
            self.rename_wanted()
            path = self.path_of(module)
            entry = self.find(path)
            if isinstance(module, str) and (not entry or entry[0] == b"loose"):
                __import__(module)
                return sys.modules[module]
            if len(self.keys) > len(sys.modules):  # some have been unloaded
                self.keys = {each: known for each, known in self.keys.items() if known in sys.modules}
            needs: "list[int | str]" = [int(number) for number in entry[3:]]
            # All in this one function, as each call that waits for an import holds stack too.
            for each in needs + [module]:
                if self.keys.get(each) in sys.modules:
                    continue
                wanted = path if each == module else self.path_of(each)
                key = _key_of(wanted)
                if key not in sys.modules:
                    self.wanted = wanted
                    try:
                        __import__(_KEY)
                        self.rename_wanted()
                    except BaseException:
                        sys.modules.pop(key, None)
                        raise
                    _bind(key)
                self.keys[each] = key
        return sys.modules[self.keys[module]]

    def path_of(self, module: "int | str") -> str:
        if isinstance(module, int):
            self.file.seek(self.listing_start + module * _NAME_BYTES)
            return str(self.file.read(_NAME_BYTES).decode().strip())
        path = module[len("shortfuse") :].replace(".", "/")
        return path + "/__init__" if self.find(path)[:1] == [b"folder"] else path

    def rename_wanted(self) -> None:
        """Give the module that is being imported its own name, before it imports another."""
        if _KEY in sys.modules:
            module: "Any" = sys.modules.pop(_KEY)
            module.__name__ = key = _key_of(self.wanted)
            if self.wanted.endswith("/__init__"):
                module.__path__ = _MOUNT_POINT + self.wanted.rpartition("/")[0]
            sys.modules[key] = module

    def stat(self, path: str) -> "tuple[int, ...]":
        """An import asks for NAME, then for NAME.py, and then for NAME.mpy."""
        # Each new string is searched for among all interned names, so the usual paths are not cut up.
        ending = _ENDINGS_OF_WANTED.get(path)
        name = self.wanted
        if ending is None:
            name, _, ending = path.partition(".")
        entry = self.find(name)
        if not entry or ending != ("" if entry[0] == b"folder" else "mpy"):
            raise OSError(_ENOENT)
        return (_IS_FILE if ending else _IS_FOLDER,) + (0,) * 9

    def open(self, path: str, mode: str) -> "Any":
        self.stat(path)
        kind, start, size = self.entry[:3]
        if kind == b"loose":
            return open("/shortfuse" + path, "rb")
        # Reading a module whole is quickest, but a heap in use may have no long gap left.
        is_short = int(size) <= _LONGEST_READ
        stream: "Any" = self.file if is_short else open(_FILE, "rb")
        stream.seek(self.bucket_start(_BUCKETS) + int(start))
        if is_short:
            stream = BytesIO(stream.read(int(size)))
        return deflate.DeflateIO(stream, deflate.RAW, _WINDOW_BITS) if kind == b"zip" else stream

    def find(self, name: str) -> "list[bytes]":
        if name != self.name:
            key = name.encode()
            bucket = sum(key) % _BUCKETS
            start = self.bucket_start(bucket)
            self.file.seek(start)
            lines = self.file.read(self.bucket_start(bucket + 1) - start)
            self.entry = lines.partition(b"\n" + key + b" ")[2].partition(b"\n")[0].split()
            self.name = name
        return self.entry

    def bucket_start(self, bucket: int) -> int:
        return int(self.starts[2 * bucket] | self.starts[2 * bucket + 1] << 8)

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        self.file.close()

    def ilistdir(self, path: str) -> "Iterator[object]":
        """Show an editor that lists the board's files an empty folder."""
        return iter(())


def _bind(key: str) -> None:
    """Make a module an attribute of its own package, and not of the one that it was imported from."""
    del globals()[_WANTED]
    package, _, leaf = key.rpartition(".")
    setattr(sys.modules[package], leaf, sys.modules[key])


def _key_of(path: str) -> str:
    return "shortfuse" + path.replace("/__init__", "").replace("/", ".")


try:
    vfs.umount(_MOUNT_POINT)  # which is there if the game is started again without a reset
except OSError:
    pass
_code_file = CodeFile()
vfs.mount(_code_file, _MOUNT_POINT)
builtins.load_ = _code_file.load  # type: ignore[attr-defined]
__path__ = _MOUNT_POINT
