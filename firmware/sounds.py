"""The effects that all screens share. `Console.sound` gives the form."""

from ..engine.native import const

NOISE = const(128)  # added to a note below 112, makes a hiss or a rumble of about that pitch
_MAJOR_SCALE = b"\x4f\x51\x53\x54\x56\x58\x5a\x5b\x5d\x5f\x60"

TICK = b"\x54\x01"
ACCEPT = b"\x4f\x03\x54\x04"
CANCEL = b"\x4c\x03\x48\x04"
REFUSE = b"\x31\x06\x00\x02\x31\x08"
CARD = b"\x43\x02\x4a\x02"
GAIN = b"\x53\x05\x58\x0c"
BLAST = b"\xd0\x04\xc4\x06\xb8\x08\xb0\x0a\xa8\x0c\xa2\x10"  # noise, falling
YOUR_TURN = b"\x48\x05\x4f\x08"
DEFEAT = b"\x43\x14\x42\x14\x41\x14\x40\x30"
DRAW = b"\x48\x0c\x4f\x0c\x48\x0c\x4f\x1c"
FANFARE = b"\x48\x0a\x4c\x0a\x4f\x0a\x54\x14\x4f\x0a\x54\x24"


def streak(before: int) -> bytes:
    """Return the sound of a success with so many in a row before it: each is a step higher."""
    step = min(before, len(_MAJOR_SCALE) - 3)
    return bytes((_MAJOR_SCALE[step], 5, _MAJOR_SCALE[step + 2], 12))


def count(progress: int) -> bytes:
    """Return the tick of a score that has been counted up so far, out of 256."""
    return bytes((_MAJOR_SCALE[progress * 7 // 256], 1))
