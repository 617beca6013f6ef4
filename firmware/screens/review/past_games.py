"""The finished games that are kept, the latest first."""

from ....engine.native import const
from ....engine.setup import FIRST_RIVAL, PERSON
from ... import routes
from ...screen import IDLE
from ..play.names import name_seats
from ..widgets.menu import Item, Menu
from .routes import to_played_game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ....engine.setup import Setup
    from ...console import Console


class PastGames(Menu):
    title = "menu.review"

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console)
        console.load_theme(game)
        self._names: "list[str]" = []  # of the files, as far as they are listed
        self._unlisted: "list[str]" = []
        with console.store.errand:
            from ...store import finished

            self._finished = finished  # which outlives the errand, as each game takes a while to read
            self._unlisted = finished.names(console.store, game)
        self.show([Item("review.no-games")])
        while self._unlisted and not self._names:
            self._list_next()

    def work(self, elapsed: int) -> int:
        if not self._unlisted:
            return IDLE
        self._list_next()
        return 0

    def choose(self, item: Item) -> None:
        console = self.console
        if not self._names:
            self.leave()
            return
        played = None
        with console.store.errand:
            played = self._finished.read(console.store, self._names[self.cursor])
        if played:
            to_played_game(console, played, is_kept=True)
        else:
            console.tell("review.unreadable")

    def leave(self) -> None:
        routes.to_game_menu(self.console, self.console.game)

    def _list_next(self) -> None:
        name, store = self._unlisted.pop(0), self.console.store
        with store.errand:
            about = self._finished.describe(store, name)
            if about:
                self.show(self.items[: len(self._names)] + [self._item_for(*about)])
                self._names.append(name)

    def _item_for(self, setup: "Setup", tags: "dict[str, Any]") -> Item:
        """Name the first person and the best of the others. Older saves do not say how a game ended."""
        canvas, seats = self.canvas, setup.seats
        name_seats(self.console, seats, tags.get("players"))
        places, scores, _ = tags.get("final") or ([0] * len(seats), None, None)
        ranked = sorted(range(len(seats)), key=lambda seat: (places[seat], seat))
        own = ([seat for seat in ranked if seats[seat] == PERSON] or ranked)[0]
        other = ([seat for seat in ranked if seat != own] or ranked)[0]
        if PERSON < seats[other] < FIRST_RIVAL:
            canvas.pen.names[other] = canvas.say_nth("level", seats[other]).copy()
        text = canvas.say("review.game", own, other, len(seats) - 2).copy()
        detail = (
            canvas.say("review.result", scores[own], scores[other], places[own] == 1).copy()
            if scores
            else b""
        )
        return Item("review.game", text=text, detail=detail)
