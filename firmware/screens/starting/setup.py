"""Who plays a free game, and by which options. It opens as it was last left, with the cursor on Start."""

from ....engine import games
from ....engine.native import const
from ....engine.setup import EASY, EXPERT, PERSON, Setup
from ... import players, routes, sounds
from ...progress import seated_in
from ..widgets.menu import Item, Menu, cycle
from ..widgets.names import kind_of, name_seats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console

ANY_DEAL = const(-1)


class SetUp(Menu):
    title = "title"
    has_help = True

    def __init__(
        self, console: "Console", game: str, deal: int = ANY_DEAL, seats: bytes = b"", options: bytes = b""
    ) -> None:
        """A deal that was shared may come with its seats and options."""
        super().__init__(console)
        console.load_theme(game)
        self._game = game
        self._facts = facts = games.facts(game)
        self._deal = deal
        first = [PERSON] + [EASY] * (min(max(3, facts.fewest_players), facts.most_players) - 1)
        last_seats, last_options = console.setting("setup." + game) or (first, games.default_options(game))
        self.seats = bytearray(seats or last_seats)
        options = options or last_options
        self._options = bytearray(options) + games.default_options(game)[len(options) :]
        #: A player's number for each seat that there could be.
        self.seated = list(console.setting("seated." + game) or seated_in({}))
        # A set-up of several people from before hands could be open keeps its curtain.
        opens = facts.open_hands and len(self._people()) < 2
        self._is_open: int = console.store.settings.get("open." + game, int(opens))
        self.resume()

    def choose(self, item: Item) -> None:
        console = self.console
        if item.key == "setup.rules":
            from ..home.rules import Rules

            console.open(Rules(console))
        elif item.key == "setup.deal":
            from .deal import ask_for_deal

            ask_for_deal(console, self._set_deal)
        elif item.key == "seat":
            from .seat_choice import SeatChoice

            console.open(SeatChoice(console, self, item.seat))
        elif item.key == "option":
            console.sound(sounds.REFUSE)
        elif self._facts.playable(len(self.seats), bytes(self._options)):
            self._start()
        else:
            console.tell("setup.refused", 0, len(self.seats))

    def adjust(self, item: Item, step: int) -> None:
        if item.key == "option":
            self._options[item.number] = cycle(self._facts.options[item.number][1], item.value, step)
        elif item.key == "seat":
            self.seats[item.seat] = cycle(range(EXPERT + 1), item.value, step)
        elif item.key == "setup.hands":
            self._is_open ^= 1
        else:
            count = cycle(range(self._facts.fewest_players, self._facts.most_players + 1), item.value, step)
            self.seats = (self.seats + bytes((min(self.seats[-1], EXPERT),)) * count)[:count]
        self.resume()

    def resume(self) -> None:
        self._seat_each_player_once()
        console, canvas, count = self.console, self.canvas, len(self.seats)
        name_seats(console, self.seats, self.seated)
        start = b"" if self._deal < 0 else canvas.say("setup.start-deal", self._deal).copy()
        items = [Item("setup.start", text=start), Item("setup.players", 0, count)]
        for seat, level in enumerate(self.seats):
            items.append(Item("seat", 0, kind_of(level), seat, face=canvas.faces[seat], opens=True))
        if self._can_open_hands():
            items.append(Item("setup.hands", 0, self._is_open))
        for number, value in enumerate(self._options):
            items.append(self._fixed_option(number) or Item("option", number, value))
        deal = canvas.say("setup.any-deal") if self._deal < 0 else canvas.say_number(self._deal)
        self.show(items + [Item("setup.deal", detail=deal.copy()), Item("setup.rules")])

    def leave(self) -> None:
        self._remember()
        routes.to_game_menu(self.console, self._game)

    def _fixed_option(self, number: int) -> "Item | None":
        """A game has the phrase `option-for-SEATS.N` where so many seats leave no choice."""
        key = "option-for-%d" % len(self.seats)
        if not self.canvas.has_phrase(key, number):
            return None
        item = Item("option", number, detail=self.canvas.say_nth(key, number).copy())
        item.help = key + "-help"
        return item

    def _people(self) -> "list[int]":
        return [seat for seat, level in enumerate(self.seats) if level == PERSON]

    def _can_open_hands(self) -> bool:
        return bool(self._facts.secret_hands) and len(self._people()) > 1

    def _seat_each_player_once(self) -> None:
        people = self._people()
        if len(people) == 1:
            self.seated[people[0]] = players.current(self.console)
        free = [player.id for player in players.everyone(self.console)]
        for seat in people:
            if self.seated[seat] in free:
                free.remove(self.seated[seat])
            else:
                self.seated[seat] = players.GUEST

    def _set_deal(self, deal: int) -> None:
        self._deal = deal
        self.resume()

    def _remember(self) -> None:
        change = self.console.change_setting
        change("setup." + self._game, [list(self.seats), list(self._options)])
        change("seated." + self._game, self.seated[:])
        if self._can_open_hands():
            change("open." + self._game, self._is_open)

    def _start(self) -> None:
        from .new_match import start_free_game

        self._remember()
        console = self.console
        seated = [players.GUEST if level else number for level, number in zip(self.seats, self.seated)]
        tags: "dict[str, object]" = {"players": seated}
        if self._can_open_hands() and self._is_open:
            tags["open"] = 1
        if self._deal >= 0:
            tags["chosen-deal"] = 1
        seed = console.system.entropy() if self._deal < 0 else self._deal
        start_free_game(console, Setup(self._game, self.seats, self._options, seed), tags)
