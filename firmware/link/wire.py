"""Messages as checksummed frames on a stream of bytes. One that is damaged is dropped, and never missed."""

import struct
from binascii import crc32

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...hw.system import System

VERSION = const(2)
EVERYONE = const(255)  # in place of a peer's number
#: The longest rest while linked. Bytes on the cable cut a rest short, but a room has to be asked.
POLL_MS = const(20)
#: A peer that has been silent for this long is missing.
SILENCE_MS = const(1500)

# The kinds of message.
INVITATION = const(73)
STATUS = const(83)
PIECE = const(80)
NO_SEAT_LEFT = const(78)

_END = const(b"\xc0")
_ESCAPE = const(b"\xdb")
_QUIET_MS = const(50)
_HEAD_BYTES = const(8)
_LONGEST_FRAME = const(420)
_MOST_AT_ONCE = const(8)  # messages from a room, so that a flood cannot hold up the buttons


def digest(data: bytes) -> bytes:
    return struct.pack("<I", crc32(data))


def frame(kind: int, table: bytes, body: bytes) -> bytes:
    return framed(b"SF" + bytes((kind, VERSION)) + table + body)


def framed(data: bytes) -> bytes:
    return _END + (data + digest(data)).replace(_ESCAPE, b"\xdb\xdd").replace(_END, b"\xdb\xdc") + _END


class Message:
    def __init__(self, peer: int, data: bytes) -> None:
        self.peer = peer
        self.kind = data[2]
        self.version = data[3]
        self.table = data[4:_HEAD_BYTES]  # four bytes that tell this table from any other
        self.body = data[_HEAD_BYTES:-4]


class Wire:
    def __init__(self, system: "System") -> None:
        self._room = system.room
        self._cable = None if self._room else system.open_cable()
        self._buffer = bytearray(256)
        self._unread = b""  # the start of a frame
        self._unsent = b""
        self._system = system
        self._used_at = system.ticks_ms()

    def is_quiet(self) -> bool:
        """Tell whether no turn can be on its way, nor have come so lately that it is not yet on show."""
        return not 0 <= self._system.ticks_diff(self._system.ticks_ms(), self._used_at) < _QUIET_MS

    def send(self, peer: int, kind: int, table: bytes, body: bytes = b"") -> None:
        self._used_at = self._system.ticks_ms()
        if self._room:
            self._room.send(peer, frame(kind, table, body))
        elif len(self._unsent) < _LONGEST_FRAME:
            self._unsent += frame(kind, table, body)
            self._write()

    def receive(self) -> "list[Message]":
        messages: "list[Message]" = []
        if self._room:
            for _ in range(_MOST_AT_ONCE):
                if not (came := self._room.receive()):
                    break
                _unframe(came[0], came[1], messages)
        elif self._cable:
            self._write()
            if count := self._cable.readinto(self._buffer):
                self._used_at = self._system.ticks_ms()
                self._unread = _unframe(0, self._unread + self._buffer[:count], messages)
        return messages

    def _write(self) -> None:
        if self._cable and self._unsent:
            self._unsent = self._unsent[self._cable.write(self._unsent) :]


def _unframe(peer: int, stream: bytes, messages: "list[Message]") -> bytes:
    """Add the sound frames to the messages, and return what follows the last."""
    frames = stream.split(_END)
    for each in frames[:-1]:
        if _HEAD_BYTES + 4 <= len(each) <= _LONGEST_FRAME:
            data = each.replace(b"\xdb\xdc", _END).replace(b"\xdb\xdd", _ESCAPE)
            if len(data) >= _HEAD_BYTES + 4 and data[:2] == b"SF" and digest(data[:-4]) == data[-4:]:
                messages.append(Message(peer, data))
    return frames[-1][-_LONGEST_FRAME:]
