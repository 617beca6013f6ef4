"""Boom's puzzles: the cards lie face up, and the box must be cleared with the ignite cards given.

A row is the grade, the theme, the count of numbers, the count of ignite cards, all of those, and a solution.
"""

from .. import puzzle
from ..game import NOBODY
from ..native import const
from . import solo
from .matches import bundles, fits, match
from .rules import BOX, HAND, IN_BOX, PICK, TIME
from .sums import pack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

    from ..game import Game


def clear(box: bytearray, held: int, in_hand: int) -> "Generator[None, None, bytes]":
    """Return a match after which the rest can be cleared too; nothing if there is none."""
    places = [place for place in range(12) if box[place]]
    lone = 0
    for place in places:
        lone ^= 1 << box[place]
    if bin(lone).count("1") > 2 * in_hand:  # a number without a twin needs half an ignite card at least
        return b""
    choices = bundles(held)
    first = places.pop(0)  # it must go with something, and the order of the matches does not matter
    for second in places:
        yield None
        rest = box[:]
        rest[first] = rest[second] = 0
        for size, bundle in choices:
            if fits(box[first], box[second], size, bundle) and (
                len(places) == 1 or (yield from clear(rest, held - bundle, in_hand - size))
            ):
                return match(box, first, second, size, bundle)
    return b""


def _any_match(box: bytearray, held: int) -> "Generator[None, None, bytes]":
    """Return one of the simplest matches, or the move that gives up."""
    places = [place for place in range(12) if box[place]]
    for size, bundle in bundles(held):
        for first in places:
            yield None
            for second in places:
                if first < second and fits(box[first], box[second], size, bundle):
                    return match(box, first, second, size, bundle)
    return bytes((TIME,))


def _table(game: "Game") -> "tuple[bytearray, int, int]":
    """Return the box, the cards held, and how many those are."""
    view = bytearray(game.VIEW_BYTES)
    game.view(0, view)
    return view[BOX : BOX + 12], pack(view, HAND), sum(view[HAND : HAND + 10])


class Puzzle(puzzle.Puzzle):
    def __init__(self, row: bytes) -> None:
        self.grade, self.theme, self.target = row[0], row[1], row[2]
        hand_at = 4 + row[2]
        solution_at = hand_at + row[3]
        self.setup = solo.puzzle(row[4:hand_at], row[hand_at:solution_at])
        self.lead_up = b""
        self.solution = bytes(row[solution_at:])

    def outcome(self, game: "Game") -> int:
        if not game.state[IN_BOX]:
            return puzzle.REACHED
        return puzzle.MISSED if all(game.refusal(PICK + place) for place in range(12)) else puzzle.UNDECIDED

    def best_action(self, game: "Game", scratch: bytearray) -> "Iterator[bytes | None]":
        """Once the box cannot be cleared, this plays on towards the dead end."""
        box, held, in_hand = _table(game)
        action = yield from clear(box, held, in_hand)
        yield action or (yield from _any_match(box, held))

    def is_within_reach(self, game: "Game", scratch: bytearray) -> "Iterator[bool | None]":
        if game.to_move() == NOBODY:
            yield not game.state[IN_BOX]
        else:
            yield bool((yield from clear(*_table(game))))
