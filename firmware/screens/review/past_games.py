"""The finished games that are kept, the latest first: who played whom, and how it went."""

from ....engine.native import const
from ....engine.setup import FIRST_RIVAL, PERSON
from ... import players, routes
from ...screen import IDLE
from ...style import CENTRE, INK, LARGE, PAPER, RIGHT, SEATS, SPARK
from ..widgets.menu import Item, Menu
from ..widgets.names import name_game
from ..widgets.portraits import CALM, SMALL, draw_face
from .routes import to_played_game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...canvas import Canvas
    from ...console import Console

_FACE = const(26)
_SCORES = const(66)


class Pairing(Item):
    """The best of a game's people, and the best of the others."""

    def __init__(self, console: "Console", name: str, seats: bytes, tags: "dict[str, Any]") -> None:
        super().__init__("review.game")
        canvas = console.canvas
        self.name = name
        name_game(console, seats, tags)
        # The oldest saves do not say how a game ended.
        places, scores, _ = tags.get("final") or ([0] * len(seats), None, None)
        ranked = sorted(range(len(seats)), key=lambda seat: (places[seat], seat))
        own = ([seat for seat in ranked if seats[seat] == PERSON] or ranked)[0]
        other = ([seat for seat in ranked if seat != own] or ranked)[0]
        self.seats = (own, other)
        self.faces = (canvas.faces[own], canvas.faces[other])
        self.names = (canvas.pen.names[own], canvas.pen.names[other])
        is_own_work = not tags.get("helped") and not tags.get("retry")
        if scores:
            is_starred = places[own] == 1 and is_own_work
            self.detail = canvas.say("past.scores", scores[own], scores[other], is_starred).copy()
            self.help = canvas.say("past.place", own, places[own], len(seats)).copy() + b" "
        kind = 0 if tags.get("retry") else 1 if "rung" in tags else 2 if "rival" in tags else 3
        strongest = max(seats) if max(seats) < FIRST_RIVAL else 0
        how = canvas.say("past.kind", kind, strongest, kind and not is_own_work).copy()
        self.help = self.help + how if scores else how  # type: ignore[operator]


class PastGames(Menu):
    title = "menu.review"
    has_help = True

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console)
        console.load_theme(game)
        self._unlisted = console.store.saves.finished(game)
        self._listed: "list[Item]" = []
        while self._unlisted and not self._listed:
            self._list_next()
        if not self._listed:
            has_played = console.store.documents.progress(players.GUEST, game)["levels"]
            self.show([Item("past.gone" if has_played else "past.none")])

    def work(self, elapsed: int) -> int:
        if not self._unlisted:
            return IDLE
        self._list_next()
        return 0

    def choose(self, item: Item) -> None:
        console = self.console
        if not isinstance(item, Pairing):
            self.leave()
        elif played := console.store.saves.read(item.name):
            to_played_game(console, played, is_kept=True)
        else:
            console.tell("review.unreadable")

    def leave(self) -> None:
        routes.to_game_menu(self.console, self.console.game)

    def draw_item(self, canvas: "Canvas", item: Item, y: int, chosen: bool) -> None:
        if not isinstance(item, Pairing):
            Menu.draw_item(self, canvas, item, y, chosen)  # `super` would allocate, with five arguments
            return
        face, scores = canvas.px(_FACE), canvas.px(_SCORES)
        left, right = self.left + face, canvas.width - canvas.px(6) - face
        room, top = (right - left - scores) // 2, y - canvas.large_line // 2
        for side in range(2):
            x = right + face // 2 if side else left - face // 2
            draw_face(canvas, item.faces[side], CALM, x, y, SEATS + item.seats[side], SMALL)
            pen = canvas.say(item.names[side])
            pen.write(
                right - room if side else left, top, room, INK if chosen else PAPER, LARGE | RIGHT * side
            )
        canvas.say(item.detail).write(left + room, top, scores, INK if chosen else SPARK, LARGE | CENTRE)

    def _list_next(self) -> None:
        name = self._unlisted.pop(0)
        save = self.console.store.saves.describe(name)
        if save:
            self._listed.append(Pairing(self.console, name, save.first_seats, save.tags))
            self.show(self._listed)
