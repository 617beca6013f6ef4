"""Walks through a played game, has its actions weighed, and keeps each seat's turning points."""

from . import games, modules
from .game import NOBODY
from .history import History
from .judge import Verdict
from .native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from .game import Game
    from .judge import Judge
    from .setup import Setup

MOST_TURNING_POINTS = const(3)


class Action:
    verdict: Verdict  # once it has been weighed

    def __init__(self, start: int, seat: int, moves: bytes) -> None:
        self.start = start  # how many moves lead up to it
        self.seat = seat  # NOBODY for playing on after the end
        self.moves = moves


class Review:
    def __init__(self, setup: "Setup", scratch: bytearray) -> None:
        """`scratch` is the game's SCRATCH_BYTES of working memory. No judge is loaded until one is needed."""
        self.history = History(setup)  # just after the latest action
        self.before: "Game" = games.deal(setup)  # just before it
        # For each seat, its dearest mistakes so far, in the order of play.
        self.turning_points: "list[list[Action]]" = [[] for _ in setup.seats]
        self._has_judge = games.facts(setup.game).has_judge
        self.phrases = "verdict" if self._has_judge else "reason"  # the list that a verdict's `why` is in
        self._scratch = scratch
        self._judge: "Judge | None" = None
        self._view = bytearray(self.before.VIEW_BYTES)
        self._memory = bytearray(self.history.memory)

    def actions(self, moves: "Iterable[int]") -> "Iterator[Action]":
        """Play the game's moves from the deal, and yield each whole action as it ends."""
        history, game = self.history, self.history.game
        begun = bytearray()
        for move in moves:
            if not begun:
                self.before.state[:] = game.state
                self._memory[:] = history.memory
            history.play(move)
            begun.append(move)
            if not game.midway():
                yield Action(history.count - len(begun), self.before.to_move(), bytes(begun))
                begun = bytearray()

    def weigh(self, action: Action) -> "Iterator[None]":
        """Give the latest action its `verdict`, yielding every few milliseconds."""
        if action.seat == NOBODY:
            action.verdict = Verdict(action.moves, 0, True)
            return
        self._judge = self._judge or self._load_judge()
        self.before.view(action.seat, self._view)
        seed = self.history.setup.computer_seed(action.start)
        for verdict in self._judge.weigh(self._view, self._memory, action.moves, seed):
            if verdict:
                action.verdict = verdict
                break
            yield None
        if action.verdict.loss:
            points = self.turning_points[action.seat]
            points.append(action)
            if len(points) > MOST_TURNING_POINTS:
                points.remove(min(points, key=_weight))

    def _load_judge(self) -> "Judge":
        game = self.history.setup.game
        if self._has_judge:
            judge: "Judge" = games.part(game, "judge").Judge(self._scratch)
        elif modules.find("engine." + game + ".computer"):
            judge = modules.load("engine.expert_judge").ExpertJudge(self._scratch, self.before)
        else:
            judge = modules.load("engine.cards.judge").Judge(self._scratch, game)
        return judge


def _weight(action: Action) -> "tuple[int, bool, int]":
    """Of equal losses, a proven one teaches more, and then an earlier one."""
    return action.verdict.loss, action.verdict.proven, -action.start
