"""The open game's moves on their way to flash.

littlefs keeps a small file inside its directory, where a change costs one page; changing a bigger one costs
an erase. So each flush goes to a small tail file, and only a full tail is folded into the save.
"""

import json
import os
import struct
from binascii import crc32

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...engine.setup import Setup

# A step is a move's own byte, or ESCAPE and then one of: ESCAPE (the move 255), UNDO, SEATS, RESULT, TAG.
ESCAPE = const(255)
UNDO = const(0)
SEATS = const(1)
RESULT = const(2)
TAG = const(3)

_FRAME_BYTES = const(6)
_TAIL_BYTES = const(216)  # with littlefs's own tags, one page of 256
_MOST_UNSAVED = const(4096)


def game_of(slot: str) -> str:
    """A slot is named for its game, with a dash and its purpose unless it is the usual one."""
    return slot.partition("-")[0]


def frame(payload: "bytes | bytearray", chain: int = 0) -> "tuple[bytes, int]":
    """Wrap bytes in their length and a checksum that carries on from `chain`. Return that checksum too."""
    data = struct.pack("<H", len(payload)) + payload
    chain = crc32(data, chain)
    return data + struct.pack("<I", chain), chain


def write(path: str, mode: str, data: bytes, durable: bool = True) -> None:
    with open(path, mode) as file:
        file.write(data)
        if durable:
            make_durable(file)


def make_durable(file: "Any") -> None:
    if hasattr(os, "fsync"):  # closing is enough on littlefs
        file.flush()
        os.fsync(file.fileno())


class Journal:
    """The game is the first `length` bytes of its save, followed by `steps`."""

    def __init__(self, folder: str, setup: "Setup", slot: str = "") -> None:
        self.slot = slot or setup.game
        self.stem = folder + "/playing/" + self.slot
        self.tags: "dict[str, Any]" = {}
        self.setup = setup
        self.first_seats = bytes(setup.seats)
        self.serial = 0  # tells this game from every other; given at the first write
        self.counts = True  # in the statistics
        self.length = 0
        self.chain = 0
        self.steps = bytearray()
        self.written = 0  # how many of the steps the tail holds
        self.tail_length = 0
        self.tail_chain = 0
        self.sound = False  # the files are just as described above, so can be appended to
        self.damaged = False  # they must be put aside before they are replaced
        self.has_result = False
        self.is_over = False
        self.archive_due = False
        self.overflowed = False

    def add_move(self, move: int) -> None:
        if self._has_room():
            self.steps.append(move)
            if move == ESCAPE:
                self.steps.append(move)

    def add_undo(self, moves_left: int) -> None:
        if self._has_room():
            self.steps.extend(struct.pack("<BBI", ESCAPE, UNDO, moves_left))

    def add_seats(self, seats: "bytes | bytearray") -> None:
        if self._has_room():
            self.steps.extend(bytes((ESCAPE, SEATS)) + seats)

    def add_tag(self, name: str) -> None:
        if self._has_room():
            text = json.dumps([name, self.tags[name]], separators=(",", ":")).encode()
            self.steps.extend(bytes((ESCAPE, TAG, len(text))) + text)

    def append(self) -> bool:
        """Save the new steps the quick way. Return False if the save has to be written afresh."""
        if self.sound and self.written < len(self.steps):
            self.sound = False  # a write that fails may leave anything behind
            if self.is_over:
                return False
            try:
                self._append()
            except OSError:
                return False
            self.sound = True
        return self.sound

    def rebase(self, length: int, chain: int) -> None:
        """Note that the save now holds every step. That makes the old tail void."""
        self.length = length
        self.chain = chain
        self.steps = bytearray()
        self.written = self.tail_length = 0

    def archive_name(self) -> str:
        """Return how the name of the game's file among the finished games ends."""
        return "-%s-%d.save" % (self.setup.game, self.serial)

    def _append(self) -> None:
        head = b""
        if not self.tail_length:
            head, self.tail_chain = frame(struct.pack("<III", self.serial, self.length, self.chain))
        length = self.tail_length + len(head) + len(self.steps) - self.written + _FRAME_BYTES
        if length > _TAIL_BYTES:
            data, chain = frame(self.steps, self.chain)
            write(self.stem + ".save", "ab", data)
            self.rebase(self.length + len(data), chain)
        else:
            data, self.tail_chain = frame(self.steps[self.written :], self.tail_chain)
            write(self.stem + ".tail", "wb" if head else "ab", head + data, False)
            self.tail_length = length
            self.written = len(self.steps)

    def _has_room(self) -> bool:
        if len(self.steps) >= _MOST_UNSAVED:
            self.overflowed = True
            self.sound = False
        return not self.overflowed
