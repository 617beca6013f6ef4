"""A card game's position, as bytes: a few numbers, then every card, pile after pile.

Moving a card moves the piles' bounds, so none can be lost or doubled. A view has the same layout, with
HIDDEN for each card that its seat cannot see. A pile's top is its last card, and a hand is kept in order.
"""

from ..native import const, micropython, ptr8

# A card is any number below ACTION. One of the usual deck is `suit << 4 | rank`, with ranks from 1 to 13.
SPADES = const(0)
HEARTS = const(1)
CLUBS = const(2)
DIAMONDS = const(3)
ACTION = const(128)  # the first move that is not a card
HIDDEN = const(255)

STOCK = const(0)  # face down
ASIDE = const(1)  # face down
MIDDLE = const(2)
DISCARD = const(3)
HAND = const(4)  # the first of six, each seen by its own seat
WON = const(10)  # the first of six
OWN_PILES = const(16)  # the first of seven that a game may name
PILES = const(24)

MOVER = const(0)
PLAYERS = const(1)
SHUFFLES = const(2)  # two bytes
OPTIONS = const(4)
SCORES = const(12)
OWN_BYTES = const(18)  # for a game's own numbers, which everyone sees
STARTS = const(34)  # where each pile begins, and then where the last ends
FIRST_CARD = const(59)
MOST_CARDS = const(120)
SIZE = const(FIRST_CARD + MOST_CARDS)

# Events. A game numbers its own below these.
SCORED = const(100)  # a: points
LOST = const(101)  # a: points
SHUFFLED = const(102)  # a: the pile
ACTED = const(103)  # a: which of the game's ACTIONS
RESTOCKED = const(104)  # a: a pile; b: how many of its lowest cards join the stock
CARD_MOVED = const(128)  # plus the pile that it left. a: the card, or HIDDEN; b: the pile that it joined
CARDS_MOVED = const(160)  # likewise for a pile's top cards. a: how many

_MULTIPLIER = const(32730)


def deck(ranks: "range | tuple[int, ...]" = range(1, 14), suits: int = 4, copies: int = 1) -> bytes:
    return bytes(suit << 4 | rank for suit in range(suits) for rank in ranks for _ in range(copies))


def suit_of(card: int) -> int:
    return card >> 4


def rank_of(card: int) -> int:
    return card & 15


def count(state: bytearray, pile: int) -> int:
    return state[STARTS + pile + 1] - state[STARTS + pile]


def card_at(state: bytearray, pile: int, index: int) -> int:
    """Count from the bottom, or from the top with -1 and below, as a list does."""
    start, end = state[STARTS + pile], state[STARTS + pile + 1]
    at = index + (start if index >= 0 else end)
    if at < start or at >= end:
        raise IndexError("the pile has no such card")
    return state[at]


@micropython.viper
def find(state: ptr8, pile: int, card: int) -> int:
    """Return where in the state a pile holds this card, or 0."""
    at = state[STARTS + pile + 1]
    while at > state[STARTS + pile]:
        at -= 1
        if state[at] == card:
            return at
    return 0


@micropython.viper
def shift(state: ptr8, at: int, source: int, target: int):
    """Take the card at a place in the state from one pile to another."""
    card = state[at]
    end = state[STARTS + target + 1]
    while at < end - 1:
        state[at] = state[at + 1]
        at += 1
    while at > end:
        state[at] = state[at - 1]
        at -= 1
    while source < target:
        source += 1
        state[STARTS + source] -= 1
    while source > target:
        state[STARTS + source] += 1
        source -= 1
    if target >= HAND and target < WON:
        while at > state[STARTS + target] and state[at - 1] > card:
            state[at] = state[at - 1]
            at -= 1
    state[at] = card


@micropython.viper
def conceal(view: ptr8, state: ptr8, hidden: int):
    """Copy a state, but for the cards of the piles whose bits are set."""
    for at in range(SIZE):
        view[at] = state[at]
    for pile in range(PILES):
        if hidden >> pile & 1:
            for at in range(state[STARTS + pile], state[STARTS + pile + 1]):
                view[at] = HIDDEN


@micropython.viper
def deal_unseen(state: ptr8, view: ptr8, cards: ptr8, key: int):
    """Copy a view, and fill its gaps at random with the cards that it does not show.

    `cards` is the whole deck, and is left in another order.
    """
    for at in range(SIZE):
        state[at] = view[at]
    left = view[STARTS + PILES] - FIRST_CARD
    for at in range(FIRST_CARD, view[STARTS + PILES]):
        card = view[at]
        if card != HIDDEN:
            left -= 1
            other = 0
            while other < left and cards[other] != card:
                other += 1
            cards[other] = cards[left]
            cards[left] = card
    dice = key | 0x10000000
    for pile in range(PILES):
        for at in range(view[STARTS + pile], view[STARTS + pile + 1]):
            if view[at] == HIDDEN:
                dice = (dice & 0x7FFF) * _MULTIPLIER + (dice >> 15)  # multiply with carry, within 30 bits
                other = (dice & 0x7FFF) * left >> 15
                left -= 1
                card = cards[other]
                cards[other] = cards[left]
                cards[left] = card
                other = at
                while pile >= HAND and pile < WON and other > view[STARTS + pile] and state[other - 1] > card:
                    state[other] = state[other - 1]
                    other -= 1
                state[other] = card
