"""Checks a whole match that a player proposes, and turns it into moves. Most of it allocates nothing.

A proposal is two places and the first `count` of `steps` (see `sums`), and is judged on the mover's view.
The same for a timer is `rules.timer_refusal` and `start_timer`.
"""

from ..native import const
from .rules import (
    BOX,
    FACE_DOWN,
    HAND,
    IGNITE,
    MATCH,
    NOT_HELD,
    NOT_UP,
    PICK,
    SAME_CARD,
    START,
    UNEQUAL,
    seconds_of,
)
from .sums import ODD, TIMER, WILD, apply_formula, pack

# Reasons, after those of `rules`.
ALREADY_EQUAL = const(12)  # an equal pair takes no ignite cards
WILD_ALONE = const(13)
NOT_A_FORMULA = const(14)  # a timer card
TOO_MANY = const(15)  # more than three formulas
HALF_OF_ODD = const(16)


def result(number: int, side: int, steps: "bytes | bytearray", count: int) -> int:
    """Return what the formulas on the first (0) or second (1) card make of its number, or ODD."""
    for index in range(count):
        step = steps[index]
        if step >> 4 == side and step & 15 < WILD:
            number = apply_formula(number, step & 15)
    return number


def match_refusal(view: bytearray, first: int, second: int, steps: "bytes | bytearray", count: int) -> int:
    """Return why this pair, wild or sum is refused; 0 if it is right."""
    one, other = view[BOX + first], view[BOX + second]
    if not (0 < one < FACE_DOWN and 0 < other < FACE_DOWN):
        return NOT_UP
    if first == second:
        return SAME_CARD
    if one == other:
        return ALREADY_EQUAL if count else 0
    held = pack(view, HAND)
    for index in range(count):
        card = steps[index] & 15
        if card > WILD:
            return NOT_A_FORMULA
        if not held >> 2 * card & 3:
            return NOT_HELD
        if card == WILD:
            return WILD_ALONE if count > 1 else 0
        held -= 1 << 2 * card
    if count > 3:
        return TOO_MANY
    one, other = result(one, 0, steps, count), result(other, 1, steps, count)
    if one == ODD or other == ODD:
        return HALF_OF_ODD
    return 0 if one == other else UNEQUAL


def match_moves(first: int, second: int, steps: "bytes | bytearray", count: int, moves: bytearray) -> int:
    """Fill `moves` with the moves, six at most, of a match that is not refused. Return how many."""
    moves[0] = PICK + first
    moves[1] = PICK + second
    if not count:
        return 2
    if steps[0] & 15 == WILD:
        moves[2] = IGNITE + WILD
        return 3
    for index in range(count):
        moves[2 + index] = IGNITE + steps[index]
    moves[2 + count] = MATCH
    return 3 + count


def start_timer(steps: "bytes | bytearray | list[int]") -> int:
    """Return the move that starts the clock with these timers and wilds."""
    move = START
    for card in steps:
        move += 4 if card == TIMER else 1
    return move


def timers_and_wilds(move: int) -> "tuple[int, int]":
    """Return what a move that starts the clock plays. Allocates."""
    return divmod(move - START, 4)


def timer_cards(move: int) -> bytearray:
    """Undo `start_timer`. Allocates."""
    timers, wilds = timers_and_wilds(move)
    return bytearray([TIMER] * timers + [WILD] * wilds)


def timer_seconds(steps: "bytes | bytearray | list[int]") -> int:
    return seconds_of(start_timer(steps))


def sum_of(moves: bytes) -> "tuple[int, int, bytearray]":
    """Undo `match_moves`: return the two places and the steps. Allocates."""
    return moves[0] - PICK, moves[1] - PICK, bytearray(move - IGNITE for move in moves[2:] if move != MATCH)
