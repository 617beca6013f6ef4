"""All the ways to play one game."""

from ....engine import games
from ....engine.native import const
from ... import players, routes
from ...store.journal import game_of
from ..widgets.menu import Item, Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console


class GameMenu(Menu):
    title = "title"
    has_help = True

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console)
        console.load_theme(game)
        self._game = game
        slots = [slot for slot in console.store.in_progress() if game_of(slot) == game]
        retry = game + routes.RETRY
        latest = ([slot for slot in slots if slot != retry] + [""])[0]
        # The ladder's games can be continued from the ladder, but these only from here.
        self._slots = {
            "menu.continue": latest,
            "menu.continue-free": game if game in slots and game != latest else "",
            "menu.retry": retry if retry in slots else "",
        }
        self._modes = games.facts(game).modes
        self.resume()

    def resume(self) -> None:
        console = self.console
        facts = games.facts(self._game)
        offers = (
            ("menu.continue", self._slots["menu.continue"]),
            ("menu.continue-free", self._slots["menu.continue-free"]),
            ("menu.retry", self._slots["menu.retry"]),
            ("menu.new", True),
            ("menu.ladder", facts.rivals),
            ("menu.even", facts.rivals),
            ("menu.puzzles", facts.has_puzzles),
        )
        items = [Item(key) for key, offered in offers if offered]
        items += [Item("mode", number) for number in range(len(self._modes))]
        if facts.medals:
            items.append(Item("menu.medals"))
        items.append(Item("menu.review"))
        if len(players.everyone(console)) > 1:
            items.append(Item("menu.player", detail=players.name_of(console, players.current(console))))
        if self.canvas.has_phrase("lesson", 0):
            items.append(Item("setup.lesson"))
        self.show(items + [Item("setup.rules")])

    def choose(self, item: Item) -> None:
        console, game, key = self.console, self._game, item.key
        if key in self._slots:
            routes.to_saved_match(console, self._slots[key])
        elif key == "menu.new":
            routes.to_setup(console, game)
        elif key == "menu.ladder":
            routes.to_ladder(console, game)
        elif key == "menu.even":
            routes.to_even_match(console, game)
        elif key == "menu.puzzles":
            routes.to_puzzle(console, game)
        elif key == "menu.review":
            routes.to_past_games(console, game)
        elif key == "menu.medals":
            from ..medals.shelf import Shelf

            console.open(Shelf(console, players.current(console), game))
        elif key == "mode":
            routes.to_mode(console, game, self._modes[item.number])
        elif key == "menu.player":
            numbers = [player.id for player in players.everyone(console)] * 2
            console.change_setting("player", numbers[numbers.index(players.current(console)) + 1])
            self.resume()
        elif key == "setup.lesson":
            routes.to_lesson(console, game)
        else:
            from .rules import Rules

            console.open(Rules(console))

    def leave(self) -> None:
        routes.to_shelf(self.console)
