"""Deals the cards that a seat cannot see, and plays a round out. A second copy of the rules, for speed.

Cards are counted in four bits a rank, so a hand is one word, and so is a stack with its sticks. A card is
known by its shift, which is four times its rank. Of a seat's held stacks, only one is kept ready to swap.
"""

from struct import pack_into

from ..native import const, micropython, ptr8, ptr32
from ..player import THINKING
from . import rules
from .instinct import best_stack, total
from .memory import HUNCHES, RANKS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

WIN = const(1024)
DEPTH = const(8)  # cards of the deck to shuffle afresh for each deal: few playouts draw more
_MARGIN = const(4000)  # a choice this many points behind is dropped at the start of a race
_PLAYOUTS_A_SLICE = const(16)

_DEFUSE = const(16)
_SWAP = const(20)
_DETONATE = const(24)
_TAKE = const(28)
_DYNAMITE = const(0xFFFF)
_STICKS_BY_SHIFT = const(0x5421)
_STICKS = const(16)  # the shift of a stack's sticks
_SHORT_DECK = const(12)  # with no more cards than this, a playout goes on to the detonation

# What a position is worth, in points against a seat. A stick counts 4 between two players and 10 among six.
_BURDENS = b"\x2e\x23\x17\x00\x14\x22\x2c"  # of a card left in the hand, by rank
_FRESH_CARD = const(24)  # of one that is yet to be drawn
_READY_TO_DETONATE = const(36)  # taken off for a leader who holds a Detonate
_REACH = const(240)  # how far behind the leader a seat still has a chance, with the target at hand

# Words of the scratch. A playout works on a copy of the first three arrays, which are kept from _START.
_TOTALS = const(0)  # by seat: score and held sticks
_HANDS = const(6)
_READY = const(12)
_START = const(18)
_PLAYERS = const(36)
_TARGET = const(37)
_MOVER = const(38)
_PASSER = const(39)
_ACTIVE = const(40)
_ASIDE = const(41)
_RANDOM = const(42)
_IN_HANDS = const(43)  # how many unseen cards are in hands, and how many in the deck
_IN_DECK = const(44)
_UNSEEN = const(45)  # their ranks: the hands', and then the deck from the top down
_SLOTS = const(99)  # for each in a hand: possible ranks << 16 | likely ranks << 8 | seat
_POINTS = const(119)  # by seat


def _stack(view: bytearray, at: int) -> int:
    counts = view[at + 1] | view[at + 2] << 4 | view[at + 4] << 8 | view[at + 5] << 12
    return counts | view[at + rules.STICKS] << _STICKS


def ready_stack(view: bytearray, index: int = -1) -> int:
    """Return one of the mover's held stacks, by default the best to swap, as `hold_ready` takes it."""
    seat = view[rules.SEAT]
    if not view[rules.HELD_COUNTS + seat]:
        return 0
    return _stack(view, rules.held_stack(view, seat, best_stack(view) if index < 0 else index))


def load_table(sim: bytearray, view: bytearray, seed: int) -> None:
    """Lay out all that the mover can see, and count the cards that they cannot."""
    seat = view[rules.SEAT]
    words = [total(view, each) for each in range(6)] + [0] * 12
    for card in view[rules.HAND :]:
        words[_HANDS + seat] += (card > 0) << 4 * RANKS[card]
    active = _stack(view, rules.ACTIVE)
    aside = sum(1 << 4 * RANKS[card] for card in view[rules.ASIDE : rules.SCORES] if card)
    seen = words[_HANDS + seat] + (active & _DYNAMITE) + aside
    for at in range(rules.HELD, rules.HELD + rules.STACK_BYTES * view[rules.STACK_COUNT], rules.STACK_BYTES):
        stack = _stack(view, at)
        seen += stack & _DYNAMITE
        words[_READY + view[at]] = max(words[_READY + view[at]], stack)
    words[_READY + seat] = ready_stack(view)
    if view[rules.PICKED]:  # the card is in the discards already, but a playout makes the whole move
        words[_HANDS + seat] += 1 << _SWAP

    unseen = []
    for card in b"\x01\x02\x04\x05\x06\x07\x08":
        rank = RANKS[card]
        unseen += [rank] * (rules.COPIES[card] - view[rules.DISCARDS + card] - (seen >> 4 * rank & 15))
    in_deck = view[rules.DECK_LEFT]
    words += [view[rules.PLAYERS], view[rules.TARGET], seat, view[rules.PASSER], active, aside, seed]
    words += [len(unseen) - in_deck, in_deck]
    _store(sim, _START, words + unseen)


