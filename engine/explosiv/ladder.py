"""The ladder of gangsters: who sits at each rung's table, and how strong they are."""

from ..setup import FIRST_RIVAL

_USUAL = b"\x00\x00"
_LONGEST_LINE = b"\x01\x00"
_STRICT = b"\x00\x01"


def _rung(options: bytes, *rivals: int) -> "tuple[bytes, bytes]":
    return bytes(FIRST_RIVAL + rival - 1 for rival in rivals), options


# For each rung: the opponents' levels, its own rival first, and the options.
RUNGS = (
    _rung(_USUAL, 1),
    _rung(_USUAL, 2),
    _rung(_USUAL, 3, 1),
    _rung(_USUAL, 4),
    _rung(_USUAL, 5, 2, 3),
    _rung(_LONGEST_LINE, 6, 4),
    _rung(_USUAL, 7),
    _rung(_LONGEST_LINE, 8, 5, 6),
    _rung(_STRICT, 9),
    _rung(_USUAL, 10, 7),
    _rung(_USUAL, 11),
    _rung(_USUAL, 12),
)
RATINGS = (729, 929, 1081, 1229, 1483, 1664, 1838, 2007, 2158, 2332, 2477, 2659)
LEVEL_RATINGS = (800, 1240, 1844, 2401)
