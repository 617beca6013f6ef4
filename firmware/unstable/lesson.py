"""One deal against Nutty and Cuddly, in which the learner takes a stack and uses each special card."""

from ...engine.native import const
from ...engine.setup import NORMAL, PERSON, Setup
from ...engine.unstable.actions import play, swap
from ...engine.unstable.rules import COPIES, DEFUSE, DETONATE, SWAP, TAKE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..screen import Area
    from .table import UnstableTable

_YOU, _NUTTY, _CUDDLY = range(3)

STEPS = (
    b"",
    play(1, _NUTTY),
    play(2, _CUDDLY),
    play(2, _YOU),
    play(4, _NUTTY),
    play(5, _YOU),
    play(TAKE),
    b"",
    play(1, _CUDDLY),
    play(5, _YOU),
    play(DEFUSE),
    play(2, _NUTTY),
    play(2, _YOU),
    swap(0, _CUDDLY),
    play(TAKE),
    play(4, _YOU),
    play(5, _NUTTY),
    play(TAKE),
    play(1, _YOU),
    play(DETONATE),
)

# The three hands, and then the refills.
_TOP_CARDS = (1, 1, 2, 4, 1, 2, 2, 5, 1, 2, 4, 5, DEFUSE, SWAP, 1, 4, 2, DETONATE, 1, 2, 2, 4)


def areas(table: "UnstableTable", step: int) -> "list[Area]":
    """Return what one of the coach's cards speaks of."""
    layout, seats = table.layout, table.picture.seats
    stack, hand, you = layout.stack, layout.hand, seats.area(_YOU)
    if step in (4, 6, 10, 11):
        return [stack, hand]
    return {1: [hand], 8: [layout.fuse], 13: [stack, you, hand], 16: [seats.area(_CUDDLY)]}.get(step, [you])


def setup() -> Setup:
    game = Setup("unstable", bytes((PERSON, NORMAL, NORMAL)), bytes((50,)), 0)
    rest = [card for card in range(len(COPIES)) for _ in range(COPIES[card] - _TOP_CARDS.count(card))]
    game.first = _YOU
    game.decks[0] = [bytes(_TOP_CARDS) + bytes(rest)]
    return game
