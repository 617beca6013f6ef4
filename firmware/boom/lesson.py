"""A pair, a sum, a miss, a card remembered, a blast and a timer, with the cards of one colour."""

from ...engine.boom.rules import DYNAMITE, IGNITE, MATCH, MISS, PICK, START, TIME
from ...engine.native import const
from ...engine.setup import EASY, PERSON, Setup
from .layout import BUTTON, TRAY

# A lone number turns up the card in that place.
STEPS = [
    bytes(moves)
    for moves in (
        (),
        (0,),
        (1,),  # 4 and 4
        (1,),
        (2,),
        (PICK + 1, PICK + 2, IGNITE + 1, MATCH),  # 5 +2 = 7
        (3,),
        (4,),
        (MISS,),  # 3 and 10
        (5,),
        (6,),
        (MISS,),  # the computer's 9 and 1
        (0,),
        (5,),  # 9 and 9
        (7,),  # dynamite
        (),
        (START + 4,),
        (7,),
        (8,),
        (4,),
        (PICK + 4, PICK + 7),  # 8 and 8
        (TIME,),
    )
]
THE_SCORES = const(-1)
_HAND = (TRAY, TRAY + 1, TRAY + 2)
# For each of the coach's cards, the targets that it must leave in view.
SPOKEN_OF = {
    0: tuple(range(9)),
    3: (0, 1, THE_SCORES),
    5: (1, 2) + _HAND,
    6: (THE_SCORES,),
    8: (3, 4, BUTTON) + _HAND,
    9: _HAND,
    14: (7,),
    15: (4, 6, 7, 8),
    16: _HAND,
    22: (THE_SCORES,),
}


def setup() -> Setup:
    game = Setup("boom", bytes((PERSON, EASY)), bytes((1, 0, 3)), 0)
    game.first = 0
    game.decks[0] = [bytes((4, 4, 7, 3, 10, 9, 1, DYNAMITE, 6, 9, 5, 6, 2, 7, 5, 8, 10, 8, 1, 3, 2))]
    game.decks[1] = [bytes((1, 3, 9, 0, 4, 7, 8, 6))]
    return game
