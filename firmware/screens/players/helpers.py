"""A player's own helpers for a game of sums."""

from ....engine.native import const
from ... import players
from ..widgets.menu import Item, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console

_BITS = (players.DOTS, players.NUMBER_LINE, players.MORE_TIME)


class Helpers(Menu):
    has_help = True

    def __init__(self, console: "Console", player: int) -> None:
        super().__init__(console)
        self._player = player
        self.canvas.pen.names[0] = players.name_of(console, player)
        self.title = self.canvas.say("helpers.title").copy()
        self._list()

    def adjust(self, item: Item, step: int) -> None:
        helpers = players.helpers_of(self.console, self._player) ^ _BITS[item.number]
        self.console.change_setting("helpers.%d" % self._player, helpers)
        self._list()

    def _list(self) -> None:
        helpers = players.helpers_of(self.console, self._player)
        self.show([Item("helper", number, bool(helpers & bit)) for number, bit in enumerate(_BITS)])
