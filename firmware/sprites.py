"""The sprites that a table's layers hold, by where each starts in the pack."""

from ..engine.native import const
from ..hw.stack import set_heap_locked
from .pack import ART
from .raster import MORE_ROWS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .pack import Pack


class Sprites:
    """A small heap keeps only those that are too long to read in one piece."""

    def __init__(self, pack: "Pack", is_roomy: bool) -> None:
        self._pack = pack
        self._keeps_all = is_roomy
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
            was_locked = set_heap_locked(False)
            start = pack.open(ART, name, number)
            chunk, whole, at = pack.chunk, b"", 3
            for _ in range(chunk[1]):
                if chunk[at] == MORE_ROWS:
                    whole += chunk[:at]
                    start += at + 1
                    pack.read(start)
                    at = 0
                at += 1 + chunk[at]
            self._kept[key] = whole + chunk[:at] if whole or self._keeps_all else b""
            set_heap_locked(was_locked)
        return key
