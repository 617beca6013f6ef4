"""Gives a hint's reason. Each is true of what the whole table has seen, whoever chose the action."""

from ..native import const
from ..setup import EXPERT

# Each nested import costs the chip 900 B of stack, so what the others need is loaded first.
from . import rivals, rules  # noqa: F401
from .actions import timers_and_wilds
from .recall import recall
from .rules import BOX, FACE_DOWN, HAND, SECONDS
from .sums import WILD, can_match, pack

# Each with the meaning of its number.
NEW_CARD = const(1)  # nobody has seen this card yet; how many such cards there are
KNOWN_PAIR = const(2)  # this card and another face-down one were seen to be equal; their number
PARTNER = const(3)  # this card was seen to equal one that is up; its number
KNOWN_SUM = const(4)  # your ignite cards can match this card with one up or seen; this card's number
SHOWS_NOTHING = const(5)  # this card has been seen, so it gives nothing away; its number
PAIR = const(6)  # two cards that are up are equal; their number
SUM = const(7)  # your formulas make them equal; how many cards that scores
USE_WILD = const(8)  # a wild matches any two; how many cards that scores
NO_SUM = const(9)  # your ignite cards cannot match these two; 0
KEEP_CARDS = const(10)  # a miss that keeps your ignite cards; how many are open to you
TIMER_SEARCH = const(11)  # no pair is known, and against the clock you cannot miss; seconds
TIMER_SCORES = const(12)  # a pair is known, so the timer's cards will score too; how many those are
NOTHING_LEFT = const(13)  # stop: no card is unseen, and none can be matched; 0
STOP = const(14)  # stop; how many cards played for the timer go to your pile


def reason(view: bytearray, memory: bytearray, moves: bytes) -> "tuple[int, int]":
    move = moves[0]
    known = recall(view, memory, EXPERT)
    held = pack(view, HAND)
    seen = [place for place in range(12) if 0 < known[place] < FACE_DOWN]
    up = [place for place in seen if view[BOX + place] != FACE_DOWN]
    unseen = view[rules.IN_BOX] - len(seen)
    if move < rules.PICK:
        number = known[move]
        if number == FACE_DOWN:
            return NEW_CARD, unseen
        if any(known[place] == number for place in up):
            return PARTNER, number
        # Outside a timer, a card that is up must be one of the two.
        others = [known[place] for place in (up if up and not view[SECONDS] else seen) if place != move]
        if number in others:
            return KNOWN_PAIR, number
        return KNOWN_SUM if any(can_match(number, other, held) for other in others) else SHOWS_NOTHING, number
    if move < rules.IGNITE:
        if len(moves) == 2:
            return PAIR, known[move - rules.PICK]
        return (USE_WILD, 3) if moves[2] == rules.IGNITE + WILD else (SUM, len(moves) - 1)
    if move == rules.MISS:
        if can_match(known[up[0]], known[up[1]], held):
            return KEEP_CARDS, sum(view[HAND : HAND + 10])
        return NO_SUM, 0
    if move == rules.TIME:
        if unseen or any(can_match(known[a], known[b], held) for a in seen for b in seen if a < b):
            return STOP, view[rules.STAKE] * view[rules.YIELDED]
        return NOTHING_LEFT, 0
    if len({known[place] for place in seen}) < len(seen):
        return TIMER_SCORES, sum(timers_and_wilds(move))
    return TIMER_SEARCH, rules.seconds_of(move)
