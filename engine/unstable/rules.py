"""The rules of Unstable Explosives. U1 to U12 are the rule book's numbers.

A position begins with the table, which is all that is open to everyone (U2). A view is the same
bytes and then one hand, so the functions that take a `table` read either. None of them allocates.
"""

from ..game import NO_SEAT, NOBODY, REVEALED, SHOWN, Game
from ..native import const, micropython, ptr8
from . import stick_of

# Cards. Dynamite is its number of sticks, and 0 is no card.
DEFUSE = const(6)
SWAP = const(7)  # Legerdemain
DETONATE = const(8)
COPIES = b"\x00\x0c\x0b\x00\x09\x08\x07\x04\x03"  # U1, by card
DECK_CARDS = const(54)
_HAND_CARDS = const(4)  # never more: each card that comes back has cost a Defuse

# Moves, as stored in saves. `card << 3 | seat` plays dynamite and passes the stack; Defuse and Detonate
# are `card << 3`. A Legerdemain is two moves: PICK + the held stack's index, then `SWAP << 3 | seat`.
TAKE = const(0)
PICK = const(128)

# Events. `seat` is who did it.
SHUFFLED = const(1)  # a turn begins, and `seat` starts it
DREW = const(2)  # a: cards drawn, b: cards left in the deck
REDREW = const(3)  # discarded four without dynamite: a Defuses, b Legerdemains, the rest Detonates
PLAYED = const(4)  # a: the dynamite card, b: sticks now in the stack
PASSED = const(5)  # a: to whom, b: sticks in the stack
DEFUSED = const(6)  # a: the card put aside, b: sticks left in the stack
RETURNED = const(7)  # a: a card that was aside and joins the hand
STUCK = const(8)  # had no legal card. a: the top card, b: held stacks. TOOK follows
TOOK = const(9)  # a: sticks taken (0: an empty stack), b: sticks now held
SWAPPED = const(10)  # a: sticks kept, b: sticks sent out. The refill follows, then PASSED or LAPSED
LAPSED = const(11)  # the swapped stack never reached seat a. b: its sticks
DETONATED = const(12)  # a: sticks in the active stack, b: 1 if by the deck's last card, 0 if by Detonate
SCORED = const(13)  # one for every seat. a: sticks held, b: the new score
ENDED = const(14)  # by nobody. a: one bit for each winner

# Refusals.
GAME_OVER = const(1)
NO_SUCH_MOVE = const(2)
NOT_IN_HAND = const(3)
TOO_FEW_STICKS = const(4)
EMPTY_STACK = const(5)
NO_HELD_STACK = const(6)
TO_YOURSELF = const(7)
PASSING_BACK = const(8)
MUST_PLAY = const(9)
NO_SUCH_SEAT = const(10)
NO_SUCH_STACK = const(11)
NAME_RECIPIENT = const(12)  # a stack is picked, and only its pass can follow
PICK_FIRST = const(13)

# The table.
PLAYERS = const(0)
TARGET = const(1)
MOVER = const(2)  # NO_SEAT once the game is over
PASSER = const(3)  # who passed the active stack; NO_SEAT for a new one
PICKED = const(4)  # half way through a Legerdemain: the held stack's index + 1
DECK_LEFT = const(5)
ASIDE_COUNT = const(6)  # Defuses in the chain so far
ASIDE = const(7)  # the cards put aside, in that order
SCORES = const(11)  # this and the next three are by seat
HAND_SIZES = const(17)
HELD_COUNTS = const(23)
HELD_STICKS = const(29)
STACK_COUNT = const(35)  # held stacks in all
DISCARDS = const(35)  # at DISCARDS + card, how many
# A stack only ever rises, so counts describe it: at stack + card, how many. Its holder is at stack + 0,
# and its sticks at stack + STICKS, which is free because no card has three.
ACTIVE = const(44)
STICKS = const(3)
STACK_BYTES = const(6)
HELD = const(ACTIVE + STACK_BYTES)  # everyone's held stacks in the order taken: at most one a dynamite card
_MOST_STACKS = const(40)
_TABLE_BYTES = const(HELD + _MOST_STACKS * STACK_BYTES)

# The rest of a view.
SEAT = const(_TABLE_BYTES)  # whose it is; NO_SEAT for an onlooker
CHARACTER = const(SEAT + 1)  # the stick who plays that seat; NO_SEAT for a person or an onlooker
HAND = const(SEAT + 2)  # four cards, lowest first, and then zeros

