"""The style of each computer player: the four levels, and the five sticks of the ladder.

A style is: so many slips in so many moves, whom it passes to, its playouts, and the points that it adds
to a playout of the move that it is fond of (0 for the stick's usual). `instinct.is_fond` has those moves.
"""

from ..native import const
from ..setup import FIRST_RIVAL

# Whom it passes to.
ANYONE = const(0)
LEADER = const(1)
NEIGHBOUR = const(2)  # the next seat round
PASSER = const(3)  # back where the stack came from, if that is allowed; else the leader

_LEVELS = (
    (1, 3, ANYONE, 0, 0),
    (0, 1, LEADER, 0, 0),
    (0, 1, LEADER, 7, 0),
    (0, 1, LEADER, 6000, 0),
)
_STICKS = (
    (2, 5, NEIGHBOUR, 0, 0),  # Weary
    (1, 5, ANYONE, 0, 0),  # Cuddly
    (1, 7, LEADER, 0, 0),  # Nutty
    (0, 1, PASSER, 5, 40),  # Tetchy
    (0, 1, LEADER, 6000, 0),  # Cagey
)


def style_of(level: int) -> "tuple[int, int, int, int, int]":
    return _STICKS[level - FIRST_RIVAL] if level >= FIRST_RIVAL else _LEVELS[level - 1]
