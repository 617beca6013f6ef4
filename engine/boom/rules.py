"""The rules of Boom Goes the Dynamite. Places count from 0 (a1) to 11 (c4) in reading order."""

from ..game import NO_MOVE, NO_SEAT, NOBODY, REVEALED, SHOWN, Game
from ..native import const, micropython, ptr8
from . import ignite_deck, match_deck
from .sums import ODD, TIMER, WILD, apply_formula, can_finish, can_match, pack

# What a place shows, besides a number from 1 to 10. An empty place shows 0.
DYNAMITE = const(11)
FACE_DOWN = const(12)

# Moves. Stored in saves: never renumber. A match is PICK, PICK and then nothing more for an equal pair,
# or IGNITE with the wild, or IGNITE with each formula and MATCH. Each is legal only if the match can be
# finished. `actions` turns a whole match into these moves.
FLIP = const(0)  # + place
PICK = const(16)  # + place
IGNITE = const(32)  # + a step (see `sums`); a wild goes on the first card
MATCH = const(64)
MISS = const(65)
TIME = const(66)
START = const(64)  # + 4 * timers + wilds
_MOVES = const(80)

# Why a move or a whole action is refused.
GAME_OVER = const(1)
NOT_NOW = const(2)  # no such move, or none at this point of a turn
EMPTY_PLACE = const(3)
ALREADY_UP = const(4)
TWO_UP = const(5)  # ignite them or miss
NOT_UP = const(6)
SAME_CARD = const(7)
NOT_HELD = const(8)
UNEQUAL = const(9)
NO_TIMER = const(10)  # none is running
TOO_LATE = const(11)  # for a timer: a card is up, or the clock runs

# Events: (kind, seat, a, b). A *shown card* is one byte, its value * 16 + its place.
DEALT = const(1)  # nobody; place. The card arrives face down
TURNED = const(2)  # place, card
IGNITED = const(3)  # ignite card * 16 + place, the number it met + 64. All of a sum come just before MATCHED
MATCHED = const(4)  # two shown cards, first and second
BLAST = const(5)  # the dynamite's place. A BLOWN follows for each card that it takes
BLOWN = const(6)  # place, card
MISSED = const(7)
TURNED_DOWN = const(8)  # place, card
DREW = const(9)  # how many ignite cards
TURN = const(10)  # this seat's turn begins
TIMER_STARTED = const(11)  # timers, wilds
TIMER_ENDED = const(12)  # cards played for it; 1 if they go to the pile, 0 if they leave the game
STUCK = const(13)  # nobody; how many DEALT follow, 1 if secret hands were left out of the check
HANDS_SHARED = const(14)  # nobody; how many cards, 1 as in STUCK. A LAID_OPEN follows for each kind in a hand
LAID_OPEN = const(15)  # ignite card, how many
ENDED = const(16)  # nobody; cards left over in the matchbox

# The view. A position begins with the same bytes.
PLAYERS = const(0)
OPTIONS = const(1)  # colours, add-only, hand
_HAND_SIZE = const(3)
SEAT = const(4)  # whose view this is; 255 for an onlooker
MOVER = const(5)  # 255 once the game is over
MATCH_PILE = const(6)  # cards left in it
IGNITE_PILE = const(7)
SHARED = const(8)  # 1 once the hands are face up
IDLE_TURNS = const(9)  # turns ended since the last match, counted up to three for each player
SECONDS = const(10)  # the whole length of the running timer; 0 if there is none
UNTIMED = const(255)  # in SECONDS: a puzzle, whose cards lie face up with no clock
ATTACK_SECONDS = const(90)  # in SECONDS all through a time attack
STAKE = const(11)  # cards played for the running timer
YIELDED = const(12)  # 1 once it has brought a match or a blast
UP = const(13)  # cards face up
IN_BOX = const(14)  # cards in the matchbox
SCORES = const(15)  # by seat
HAND_SIZES = const(21)  # by seat; 0 once shared
BOX = const(27)  # by place: 0, FACE_DOWN or the number that is up
TAKEN = const(38)  # + a match card, 1 to 11: how many are in players' piles
PLAYED = const(50)  # + an ignite card: how many have been played
PICKED = const(60)  # mover only: how many cards of a match are picked, then their two places
STEPS = const(63)  # mover only: how many steps are made, then those three
HAND = const(67)  # + an ignite card: how many this seat may use, the shared ones once there are any
BY_PERSON = const(77)  # 1 if a person plays this seat: their clock is the firmware's, even in a hint
_VIEW_BYTES = const(78)

