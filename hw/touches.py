"""What a host with a pointer and a keyboard hands to the firmware. A board loads none of it."""

from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .system import System

    Stroke = tuple[int, int, int, int]  # x and y where a finger came down, then where it lifted

_MOST_WAITING = const(15)


class Touches:
    def __init__(self, system: "System") -> None:
        """Fit a system with a pointer, before its firmware starts."""
        self.waiting: "list[Stroke | str]" = []
        #: The firmware sets this while letters are to be typed, and not to work the keys.
        self.wants_text = False
        self._system = system
        system.touches = self

    def add(self, touch: "Stroke | str") -> None:
        """Queue a stroke, in the panel's pixels, or a typed character. A full queue drops it."""
        if len(self.waiting) < _MOST_WAITING:
            self.waiting.append(touch)
        self._system.rest_limit = 0
