"""Feeds a stage from turns that were played elsewhere. The host's own screen is fed in the same way."""

from ...engine import games
from ...engine.game import NOBODY, Game
from ...engine.native import const
from ..feed import Feed
from ..screen import IDLE
from .papers import USUAL_PACE, Turn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from ...engine.setup import Setup

_MOST_WAITING = const(16)  # turns: a screen that falls further behind skips to the latest


class Glimpse(Game):
    """All that one seat knows of a game: its view, the public events and whose turn it is."""

    turn: Turn

    def deal(self) -> None:
        self.VIEW_BYTES = games.part(self.setup.game, "rules").Rules.VIEW_BYTES

    def to_move(self) -> int:
        return self.turn.mover

    def midway(self) -> bool:
        return self.turn.is_midway

    def view(self, seat: int, view: bytearray) -> None:
        view[:] = self.turn.view()

    def take(self, paper: bytes) -> None:
        self.turn = turn = Turn(paper, self)
        self.events.first = self.events.end
        for at in range(0, len(turn.events), 4):
            self.events.add(*turn.events[at : at + 4])


class Relay(Feed):
    game: Glimpse
    rest_ms = IDLE

    def __init__(
        self, setup: "Setup", tags: "dict[str, Any]", seat: int, paper: bytes, act: "Callable[[], object]"
    ) -> None:
        """`paper` is the turn to start from. `act` is called when this seat has an `action`."""
        super().__init__(Glimpse(setup), tags)
        self.seat = seat
        #: This seat's latest: after how many moves, and the moves. A host that lost it takes it again.
        self.action = (-1, b"")
        #: A bit for each seat that the game is waiting for.
        self.missing = 0
        #: Everyone has the whole game.
        self.is_complete = False
        self.waiting: "list[bytes]" = []  # turns, as papers, which take a third of the room
        self._act = act
        self._next = bytearray(1)  # stands for another's action, whose moves may be secret
        self.game.take(paper)
        self._latest_count = self.game.turn.count

    def receive(self, paper: bytes) -> None:
        turn = Turn(paper, self.game)
        if turn.count == self._latest_count:
            return  # from a host that has started afresh
        if turn.before != self._latest_count or len(self.waiting) == _MOST_WAITING:
            self.waiting.clear()
        self.waiting.append(paper)
        self._latest_count = turn.count

    def skip_gap(self) -> bool:
        """Take up a turn that does not follow from the one on show, and tell whether there was one."""
        has_gap = bool(self.waiting) and Turn(self.waiting[0], self.game).before != self.game.turn.count
        if has_gap:
            self.game.take(self.waiting.pop(0))
        return has_gap

    def is_answered(self) -> bool:
        """Tell whether this seat's latest action has come back."""
        return bool(self.action[0] != self.game.turn.count)

    def play(self, moves: "bytes | bytearray") -> None:
        if moves is self._next:
            self.game.take(self.waiting.pop(0))
        else:
            self.action = self.game.turn.count, bytes(moves)
            self._act()

    def is_person(self, seat: int) -> bool:
        return seat == self.seat != NOBODY and self.is_answered() and not self.waiting

    def is_over(self) -> bool:
        return self.is_complete and self.game.to_move() == NOBODY

    def think(self) -> "Any":
        return self._next if self.waiting else None

    def pace_ms(self, usual_ms: int) -> int:
        pace: int = Turn(self.waiting[0], self.game).pace_ms
        return usual_ms if pace == USUAL_PACE else pace