# The rest of a position.
_HANDS = const(_TABLE_BYTES - 1)  # at _HANDS + 8 * seat + card, how many
_DECK = const(_TABLE_BYTES + 6 * 8)
_SHUFFLES = const(_DECK + DECK_CARDS)  # two bytes


def stack_top(table: bytearray, stack: int) -> int:
    """Return a stack's top card, or 0 if it is empty. `stack` is ACTIVE or comes from `held_stack`."""
    return (
        5
        if table[stack + 5]
        else 4
        if table[stack + 4]
        else 2
        if table[stack + 2]
        else min(table[stack + 1], 1)
    )


def stack_card(table: bytearray, stack: int, index: int) -> int:
    """Return a stack's card, counting from 0 at the bottom, or 0 above the top."""
    for card in b"\x01\x02\x04\x05":
        index -= table[stack + card]
        if index < 0:
            return card
    return 0


def stack_size(table: bytearray, stack: int) -> int:
    return table[stack + 1] + table[stack + 2] + table[stack + 4] + table[stack + 5]


def held_stack(table: bytearray, seat: int, index: int) -> int:
    """Return where a seat's held stack is. `index` is below table[HELD_COUNTS + seat]."""
    stack = HELD - STACK_BYTES
    while index >= 0:
        stack += STACK_BYTES
        if table[stack] == seat:
            index -= 1
    return stack


def card_refusal(table: bytearray, card: int) -> int:
    """Return why the mover could not play this card if they had it; 0 if they could."""
    if card < DEFUSE:
        return TOO_FEW_STICKS if card < stack_top(table, ACTIVE) else 0
    if not table[ACTIVE + STICKS]:
        return EMPTY_STACK
    return NO_HELD_STACK if card == SWAP and not table[HELD_COUNTS + table[MOVER]] else 0


def pass_refusal(table: bytearray, card: int, seat: int) -> int:
    """Return why the mover may not pass to this seat after dynamite or SWAP; 0 if they may."""
    if seat >= table[PLAYERS]:
        return NO_SUCH_SEAT
    if seat == table[MOVER]:
        return TO_YOURSELF
    return PASSING_BACK if seat == table[PASSER] and table[PLAYERS] >= 4 and card != SWAP else 0


def take_refusal(view: bytearray) -> int:
    """Return why the mover, whose view this is, may not take the stack; 0 if they may."""
    if not view[ASIDE_COUNT]:
        for at in range(HAND, HAND + _HAND_CARDS):
            if view[at] and not card_refusal(view, view[at]):
                return MUST_PLAY
    return 0


@micropython.viper
def _copy(to: ptr8, source: ptr8, count: int):
    while count:
        count -= 1
        to[count] = source[count]


@micropython.viper
def _fill(cells: ptr8, start: int, count: int, value: int):
    while count:
        count -= 1
        cells[start + count] = value


