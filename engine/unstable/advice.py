"""A short, true reason for a hint, from only what the player could know."""

from ..native import const
from . import rules
from .instinct import choices, lead_if_detonated, playable_cards, saving, total
from .memory import RANKS
from .rules import ACTIVE, DEFUSE, DETONATE, SEAT, STICKS, SWAP

# Reasons, and what each one's number is.
FORCED = const(1)  # there is nothing else to do. 0
WINS_GAME = const(2)  # detonating ends the game with no score lower than yours. Your final score
BANKS_LEAD = const(3)  # detonating leaves you ahead of everyone. By how many
CAPS_LOSS = const(4)  # detonating takes the stack before it can grow. Its sticks
GAINS_CARD = const(5)  # defusing takes the top card off the stack, for your hand. That card
MAKES_ROOM = const(6)  # defusing lets dynamite be played that does not fit now. Your lowest such card
TAKES_SMALL = const(7)  # taking now costs only this many sticks (it may be 0), and refills your hand
SHEDS_STICKS = const(8)  # the swap leaves you holding fewer sticks. How many fewer
REFILLS_HAND = const(9)  # the swap ends the round, so you get to refill your hand. Sticks sent out
CANNOT_ANSWER = const(10)  # the recipient is known to have no card for this. Their seat
AIMS_AT_LEADER = const(11)  # no rival is doing better than the recipient. Their seat
KEEPS_HIGH = const(12)  # playing low keeps higher dynamite for later. The highest kept
HARD_TO_FOLLOW = const(13)  # a 4 or 5: only so many dynamite cards that you have not seen go on it
PASSES_ON = const(14)  # it gets the stack away from you. Its sticks, with your card
STARTS_SMALL = const(15)  # it starts a new stack with few sticks. How many


def reason(view: bytearray, memory: bytearray, moves: bytes) -> "tuple[int, int]":
    """Return a reason and its number, for the moves of one whole action."""
    card = moves[-1] >> 3
    sticks = view[ACTIVE + STICKS]
    if card == DETONATE:
        lead, final = lead_if_detonated(view)
        if final and lead >= 0:
            return WINS_GAME, total(view, view[SEAT]) + sticks
    stacks = view[rules.HELD_COUNTS + view[SEAT]] if card == SWAP and len(moves) > 1 else 1
    if len(playable_cards(view)) == len(choices(view, card)) == stacks == 1:
        return FORCED, 0
    if card == DETONATE:
        return (BANKS_LEAD, lead) if lead > 0 else (CAPS_LOSS, sticks)
    if card == DEFUSE:
        return _why_defuse(view)
    if card == SWAP:
        saved = saving(view, moves[0] - rules.PICK if len(moves) > 1 else view[rules.PICKED] - 1)
        return (SHEDS_STICKS, saved) if saved > 0 else (REFILLS_HAND, sticks + saved)
    return _why_dynamite(view, memory, card, moves[-1] & 7) if card else (TAKES_SMALL, sticks)


def _why_defuse(view: bytearray) -> "tuple[int, int]":
    top = rules.stack_top(view, ACTIVE)
    size = rules.stack_size(view, ACTIVE)
    beneath = rules.stack_card(view, ACTIVE, size - 2) if size > 1 else 1
    for card in view[rules.HAND :]:
        if beneath <= card < top:
            return MAKES_ROOM, card
    return GAINS_CARD, top


def _why_dynamite(view: bytearray, memory: bytearray, card: int, recipient: int) -> "tuple[int, int]":
    possible = 0
    for slot in range(4 * recipient, 4 * recipient + 4):
        possible |= memory[slot]
    if not view[rules.HELD_COUNTS + recipient]:
        possible &= ~(1 << RANKS[SWAP])
    if not possible >> RANKS[card]:
        return CANNOT_ANSWER, recipient
    rivals = [total(view, seat) for seat in range(view[rules.PLAYERS]) if seat != view[SEAT]]
    if total(view, recipient) == min(rivals) < max(rivals):
        return AIMS_AT_LEADER, recipient
    highest = max(each for each in view[rules.HAND :] if each < DEFUSE)
    if highest > card:
        return KEEPS_HIGH, highest
    if card >= 4:
        return HARD_TO_FOLLOW, _unseen(view, 5) + (_unseen(view, 4) if card == 4 else 0)
    sticks = view[ACTIVE + STICKS]
    return PASSES_ON if sticks else STARTS_SMALL, sticks + card


def _unseen(view: bytearray, card: int) -> int:
    stacks = range(ACTIVE, rules.HELD + rules.STACK_BYTES * view[rules.STACK_COUNT], rules.STACK_BYTES)
    mine = list(view[rules.HAND :] + view[rules.ASIDE : rules.SCORES])
    return rules.COPIES[card] - mine.count(card) - sum(view[stack + card] for stack in stacks)
