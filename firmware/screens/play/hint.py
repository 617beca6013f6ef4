"""Asks the Expert what it would do in the player's seat, and puts the cursor there."""

from ....engine import games
from ....engine.native import const
from ....engine.player import THINKING
from ....engine.setup import EXPERT
from ....hw.intents import BACK
from ...screen import IDLE
from ..widgets.card import Card

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from ...console import Console
    from .stage import Stage


class Hint(Card):
    def __init__(self, console: "Console", stage: "Stage") -> None:
        canvas = console.canvas
        self._stage = stage
        self._lower_half = [(0, canvas.height // 2, canvas.width, canvas.height)]
        super().__init__(console, canvas.say("hint.thinking").copy(), self._lower_half)
        self.offer("", "key.back")
        self._thought: "Iterator[None] | None" = self._think()

    def press(self, intent: int) -> None:
        if not self._thought or intent == BACK:
            super().press(intent)

    def work(self, elapsed: int) -> int:
        for _ in self._thought or ():
            return 0
        self._thought = None
        return IDLE

    def _think(self) -> "Iterator[None]":
        stage = self._stage
        history, computer = stage.history, stage.referee.computer
        name = self.console.game
        game = stage.game
        seat = game.to_move()
        view = bytearray(game.VIEW_BYTES)
        moves = b""
        while not moves or game.midway():
            game.view(seat, view)
            seed = history.setup.computer_seed(history.count + len(moves))
            move = yield from self._ask_expert(view, seed)
            computer.unload()
            yield None
            if not moves:  # an action may be several moves, so they are tried on a copy
                game = games.deal(history.setup)
                game.state[:] = stage.game.state
            game.play(move)
            moves += bytes((move,))
        computer.lend_scratch()  # so that the advice's code goes too
        table, canvas = stage.table, self.canvas
        reason, number = games.part(name, "advice").reason(table.view, history.memory, moves)
        computer.unload()
        table.advise(moves)
        text = table.say_action(canvas, moves).copy() + b" " + canvas.say_nth("reason", reason, number).copy()
        self.offer("key.ok")
        self.set_text(text, table.advice_areas(moves) or self._lower_half)

    def _ask_expert(self, view: bytearray, seed: int) -> "Generator[None, None, int]":
        """Apart from `_think`, whose frame would keep the search alive after its code was unloaded."""
        for move in self._stage.referee.computer.load().think(view, self._stage.history.memory, EXPERT, seed):
            if move != THINKING:
                break
            yield None
        return move