class Rules(Game):
    STATE_BYTES = _SHUFFLES + 2
    VIEW_BYTES = HAND + _HAND_CARDS

    def deal(self) -> None:
        self.state[PLAYERS] = self.players
        self.state[TARGET] = self.setup.options[0]
        self._begin_turn(self.setup.first_seat())

    def to_move(self) -> int:
        seat = self.state[MOVER]
        return NOBODY if seat == NO_SEAT else seat

    def score(self, seat: int) -> int:
        return self.state[SCORES + seat]

    def beats(self, score: int, other: int) -> bool:
        return score < other

    def midway(self) -> bool:
        return self.state[PICKED] != 0

    def view(self, seat: int, view: bytearray) -> None:
        state = self.state
        _copy(view, state, _TABLE_BYTES)
        view[SEAT] = seat & NO_SEAT
        level = seat != NOBODY and self.setup.seats[seat]
        view[CHARACTER] = stick_of(level, seat) if level else NO_SEAT
        _fill(view, HAND, _HAND_CARDS, 0)
        if seat != NOBODY:
            at = HAND
            for card in range(1, DETONATE + 1):
                count = state[_HANDS + 8 * seat + card]
                if count:
                    _fill(view, at, count, card)
                    at += count

    def legal_moves(self, moves: bytearray) -> int:
        state = self.state
        seat = state[MOVER]
        if seat == NO_SEAT:
            return 0
        if state[PICKED]:
            return self._list_passes(moves, 0, SWAP)
        count = 0
        for card in range(1, DETONATE + 1):
            if not state[_HANDS + 8 * seat + card] or card_refusal(state, card):
                continue
            if card < DEFUSE:
                count = self._list_passes(moves, count, card)
            elif card == SWAP:
                for index in range(state[HELD_COUNTS + seat]):
                    moves[count] = PICK + index
                    count += 1
            else:
                moves[count] = card << 3
                count += 1
        if state[ASIDE_COUNT] or not count:
            moves[count] = TAKE
            count += 1
        return count

    def _list_passes(self, moves: bytearray, count: int, card: int) -> int:
        for seat in range(self.players):
            if not pass_refusal(self.state, card, seat):
                moves[count] = card << 3 | seat
                count += 1
        return count

    def refusal(self, move: int) -> int:
        state = self.state
        seat = state[MOVER]
        if seat == NO_SEAT:
            return GAME_OVER
        card = move >> 3
        if state[PICKED]:
            return pass_refusal(state, SWAP, move & 7) if card == SWAP else NAME_RECIPIENT
        hand = _HANDS + 8 * seat
        if move == TAKE:
            if not state[ASIDE_COUNT]:
                for card in range(1, DETONATE + 1):
                    if state[hand + card] and not card_refusal(state, card):
                        return MUST_PLAY
            return 0
        if move >= PICK:
            card = SWAP
        elif card == SWAP:
            return PICK_FIRST
        elif not 0 < card <= DETONATE or not COPIES[card] or (card >= DEFUSE and move & 7):
            return NO_SUCH_MOVE
        reason = card_refusal(state, card) if state[hand + card] else NOT_IN_HAND
        if reason:
            return reason
        if card < DEFUSE:
            return pass_refusal(state, card, move & 7)
        return NO_SUCH_STACK if move - PICK >= state[HELD_COUNTS + seat] else 0

    def apply(self, move: int) -> int:
        state = self.state
        seat = state[MOVER]
        if move == TAKE:
            self._take(seat)
            return REVEALED | SHOWN
        if move >= PICK:
            self._spend(seat, SWAP)
            state[PICKED] = move - PICK + 1
            return SHOWN
        card = move >> 3
        if card == SWAP:
            self._swap(seat, move & 7)
            return REVEALED | SHOWN
        self._spend(seat, card)
        if card == DETONATE:
            self._detonate(seat, 0)
            return REVEALED | SHOWN
        if card == DEFUSE:
            top = stack_top(state, ACTIVE)
            state[ACTIVE + top] -= 1
            state[ACTIVE + STICKS] -= top
            state[ASIDE + state[ASIDE_COUNT]] = top
            state[ASIDE_COUNT] += 1
            self.events.add(DEFUSED, seat, top, state[ACTIVE + STICKS])
        else:
            state[ACTIVE + card] += 1
            state[ACTIVE + STICKS] += card
            self.events.add(PLAYED, seat, card, state[ACTIVE + STICKS])
            self._return_aside(seat)
            self._pass(seat, move & 7)
        return SHOWN

    def _spend(self, seat: int, card: int) -> None:
        state = self.state
        state[_HANDS + 8 * seat + card] -= 1
        state[HAND_SIZES + seat] -= 1
        if card >= DEFUSE:
            state[DISCARDS + card] += 1

    def _return_aside(self, seat: int) -> None:
        state = self.state
        for at in range(ASIDE, ASIDE + state[ASIDE_COUNT]):
            state[_HANDS + 8 * seat + state[at]] += 1
            state[HAND_SIZES + seat] += 1
            self.events.add(RETURNED, seat, state[at], 0)
            state[at] = 0
        state[ASIDE_COUNT] = 0

    def _pass(self, seat: int, recipient: int) -> None:
        state = self.state
        state[PASSER] = seat
        state[MOVER] = recipient
        self.events.add(PASSED, seat, recipient, state[ACTIVE + STICKS])

    def _exchange(self, seat: int, stack: int) -> None:
        """Make the active stack change places with one of this seat's."""
        state = self.state
        state[HELD_STICKS + seat] += state[ACTIVE + STICKS] - state[stack + STICKS]
        for at in range(1, STACK_BYTES):
            state[stack + at], state[ACTIVE + at] = state[ACTIVE + at], state[stack + at]

    def _hold(self, seat: int) -> None:
        state = self.state
        state[PASSER] = NO_SEAT
        if state[ACTIVE + STICKS]:
            stack = HELD + STACK_BYTES * state[STACK_COUNT]
            state[stack] = seat
            state[STACK_COUNT] += 1
            state[HELD_COUNTS + seat] += 1
            self._exchange(seat, stack)

    def _take(self, seat: int) -> None:
        state = self.state
        if not state[ASIDE_COUNT]:
            self.events.add(STUCK, seat, stack_top(state, ACTIVE), state[HELD_COUNTS + seat])
        sticks = state[ACTIVE + STICKS]
        self._hold(seat)
        self.events.add(TOOK, seat, sticks, state[HELD_STICKS + seat])
        self._return_aside(seat)
        unlucky = self._refill(seat)
        if unlucky != NOBODY:
            self._detonate(unlucky, 1)
        elif not self._find_dynamite(seat):
            self._detonate(seat, 1)

    def _swap(self, seat: int, recipient: int) -> None:
        state = self.state
        kept = state[ACTIVE + STICKS]
        self._exchange(seat, held_stack(state, seat, state[PICKED] - 1))
        state[PICKED] = 0
        self.events.add(SWAPPED, seat, kept, state[ACTIVE + STICKS])
        self._return_aside(seat)
        unlucky = self._refill(seat)
        if unlucky == NOBODY:
            self._pass(seat, recipient)
        else:
            self.events.add(LAPSED, seat, recipient, state[ACTIVE + STICKS])
            self._detonate(unlucky, 1)

    def _draw(self, seat: int) -> bool:
        """Fill a hand, and tell whether the deck lasted (U11)."""
        state = self.state
        left = state[DECK_LEFT]
        count = min(_HAND_CARDS - state[HAND_SIZES + seat], left)
        if count:
            top = _DECK + DECK_CARDS - left
            for at in range(top, top + count):
                state[_HANDS + 8 * seat + state[at]] += 1
            state[HAND_SIZES + seat] += count
            state[DECK_LEFT] = left - count
            self.events.add(DREW, seat, count, left - count)
        return count < left

    def _refill(self, seat: int) -> int:
        """Fill every hand, clockwise from this one. Return who was dealt the last card, or NOBODY."""
        for _ in range(self.players):
            if not self._draw(seat):
                return seat
            seat = (seat + 1) % self.players
        return NOBODY

    def _find_dynamite(self, seat: int) -> bool:
        """Change a starter's hand until it holds dynamite (U4), and tell whether the deck lasted."""
        state = self.state
        hand = _HANDS + 8 * seat
        while not stack_size(state, hand):
            self.events.add(REDREW, seat, state[hand + DEFUSE], state[hand + SWAP])
            for card in range(DEFUSE, DETONATE + 1):
                while state[hand + card]:
                    self._spend(seat, card)
            if not self._draw(seat):
                return False
        return True

    def _detonate(self, seat: int, by_last_card: int) -> None:
        state = self.state
        self.events.add(DETONATED, seat, state[ACTIVE + STICKS], by_last_card)
        self._hold(seat)
        lowest, highest = 255, 0
        for each in range(self.players):
            score = state[SCORES + each] + state[HELD_STICKS + each]
            state[SCORES + each] = score
            lowest, highest = min(lowest, score), max(highest, score)
            self.events.add(SCORED, each, state[HELD_STICKS + each], score)
        if highest <= state[TARGET]:
            self._begin_turn(seat)
            return
        state[MOVER] = NO_SEAT
        winners = 0
        for each in range(self.players):
            if state[SCORES + each] == lowest:
                winners |= 1 << each
        self.events.add(ENDED, NO_SEAT, winners, 0)

    def _begin_turn(self, starter: int) -> None:
        state = self.state
        _fill(state, ASIDE_COUNT, SCORES - ASIDE_COUNT, 0)
        _fill(state, HAND_SIZES, _DECK - HAND_SIZES, 0)
        at = _DECK
        for card in range(1, DETONATE + 1):
            _fill(state, at, COPIES[card], card)
            at += COPIES[card]
        number = state[_SHUFFLES] | state[_SHUFFLES + 1] << 8
        self.setup.shuffle(state, _DECK, DECK_CARDS, number, 0)
        state[_SHUFFLES] = (number + 1) & 255
        state[_SHUFFLES + 1] = (number + 1) >> 8 & 255
        state[DECK_LEFT] = DECK_CARDS
        state[MOVER] = starter
        state[PASSER] = NO_SEAT
        self.events.add(SHUFFLED, starter, 0, 0)
        # Six hands and three changes of hand, the most that 14 special cards allow, leave cards to spare.
        self._refill(starter)
        self._find_dynamite(starter)
