"""Notices that another console has opened a table. It only listens, and drives no pin."""

from ...engine.native import const
from ..screen import IDLE
from . import KNOCK, LINKED, Link

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..console import Console

_RINGS_MS = const(2500)
_ROOM_POLL_MS = const(100)


class Doorbell(Link):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        if console.setting(LINKED):
            console.change_setting(LINKED, "")
        self.ringing_ms = 0
        self._heard = bytearray(64)
        self._tail = b""
        self._room = room = console.system.room
        self._cable = None if room else console.system.open_cable(listen_only=True)
        while room and room.receive():  # from long ago
            pass

    def work(self, elapsed: int) -> int:
        self.ringing_ms = max(0, self.ringing_ms - elapsed)
        if self._room:
            while message := self._room.receive():
                self._hear(message[1])
            return _ROOM_POLL_MS
        if self._cable and self._cable.has_news():
            self._hear(bytes(self._heard[: self._cable.readinto(self._heard)]))
        return _ROOM_POLL_MS if self.ringing_ms else IDLE

    def _hear(self, data: bytes) -> None:
        data = self._tail + data
        if KNOCK in data:
            self.ringing_ms = _RINGS_MS
        self._tail = data[1 - len(KNOCK) :]
