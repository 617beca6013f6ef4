"""The ladder of the eight friends. `shortfuse ratings boom --write` writes the ratings."""

from ..setup import FIRST_RIVAL

_PIP, _LULU, _BRUNO, _ZOE, _HUGO, _NINA, _OSCAR, _ADA = range(FIRST_RIVAL, FIRST_RIVAL + 8)

# The opponents, and the options: colours, add-only, hand.
RUNGS = (
    (bytes((_PIP,)), bytes((1, 1, 3))),
    (bytes((_LULU,)), bytes((2, 1, 3))),
    (bytes((_BRUNO,)), bytes((2, 0, 3))),
    (bytes((_ZOE, _PIP)), bytes((3, 0, 3))),
    (bytes((_HUGO,)), bytes((3, 0, 3))),
    (bytes((_NINA, _LULU, _BRUNO)), bytes((3, 0, 2))),
    (bytes((_OSCAR,)), bytes((3, 0, 3))),
    (bytes((_ADA,)), bytes((3, 0, 3))),
)
RATINGS = (746, 884, 1035, 1222, 1373, 1518, 1708, 1852)
LEVEL_RATINGS = (800, 1324, 1663, 1797)
