"""Stands in for a game that has no judge: it compares an action with the Expert's, so all is an estimate.

Its verdicts name the game's `reason.N`, as a hint does.
"""

from . import games
from .game import NOBODY, REVEALED
from .judge import Judge, Verdict
from .native import const
from .player import THINKING
from .setup import EXPERT, NORMAL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from .game import Game

_FARTHEST = const(40)  # moves of a playout
_DISAGREEMENT = const(1)  # the loss where it cannot be measured without a peek


class ExpertJudge(Judge):
    def __init__(self, scratch: bytearray, position: "Game") -> None:
        """Whenever `weigh` is asked, `position` stands where its view was taken."""
        super().__init__(scratch)
        name = position.setup.game
        self._position = position
        self._trial: "Game" = games.deal(position.setup)
        self._view = bytearray(position.VIEW_BYTES)
        self._computer = games.computer(name, scratch)

    def weigh(
        self, view: bytearray, memory: bytearray, played: bytes, seed: int
    ) -> "Iterator[Verdict | None]":
        self._trial.state[:] = self._position.state
        moves = bytearray()
        while not moves or self._trial.midway():
            moves.append((yield from self._choose(memory, EXPERT, seed)))
            self._trial.play(moves[-1])
        best, loss = bytes(moves), 0
        if best != played:
            loss = _DISAGREEMENT
            if view == self._position.state:  # the seat sees all that there is
                loss = yield from self._margin_after(best, memory, seed)
                loss -= yield from self._margin_after(played, memory, seed)
        if loss > 0:
            yield Verdict(best, loss, False, *games.reason(self._position.setup.game, view, memory, best))
        else:
            yield Verdict(played, 0, False)

    def _margin_after(self, action: bytes, memory: bytearray, seed: int) -> "Generator[None, None, int]":
        """Play on for every seat until luck comes in, and return the mover's lead over the rest."""
        game, seat = self._trial, self._position.to_move()
        game.state[:] = self._position.state
        for count in range(len(action) + _FARTHEST):
            move = action[count] if count < len(action) else (yield from self._choose(memory, NORMAL, seed))
            if game.play(move) & REVEALED or game.to_move() == NOBODY:
                break
        sign = 1 if game.beats(1, 0) else -1
        scores = [sign * game.score(each) for each in range(game.players)]
        return scores.pop(seat) - max(scores or [0])

    def _choose(self, memory: bytearray, level: int, seed: int) -> "Generator[None, None, int]":
        self._trial.view(self._trial.to_move(), self._view)
        move = THINKING
        thought: "Iterator[int]" = self._computer.think(self._view, memory, level, seed)
        while move == THINKING:
            move = next(thought)
            yield None
        return move
