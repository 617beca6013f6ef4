"""The feats that earn a medal. docs/medals.md describes what a game's `medals` module offers."""

from ..native import const
from .rules import (
    BLAST,
    BLOWN,
    DEALT,
    ENDED,
    IGNITED,
    IN_BOX,
    MATCHED,
    TIMER_ENDED,
    TIMER_STARTED,
    TURN,
    TURNED_DOWN,
)
from .sums import HALVE, WILD, apply_formula

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from ..game import Game

# The medals' numbers are stored: never renumber. The comments say what is measured, if it is a figure.
_RECALL = const(0)
_BOTH_SIDES = const(1)  # cards of a match that took a formula
_HALVES = const(2)
_HIGH_SUM = const(3)  # the number at which the sides of a sum meet
_LONG_SUM = const(4)  # formulas in a sum
_WILD_LEAP = const(5)  # the gap between two numbers that a wild joins
_BIG_BANG = const(6)  # cards won by a blast
_STREAK = const(7)  # matches in a turn, without a timer
_QUICK_HANDS = const(8)  # matches in a timer
_LONG_FUSE = const(9)  # the seconds of a timer that paid
_LAST_CARDS = const(10)
_BIG_PILE = const(11)  # cards in a game won
NEEDED = (1, 2, 1, 11, 3, 7, 5, 4, 3, 20, 1, 50)


class Feats:
    def __init__(self, game: "Game", note: "Callable[[int, int, int], None]") -> None:
        self._game = game
        self._note = note
        self._seen = 0  # a bit for each place whose card has been turned up and down again
        self._ignited: "list[tuple[int, int, int]]" = []  # card, place and number, for the coming match
        self._matches = 0  # in this turn, or since its timer started
        self._seconds = 0
        self._blown = 0

    def see(self, kind: int, seat: int, a: int, b: int) -> None:
        note = self._note
        if kind == TURNED_DOWN:
            self._seen |= 1 << a
        elif kind == DEALT:
            self._seen &= ~(1 << a)
        elif kind == IGNITED:
            self._ignited.append((a >> 4, a & 15, b - 64))
        elif kind == MATCHED:
            self._see_match(seat, a, b)
        elif kind == BLAST or kind == BLOWN:
            self._blown = 1 if kind == BLAST else self._blown + 1
            note(seat, _BIG_BANG, self._blown)
        elif kind == TURN:
            self._matches = 0
        elif kind == TIMER_STARTED:
            self._matches, self._seconds = 0, 10 * a + 5 * b
        elif kind == TIMER_ENDED:
            note(seat, _LONG_FUSE, self._seconds * b)
            note(seat, _LAST_CARDS, not self._game.state[IN_BOX])
            self._seconds = 0
        elif kind == ENDED:
            for each in range(self._game.players):
                if self._game.place(each) == 1:
                    note(each, _BIG_PILE, self._game.score(each))

    def _see_match(self, seat: int, first: int, second: int) -> None:
        note, ignited = self._note, self._ignited
        self._matches += 1
        note(seat, _QUICK_HANDS if self._seconds else _STREAK, self._matches)
        cards = [card for card, _, _ in ignited]
        if not cards:
            both_seen = self._seen >> (first & 15) & self._seen >> (second & 15) & 1
            note(seat, _RECALL, both_seen and not self._seconds)
        elif cards[0] == WILD:
            note(seat, _WILD_LEAP, abs((first >> 4) - (second >> 4)))
        else:
            note(seat, _BOTH_SIDES, len({place for _, place, _ in ignited}))
            note(seat, _HALVES, HALVE in cards)
            note(seat, _HIGH_SUM, apply_formula(ignited[-1][2], cards[-1]))
            note(seat, _LONG_SUM, len(cards))
        ignited.clear()
