"""The feats that earn a medal. docs/medals.md describes what a game's `medals` module offers."""

from ..game import NO_SEAT
from ..native import const
from . import view as table
from .rules import EXPLODED, GAME_ENDED, PLACED, PUT_ASIDE, ROUND_BEGUN, SCORED, WORTH_BIAS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ..game import Game

# The medals' numbers are stored: never renumber. The comments say what is measured, if it is a figure.
_LONE_ONE = const(0)
_LAST_WORD = const(1)
_HIGHER_CARD = const(2)
_SECOND_EIGHT = const(3)
_BARGAIN = const(4)  # the worth of a suitcase taken with one card
_GIFT = const(5)  # the cost of a bomb that another takes, where yours is the last card
_SHUT_OUT = const(6)
_HAUL = const(7)  # points in a round
_SWEEP = const(8)  # suitcases in a round, where you took no bomb and nobody else a suitcase
_CROWD = const(9)  # seats in a game won
_COMEBACK = const(10)  # the most points behind after a round, in a game won
_UNSCATHED = const(11)
NEEDED = (1, 1, 1, 1, 7, 5, 1, 14, 2, 4, 10, 1)


class Feats:
    def __init__(self, game: "Game", note: "Callable[[int, int, int], None]") -> None:
        self._game = game
        self._note = note
        self._behind = [0] * game.players
        self._bombed = 0  # a bit for each seat
        self._placer = NO_SEAT  # who made the last move, if it joined a line
        # A round's table is cleared by the move that scores it, so its cards are kept here.
        self._lines: "list[list[tuple[int, int]]]" = []
        self._taken: "list[tuple[int, int]]" = []

    def see(self, kind: int, seat: int, a: int, b: int) -> None:
        if kind == ROUND_BEGUN:
            self._lines = [[] for _ in range(self._game.players + 1)]
            self._taken = []
        elif kind == PLACED:
            self._lines[a].append((seat, b))
        elif kind == PUT_ASIDE and self._placer != NO_SEAT:
            self._note(self._placer, _SHUT_OUT, 1)
        elif kind == SCORED:
            if seat != NO_SEAT:
                self._see_line(seat, self._lines[a & 15], a >> 4, b - WORTH_BIAS)
            if a & 15 == self._game.players:
                self._see_round()
        elif kind == GAME_ENDED:
            for winner in range(self._game.players):
                if a >> winner & 1:
                    self._note(winner, _CROWD, self._game.players)
                    self._note(winner, _COMEBACK, self._behind[winner])
                    self._note(winner, _UNSCATHED, not self._bombed >> winner & 1)
        if kind != EXPLODED:
            self._placer = seat if kind == PLACED else NO_SEAT

    def _see_line(self, taker: int, cards: "list[tuple[int, int]]", reason: int, worth: int) -> None:
        note = self._note
        self._taken.append((taker, worth))
        if worth < 0:
            self._bombed |= 1 << taker
            if cards[-1][0] != taker:
                note(cards[-1][0], _GIFT, -worth)
            return
        sums = [0] * self._game.players
        for seat, number in cards:
            sums[seat] += number
        eights = [seat for seat, number in cards if number == 8]
        note(taker, _LONE_ONE, sums[taker] == 1)
        note(taker, _LAST_WORD, sums[taker] < max(sums))
        note(taker, _HIGHER_CARD, reason != table.BY_TOTAL)
        note(taker, _SECOND_EIGHT, taker in eights[1:])
        if [seat for seat, _ in cards].count(taker) == 1:
            note(taker, _BARGAIN, worth)

    def _see_round(self) -> None:
        scores = [self._game.score(seat) for seat in range(self._game.players)]
        for seat, score in enumerate(scores):
            self._behind[seat] = max(self._behind[seat], max(scores) - score)
            own = [worth for taker, worth in self._taken if taker == seat]
            self._note(seat, _HAUL, sum(own))
            if own == [worth for _, worth in self._taken if worth > 0]:
                self._note(seat, _SWEEP, len(own))