# The rest of a position, in which HAND holds the shared cards.
_CARDS = const(77)  # by place
_SEEN = const(89)  # by place: 1 if its card has been turned up
_HANDS = const(101)  # ten counts for each seat
_MATCH_END = const(223)  # a pile's top card lies as many bytes before its end as it has cards
_IGNITE_END = const(245)


@micropython.viper
def _copy(target: ptr8, at: int, source: ptr8, start: int, count: int):
    while count:
        count -= 1
        target[at + count] = source[start + count]


@micropython.viper
def _lone_numbers(state: ptr8) -> int:
    """Return a bit for each number in the matchbox, or 0 if it holds dynamite or an equal pair."""
    numbers = 0
    place = 0
    while place < 12:
        card = state[_CARDS + place]
        if card == DYNAMITE or numbers >> card & 1:
            return 0
        numbers |= 1 << card & 0x7FE
        place += 1
    return numbers


def _any_match(numbers: int, held: int) -> bool:
    """Tell whether the cards held can match any two of these numbers. Near ones are likeliest."""
    if held & (1 << 2 * TIMER) - 1:
        for gap in range(1, 10):
            lower = numbers & numbers >> gap
            number = 0
            while lower:
                if lower & 1 and can_match(number, number + gap, held):
                    return True
                lower >>= 1
                number += 1
    return False


def progress(view: bytearray, side: int) -> int:
    """Return what the steps made so far make of the first (0) or second (1) card picked."""
    number = view[BOX + view[PICKED + 1 + side]]
    for index in range(view[STEPS]):
        step = view[STEPS + 1 + index]
        if step >> 4 == side:
            number = apply_formula(number, step & 15)
    return number


def unused(view: bytearray, hand: int) -> int:
    """Return the cards held at `hand`, less those of the steps made so far."""
    held = pack(view, hand)
    for index in range(view[STEPS]):
        held -= 1 << 2 * (view[STEPS + 1 + index] & 15)
    return held


def timer_refusal(view: bytearray, timers: int, wilds: int, hand: int = HAND) -> int:
    """Return why the mover may not start the clock with these cards; 0 if they may."""
    if view[UP] or view[SECONDS]:
        return TOO_LATE
    if timers < 1:
        return NO_TIMER
    return NOT_HELD if timers > view[hand + TIMER] or wilds > view[hand + WILD] else 0


def seconds_of(move: int) -> int:
    """Return how long a timer that this move starts will run."""
    return 10 * (move >> 2 & 3) + 5 * (move & 3)


