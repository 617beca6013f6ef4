"""A game under way: its history, who controls each seat, where it is saved, and when it ends.

It knows nothing of screens. A match, a lesson and a puzzle each show one.
"""

from ..engine import games
from ..engine.game import NOBODY
from ..engine.history import History
from ..engine.native import const
from ..engine.puzzle import UNDECIDED
from ..engine.setup import PERSON, Setup
from .controllers import Computer
from .feed import Feed

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ..engine.events import Events
    from ..engine.puzzle import Goal
    from .controllers import Controller
    from .store import Store


class Referee(Feed):
    def __init__(
        self,
        history: History,
        store: "Store | None" = None,
        goal: "Goal | None" = None,
        stand_in: "Controller | None" = None,
    ) -> None:
        """`store` has this game open, if it is saved. `stand_in` plays the computer's seats in its place."""
        journal = store.saves.journal if store else None
        super().__init__(history.game, journal.tags if journal else {})
        self.history = history
        self.goal = goal
        #: Who sat down to the game, whoever plays it now.
        self.first_seats = journal.first_seats if journal else bytes(self.setup.seats)
        self.computer = stand_in if isinstance(stand_in, Computer) else Computer(self.setup.game)
        #: For each seat, None for a person. How strong a computer is stands in `setup.seats`.
        self.controllers: "list[Controller | None]" = []
        self._stand_in = stand_in or self.computer
        self._store = store
        self._moves = None if store else bytearray()  # a saved game's are in flash
        self._unsaved = True
        self._thought: "Iterator[bytes | None] | None" = None
        self._assign_seats()

    def play(self, moves: "bytes | bytearray") -> None:
        """Make moves, or raise IllegalMove at the first that the rules refuse."""
        self._thought = None
        for move in moves:
            by_person = self.is_person(self.game.to_move())
            self._unsaved |= by_person or self.game.to_move() == NOBODY
            self.history.play(move)
            if self._store:
                self._store.saves.note(move)
            if self._moves is not None:
                self._moves.append(move)
            if by_person and self.tags.get("rated"):
                self.tag("begun")
        is_ended = self.game.to_move() == NOBODY
        if is_ended != bool(self.tags.get("ended")):
            self.tag("ended", int(is_ended))

    def think(self) -> "bytes | None":
        if not self._thought:
            controller = self.controllers[self.game.to_move()]
            assert controller
            self.keep_moves()
            self._thought = controller.choose(self.history)
        moves = next(self._thought)
        if moves:
            self._thought = None
        return moves

    def pace_ms(self, usual_ms: int) -> int:
        controller = self.controllers[self.game.to_move()]
        return controller.pace_ms if controller and controller.pace_ms else usual_ms

    def stop_thinking(self) -> None:
        self._thought = None
        self.computer.unload()

    def undo(self) -> None:
        self._thought = None
        self.history.undo()
        if self._store:
            self._store.saves.note_undo()
        if self._moves:
            self._moves[self.history.count :] = b""
        self.mark_helped()
        self._unsaved = True

    def reseat(self, seats: "bytes | bytearray") -> None:
        """Change who plays: PERSON or a computer's strength, for each seat."""
        self._thought = None
        self.setup.seats[:] = seats
        self._assign_seats()
        if self._store:
            self._store.saves.note_seats()
        self.mark_helped()
        self._unsaved = True

    def mark_helped(self) -> None:
        """Note that the result is no longer the players' own, so that it sets no record."""
        self.tag("helped")

    def tag(self, name: str, value: "Any" = 1) -> None:
        if self.tags.get(name) != value:
            self.tags[name] = value
            self._unsaved = True
            if self._store:
                self._store.saves.note_tag(name)

    def save(self) -> None:
        """Write the game to its slot, whatever that takes. It needs more memory than a table leaves."""
        if self._store:
            self._unsaved = False
            self._store.flush()

    def keep_moves(self) -> None:
        """Add to the save, if a person has changed the game. Computers' moves can be made again."""
        if self._unsaved and self._store:
            self._unsaved = False
            self._store.saves.keep_moves()

    def is_person(self, seat: int) -> bool:
        return seat != NOBODY and not self.controllers[seat]

    def outcome(self) -> int:
        """Return how the goal stands: UNDECIDED if there is none."""
        return self.goal.outcome(self.game) if self.goal and not self.game.midway() else UNDECIDED

    def is_over(self) -> bool:
        return self.game.to_move() == NOBODY or self.outcome() != UNDECIDED

    def moves(self) -> "Iterator[int]":
        """Iterate over the moves that stand, from the deal."""
        return self._store.saves.moves() if self._store and self._moves is None else iter(self._moves or b"")

    def hold_moves(self) -> bytearray:
        """Keep the moves in memory too, for when a table leaves no room to read them back."""
        self._moves = bytearray(self.moves())
        return self._moves

    def events_until(self, end: int) -> "Events":
        """Return the events that were the latest when there had been so many."""
        game = games.deal(self.setup)
        for move in self.moves():
            if game.events.end >= end:
                break
            game.play(move)
        return game.events

    def _assign_seats(self) -> None:
        self.controllers = [None if level == PERSON else self._stand_in for level in self.setup.seats]


def unsaved_game(
    setup: Setup, start: bytes = b"", goal: "Goal | None" = None, stand_in: "Controller | None" = None
) -> Referee:
    """Deal a game that takes no slot. `start` leads to the position where play begins."""
    referee = Referee(History(setup), None, goal, stand_in)
    referee.play(start)
    referee.history.forbid_undo()
    return referee


def new_game(
    store: "Store", setup: Setup, slot: str = "", tags: "dict[str, Any] | None" = None, start: bytes = b""
) -> Referee:
    """Deal a game in a slot, in place of any that is there. The usual slot has the game's own name."""
    history = History(setup)
    store.saves.begin(history, slot, tags)
    referee = Referee(history, store)
    referee.play(start)
    return referee


def saved_game(store: "Store", slot: str) -> "Referee | None":
    """Take up the game in a slot, unless it is damaged beyond use."""
    history = store.saves.resume(slot)
    return Referee(history, store) if history else None
