"""A part of the picture that can be tapped."""

from ...engine.native import const
from ...hw.intents import CONFIRM

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Iterable

    from ..screen import Area


class Spot:
    def __init__(
        self,
        name: object,
        area: "Area",
        intent: int = CONFIRM,
        select: "Callable[[], bool]" = lambda: True,
        is_weighty: bool = False,
    ) -> None:
        """`select` puts the cursor here, and tells whether it was here already. If so, `intent` is pressed.

        A weighty spot takes two taps even if the cursor began on it.
        """
        self.name = name
        self.area = area
        self.intent = intent
        self.select = select
        self.is_weighty = is_weighty

    def distance(self, x: int, y: int) -> int:
        left, top, width, height = self.area
        return max(left - x, x - (left + width - 1), 0) + max(top - y, y - (top + height - 1), 0)


def nearest(spots: "Iterable[Spot]", x: int, y: int, reach: int) -> "Spot | None":
    """Later spots lie on top."""
    found = None
    for spot in spots:
        if spot.distance(x, y) <= reach:
            found, reach = spot, spot.distance(x, y)
    return found
