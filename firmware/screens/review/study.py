"""A finished game, and what has been found out about it.

It passes between the graph and the table, whose code is never in memory together. So it holds only plain
data, and this module imports nothing that could otherwise be unloaded.
"""

from array import array

from ....engine.game import NOBODY, IllegalMove
from ....engine.native import const
from ....engine.setup import PERSON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from ....engine.game import Game
    from ...store.reading import Played

_LANDMARKS = const(6)
_SAMPLES = const(70)  # about one for each column of the graph


class TurningPoint:
    def __init__(self, start: int, played: bytes, best: bytes, loss: int, is_proven: bool) -> None:
        self.start = start  # how many moves lead up to it
        self.played = played
        self.best = best
        self.loss = loss
        self.is_proven = is_proven
        self.subject = best  # moves that lead the eye to what `why` speaks of
        self.ends: "tuple[int, ...]" = ()  # see `Verdict`
        self.why = ("", 0, 0)  # a list of phrases, a number in it, and that one's value


class Study:
    new_point = TurningPoint  # for the judge, whose import of this module would load it a second time

    def __init__(self, played: "Played", is_kept: bool) -> None:
        """`is_kept` if it was picked from the past games, and did not just end."""
        self.setup, self.tags, self.moves, self._seatings = played
        self.is_kept = is_kept
        seats = range(len(self.setup.seats))
        people = [seat for seat in seats if any(levels[seat] == PERSON for _, levels in self._seatings)]
        self._has_people = bool(people)
        #: The seats that can be reviewed, and the one that is.
        self.candidates = people or list(seats)
        self.seat = self.candidates[0]
        self.cursor = -1  # of the graph's buttons, once it has been there
        # From `trace`.
        self.is_traced = False
        self.samples: "list[array[int]]" = []  # each a count of moves, and then every seat's score
        self.action_counts = [0 for _ in seats]
        self._landmarks: "list[tuple[int, bytes]]" = []  # after so many moves, the position
        # From the judge, by seat.
        self.judged = [0 for _ in seats]  # how many of its actions
        self.points: "list[list[TurningPoint]]" = [[] for _ in seats]

    def seats_after(self, count: int) -> bytes:
        """Return who was playing each seat after so many moves."""
        return [levels for start, levels in self._seatings if start <= count][-1]

    def is_own(self, seat: int, count: int) -> bool:
        """Tell whether a move is reviewed. One that a computer made in a person's place is not."""
        return seat != NOBODY and (not self._has_people or self.seats_after(count)[seat] == PERSON)

    def trace(self, game: "Game") -> "Iterator[None]":
        """Play a fresh deal through, yielding after each action."""
        self.action_counts = [0] * game.players
        self.samples = [_sample(game, 0)]
        self._landmarks = [(0, bytes(game.state))]
        total = len(self.moves)
        count = 0
        while count < total:
            seat, start = game.to_move(), count
            try:
                count = self.play_action(game, count)
            except IllegalMove:
                self.moves = self.moves[:count]
                break
            if self.is_own(seat, start):
                self.action_counts[seat] += 1
            if (count - self._landmarks[-1][0]) * _LANDMARKS >= total:
                self._landmarks.append((count, bytes(game.state)))
            sample, last = _sample(game, count), self.samples[-1]
            if count == total or sample[1:] != last[1:]:
                if last[0] and last[0] * _SAMPLES // total == count * _SAMPLES // total:
                    self.samples.pop()
                self.samples.append(sample)
            yield None
        self.is_traced = True

    def play_action(self, game: "Game", count: int) -> int:
        """Play the action that starts after so many moves, and return how many there are then."""
        while True:
            game.play(self.moves[count])
            count += 1
            if count == len(self.moves) or not game.midway():
                return count

    def wind_to(self, game: "Game", wanted: int) -> int:
        """Set up the position after so many moves, or the last between two actions before it. Say which."""
        count, state = [landmark for landmark in self._landmarks if landmark[0] <= wanted][-1]
        game.state[:] = state
        before = bytearray(state)
        while count < wanted:
            before[:] = game.state
            end = self.play_action(game, count)
            if end > wanted:
                game.state[:] = before
                break
            count = end
        return count


def _sample(game: "Game", count: int) -> "array[int]":
    return array("h", [count] + [game.score(seat) for seat in range(game.players)])
