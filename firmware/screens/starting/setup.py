"""Who plays a free game, and by which options. It opens as it was last left, with the cursor on Start."""

from ....engine import games
from ....engine.native import const
from ....engine.setup import EXPERT, NORMAL, PERSON, Setup
from ... import players, routes
from ..play.names import kind_of, name_seats
from ..widgets.menu import Item, Menu, cycle

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...console import Console

ANY_DEAL = const(-1)


class SetUp(Menu):
    title = "title"
    has_help = True

    def __init__(self, console: "Console", game: str, deal: int = ANY_DEAL) -> None:
        super().__init__(console)
        console.load_theme(game)
        self._game = game
        self._facts = facts = games.facts(game)
        self._deal = deal
        first = [PERSON] + [NORMAL] * (min(max(3, facts.fewest_players), facts.most_players) - 1)
        seats, options = console.setting("setup." + game) or (first, games.default_options(game))
        self.seats = bytearray(seats)
        self._options = bytearray(options) + games.default_options(game)[len(options) :]
        #: A player's number for each seat that there could be.
        self.seated = list(
            console.setting("seated." + game) or players.named_for_seats(console.store.settings)
        )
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
        name_seats(self.console, self.seats, self.seated)
        items = [Item("setup.start"), Item("setup.players", 0, len(self.seats))]
        items += [Item("seat", 0, kind_of(level), seat, opens=True) for seat, level in enumerate(self.seats)]
        if self._can_open_hands():
            items.append(Item("setup.hands", 0, self._is_open))
        items += [Item("option", number, value) for number, value in enumerate(self._options)]
        deal = self.canvas.say("setup.any-deal") if self._deal < 0 else self.canvas.say_number(self._deal)
        self.show(items + [Item("setup.deal", detail=deal.copy()), Item("setup.rules")])

    def leave(self) -> None:
        self._remember()
        routes.to_game_menu(self.console, self._game)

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
        from .new_match import start_match

        self._remember()
        console = self.console
        seated = [players.GUEST if level else number for level, number in zip(self.seats, self.seated)]
        tags: "dict[str, object]" = {"players": seated}
        if self._can_open_hands() and self._is_open:
            tags["open"] = 1
        if self._deal >= 0:
            tags["chosen-deal"] = 1
        seed = console.system.entropy() if self._deal < 0 else self._deal
        start_match(console, Setup(self._game, self.seats, self._options, seed), self._game, tags)
