"""One round of three players, in which the learner wins two lines and blows up a rival's."""

from ...engine.explosiv.view import move_of
from ...engine.setup import NORMAL, PERSON, Setup

# A move is a card and a line; a dash only shows the coach's card.
_SCRIPT = "- - 5a 6a 3c 4a 1c 7c 6b 2c 8d 7d 3b 6c 2b 4c 5c 8c 7a 2a 3a 5d 1b 1d 8b 4b"
STEPS = [
    b"" if step == "-" else bytes((move_of(ord(step[1]) - ord("a"), int(step[0])),))
    for step in _SCRIPT.split()
]
LOW = (0, 1, 2, 5, 8, 20)


def setup() -> Setup:
    game = Setup("explosiv", bytes((PERSON, NORMAL, NORMAL)), bytes(2), 0)
    game.decks[0] = [bytes((7, 3, 2, 5, 1, 1, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8))]
    return game
