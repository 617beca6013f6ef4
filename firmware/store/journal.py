"""The open game's moves on their way to flash.

littlefs keeps a small file inside its directory, where a change costs one page; changing a bigger one costs
an erase. So each flush goes to a small tail file, and only a full tail is folded into the save.
"""

import os
import struct

from ...engine.native import const
from .output import FRAME_BYTES, frame, to_json, write

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...engine.setup import Setup

# A step is a move's own byte, or ESCAPE and then one of: ESCAPE (the move 255), UNDO, SEATS, RESULT, TAG.
ESCAPE = const(255)
UNDO = const(0)
SEATS = const(1)
RESULT = const(2)  # only older formats wrote it
TAG = const(3)

_MOST_UNSAVED = const(4096)
_TAIL_BYTES = const(216)  # with littlefs's own tags, one page of 256


def tag_step(name: str, value: object) -> bytes:
    text = to_json([name, value])
    return bytes((ESCAPE, TAG, len(text))) + text


class Journal:
    """The game is the first `length` bytes of the entry `key`, followed by `steps()`."""

    def __init__(self, buffer: bytearray, setup: "Setup", slot: str, tags: "dict[str, Any]") -> None:
        self.slot = slot
        self.key = slot  # until it is filed
        self.tags = tags
        self.setup = setup
        self.first_seats = bytes(setup.seats)
        self.serial = 0  # tells this game from every other; given at the first write
        self.counts = True  # in the records
        self.is_filed = False
        self.has_overflowed = False
        #: Of the save and its tail, if they are just as described here and so can be appended to.
        self.paths: "tuple[str, str] | None" = None
        self.length = self.chain = 0
        self._buffer = buffer
        self._has_failed = False
        self._count = 0
        self._written = 0  # how many of the steps the tail holds
        self._tail_length = self._tail_chain = 0

    def steps(self, start: int = 0) -> bytes:
        return bytes(self._buffer[start : self._count])

    def unwritten(self) -> int:
        return self._count - self._written

    def is_due(self) -> bool:
        """Tell whether the flash lacks anything. A filed game goes back to its slot only for a move."""
        return not self.is_filed and (not self.paths or self._written < self._count)

    def add_move(self, move: int) -> None:
        self.is_filed = False
        self._add(move)
        if move == ESCAPE:
            self._add(move)

    def add_undo(self, moves_left: int) -> None:
        self._extend(struct.pack("<BBI", ESCAPE, UNDO, moves_left))

    def add_seats(self, seats: "bytes | bytearray") -> None:
        self._extend(bytes((ESCAPE, SEATS)) + seats)

    def add_tag(self, name: str) -> None:
        self._extend(tag_step(name, self.tags[name]))

    def rebase(self, paths: "tuple[str, str] | None", length: int, chain: int) -> None:
        """Note that the save now holds every step. That makes the old tail void."""
        self.paths, self.length, self.chain = paths, length, chain
        self._count = self._written = self._tail_length = 0

    def take_tail(self, steps: bytes, length: int, chain: int) -> None:
        """Carry on from a tail that is in flash."""
        self._extend(steps)
        self._written, self._tail_length, self._tail_chain = self._count, length, chain

    def append(self) -> bool:
        """Save the new steps the quick way, if there is one. Return False if the flash fails."""
        try:
            if self.paths and self._has_failed and not self._is_as_described(self.paths):
                self.paths = None
            if self.paths and self.is_due():
                self._has_failed = True  # a write that fails may leave anything behind
                self._append(self.paths)
                self._has_failed = False
        except OSError:
            return False
        return True

    def _is_as_described(self, paths: "tuple[str, str]") -> bool:
        is_tail_good = not self._tail_length or os.stat(paths[1])[6] == self._tail_length
        return is_tail_good and os.stat(paths[0])[6] == self.length

    def _append(self, paths: "tuple[str, str]") -> None:
        head, chain = b"", self._tail_chain
        if not self._tail_length:
            head, chain = frame(struct.pack("<III", self.serial, self.length, self.chain))
        length = self._tail_length + len(head) + self.unwritten() + FRAME_BYTES
        if length > _TAIL_BYTES:
            data, chain = frame(self.steps(), self.chain)
            write(paths[0], (data,), "ab")
            self.rebase(paths, self.length + len(data), chain)
        else:
            data, chain = frame(self.steps(self._written), chain)
            write(paths[1], (head + data,), "wb" if head else "ab", False)
            self._written, self._tail_length, self._tail_chain = self._count, length, chain

    def _extend(self, steps: bytes) -> None:
        for step in steps:
            self._add(step)

    def _add(self, step: int) -> None:
        if self._count == len(self._buffer) < _MOST_UNSAVED:  # only while the flash is failing
            self._buffer = self._buffer + self._buffer
        if self._count < len(self._buffer):
            self._buffer[self._count] = step
            self._count += 1
        else:
            self.has_overflowed = True
            self.paths = None
