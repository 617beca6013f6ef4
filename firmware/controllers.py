"""Whatever makes a seat's moves when no person does."""

from ..engine import games, modules
from ..engine.native import const
from ..engine.player import THINKING
from ..engine.setup import NORMAL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ..engine.history import History
    from ..engine.player import Player


class Controller:
    #: Where the pace is part of the game: how long the action just chosen takes.
    pace_ms = 0

    def choose(self, history: "History") -> "Iterator[bytes | None]":
        """Yield None every few milliseconds, then the next moves of the seat that is to move."""
        raise NotImplementedError


class Computer(Controller):
    """The game's computer player, at each seat's own strength. Its code is loaded when first needed."""

    def __init__(self, game: str) -> None:
        self.scratch = bytearray(games.facts(game).scratch_bytes)
        self._game = game
        self._player: "Player | None" = None
        self._scope: "modules.Scope | None" = None

    def choose(self, history: "History") -> "Iterator[bytes | None]":
        game = history.game
        seat = game.to_move()
        view = bytearray(game.VIEW_BYTES)
        game.view(seat, view)
        if not self._player:
            yield None  # loading is slow, so it has a turn of the loop to itself
            self.load()
            yield None
        player = self.load()
        level = history.setup.seats[seat] or NORMAL  # in the place of a person who is missing
        for move in player.think(view, history.memory, level, history.seed()):
            if move != THINKING:
                self.pace_ms = player.pace_ms
                yield bytes((move,))
            yield None

    def load(self) -> "Player":
        scratch = self.lend_scratch()
        if not self._player:
            self._player = games.computer(self._game, scratch)
        return self._player

    def lend_scratch(self) -> bytearray:
        """Return the memory to think in. The code that is loaded from now on goes with `unload`."""
        self._scope = self._scope or modules.borrowed("engine")
        return self.scratch

    def unload(self) -> None:
        """Give back the memory of its code, and of any of the game's engine that was loaded since."""
        self._player = None
        if self._scope:
            self._scope.give_back()
            self._scope = None
