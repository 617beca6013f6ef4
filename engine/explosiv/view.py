"""All that lies open on the table, which is the same for every seat, and what can be read from it.

Cards go by their printed number, 1 to 8, and a set of cards has bit `number - 1` for each.
A move is `line << 3 | number - 1`, where line ASIDE sets the card aside. Nothing here allocates.
"""

from ..game import NO_SEAT as NO_SEAT
from ..native import const

# The layout of a view.
PLAYERS = const(0)  # there is one line more than this
LONGEST_EXPLODES = const(1)  # 1 under E8, 0 under E7
STRICT = const(2)
MOVER = const(3)  # NO_SEAT once the game is over, when the last round stays on the table
ROUND = const(4)  # from 1, and from 1 again after playing on
ROUNDS = const(5)
TURNS = const(6)  # taken so far in this round
LAST_SEAT = const(7)  # NO_SEAT before the round's first move
LAST_MOVE = const(8)  # a forfeited card counts as set aside
HANDS = const(9)  # a set for each seat
SET_ASIDE = const(13)  # a set for each seat
FRONTS = const(17)  # for each line, the front of its explosive card
LENGTHS = const(22)
NUMBERS = const(27)  # a set for each line
PILE = const(32)  # how many cards of each front, 1 to 8, are still in the pile
_POINTS = const(40)  # three bytes a seat: a record of the greatest size can outgrow two
CARDS = const(52)  # LONGEST_LINE bytes for each line, oldest first: `seat << 4 | number`
VIEW_BYTES = const(107)

LONGEST_LINE = const(11)
ASIDE = const(5)

# Why a card may not join a line.
OWN_COLOUR = const(1)
NUMBER_TAKEN = const(2)

# What decides a line.
BY_TOTAL = const(0)
BY_HIGHEST = const(1)
BY_SECOND = const(2)
TIED = const(3)
EMPTY = const(4)

_BELOW_EIGHT = const(0x7F)
_LAST_CARD_BONUS = const(2)
_FUSE_LENGTH = const(8)
_SIGN = const(0x800000)


def move_of(line: int, number: int) -> int:
    return line << 3 | number - 1


def line_of(move: int) -> int:
    return move >> 3


def number_of(move: int) -> int:
    return (move & 7) + 1


def points(view: bytearray, seat: int) -> int:
    at = _POINTS + 3 * seat
    return ((view[at] | view[at + 1] << 8 | view[at + 2] << 16) ^ _SIGN) - _SIGN


def add_points(view: bytearray, seat: int, gain: int) -> None:
    score = points(view, seat) + gain
    for index in range(3):
        view[_POINTS + 3 * seat + index] = score >> 8 * index & 0xFF


def last_seat(view: bytearray, line: int) -> int:
    """Return whose card ends a line, or NO_SEAT."""
    length = view[LENGTHS + line]
    return view[CARDS + line * LONGEST_LINE + length - 1] >> 4 if length else NO_SEAT


def obstacle(view: bytearray, seat: int, number: int, line: int) -> int:
    """Return what E5 has against this card on this line, strict or not; 0 if nothing."""
    if last_seat(view, line) == seat:
        return OWN_COLOUR
    return NUMBER_TAKEN if view[NUMBERS + line] & _BELOW_EIGHT & 1 << number - 1 else 0


def fitting(view: bytearray, seat: int, line: int) -> int:
    """Return the set of cards in a seat's hand that E5 lets it add to a line."""
    if last_seat(view, line) == seat:
        return 0
    return view[HANDS + seat] & ~(view[NUMBERS + line] & _BELOW_EIGHT)


def is_stuck(view: bytearray, seat: int) -> bool:
    """Tell whether no card of a seat's fits anywhere (E6)."""
    cards = 0
    for line in range(view[PLAYERS] + 1):
        cards |= fitting(view, seat, line)
    return not cards


def claim(view: bytearray, seat: int, line: int) -> int:
    """Return a seat's total in a line above the set of its cards there, so that more is better (E10, E11)."""
    strength = _LAST_CARD_BONUS << 8 if last_seat(view, line) == seat else 0
    first = CARDS + line * LONGEST_LINE
    for at in range(first, first + view[LENGTHS + line]):
        if view[at] >> 4 == seat:
            number = view[at] & 15
            strength += number << 8 | 1 << number - 1
    return strength


def total(view: bytearray, seat: int, line: int) -> int:
    """Return the sum of a seat's cards in a line, with the last card's bonus."""
    return claim(view, seat, line) >> 8


def standing(view: bytearray, line: int) -> int:
    """Return `reason << 8 | seat`: who would take a line now (NO_SEAT if TIED or EMPTY), and why."""
    best = second = holder = 0
    for seat in range(view[PLAYERS]):
        strength = claim(view, seat, line)
        if strength > best:
            best, second, holder = strength, best, seat
        elif strength > second:
            second = strength
    if best == second:
        return (TIED if best else EMPTY) << 8 | NO_SEAT
    if best >> 8 > second >> 8:
        return BY_TOTAL << 8 | holder
    # Only an 8 can be the highest card of two players.
    return (BY_SECOND if best & second & 0x80 else BY_HIGHEST) << 8 | holder


def leader(view: bytearray, line: int) -> int:
    return standing(view, line) & 0xFF


def is_bomb(view: bytearray, line: int) -> bool:
    """Tell whether a line would count as negative if the round ended now (E7, E8)."""
    length = view[LENGTHS + line]
    if not view[LONGEST_EXPLODES]:
        return length >= _FUSE_LENGTH
    for other in range(view[PLAYERS] + 1):
        if view[LENGTHS + other] > length:
            return False
    return length > 0


def worth(view: bytearray, line: int) -> int:
    """Return what a line would score if the round ended now (E2)."""
    return view[FRONTS + line] - 9 * is_bomb(view, line)


def make_move(view: bytearray, move: int) -> int:
    """Move a card and pass the turn, without scoring. Return the obstacle that forfeited the card, or 0."""
    seat = view[MOVER]
    line = move >> 3
    number = (move & 7) + 1
    card = 1 << (move & 7)
    fault = 0 if line == ASIDE else obstacle(view, seat, number, line)
    if fault or line == ASIDE:
        view[SET_ASIDE + seat] |= card
        move = ASIDE << 3 | move & 7
    else:
        view[CARDS + line * LONGEST_LINE + view[LENGTHS + line]] = seat << 4 | number
        view[LENGTHS + line] += 1
        view[NUMBERS + line] |= card
    view[HANDS + seat] ^= card
    view[LAST_SEAT] = seat
    view[LAST_MOVE] = move
    view[TURNS] += 1
    view[MOVER] = (seat + 1) % view[PLAYERS]
    return fault


def turns_left(view: bytearray) -> int:
    return 8 * view[PLAYERS] - view[TURNS]


def is_round_over(view: bytearray) -> bool:
    return not turns_left(view)
