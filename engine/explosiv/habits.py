"""The gangsters' habits. Each rates lines or numbers, and a gangster keeps to those rated highest."""

from ..native import const
from . import view as table

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    Habit = Callable[[bytearray, int], int]

_PRIZE = const(7)


def habitual_moves(view: bytearray, rung: int) -> bytearray:
    """Return the moves that the habits leave, of those that fit. There are none if no card fits."""
    for_line, for_number = _HABITS[rung]
    moves, most = bytearray(), -0xFF
    appeals = [for_number(view, number) for number in range(1, 9)]
    for line in range(view[table.PLAYERS] + 1):
        cards, draw = table.fitting(view, view[table.MOVER], line), for_line(view, line)
        for bit in range(8):
            appeal = draw + appeals[bit]
            if cards >> bit & 1 and appeal >= most:
                if appeal > most:
                    moves, most = bytearray(), appeal
                moves.append(line << 3 | bit)
    return moves


def any_will_do(view: bytearray, line_or_number: int) -> int:
    return 0


def richest(view: bytearray, line: int) -> int:
    return view[table.FRONTS + line]


def cheapest(view: bytearray, line: int) -> int:
    return -view[table.FRONTS + line]


def longest_of_a_rival(view: bytearray, line: int) -> int:
    length = view[table.LENGTHS + line]
    return length if length > 1 and _rival_leads(view, line) else 0


def shortest(view: bytearray, line: int) -> int:
    return -view[table.LENGTHS + line]


def empty(view: bytearray, line: int) -> int:
    return not view[table.LENGTHS + line]


def just_played_on(view: bytearray, line: int) -> int:
    return view[table.TURNS] > 0 and table.line_of(view[table.LAST_MOVE]) == line


def prize_of_a_rival(view: bytearray, line: int) -> int:
    is_untouched = not table.total(view, view[table.MOVER], line)
    return view[table.FRONTS + line] >= _PRIZE and is_untouched and _rival_leads(view, line)


def highest(view: bytearray, number: int) -> int:
    return number


def lowest(view: bytearray, number: int) -> int:
    return -number


def just_played(view: bytearray, number: int) -> int:
    return view[table.TURNS] > 0 and table.number_of(view[table.LAST_MOVE]) == number


def not_the_eight(view: bytearray, number: int) -> int:
    return number != 8


def _rival_leads(view: bytearray, line: int) -> bool:
    return table.leader(view, line) not in (view[table.MOVER], table.NO_SEAT)


# Each gangster's habit for lines, and for numbers.
_HABITS: "tuple[tuple[Habit, Habit], ...]" = (
    (any_will_do, highest),  # Tiny
    (richest, any_will_do),  # Goldie
    (just_played_on, any_will_do),  # Shadow
    (any_will_do, lowest),  # Penny
    (shortest, any_will_do),  # Mouse
    (longest_of_a_rival, any_will_do),  # Sparky
    (any_will_do, just_played),  # Polly
    (cheapest, any_will_do),  # Crumbs
    (prize_of_a_rival, any_will_do),  # Bruno
    (any_will_do, not_the_eight),  # Ace
    (empty, any_will_do),  # Doc
    (any_will_do, any_will_do),  # Nonna
)
