"""Reads the tail of a save: its latest steps, which the journal keeps in a file of their own."""

import struct

from .frames import Frames
from .output import frame


class Tail:
    def __init__(self, path: str, length: int, chain: int, serial: int = -1) -> None:
        """Read what follows a save of this length and checksum.

        Older formats could leave another game's tail behind, which `serial` tells apart.
        """
        frames = Frames(path)
        self.steps = b""
        self.length = self.chain = 0
        for payload in frames.payloads():
            if self.length:
                self.steps += payload
            elif len(payload) != 12:
                self.is_damaged = True
                return
            else:
                its_serial, its_length, its_chain = struct.unpack("<III", payload)
                if (its_length, its_chain) != (length, chain):
                    # Left from before the last fold; or else the save has lost its end.
                    self.is_damaged = serial in (-1, its_serial) and its_length > length
                    return
            self.length, self.chain = frames.good, frames.chain
        self.is_damaged = not frames.is_whole()


def folded(save: bytes, tail_path: str, serial: int = -1, more: bytes = b"") -> bytes:
    """Return a save with its tail's steps, and any more. A damaged tail damages the end of the result."""
    chain = struct.unpack("<I", (bytes(4) + save)[-4:])[0]
    tail = Tail(tail_path, len(save), chain, serial) if tail_path else None
    steps = (tail.steps if tail else b"") + more
    return save + (frame(steps, chain)[0] if steps else b"") + (b"?" if tail and tail.is_damaged else b"")
