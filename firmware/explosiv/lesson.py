"""One round of three players, in which the learner wins two lines and blows up a rival's."""

from ...engine.explosiv.view import move_of, number_of
from ...engine.native import const
from ...engine.setup import NORMAL, PERSON, Setup

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..screen import Area
    from .layout import Layout

_AFTER_THE_BLAST = const(18)  # a card on a rival's turn
# A move is a card and a line; a dash only shows the coach's card.
_SCRIPT = "- - 5a 6a 3c 4a 1c 7c 6b 2c 8d 7d 3b 6c 2b 4c 5c 8c 7a 2a 3a 5d 1b 1d 8b 4b"
STEPS = [
    b"" if step == "-" else bytes((move_of(ord(step[1]) - ord("a"), int(step[0])),))
    for step in _SCRIPT.split()
]
# The lines that each of the coach's cards speaks of.
_LINES = {0: "a", 1: "a", 2: "a", 5: "a", 8: "ab", 11: "d", 14: "bc", 17: "c", 18: "c", 20: "a", 23: "d"}


def areas(layout: "Layout", step: int) -> "list[Area]":
    """Return what a card speaks of: its lines, and the card to play or else the seats."""
    found = [layout.line_area(ord(letter) - ord("a")) for letter in _LINES.get(step, "")]
    has_move = step < len(STEPS) and STEPS[step] and step != _AFTER_THE_BLAST
    found.append(layout.hand_area(number_of(STEPS[step][0])) if has_move else layout.seat_area(0))
    return found


def setup() -> Setup:
    game = Setup("explosiv", bytes((PERSON, NORMAL, NORMAL)), bytes(2), 0)
    game.decks[0] = [bytes((7, 3, 2, 5, 1, 1, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8))]
    return game
