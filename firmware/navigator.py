"""The stack of screens. A screen's code goes when it closes, and all of a route's when the next begins."""

from ..engine import modules
from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .screen import Screen

# Nearly every route needs these, and a set-up passes from one route to the next.
_LASTING = ("engine.games", "engine.setup", "firmware.chrome", "firmware.players", "firmware.sounds")


class Navigator:
    def __init__(self) -> None:
        self.screens: "list[Screen]" = []
        self._above: "list[modules.Scope]" = []  # for each screen, the code of those that open over it
        for name in _LASTING:
            modules.load(name)
        self._route = modules.borrowed("engine", "firmware", "hw.cable")

    def push(self, screen: "Screen") -> None:
        self.screens.append(screen)
        self._above.append(modules.borrowed("firmware.screens"))

    def pop(self) -> None:
        self.screens.pop()
        self._above.pop()
        self._above[-1].give_back()

    def clear(self) -> None:
        if self.screens:
            self.screens[0].dismiss()
        self.screens.clear()
        self._above.clear()
        self._route.give_back()

    def renew(self) -> "list[Screen]":
        """Return a new list for the screens: one that has grown has moved to wherever there was room."""
        self.screens, self._above = [], []
        return self.screens