def load_hands(sim: bytearray, view: bytearray, memory: bytearray) -> None:
    """Note what each card of the other hands could be."""
    slots = []
    for slot in range(4 * view[rules.PLAYERS]):
        possible = memory[slot]
        if possible and slot >> 2 != view[rules.SEAT]:
            slots.append(possible << 16 | (memory[slot + HUNCHES] & possible or possible) << 8 | slot >> 2)
    slots.sort()  # the choosiest are dealt first
    _store(sim, _SLOTS, slots)


def _store(sim: bytearray, at: int, words: "list[int]") -> None:
    pack_into("<%dI" % len(words), sim, 4 * at, *words)


def encode(choice: int) -> int:
    """Return a playout's move: the card's shift, with the recipient above it."""
    return (4 * RANKS[choice >> 3] if choice else _TAKE) | (choice & 7) << 5


def race(sim: bytearray, runners: "list[list[int]]", budget: int) -> "Iterator[int]":
    """Play every runner on the same deals, dropping each as it falls too far behind to catch up.

    A runner is a list: its points so far, its encoded move, and points to add to each of its playouts.
    """
    left = budget
    depth = rules.DECK_CARDS
    while len(runners) > 1 and left > 0:
        deal(sim, depth)
        depth = DEPTH
        leader = 0
        for runner in runners:
            if not left % _PLAYOUTS_A_SLICE:
                yield THINKING
            left -= 1
            runner[0] = points = runner[0] + runner[2] + chance(sim, play_out(sim, runner[1]))
            if points > leader:
                leader = points
        cut = leader - _MARGIN * max(left, 0) // budget
        at = len(runners)
        while at:
            at -= 1
            if runners[at][0] < cut:
                del runners[at]


@micropython.viper
def hold_ready(sim: ptr32, stack: int):
    """Change the stack that the mover would swap."""
    sim = ptr32(sim)
    sim[_START + _READY + sim[_MOVER]] = stack


@micropython.viper
def burden(sim: ptr32, seat: int, sticks: int):
    """Give a seat more sticks, after a playout."""
    sim = ptr32(sim)
    sim[_TOTALS + seat] += sticks


@micropython.viper
def deal(sim: ptr32, depth: int):
    """Fill the other hands with cards that they could hold, and shuffle the deck's top `depth` cards."""
    sim = ptr32(sim)
    at = sim[_PLAYERS]
    while at:
        at -= 1
        if at != sim[_MOVER]:
            sim[_START + _HANDS + at] = 0
    random = sim[_RANDOM]
    left = sim[_IN_HANDS] + sim[_IN_DECK]
    tries = 0
    while left and at < sim[_IN_HANDS] + depth:
        random = (random * 1664525 + 12345) & 0xFFFFFFF
        other = _UNSEEN + at + ((random >> 12) * left >> 16)
        rank = sim[other]
        if at < sim[_IN_HANDS]:
            slot = sim[_SLOTS + at]
            tries = (tries + 1) & 127  # earlier hands may have taken all that would do
            # A card that goes against a hunch is an eighth as likely.
            if tries and not slot >> (8 if random & 0xE00 else 16) >> rank & 1:
                continue
            tries = 0
            slot = _START + _HANDS + (slot & 7)
            sim[slot] += 1 << (rank << 2)
        sim[other] = sim[_UNSEEN + at]
        sim[_UNSEEN + at] = rank
        at += 1
        left -= 1
    sim[_RANDOM] = random


@micropython.viper
def _refill(sim: ptr32, seat: int, active: int, left: int) -> int:
    """Fill the hands, from this seat round. Return how many cards are left."""
    sim = ptr32(sim)
    players = sim[_PLAYERS]
    bottom = _UNSEEN + sim[_IN_HANDS] + sim[_IN_DECK]
    at = seat
    while left:
        hand = sim[_HANDS + at]
        if hand * 0x1111111 >> 26 & 3:  # the product adds up the counts: four cards
            at += 1
            if at == players:
                at = 0
            if at == seat:
                if active or sim[_HANDS + at] & _DYNAMITE:
                    break
                sim[_HANDS + at] = 0
        else:
            sim[_HANDS + at] = hand + (1 << (sim[bottom - left] << 2))
            left -= 1
    if not left:
        sim[at] += active >> _STICKS
    return left


