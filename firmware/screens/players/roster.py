"""Lists the players."""

from ....engine.native import const
from ... import players
from ..widgets.menu import Item, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


class Roster(Menu):
    title = "title.players"

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.resume()

    def resume(self) -> None:
        console = self.console
        everyone, current = players.everyone(console), players.current(console)
        playing = self.canvas.say("player.playing").copy() if len(everyone) > 1 else b""
        items = []
        for player in everyone:
            name = players.name_of(console, player.id)
            detail = playing if player.id == current else b""
            items.append(Item("player", player.id, text=name, face=player.face, detail=detail))
        if len(everyone) < players.MOST_PLAYERS:
            items.append(Item("player.new"))
        self.show(items + [Item("player.leaders")] * (len(everyone) > 1))

    def choose(self, item: Item) -> None:
        console = self.console
        if item.key == "player.new":
            from .editing import add_player

            add_player(console, self._play_as)
        elif item.key == "player.leaders":
            from .leaders import Leaders

            console.open(Leaders(console))
        else:
            from .profile import Profile

            console.open(Profile(console, item.number))

    def _play_as(self, number: int) -> None:
        self.console.change_setting("player", number)
        self.console.store.flush()
        self.resume()
