"""Weighs a move of any CardGame by the computer's search. Only a forced move's verdict is proven."""

from .. import games, judge
from ..judge import Verdict
from ..native import const
from .search import Search

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

_STEPS = const(6_000)  # to find the best move, and again to measure it
_TURNS = const(1)


class Judge(judge.Judge):
    def __init__(self, scratch: bytearray, game: str) -> None:
        super().__init__(scratch)
        self._game = game

    def weigh(
        self, view: bytearray, memory: bytearray, played: bytes, seed: int
    ) -> "Iterator[Verdict | None]":
        search = Search(self._game, view, _TURNS)
        moves = search.legal_moves(seed)
        for _ in search.rank(moves, _STEPS, seed):
            yield None
        best, loss = moves[0], 0
        if best != played[0]:
            # That search favoured its choice, so both moves are measured afresh, on the same deals.
            for _ in search.rank([best, played[0]], _STEPS, seed ^ 1):
                yield None
            loss = (search.totals[best] - search.totals[played[0]]) // search.deals
        if loss > 0:
            better = bytes((best,))
            yield Verdict(better, loss, False, *games.reason(self._game, view, memory, better))
        else:
            yield Verdict(played, 0, len(moves) == 1)