@micropython.viper
def play_out(sim: ptr32, move: int) -> int:
    """Make a move and play on. Return 1 if it stopped at a take, before the refill; 0 at a detonation."""
    sim = ptr32(sim)
    at = _START
    while at:
        at -= 1
        sim[at] = sim[_START + at]
    seat = sim[_MOVER]
    players = sim[_PLAYERS]
    passer = sim[_PASSER]
    active = sim[_ACTIVE]
    aside = sim[_ASIDE]
    left = sim[_IN_DECK]
    card = move & 31
    recipient = move >> 5
    move = 1
    while left:
        hand = sim[_HANDS + seat]
        ready = sim[_READY + seat]
        sticks = active >> _STICKS
        top = 12
        while top and not active >> top & 15:
            top -= 4

        if not move:
            # The rival with the least, of those who may be passed to.
            lowest = 255
            at = players
            while at:
                at -= 1
                if at != seat and sim[at] <= lowest and (at != passer or players < 4):
                    lowest = sim[at]
                    recipient = at
            # The lowest card that can be played: dynamite, else Defuse, Legerdemain, Detonate.
            card = top
            while card < _TAKE and (not hand >> card & 15 or (card == _SWAP and not ready)):
                card += 4
            if not active:
                if card >= _DEFUSE:
                    card = _TAKE
            elif hand >> _DETONATE and sim[seat] + sticks < lowest + 3:
                card = _DETONATE
            elif ready and hand >> _SWAP & 15 and (ready >> _STICKS) + 4 > sticks:
                card = _SWAP
            elif top == 12 and hand >> _DEFUSE & 15:
                card = _DEFUSE  # it wins a five
            elif aside and card == _DETONATE:
                card = _TAKE
        move = 0

        if card < _TAKE:
            hand -= 1 << card
        if card == _DEFUSE:
            active -= (1 << top) + ((_STICKS_BY_SHIFT >> top & 15) << _STICKS)
            aside += 1 << top
            sim[_HANDS + seat] = hand
            continue
        sim[_HANDS + seat] = hand + aside
        aside = 0
        passer = seat
        if card < _DEFUSE:
            active += (1 << card) + ((_STICKS_BY_SHIFT >> card & 15) << _STICKS)
            seat = recipient
            continue

        sim[seat] += sticks
        if card == _DETONATE:
            break
        if card == _SWAP or active > ready:
            sim[_READY + seat] = active
        if card == _SWAP:
            active = ready
            sim[seat] -= active >> _STICKS
        elif left > _SHORT_DECK:
            return 1
        else:
            active = 0
            recipient = seat

        left = int(_refill(sim, seat, active, left))
        seat = recipient
    return 0


@micropython.viper
def chance(sim: ptr32, mid_turn: int) -> int:
    """Return the mover's chance of the game after a playout, out of WIN."""
    sim = ptr32(sim)
    at = sim[_PLAYERS]
    stick = 1 + (3 * at >> 1)
    lowest = 255
    highest = 0
    while at:
        at -= 1
        if sim[at] < lowest:
            lowest = sim[at]
        if sim[at] > highest:
            highest = sim[at]

    burdens = ptr8(_BURDENS)
    least = 0xFFFF
    while at < sim[_PLAYERS]:
        points = 512 + stick * sim[at]  # never negative, as a word must not be
        if mid_turn:
            hand = sim[_HANDS + at]
            # Part of a held stack is as good as shed, and more of it by one who has a Legerdemain.
            points -= (sim[_READY + at] >> _STICKS) * (3 if hand >> _SWAP & 15 else 1)
            if hand >> _DETONATE and sim[at] == lowest:
                points -= _READY_TO_DETONATE
            rank = 0
            while hand:
                points += (hand & 15) * (burdens[rank] - _FRESH_CARD)
                hand >>= 4
                rank += 1
        sim[_POINTS + at] = points
        if points < least:
            least = points
        at += 1

    # A seat's chance falls away as the cube of its distance behind: more steeply near the end.
    if highest <= sim[_TARGET]:
        least += _REACH + stick * (sim[_TARGET] - highest)
    elif mid_turn:
        least += _REACH
    else:
        least += stick  # the game is over
    mine = everyone = 0
    while at:
        at -= 1
        points = least - sim[_POINTS + at]
        if points > 0:
            points = 1 + ((points * points >> 6) * points >> 6)
            everyone += points
            if at == sim[_MOVER]:
                mine = points
    return mine * WIN // everyone
