"""What lies on the table besides the view. The controls and the animation change it; the picture shows it."""

from ...engine.boom import rules
from ...engine.boom.sums import TIMER
from ...engine.native import const
from .layout import NONE, SLOTS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .fuse import Fuse

# The verdict on a sum, as numbered in art.txt.
UNCHECKED = const(0)
RIGHT_SUM = const(1)
WRONG_SUM = const(2)

# How the note is shown.
PLAIN = const(0)
REFUSAL = const(1)
NOTICE = const(2)  # stops the game until it has been read


class Scene:
    def __init__(self) -> None:
        self.fuse: "Fuse | None" = None
        self.kinds = bytearray(SLOTS)  # by slot of the tray: its ignite card, and how many of them
        self.counts = bytearray(SLOTS)
        self.turning = NONE  # the place whose card is `narrowed` by so many sixteenths
        self.narrowed = 0
        self.lit = 0  # a bit for each place that is being taken
        self.burst = NONE  # the place that is blowing up
        self.clear_sum()

    def clear_sum(self) -> None:
        self.pair = [NONE, NONE]  # the places chosen
        self.steps = bytearray()  # of a sum, or the cards about to be played for a timer
        self.verdict = UNCHECKED
        self.tone = PLAIN

    def has_pair(self) -> bool:
        return self.pair[1] != NONE

    def has_sum(self) -> bool:
        return self.pair[1] != NONE or len(self.steps) > 0

    def fill_tray(self, view: bytearray, slots: int) -> None:
        """Lay out the hand, less the steps: a slot for each card, or for each kind if there are many."""
        held = view[rules.HAND : rules.HAND + TIMER + 1]
        for step in self.steps:
            held[step & 15] -= 1
        self.counts = bytearray(SLOTS)
        slot = 0
        for card, count in enumerate(held):
            while count:
                self.kinds[slot] = card
                self.counts[slot] = count if slots == SLOTS else 1
                count -= self.counts[slot]
                slot += 1
