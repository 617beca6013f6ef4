"""All the ways to play one game, and how far the current player has come in each."""

from ....engine import games
from ....engine.native import const
from ... import players, routes
from ...progress import EVEN, LADDER, RETRY, purpose_of, shown_rating
from ..widgets.menu import Item, Menu
from ..widgets.portraits import RIVAL_FACE
from .continuing import players_of, slots_to_continue
from .lesson_offer import offer_lesson

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from ...console import Console


class GameMenu(Menu):
    title = "title"
    has_help = True
    has_icons = True

    def __init__(self, console: "Console", game: str) -> None:
        super().__init__(console)
        console.load_theme(game)
        self._game = game
        self._facts = games.facts(game)
        self._first_player = players.current(console)  # whom the shelf has offered the lesson
        self._is_listed, self._chosen = False, ""

    def catch_up(self) -> None:
        """List the items from here, where reading the store has the most stack."""
        if not self._is_listed:
            self._is_listed = True
            self._list()
            self.point_at(self._chosen)

    def choose(self, item: Item) -> None:
        is_start = item.key in ("menu.new", "menu.ladder", "menu.even")
        has_changed_hands = players.current(self.console) != self._first_player
        if not (is_start and has_changed_hands and offer_lesson(self.console, lambda: self._go(item))):
            self._go(item)

    def leave(self) -> None:
        routes.to_shelf(self.console)

    def _go(self, item: Item) -> None:
        console, game, key = self.console, self._game, item.key
        if key == "menu.continue":
            routes.to_saved_match(console, self._slots[self.cursor])
        elif key == "menu.new":
            routes.to_setup(console, game)
        elif key == "menu.together":
            routes.to_lobby(console, game)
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
            routes.to_mode(console, game, self._facts.modes[item.number])
        elif key == "menu.player":
            numbers = [player.id for player in players.everyone(console)] * 2
            console.change_setting("player", numbers[numbers.index(players.current(console)) + 1])
            self._is_listed, self._chosen = False, key
        elif key == "setup.lesson":
            routes.to_lesson(console, game)
        else:
            from .rules import Rules

            console.open(Rules(console))

    def _list(self) -> None:
        console, facts = self.console, self._facts
        player = players.current(console)
        record = console.store.documents.progress(player, self._game)
        slots = slots_to_continue(console, self._game)
        # A match against a rival is continued from the rival's card too, so only the latest is listed.
        self._slots = slots[:1] + [slot for slot in slots[1:] if purpose_of(slot) not in (LADDER, EVEN)]
        items = [self._continuation(slot) for slot in self._slots]
        if facts.rivals:
            rating = shown_rating(record)
            detail = self.canvas.say_number(rating).copy() if rating else b""
            items += [self._ladder(record), Item("menu.even", detail=detail)]
        items.append(Item("menu.new"))
        if console.system.room or (console.system.board.cable and console.system.has_panel):
            items.append(Item("menu.together"))
        if facts.has_puzzles:
            solved = sum(_ones(bits) for bits in bytes.fromhex(record.get("puzzles", {}).get("solved", "")))
            items.append(self._tally("menu.puzzles", solved, console.pack.row_count("puzzles")))
        items += [Item("mode", number) for number in range(len(facts.modes))]
        if facts.medals:
            items.append(self._tally("menu.medals", _ones(record.get("medals", 0)), facts.medals))
        items.append(Item("menu.review"))
        if len(players.everyone(console)) > 1:
            name, face = players.name_of(console, player), players.face_of(console, player)
            items.insert(len(self._slots), Item("menu.player", detail=name, face=face))
        if self.canvas.has_phrase("lesson", 0):
            items.append(Item("setup.lesson"))
        self.show(items + [Item("setup.rules")])

    def _continuation(self, slot: str) -> Item:
        console, canvas = self.console, self.canvas
        purposes, purpose = (LADDER, EVEN, RETRY), purpose_of(slot)
        kind = purposes.index(purpose) if purpose in purposes else 3 if purpose else 4
        item = Item("menu.continue", detail=canvas.say("menu.continue-value", kind).copy())
        canvas.pen.names[0] = players.names_of(console, players_of(console, slot))
        item.help = canvas.say("menu.continue-whose").copy()
        return item

    def _ladder(self, record: "dict[str, Any]") -> Item:
        canvas, rivals, climbed = self.canvas, self._facts.rivals, record.get("climbed", 0)
        rival = min(climbed, rivals - 1)
        canvas.pen.names[0] = canvas.say_nth("rival", rival).copy()
        detail = canvas.say("menu.rung" if climbed < rivals else "menu.top", 0, climbed, rivals).copy()
        return Item("menu.ladder", detail=detail, face=RIVAL_FACE + rival)

    def _tally(self, key: str, done: int, count: int) -> Item:
        return Item(key, detail=self.canvas.say("fraction", done, count).copy())


def _ones(bits: int) -> int:
    return bin(bits).count("1")
