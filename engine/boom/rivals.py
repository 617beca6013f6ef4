"""The style of each computer player: the four levels, and the eight friends of the ladder."""

from ..native import const
from ..setup import FIRST_RIVAL

# The parts of a style.
SPAN = const(0)  # places kept in mind
LASTS = const(1)  # a sighting lasts from one to this many further cards turned; 0 is for good
LONGEST_SUM = const(2)
TOUCH_MS = const(3)  # in a timer: to turn a card, name a pair or lay an ignite card
TIMER_BELOW = const(4)  # starts a timer if no flip is worth this much, where a pair is worth 100
HABITS = const(5)

# Habits, a bit each.
BEGINNER = const(1)  # neither doubles nor halves, and looks for a sum only once both cards are up
BURNS_WILDS = const(2)  # adds them to every timer
COUNTS_CARDS = const(4)
HIDES_PAIRS = const(8)  # would rather turn a seen card than show the next player a new one
SPENDS_IN_TIME = const(16)  # uses up ignite cards when there is no later
TOP_LEFT_FIRST = const(32)
NEXT_DOOR = const(64)  # guesses at a card beside the one that is up
DAYDREAMS = const(128)  # remembers only the cards that they turned themselves
MUDDLES = const(256)  # takes one remembered card in three to lie next to where it does
BIG_NUMBERS = const(512)  # never forgets a 6 or more
SHOWS_OFF = const(1024)  # always makes the longest sum
_EXPERT = const(COUNTS_CARDS | HIDES_PAIRS | SPENDS_IN_TIME)

_LEVELS = (
    (3, 6, 1, 1900, 999, BEGINNER | BURNS_WILDS),
    (4, 14, 1, 1300, 50, 0),
    (7, 30, 2, 950, 50, COUNTS_CARDS),
    (12, 0, 3, 750, 50, _EXPERT),
)
_FRIENDS = (
    (3, 7, 1, 1900, 999, BEGINNER | BURNS_WILDS | TOP_LEFT_FIRST),  # Pip
    (5, 9, 1, 1700, 999, BEGINNER | NEXT_DOOR),  # Lulu
    (4, 7, 1, 1700, 50, DAYDREAMS),  # Bruno
    (4, 9, 1, 1100, 999, BURNS_WILDS | MUDDLES),  # Zoe
    (2, 4, 1, 1300, 50, BIG_NUMBERS),  # Hugo
    (6, 28, 3, 1050, 50, COUNTS_CARDS | SHOWS_OFF),  # Nina
    (12, 0, 2, 1450, 50, COUNTS_CARDS | HIDES_PAIRS),  # Oscar
    (12, 0, 3, 700, 50, _EXPERT),  # Ada
)


def style_of(level: int) -> "tuple[int, ...]":
    return _FRIENDS[level - FIRST_RIVAL] if level >= FIRST_RIVAL else _LEVELS[level - 1]
