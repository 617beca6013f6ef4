"""Asks the Expert what it would do in the player's seat, and puts the cursor there."""

from ....engine import games, modules
from ....engine.native import const
from ....engine.player import THINKING
from ....engine.setup import EXPERT
from ....hw.intents import BACK
from ...screen import IDLE
from ..widgets.card import Card

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ...referee import Referee
    from .stage import Stage


class Hint(Card):
    def __init__(self, stage: "Stage", referee: "Referee") -> None:
        console, canvas = stage.console, stage.canvas
        self._table = stage.table
        self._referee = referee
        self._lower_half = [(0, canvas.height // 2, canvas.width, canvas.height)]
        super().__init__(console, canvas.say("hint.thinking").copy(), self._lower_half)
        self.offer("", "key.back")
        self._search: "Iterator[int] | None" = None
        self._move = THINKING
        self._thought: "Iterator[None] | None" = self._think()

    def press(self, intent: int) -> None:
        if not self._thought or intent == BACK:
            super().press(intent)

    def work(self, elapsed: int) -> int:
        if self._search:
            self._move = next(self._search)
            if self._move != THINKING:  # its code leaves the heap before anything more is made
                self._search = None
                self._referee.stop_thinking()
            return 0
        for _ in self._thought or ():
            return 0
        self._thought = None
        return IDLE

    def _think(self) -> "Iterator[None]":
        history = self._referee.history
        game = history.game
        seat, view = game.to_move(), bytearray(game.VIEW_BYTES)
        moves = b""
        self._table.put_away()  # as the search is the most that the heap ever holds
        while not moves or game.midway():
            game.view(seat, view)
            self._start_search(view, history.count + len(moves))
            yield None
            game = game if moves else game.copy()  # an action may be several moves
            game.play(self._move)
            moves += bytes((self._move,))
        self._advise(moves)

    def _start_search(self, view: bytearray, count: int) -> None:
        """Not in the generator, whose frame would keep the computer."""
        history = self._referee.history
        seed = history.setup.computer_seed(count)
        self._search = self._referee.computer.load().think(view, history.memory, EXPERT, seed)

    def _advise(self, moves: bytes) -> None:
        table, canvas, memory = self._table, self.canvas, self._referee.history.memory
        with modules.borrowed("engine"):
            reason, number = games.reason(self.console.game, table.view, memory, moves)
        table.is_put_away = False
        table.advise(moves)
        text = table.say_action(canvas, moves).copy() + b" " + canvas.say_nth("reason", reason, number).copy()
        self.offer("key.ok")
        self.set_text(text, table.advice_areas(moves) or self._lower_half)
