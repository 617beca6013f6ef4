"""The feats that earn a medal. docs/medals.md describes what a game's `medals` module offers."""

from ..game import NO_SEAT
from ..native import const
from .rules import DEFUSED, DETONATED, ENDED, PASSED, PLAYED, SCORED, STUCK, SWAPPED, TOOK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ..game import Game

# The medals' numbers are stored: never renumber. The comments say what is measured, if it is a figure.
_HOT_POTATO = const(0)  # sticks handed on
_DELIVERY = const(1)  # sticks that the next player could not answer
_UNDERCUT = const(2)
_SNIPS = const(3)  # Defuses in one go
_EMPTY_HANDED = const(4)
_TRADE = const(5)  # sticks shed by a Legerdemain
_TIMING = const(6)  # sticks fewer than anyone else, on playing Detonate
_SPOTLESS = const(7)  # the most sticks that another scores, where you score none
_FINALE = const(8)
_CROWD = const(9)  # seats in a game won
_COMEBACK = const(10)  # the most points behind after a deal, in a game won
_LANDSLIDE = const(11)  # points ahead of everyone else at the end
NEEDED = (20, 15, 1, 2, 1, 8, 10, 15, 1, 4, 15, 30)


class Feats:
    def __init__(self, game: "Game", note: "Callable[[int, int, int], None]") -> None:
        self._game = game
        self._note = note
        self._behind = [0] * game.players
        self._held = [0] * game.players
        self._defused: "list[int]" = []  # the cards, in this go
        self._passer = NO_SEAT
        self._passed = 0
        self._detonator = NO_SEAT  # who played Detonate, if that is what ended the deal

    def see(self, kind: int, seat: int, a: int, b: int) -> None:
        note = self._note
        if kind == DEFUSED:
            self._defused.append(a)
            note(seat, _SNIPS, len(self._defused))
            return
        if kind == PLAYED:
            note(seat, _UNDERCUT, 5 in self._defused and a < 5)
        elif kind == PASSED:
            self._passer, self._passed = seat, b
            note(seat, _HOT_POTATO, b)
        elif kind == STUCK:
            note(self._passer, _DELIVERY, self._passed)
        elif kind == TOOK:
            note(seat, _EMPTY_HANDED, a == 0)
        elif kind == SWAPPED:
            note(seat, _TRADE, b - a)
        elif kind == DETONATED:
            self._detonator = NO_SEAT if b else seat
        elif kind == SCORED:
            self._held[seat] = a
            if seat == self._game.players - 1:
                self._see_deal()
        elif kind == ENDED:
            for winner in range(self._game.players):
                if a >> winner & 1:
                    note(winner, _FINALE, winner == self._detonator)
                    note(winner, _CROWD, self._game.players)
                    note(winner, _COMEBACK, self._behind[winner])
                    note(winner, _LANDSLIDE, _lead(self._scores(), winner))
        self._defused.clear()

    def _scores(self) -> "list[int]":
        return [self._game.score(seat) for seat in range(self._game.players)]

    def _see_deal(self) -> None:
        held, scores = self._held, self._scores()
        for seat, sticks in enumerate(held):
            self._behind[seat] = max(self._behind[seat], -_lead(scores, seat))
            if not sticks:
                self._note(seat, _SPOTLESS, max(held))
            if seat == self._detonator:
                self._note(seat, _TIMING, _lead(held, seat))


def _lead(points: "list[int]", seat: int) -> int:
    """Return how many fewer a seat has than the best of the others."""
    return min(points[:seat] + points[seat + 1 :]) - points[seat]
