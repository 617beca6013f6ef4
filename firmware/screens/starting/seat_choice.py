"""Picks who takes a seat: a player, a guest, a level of the computer, or a rival."""

from ....engine import games
from ....engine.native import const
from ....engine.setup import EASY, EXPERT, FIRST_RIVAL, PERSON
from ... import players
from ..widgets.menu import Item, Menu
from ..widgets.names import COMPUTER_FACE
from ..widgets.portraits import RIVAL_FACE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console
    from .setup import SetUp


class SeatChoice(Menu):
    title = "seat-choice.title"
    has_help = True

    def __init__(self, console: "Console", setup: "SetUp", seat: int) -> None:
        super().__init__(console)
        self._setup = setup
        self._seat = seat
        others = [each for each, level in enumerate(setup.seats) if level == PERSON and each != seat]
        taken = [setup.seated[each] for each in others]
        self._is_alone = not others
        everyone = players.everyone(console)
        items = [
            Item("player", each.id, text=players.name_of(console, each.id), face=each.face)
            for each in everyone
            if each.id not in taken
        ]
        if len(everyone) < players.MOST_PLAYERS:
            items.append(Item("player.new"))
        if others:
            items.append(Item("player.guest", face=players.GUEST_FACE))
        items += [Item("level", level, face=COMPUTER_FACE) for level in range(EASY, EXPERT + 1)]
        rivals = games.facts(console.game).rivals
        items += [Item("rival", number, face=RIVAL_FACE + number) for number in range(rivals)]
        self.show(items)
        now = (setup.seats[seat], setup.seated[seat] if setup.seats[seat] == PERSON else players.GUEST)
        for index, item in enumerate(items):
            if item.key != "player.new" and _occupant(item) == now:
                self.cursor = index

    def choose(self, item: Item) -> None:
        if item.key == "player.new":
            from ..players.editing import add_player

            add_player(self.console, lambda number: self._seat_as(PERSON, number))
        else:
            self._seat_as(*_occupant(item))

    def _seat_as(self, level: int, player: int) -> None:
        self._setup.seats[self._seat] = level
        if level == PERSON:
            self._setup.seated[self._seat] = player
            if self._is_alone:
                self.console.change_setting("player", player)
        self.console.close()


def _occupant(item: Item) -> "tuple[int, int]":
    """Return the level and the player that an item stands for."""
    if item.key == "rival":
        return FIRST_RIVAL + item.number, players.GUEST
    return (item.number, players.GUEST) if item.key == "level" else (PERSON, item.number)
