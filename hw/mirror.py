"""The device's end of `shortfuse mirror`. The host's HELLO loads it, and the host's silence unloads it.

The host sends single bytes above 127, which are neither Ctrl-C nor anything to a REPL. A write to a host
that has stopped reading would block for 500 ms, so the device only ever answers: one packet for each HELLO
or MORE, small enough for USB's empty buffer. A packet is MAGIC, a kind, a length and that many bytes.
"""

from ..engine.native import const, micropython, ptr8

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from .system import System

KEY = const(0x80)  # plus twice the key's index, plus one for down
HELLO = const(0xF0)
MORE = const(0xF1)
BYE = const(0xF2)

MAGIC = const(b"\xf5SF")
VERSION = const(1)
ABOUT = const(1)  # "version width height key,key,... name"
LOOK = const(2)  # the palette, the brightness, and whether the picture is turned over
ROWS = const(3)  # for each: its number, then its bytes, where two alike are followed by how many more
_HEAD = const(5)
_MOST = const(250)
_LONGEST_ROW = const(241)  # 160 bytes in twos, and the number
_HEARTBEAT_MS = const(400)
_PATIENCE_MS = const(3000)


@micropython.viper
def _pack_row(at: int, end: int, pixels: ptr8, out: ptr8, filled: int) -> int:
    while at < end:
        start = at
        byte = pixels[at]
        while at < end and pixels[at] == byte:
            at += 1
        out[filled] = byte
        filled += 1
        if at - start > 1:
            out[filled] = byte
            out[filled + 1] = at - start - 2
            filled += 2
    return filled


class Mirror:
    def __init__(self, system: "System", write: "Callable[[memoryview], object]") -> None:
        self._system = system
        self._write = write
        self._packet = bytearray(MAGIC + bytes(_MOST + _LONGEST_ROW))
        self._stale = bytearray(system.display.height)
        self._stale_count = self._row = 0
        # The frame holds only a band of the picture. Whoever draws is to put the rows from `wanted` on
        # in it, and call `painted`.
        self.wanted = -1
        self._top = self._bottom = 0
        self._look = b""
        self._asked = False
        self._keys_down = 0
        self._heard_at = system.ticks_ms()

    def changed(self, top: int, bottom: int) -> None:
        self._bottom = 0
        stale = self._stale
        for y in range(top, bottom):
            if not stale[y]:
                stale[y] = 1
                self._stale_count += 1

    def painted(self, bottom: int) -> None:
        self._top, self._bottom = self.wanted, bottom
        self.wanted = -1

    def hear(self, byte: int) -> None:
        system = self._system
        if byte < KEY:
            return
        self._heard_at = system.ticks_ms()
        if byte == HELLO:
            board = system.board
            self._look = b""
            self._asked = False
            self.changed(0, board.height)
            about = "%d %d %d %s %s" % (
                VERSION,
                board.width,
                board.height,
                ",".join(board.keys),
                board.name[:40],
            )
            self._answer(ABOUT, about.encode())
        elif byte == MORE:
            self._asked = True
        elif byte == BYE:
            self._leave()
        elif (byte - KEY) >> 1 < len(system.buttons.keys):
            self._set_key((byte - KEY) >> 1, byte & 1)

    def serve(self) -> None:
        """Answer the host, if it has asked and there is news or it has waited long."""
        system = self._system
        waited = system.ticks_diff(system.ticks_ms(), self._heard_at)
        if not self._asked:
            if waited > _PATIENCE_MS:
                self._leave()
            return
        display = system.display
        look = bytes(display.palette) + bytes(
            (0 if display.asleep else display.brightness, system.buttons.flipped)
        )
        if look != self._look:
            self._look = look
            self._answer(LOOK, look)
        elif self._stale_count or waited > _HEARTBEAT_MS:
            filled = self._pack_rows()
            if filled > _HEAD or waited > _HEARTBEAT_MS:
                self._send(ROWS, filled)

    def _pack_rows(self) -> int:
        """Fill the packet with stale rows, going round the picture so that a busy part starves no other."""
        display, packet, stale = self._system.display, self._packet, self._stale
        stride = display.width // 2
        filled = _HEAD
        y = self._row
        while self._stale_count:
            if stale[y]:
                if not self._top <= y < self._bottom:
                    if self.wanted < 0:
                        self._system.rest_limit = 0
                    self.wanted = y
                    break
                packet[filled] = y
                start = (y - self._top) * stride
                end = _pack_row(start, start + stride, display.pixels, packet, filled + 1)
                if end > _MOST:
                    break
                filled = end
                stale[y] = 0
                self._stale_count -= 1
            y = (y + 1) % display.height
        self._row = y
        return filled

    def _answer(self, kind: int, content: bytes) -> None:
        self._packet[_HEAD : _HEAD + len(content)] = content
        self._send(kind, _HEAD + len(content))

    def _send(self, kind: int, end: int) -> None:
        self._asked = False
        self._packet[_HEAD - 2] = kind
        self._packet[_HEAD - 1] = end - _HEAD
        self._write(memoryview(self._packet)[:end])

    def _set_key(self, index: int, down: int) -> None:
        buttons = self._system.buttons
        if down != self._keys_down >> index & 1:
            self._keys_down ^= 1 << index
            buttons.keys[index].is_down = bool(down)
            if down:
                buttons.push(index)
            self._system.rest_limit = 0

    def _leave(self) -> None:
        for index in range(len(self._system.buttons.keys)):
            self._set_key(index, 0)
        self._system.mirror = None
