"""Opens a table for other consoles, shows who sits down, and starts the game."""

from ....engine import games
from ....engine.native import const
from ....engine.setup import EASY, EXPERT, PERSON, Setup
from ... import players, routes
from ...link import Link, papers
from ...link.usher import Usher
from ...link.visiting import own_person, random_number
from ...link.wire import POLL_MS
from ..widgets.menu import Item, Menu, cycle
from .people import rows_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


class Gathering(Link):
    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console)
        self.porter = Usher(console.system, game, random_number(console), [own_person(console)])
        self.porter.most_people = games.facts(game).most_players
        self.changes = 0
        self._game = game

    def work(self, elapsed: int) -> int:
        porter = self.porter
        porter.work(elapsed)
        if not porter.has_news:
            return POLL_MS
        porter.has_news = False
        self.changes += 1
        setup = Setup(self._game, bytes(len(porter.people)), games.default_options(self._game), 0)
        for visitor in porter.visitors:
            visitor.give(papers.write_roster(setup, porter.people, visitor.seat, False))
        porter.deliver()
        return 0


class Lobby(Menu):
    title = "together.title"
    has_help = True

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console)
        console.load_theme(game)
        self._game = game
        self._facts = games.facts(game)
        self._gathering = Gathering(console, game)
        self._options = bytearray(games.default_options(game))
        self._computers = 0
        self._level = EASY
        self.resume()

    def work(self, elapsed: int) -> int:
        if self._listed != self._gathering.changes:
            self.resume()
        return super().work(elapsed)

    def resume(self) -> None:
        self._listed = self._gathering.changes
        people = self._gathering.porter.people
        choices = self._computer_counts()
        self._computers = max(choices[0], min(self._computers, choices[-1]))
        first = Item("together.start" if len(people) > 1 else "together.waiting")
        if len(people) == 1:
            first.help = "together.by-room" if self.console.system.room else "together.by-cable"
        items = [first] + rows_of(self.console, people)
        if choices[-1]:
            items.append(Item("together.computers", 0, self._computers))
        if self._computers:
            items.append(Item("together.level", 0, self._level))
        for number, value in enumerate(self._options):
            if not self.canvas.has_phrase("option-for-%d" % (len(people) + self._computers), number):
                items.append(Item("option", number, value))
        self.show(items)

    def adjust(self, item: Item, step: int) -> None:
        if item.key == "option":
            self._options[item.number] = cycle(self._facts.options[item.number][1], item.value, step)
        elif item.key == "together.level":
            self._level = cycle(range(EASY, EXPERT + 1), item.value, step)
        else:
            self._computers = cycle(self._computer_counts(), item.value, step)
        self.resume()

    def choose(self, item: Item) -> None:
        if item.key != "together.start":
            return
        console, porter = self.console, self._gathering.porter
        seats = bytes([PERSON] * len(porter.people) + [self._level] * self._computers)
        if not self._facts.playable(len(seats), self._options):
            console.tell("setup.refused", 0, len(seats))
            return
        from ..starting.new_match import start_match

        tokens = [visitor.token for visitor in porter.visitors if visitor.seat > 0]
        tags = {
            "players": [players.current(console)] + [players.GUEST] * (len(seats) - 1),
            "people": porter.people[:],
            "link": [each.hex() for each in [porter.table] + tokens],
        }
        seed = int.from_bytes(random_number(console), "little")  # too long for a guest to find from its hand
        start_match(console, Setup(self._game, seats, self._options, seed), self._game + "-linked", tags)

    def leave(self) -> None:
        routes.to_game_menu(self.console, self._game)

    def _computer_counts(self) -> range:
        people = len(self._gathering.porter.people)
        fewest = max(0, self._facts.fewest_players - max(people, 2))
        # A Pico W cannot hold a computer beside the link.
        most = self._facts.most_players - people if self.console.system.is_roomy else fewest
        return range(fewest, most + 1)
