"""The stack of screens. Code is the largest thing in the heap, so a screen's code goes when it does."""

from ..engine import modules
from ..engine.games import GAMES
from ..engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .screen import Screen

_SCREENS = const("firmware.screens")
_OF_A_GAME_IN_PLAY = (_SCREENS, "firmware.referee", "firmware.controllers", "firmware.secrecy")


class Navigator:
    def __init__(self) -> None:
        self.screens: "list[Screen]" = []
        modules.load("engine.setup")  # a set-up passes from screen to screen, and would keep a copy alive
        self._lasting = modules.loaded("engine")  # that, and what the console itself has imported
        self._needed: "list[list[str]]" = []  # the modules that were loaded when each screen opened

    def push(self, screen: "Screen") -> None:
        self.screens.append(screen)
        self._needed.append(modules.loaded(_SCREENS))

    def pop(self) -> None:
        self.screens.pop()
        self._needed.pop()
        modules.forget(modules.loaded(_SCREENS, self._needed[-1]))

    def clear(self) -> None:
        self.screens.clear()
        self._needed.clear()
        for name in _OF_A_GAME_IN_PLAY:
            modules.unload(name)
        for game in GAMES:
            modules.unload("firmware." + game)
            modules.unload("engine." + game)
        modules.forget(modules.loaded("engine", self._lasting))
