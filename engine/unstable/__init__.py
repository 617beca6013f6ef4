"""Unstable Explosives: pass a growing stack of dynamite, and hold the least when it goes off."""

from ..native import const
from ..setup import FIRST_RIVAL

FEWEST_PLAYERS = 2
MOST_PLAYERS = 6
OPTIONS = (("target", (50, 75, 100)),)
MEMORY_BYTES = 49
SCRATCH_BYTES = 500
SECRET_HANDS = True
FITS_SMALL_PANEL = True
RIVALS = 5
MEDALS = 12
HAS_JUDGE = True

NUTTY = const(0)
CUDDLY = const(1)
TETCHY = const(2)
CAGEY = const(3)
WEARY = const(4)
_LADDER = (WEARY, CUDDLY, NUTTY, TETCHY, CAGEY)


def playable(players: int, options: bytes) -> bool:
    return FEWEST_PLAYERS <= players <= MOST_PLAYERS


def character(seat: int) -> int:
    """Return the stick that a computer is in this seat. The first seat and the sixth share one."""
    return (seat + 4) % 5


def stick_of(level: int, seat: int) -> int:
    """Return the stick that a computer is: a rival is the same one in any seat."""
    return _LADDER[level - FIRST_RIVAL] if level >= FIRST_RIVAL else character(seat)
