"""Weighs a move by the margin that it gives away in its round: exactly near the end, or by sampling."""

from .. import judge
from ..game import NO_SEAT
from ..judge import Verdict
from ..native import const
from . import advice
from . import view as table
from .choices import as_played, as_searched, distinct_moves, thinker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    Hauls = list[list[int]]  # what each seat takes from each line of a finished round

# Why another move is better. Up to 14 these are the reasons of `advice`, said of that move.
NONE_BETTER = const(0)
# A proven loss is told by the line where best play ends worst after the move made, which is its value.
LOSES_SUITCASE = const(15)
SUITCASE_EXPLODES = const(16)
GETS_BOMB = const(17)
RIVAL_GETS_SUITCASE = const(18)
RIVAL_ESCAPES_BOMB = const(19)

ALWAYS_PROVEN = const(10)  # turns, with two players
# By the number of players: from how many turns left a proof is tried, its ticks, and those of an estimate.
_PROVABLE = (11, 10, 10)
_TICKS = (475_000, 370_000, 450_000)
_ESTIMATE_TICKS = (320_000, 330_000, 400_000)
_NOISE = const(1)  # an estimate this small says nothing


class Judge(judge.Judge):
    def weigh(
        self, view: bytearray, memory: bytearray, played: bytes, seed: int
    ) -> "Iterator[Verdict | None]":
        for step in self._weigh(view, played[0], seed):
            yield step if isinstance(step, Verdict) else None

    def _weigh(self, view: bytearray, played: int, seed: int) -> "Iterator[Verdict | int]":
        players, turns = view[table.PLAYERS], table.turns_left(view)
        verdict = None
        if len(distinct_moves(view)) == 1:
            verdict = Verdict(bytes((played,)), 0, True)
        elif players == 2 and turns <= ALWAYS_PROVEN:
            verdict = yield from self._prove(view, played, 0)
        elif turns <= _PROVABLE[players - 2] - view[table.STRICT]:
            verdict = yield from self._prove(view, played, _TICKS[players - 2])
        yield verdict or (yield from self._estimate(view, played, seed, _ESTIMATE_TICKS[players - 2]))

    def _prove(self, view: bytearray, played: int, budget: int) -> "Generator[int, None, Verdict | None]":
        seat = view[table.MOVER]
        solver = thinker("solver").Solver(self.scratch, view, seat, budget)
        kept = yield from solver.margin_after(played)
        best = yield from solver.improve_on(played)
        if solver.has_run_out:
            return None
        verdict = Verdict(bytes((best,)), solver.margin - kept, True)
        if verdict.loss:
            good = hauls((yield from self._ending(view, best, solver.margin)))
            bad = hauls((yield from self._ending(view, played, kept)))
            verdict.why, verdict.value = worst_change(good, bad, seat)
            verdict.subject = bytes((table.move_of(verdict.value, table.number_of(best)),))
            verdict.ends = _points(bad, seat) + _points(good, seat)
        return verdict

    def _ending(self, view: bytearray, move: int, margin: int) -> "Generator[int, None, bytearray]":
        """Return the table that best play leaves, after a move that is known to force this margin."""
        seat, ending = view[table.MOVER], bytearray(view)
        table.make_move(ending, move)
        while not table.is_round_over(ending):
            move, *others = distinct_moves(ending)
            if others:
                move = yield from thinker("solver").Solver(self.scratch, ending, seat).move_that_holds(margin)
            table.make_move(ending, move)
        return ending

    def _estimate(
        self, view: bytearray, played: int, seed: int, ticks: int
    ) -> "Generator[int, None, Verdict]":
        best, _ = yield from self._sample(view, b"", seed, ticks * 2 // 5)
        played_as = as_searched(view, played)
        if best != played_as:
            # That search favoured its choice, so both moves are measured afresh, with the same effort.
            _, gained = yield from self._sample(view, bytes((best,)), seed ^ 1, ticks * 3 // 10)
            _, kept = yield from self._sample(view, bytes((played_as,)), seed ^ 1, ticks * 3 // 10)
            loss = gained - kept
            if loss > _NOISE:
                better = bytes((as_played(view, best),))
                return Verdict(better, loss, False, *advice.reason(view, bytearray(), better))
        return Verdict(bytes((played,)), 0, False)

    def _sample(
        self, view: bytearray, among: bytes, seed: int, ticks: int
    ) -> "Generator[int, None, tuple[int, int]]":
        """Return the move that looks best, and the margin that it seems to lead to."""
        search = thinker("search").Search(self.scratch, view, round_alone=True)
        move = yield from search.sample(ticks, search.exact_turns_for(ticks), seed, among)
        return move, search.margin


def hauls(ending: bytearray) -> "Hauls":
    taken = [[0] * (ending[table.PLAYERS] + 1) for _ in range(ending[table.PLAYERS])]
    for line in range(len(taken) + 1):
        if (leader := table.leader(ending, line)) != NO_SEAT:
            taken[leader][line] = table.worth(ending, line)
    return taken


def worst_change(good: "Hauls", bad: "Hauls", seat: int) -> "tuple[int, int]":
    """Compare two finished rounds, and return what goes most wrong for a seat in the second, and where."""
    rival = max((other for other in range(len(bad)) if other != seat), key=lambda other: sum(bad[other]))
    lines = range(len(bad) + 1)
    line = max(lines, key=lambda at: good[seat][at] - good[rival][at] - (bad[seat][at] - bad[rival][at]))
    had, has = good[seat][line], bad[seat][line]
    if has < had:
        why = LOSES_SUITCASE if has == 0 else SUITCASE_EXPLODES if had > 0 else GETS_BOMB
    else:
        why = RIVAL_ESCAPES_BOMB if good[rival][line] < 0 else RIVAL_GETS_SUITCASE
    return why, line


def _points(taken: "Hauls", seat: int) -> "tuple[int, int]":
    """Return what a seat and its strongest rival take in all."""
    points = [sum(each) for each in taken]
    return points.pop(seat), max(points)