def blast_reaches(dynamite: int, place: int) -> bool:
    """Tell whether a place is the dynamite's own, or shares an edge with it."""
    return abs(place // 3 - dynamite // 3) + abs(place % 3 - dynamite % 3) <= 1


class Rules(Game):
    """With one seat, the game is a single timer: see `solo`."""

    STATE_BYTES = _IGNITE_END
    VIEW_BYTES = _VIEW_BYTES

    def deal(self) -> None:
        state, options = self.state, self.setup.options
        state[PLAYERS] = self.players
        _copy(state, OPTIONS, options, 0, 3)
        if self.players == 1 and self.setup.decks:
            self._lay_puzzle(self.setup.decks[0][0], self.setup.decks[1][0])
            return
        ignite = ignite_deck(options)
        if self.players == 1:
            ignite = bytes(card for card in ignite if card != TIMER)
        for pile, deck, end in (0, match_deck(options), _MATCH_END), (1, ignite, _IGNITE_END):
            size = state[MATCH_PILE + pile] = len(deck)
            _copy(state, end - size, deck, 0, size)
            self.setup.shuffle(state, end - size, size, 0, pile)
        self._fill(9)
        first = self.setup.first_seat()
        for seat in range(first, first + self.players):
            self._draw(seat % self.players)
        self._begin_turn(first)
        if self.players == 1:
            state[SECONDS] = ATTACK_SECONDS
            self.events.add(TIMER_STARTED, 0, ATTACK_SECONDS // 10, 0)

    def _lay_puzzle(self, box: bytes, hand: bytes) -> None:
        state = self.state
        for place, number in enumerate(box):
            state[BOX + place] = state[_CARDS + place] = number
            state[_SEEN + place] = 1
            self.events.add(DEALT, NO_SEAT, place)
        for card in hand:
            state[_HANDS + card] += 1
        state[UP] = state[IN_BOX] = len(box)
        state[HAND_SIZES] = len(hand)
        state[SECONDS] = UNTIMED

    def to_move(self) -> int:
        seat = self.state[MOVER]
        return NOBODY if seat == NO_SEAT else seat

    def score(self, seat: int) -> int:
        return self.state[SCORES + seat]

    def midway(self) -> bool:
        return self.state[PICKED] > 0

    def interruption(self) -> int:
        return NO_MOVE if self.refusal(TIME) or self.state[SECONDS] == UNTIMED else TIME

    def view(self, seat: int, view: bytearray) -> None:
        state = self.state
        _copy(view, 0, state, 0, BY_PERSON)
        view[BY_PERSON] = seat != NOBODY and not self.setup.seats[seat]
        view[SEAT] = seat & NO_SEAT
        if seat != state[MOVER]:
            _copy(view, PICKED, b"\0\0\0\0\0\0\0", 0, HAND - PICKED)
        if seat != NOBODY:
            _copy(view, HAND, state, self._hand(seat), 10)

    def legal_moves(self, moves: bytearray) -> int:
        state = self.state
        count = 0
        # Ask only about the kinds of move that this point of a turn allows.
        move = IGNITE if state[PICKED] == 2 else FLIP
        while move < _MOVES:
            if not self.refusal(move):
                moves[count] = move
                count += 1
            move += 1
            if state[PICKED] < 2 and move == (PICK + 12 if state[UP] > 1 else FLIP + 12):
                move = MISS
        return count

    def refusal(self, move: int) -> int:
        state = self.state
        if state[MOVER] == NO_SEAT:
            return GAME_OVER
        if state[PICKED] == 2:
            return self._step_refusal(move)
        if PICK <= move < PICK + 12:
            return self._pick_refusal(move - PICK)
        if state[PICKED]:
            return NOT_NOW
        two_up = state[UP] == 2 and not state[SECONDS]
        if move < FLIP + 12:
            if two_up:
                return TWO_UP
            shown = state[BOX + move]
            return 0 if shown == FACE_DOWN else ALREADY_UP if shown else EMPTY_PLACE
        if move == MISS:
            return 0 if two_up else NOT_NOW
        if move == TIME:
            return 0 if state[SECONDS] else NO_TIMER
        if START + 4 <= move < _MOVES:
            return timer_refusal(state, move >> 2 & 3, move & 3, self._hand(state[MOVER]))
        return NOT_NOW

    def _pick_refusal(self, place: int) -> int:
        state = self.state
        number = state[BOX + place]
        if not 0 < number < FACE_DOWN:
            return NOT_UP
        held = pack(state, self._hand(state[MOVER]))
        if state[PICKED]:
            first = state[PICKED + 1]
            if place == first:
                return SAME_CARD
            return 0 if can_match(state[BOX + first], number, held) else UNEQUAL
        for other in range(12):
            shown = state[BOX + other]
            if 0 < shown < FACE_DOWN and other != place and can_match(number, shown, held):
                return 0
        return UNEQUAL

    def _step_refusal(self, move: int) -> int:
        state = self.state
        made = state[STEPS]
        card = move & 15
        if move == MATCH:
            return 0 if progress(state, 0) == progress(state, 1) else UNEQUAL
        is_wild = move == IGNITE + WILD and not made
        if not (is_wild or (IGNITE <= move < MATCH and card < WILD and made < 3)):
            return NOT_NOW
        held = unused(state, self._hand(state[MOVER]))
        if not held >> 2 * card & 3:
            return NOT_HELD
        if is_wild:
            return 0
        side = move >> 4 & 1
        number = apply_formula(progress(state, side), card)
        if number != ODD and can_finish(number, progress(state, 1 - side), held - (1 << 2 * card), 2 - made):
            return 0
        return UNEQUAL

    def apply(self, move: int) -> int:
        state = self.state
        seat = state[MOVER]
        if move < PICK:
            self._flip(seat, move)
            return REVEALED
        if move < IGNITE:
            state[PICKED] += 1
            state[PICKED + state[PICKED]] = move - PICK
            if state[PICKED] == 1 or progress(state, 0) != progress(state, 1):
                return 0
        elif move < MATCH:
            state[STEPS] += 1
            state[STEPS + state[STEPS]] = move - IGNITE
            if move != IGNITE + WILD:
                return 0
        elif move > TIME:
            return self._start_timer(seat, move)

        # News is what comes off a pile or out of a hand. Nor can a clock be wound back.
        hidden = state[MATCH_PILE] + state[IGNITE_PILE] - state[SHARED]
        flags = REVEALED if 0 < state[SECONDS] < UNTIMED else 0
        if move < MISS:
            flags |= SHOWN if state[STEPS] and not state[SHARED] else 0
            self._match(seat, state[PICKED + 1], state[PICKED + 2])
        else:
            self._end_turn(seat)
        return flags if hidden == state[MATCH_PILE] + state[IGNITE_PILE] - state[SHARED] else flags | REVEALED

    def _hand(self, seat: int) -> int:
        """Return where the counts of the ignite cards open to a seat begin."""
        return HAND if self.state[SHARED] else _HANDS + 10 * seat

    def _flip(self, seat: int, place: int) -> None:
        state = self.state
        card = state[BOX + place] = state[_CARDS + place]
        state[_SEEN + place] = 1
        state[UP] += 1
        self.events.add(TURNED, seat, place, card)
        if card == DYNAMITE:
            self._blast(seat, place)
        elif state[UP] == 2 and not state[SECONDS]:
            for other in range(12):
                if state[BOX + other] == card and other != place:
                    self._match(seat, other, place)
                    return

    def _blast(self, seat: int, place: int) -> None:
        state = self.state
        self.events.add(BLAST, seat, place)
        self._take(seat, place)
        for other in range(12):
            if blast_reaches(place, other) and state[BOX + other]:
                self.events.add(BLOWN, seat, other, state[_CARDS + other])
                self._take(seat, other)
        if not state[SECONDS]:
            self._turn_down(seat)
        self._go_on(seat)

    def _match(self, seat: int, first: int, second: int) -> None:
        state = self.state
        if state[STEPS]:
            self._ignite(seat, first, 0)
            self._ignite(seat, second, 1)
        self.events.add(MATCHED, seat, state[BOX + first] << 4 | first, state[BOX + second] << 4 | second)
        state[SCORES + seat] += state[STEPS]
        _copy(state, PICKED, b"\0\0\0\0\0\0\0", 0, HAND - PICKED)
        self._take(seat, first)
        self._take(seat, second)
        self._go_on(seat)

    def _ignite(self, seat: int, place: int, side: int) -> None:
        state = self.state
        number = state[BOX + place]
        for index in range(state[STEPS]):
            step = state[STEPS + 1 + index]
            if step >> 4 == side:
                card = step & 15
                self.events.add(IGNITED, seat, card << 4 | place, number + 64)
                self._spend(seat, card, 1)
                number = apply_formula(number, card)

    def _spend(self, seat: int, card: int, count: int) -> None:
        state = self.state
        state[self._hand(seat) + card] -= count
        state[PLAYED + card] += count
        if not state[SHARED]:
            state[HAND_SIZES + seat] -= count

    def _take(self, seat: int, place: int) -> None:
        state = self.state
        if state[BOX + place] != FACE_DOWN:
            state[UP] -= 1
        state[TAKEN + state[_CARDS + place]] += 1
        state[BOX + place] = state[_CARDS + place] = state[_SEEN + place] = 0
        state[IN_BOX] -= 1
        state[SCORES + seat] += 1

    def _go_on(self, seat: int) -> None:
        """Follow up a match or a blast."""
        state = self.state
        state[IDLE_TURNS] = 0
        self._fill(9)
        if state[SECONDS]:
            state[YIELDED] = 1
            if self.players == 1:
                self._draw(seat)
                if not state[IN_BOX] or (state[SECONDS] != UNTIMED and not self._deal_until_unstuck()):
                    self._end_turn(seat)
                return
            if state[IN_BOX]:
                return
            self._end_timer(seat)
        self._unstick()

    def _fill(self, cards: int) -> None:
        state = self.state
        place = 0
        while state[IN_BOX] < cards and state[MATCH_PILE]:
            if not state[BOX + place]:
                state[_CARDS + place] = state[_MATCH_END - state[MATCH_PILE]]
                state[BOX + place] = FACE_DOWN
                state[MATCH_PILE] -= 1
                state[IN_BOX] += 1
                self.events.add(DEALT, NO_SEAT, place)
            place += 1

    def _turn_down(self, seat: int) -> None:
        state = self.state
        place = 0
        while state[UP]:
            if 0 < state[BOX + place] < FACE_DOWN:
                self.events.add(TURNED_DOWN, seat, place, state[BOX + place])
                state[BOX + place] = FACE_DOWN
                state[UP] -= 1
            place += 1

    def _start_timer(self, seat: int, move: int) -> int:
        state = self.state
        timers, wilds = move >> 2 & 3, move & 3
        self._spend(seat, TIMER, timers)
        self._spend(seat, WILD, wilds)
        state[SECONDS] = seconds_of(move)
        state[STAKE] = timers + wilds
        self.events.add(TIMER_STARTED, seat, timers, wilds)
        return 0 if state[SHARED] else SHOWN

    def _end_timer(self, seat: int) -> None:
        state = self.state
        self.events.add(TIMER_ENDED, seat, state[STAKE], state[YIELDED])
        state[SCORES + seat] += state[STAKE] * state[YIELDED]
        state[SECONDS] = state[STAKE] = state[YIELDED] = 0

    def _end_turn(self, seat: int) -> None:
        state = self.state
        if state[SECONDS]:
            self._end_timer(seat)
        else:
            self.events.add(MISSED, seat)
        if self.players == 1:
            self._end()
            return
        self._turn_down(seat)
        if not state[SHARED]:
            self._draw(seat)
        if state[IDLE_TURNS] < 3 * self.players:
            state[IDLE_TURNS] += 1
        self._begin_turn((seat + 1) % self.players)

    def _draw(self, seat: int) -> None:
        state = self.state
        count = min(state[_HAND_SIZE] - state[HAND_SIZES + seat], state[IGNITE_PILE])
        if count > 0:  # a puzzle's hand may be larger
            for _ in range(count):
                state[self._hand(seat) + state[_IGNITE_END - state[IGNITE_PILE]]] += 1
                state[IGNITE_PILE] -= 1
            state[HAND_SIZES + seat] += count
            self.events.add(DREW, seat, count)

    def _begin_turn(self, seat: int) -> None:
        self.state[MOVER] = seat
        if self._unstick():
            self.events.add(TURN, seat)

    def _unstick(self) -> bool:
        """Take the steps of B11 and B12. Tell whether the game goes on."""
        if self._deal_until_unstuck():
            return True
        self._end()
        return False

    def _end(self) -> None:
        self.state[MOVER] = NO_SEAT
        self.events.add(ENDED, NO_SEAT, self.state[IN_BOX])

    def _deal_until_unstuck(self) -> bool:
        """Deal more cards, and then share the hands. Tell whether that leaves a match to be made."""
        state = self.state
        while state[IN_BOX]:
            numbers = _lone_numbers(state)
            if not numbers:
                return True
            idle = state[IDLE_TURNS] == 3 * self.players
            for seat in range(1 if state[SHARED] else 0 if idle else self.players):
                if _any_match(numbers, pack(state, self._hand(seat))):
                    return True
            if state[SHARED]:
                break
            if state[MATCH_PILE]:
                count = min(3, 12 - state[IN_BOX], state[MATCH_PILE])
                self.events.add(STUCK, NO_SEAT, count, idle)
                self._fill(state[IN_BOX] + count)
            elif self.players > 1:
                self._share_hands(idle)
            else:
                break
        return False

    def _share_hands(self, idle: bool) -> None:
        state = self.state
        total = 0
        for seat in range(self.players):
            total += state[HAND_SIZES + seat]
            state[HAND_SIZES + seat] = 0
        self.events.add(HANDS_SHARED, NO_SEAT, total, idle)
        for index in range(10 * self.players):
            count = state[_HANDS + index]
            if count:
                self.events.add(LAID_OPEN, index // 10, index % 10, count)
                state[HAND + index % 10] += count
                state[_HANDS + index] = 0
        state[SHARED] = 1
