"""Who plays, and by which options. It opens as it was last left, with the cursor on the way in."""

from ...engine import games
from ...engine.native import const
from ...engine.setup import EXPERT, NORMAL, PERSON, Setup
from .. import routes
from .menu import Item, Menu, cycle
from .names import name_seats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..console import Console


class SetUp(Menu):
    title = "title"
    has_help = True

    def __init__(self, console: "Console", game: str, deal: int = -1) -> None:
        super().__init__(console)
        console.load_theme(game)
        self._game = game
        self._about = games.about(game)
        first = (PERSON,) + (NORMAL,) * (
            min(max(3, self._about.FEWEST_PLAYERS), self._about.MOST_PLAYERS) - 1
        )
        seats, options = console.setting("setup." + game) or (first, games.default_options(game))
        self._seats = bytearray(seats)
        self._options = bytearray(options) + games.default_options(game)[len(options) :]
        self._list()

    def choose(self, item: Item) -> None:
        console = self.console
        if item.key == "setup.continue":
            routes.to_saved_match(console, self._game)
        elif item.key == "setup.lesson":
            self._remember()
            routes.to_lesson(console, self._game)
        elif item.key == "setup.rules":
            from .rules import Rules

            console.open(Rules(console))
        elif item.key == "setup.names":
            from .people import People

            console.open(People(console, self._seats))
        elif not self._about.playable(len(self._seats), bytes(self._options)):
            console.tell("setup.refused", 0, len(self._seats))
        elif self._game in console.store.in_progress():
            console.ask("setup.replace", yes="key.replace", no="key.keep", on_yes=self._start)
        else:
            self._start()

    def adjust(self, item: Item, step: int) -> None:
        if item.key == "option":
            self._options[item.number] = cycle(self._about.OPTIONS[item.number][1], item.value, step)
        elif item.key == "seat":
            self._seats[item.seat] = cycle(range(EXPERT + 1), item.value, step)
        else:
            count = cycle(range(self._about.FEWEST_PLAYERS, self._about.MOST_PLAYERS + 1), item.value, step)
            self._seats = (self._seats + bytes(self._seats[-1:]) * count)[:count]
        self._list()

    def leave(self) -> None:
        self._remember()
        routes.to_shelf(self.console)

    def _list(self) -> None:
        name_seats(self.console, self._seats)
        items = [Item("setup.continue")] if self._game in self.console.store.in_progress() else []
        items += [Item("setup.start"), Item("setup.players", 0, len(self._seats))]
        items += [Item("seat", 0, level, seat) for seat, level in enumerate(self._seats)]
        items += [Item("option", number, value) for number, value in enumerate(self._options)]
        if PERSON in list(self._seats):
            items.append(Item("setup.names"))
        if self.canvas.has_phrase("lesson", 0):
            items.append(Item("setup.lesson"))
        self.show(items + [Item("setup.rules")])

    def _remember(self) -> None:
        store = self.console.store
        setup = [list(self._seats), list(self._options)]
        if store.settings.get("setup." + self._game) != setup:
            store.settings["setup." + self._game] = setup
            store.settings_due = True  # written with the next flush

    def _start(self) -> None:
        self._remember()
        seed = self.console.system.entropy()
        routes.to_new_match(self.console, Setup(self._game, self._seats, self._options, seed))
