"""The ladder of the five sticks. `shortfuse ratings unstable --write` writes the ratings."""

from ..setup import FIRST_RIVAL

_WEARY, _CUDDLY, _NUTTY, _TETCHY, _CAGEY = range(FIRST_RIVAL, FIRST_RIVAL + 5)

# The opponents, and the target.
RUNGS = (
    (bytes((_WEARY,)), bytes((50,))),
    (bytes((_CUDDLY,)), bytes((50,))),
    (bytes((_NUTTY, _WEARY)), bytes((50,))),
    (bytes((_TETCHY, _CUDDLY, _WEARY)), bytes((50,))),
    (bytes((_CAGEY,)), bytes((75,))),
)
RATINGS = (732, 842, 931, 1010, 1116)
LEVEL_RATINGS = (800, 1003, 1055, 1118)
