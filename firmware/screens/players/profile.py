"""One player's menu."""

from ....engine.native import const
from ... import players
from ..widgets.menu import Item, Menu
from . import editing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


class Profile(Menu):
    def __init__(self, console: "Console", number: int) -> None:
        super().__init__(console)
        self._number = number
        self.resume()

    def resume(self) -> None:
        console = self.console
        self.title = players.name_of(console, self._number)
        keys = ["player.play-as"] * (players.current(console) != self._number)
        keys += ["player.name", "player.face", "player.helpers", "title.statistics", "menu.medals"]
        self.show([Item(key) for key in keys + ["player.remove"] * (len(players.everyone(console)) > 1)])

    def choose(self, item: Item) -> None:
        console = self.console
        player = players.find(console, self._number)
        assert player
        if item.key == "player.play-as":
            console.change_setting("player", player.id)
            console.close()
        elif item.key == "player.name":
            editing.rename(console, player)
        elif item.key == "player.face":
            editing.change_face(console, player)
        elif item.key == "player.helpers":
            from .helpers import Helpers

            console.open(Helpers(console, player.id))
        elif item.key == "title.statistics":
            from .statistics import Statistics

            console.open(Statistics(console, player.id))
        elif item.key == "menu.medals":
            from ..medals.shelf import Shelf

            console.open(Shelf(console, player.id))
        else:
            self.canvas.pen.names[0] = players.name_of(console, player.id)
            console.ask("player.remove-question", yes="key.erase", no="key.keep", on_yes=self._remove)

    def _remove(self) -> None:
        editing.remove(self.console, self._number)
        self.console.close()
