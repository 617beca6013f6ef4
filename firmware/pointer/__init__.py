"""Taps, swipes and typing, for a host that has them. They end as ordinary presses.

A tap selects, and a second commits, so that a slip makes no move. A board loads none of this.
"""

from ...engine.game import NOBODY
from ...engine.native import const
from ...hw.intents import CONFIRM, DOWN, NEXT, PREVIOUS, UP
from .. import sounds
from .footer import footer_spots
from .screens import kinds_of, screen_spots, swipe
from .spot import nearest
from .tables import table_spots

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ..console import Console
    from .spot import Spot

_REACH = const(8)  # how far a finger may miss
_SHORTEST_SWIPE = const(20)


class Pointer:
    def __init__(self, console: "Console") -> None:
        self._console = console
        self._touches: "Any" = console.system.touches
        self._last_place = (-_SHORTEST_SWIPE, 0)
        self._selected: object = None  # the name of the spot that the last tap chose
        self._selected_on = 0  # the id of its screen, which must not be kept alive

    def poll(self) -> int:
        """Act on the next touch, and return the intent that it amounts to, or 0."""
        console, touches = self._console, self._touches
        screen = console.screens[-1]
        touches.wants_text = "Keyboard" in kinds_of(screen)
        if not touches.waiting:
            return 0
        touch = touches.waiting.pop(0)
        console.system.rest_limit = 0  # there may be more
        if console.power.rouse():
            return 0
        if isinstance(touch, str):
            return self._type(screen, touch)
        x, y, end_x, end_y = touch
        across, down = end_x - x, end_y - y
        if max(abs(across), abs(down)) < console.canvas.px(_SHORTEST_SWIPE):
            return self._tap(screen, x, y)
        self._selected = None
        # The picture follows the finger, so the cursor goes the other way.
        if abs(across) > abs(down):
            return swipe(screen, NEXT if across < 0 else PREVIOUS)
        return swipe(screen, DOWN if down < 0 else UP)

    def spots(self) -> "list[Spot]":
        """Return all that can be tapped now. The later lie on top."""
        screen = self._console.screens[-1]
        table = _table_of(screen)
        keys = footer_spots(self._console, table)
        if table:
            is_on_show = not screen.script and table.seat != NOBODY
            return table_spots(table) + keys if is_on_show else keys
        is_skippable = screen.script and "Curtain" not in kinds_of(screen)  # there, A lifts it at once
        return keys if is_skippable else screen_spots(screen) + keys

    def _tap(self, screen: "Any", x: int, y: int) -> int:
        console = self._console
        reach = console.canvas.px(_REACH)
        if console.system.has_panel and console.setting("flipped"):
            x, y = console.canvas.width - 1 - x, console.canvas.height - 1 - y
        (last_x, last_y), self._last_place = self._last_place, (x, y)
        selected, self._selected = self._selected if self._selected_on == id(screen) else None, None
        table = _table_of(screen)
        if table and table.timed and screen.script:
            screen.skip()  # against the clock, the tap counts as well
        spot = nearest(self.spots(), x, y, reach)
        if not spot:
            is_watching = table and not table.active
            is_above_footer = y < console.canvas.height - console.canvas.footer
            return CONFIRM if is_above_footer and (screen.script or is_watching) else 0  # which hurries
        # Drumming on one place, to hurry things along, chooses nothing. A tap elsewhere was aimed.
        if abs(x - last_x) + abs(y - last_y) > 2 * reach:
            console.guard.release()
        elif console.guard.stops(CONFIRM):
            return 0
        if spot.select() and (selected == spot.name or not spot.is_weighty):
            return spot.intent
        self._selected, self._selected_on = spot.name, id(screen)
        return 0

    def _type(self, keyboard: "Any", character: str) -> int:
        if self._touches.wants_text:
            codes = [ord(each) for each in (character, character.upper()) if len(each) == 1]
            known = [code for code in codes if code in list(keyboard.keys)]
            self._console.sound(sounds.ACCEPT if known else sounds.REFUSE)
            if known:
                keyboard.type(known[0])
                keyboard.cursor = len(keyboard.keys)  # on Done, for Enter
        return 0


def _table_of(screen: "Any") -> "Any":
    """Return the table that takes the presses, if one does. In a replay they wind the game."""
    return screen.table if "Stage" in kinds_of(screen) and "Replay" not in kinds_of(screen.mode) else None
