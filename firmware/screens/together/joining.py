"""Sits down at the table that another console has opened, and waits for its game to start."""

from ....engine.game import NOBODY
from ....engine.native import const
from ... import routes
from ...link import LINKED
from ...link.reading import Roster
from ...link.visiting import Visiting
from ...link.wire import SILENCE_MS
from ..widgets.menu import Item, Menu
from .people import rows_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


class Joining(Menu):
    title = "together.title"
    back = "key.leave"

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        console.load_theme("")
        self._visiting = visiting = Visiting(console)
        if not console.setting(LINKED):
            visiting.watches = 0
        self._listed: object = None
        self._told = 0
        self._list()

    def work(self, elapsed: int) -> int:
        self._list()
        visiting = self._visiting
        if visiting.refusal != self._told:
            self._told = visiting.refusal
            if visiting.refusal:
                self.canvas.pen.names[0] = visiting.wanted_game[:12].encode()
                self.console.tell("together.refusal", visiting.refusal)
        return super().work(elapsed)

    def resume(self) -> None:
        self._listed = None
        self._list()

    def choose(self, item: Item) -> None:
        if item.key in ("together.watch", "together.sit"):
            self._visiting.switch_between_seat_and_watching()

    def leave(self) -> None:
        routes.to_title(self.console)

    def _list(self) -> None:
        console, visiting = self.console, self._visiting
        paper, turn = visiting.papers[:2] if visiting.silent_ms < SILENCE_MS else (b"", b"")
        if self._listed == (paper, turn, visiting.watches):
            return
        self._listed = paper, turn, visiting.watches
        items = [Item("together.looking")]
        if paper:
            roster = Roster(paper)
            if roster.has_begun and turn:
                routes.to_visit(console, roster.setup.game, paper, turn, visiting.peer)
            console.load_theme(roster.setup.game)
            self.title = "title"
            key = "together.watching" if roster.seat == NOBODY else "together.seated"
            items = [Item(key)] + rows_of(console, roster.people)
        if console.system.room:
            items.append(Item("together.sit" if visiting.watches else "together.watch"))
        self.show(items)
