"""The sprites that a table's layers hold, by where each starts in the pack."""

from ..engine.native import const, heap_lock, heap_unlock
from .pack import ART
from .raster import MORE_ROWS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .pack import Pack

_SMALL = const(100)  # in bytes: to read one of these would take longer than to draw it


class HeapLock:
    """While the heap is locked, calls are quicker: see `Canvas.flush`."""

    def __init__(self) -> None:
        self._is_locked = False

    def set(self, is_locked: bool) -> bool:
        """Return how it was."""
        was_locked, self._is_locked = self._is_locked, is_locked
        if is_locked != was_locked:
            (heap_lock if is_locked else heap_unlock)()
        return was_locked


class Sprites:
    """The small ones are kept in memory, and so are those that are too long to read in one piece."""

    def __init__(self, pack: "Pack", lock: HeapLock) -> None:
        self._pack = pack
        self.lock = lock
        self._kept: "dict[int, bytes]" = {}  # empty for one that stays in flash

    def __getitem__(self, key: int) -> "bytes | bytearray":
        sprite = self._kept[key]
        if not sprite:
            self._pack.read(key)
        return sprite or self._pack.chunk

    def key_of(self, name: str, number: int) -> int:
        """The first time for each sprite, this allocates."""
        pack = self._pack
        key = pack.find(ART, name, number)
        if key not in self._kept:
            was_locked = self.lock.set(False)
            start = pack.open(ART, name, number)
            chunk, whole, at = pack.chunk, b"", 3
            for _ in range(chunk[1]):
                if chunk[at] == MORE_ROWS:
                    whole += chunk[:at]
                    start += at + 1
                    pack.read(start)
                    at = 0
                at += 1 + chunk[at]
            self._kept[key] = whole + chunk[:at] if whole or at <= _SMALL else b""
            self.lock.set(was_locked)
        return key
