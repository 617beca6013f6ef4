"""The rules that card games share. A game fills in `start` and `make`, and perhaps `allows`.

Each helper that moves cards tells the table and the log of it, keeps secret what is secret, and notes what
undo must not take back. None allocates.
"""

from .. import games
from ..game import NO_SEAT, NOBODY, REVEALED, SHOWN, Game
from ..native import const
from ..setup import Setup
from . import piles
from .piles import ACTION, DISCARD, FIRST_CARD, HAND, HIDDEN, MOVER, OPTIONS, SCORES, SHUFFLES, STARTS, STOCK

# Why a move is refused.
GAME_OVER = const(1)
NOT_IN_HAND = const(2)
NO_SUCH_ACTION = const(3)
NOT_ALLOWED = const(4)

_HANDS = 63 << HAND
_FULL = const(255)


class CardGame(Game):
    """A move is a card of the mover's hand, or ACTION plus the number of one of the ACTIONS."""

    STATE_BYTES = VIEW_BYTES = piles.SIZE
    DECK = piles.deck()
    ACTIONS: "tuple[str, ...]" = ()  # each one's word in a record, such as "draw"
    FACE_DOWN: "tuple[int, ...]" = (STOCK, piles.ASIDE)
    EFFORT = 100  # the computer's, in percent: less for rules that are slow

    def __init__(self, setup: Setup) -> None:
        self._secret = _HANDS | sum(1 << pile for pile in self.FACE_DOWN)
        self._actor = NO_SEAT  # of the move that is being made, though it may pass the turn on
        self._gave_away = 0
        self._spare_deck = bytearray(self.DECK)
        super().__init__(setup)

    def start(self) -> None:
        """Deal from the STOCK, which holds the whole deck, shuffled. The mover has been drawn by lot."""
        raise NotImplementedError

    def allows(self, seat: int, move: int) -> bool:
        """Tell whether the mover may play this card of their hand, or take this action."""
        return True

    def make(self, seat: int, move: int) -> None:
        """Carry out a move that is allowed, and then `pass_turn` or `finish` unless the seat moves again."""
        raise NotImplementedError

    def outlook(self, seat: int) -> int:
        """Return the score that a seat seems to be heading for, where the computer stops looking ahead."""
        return self.score(seat)

    def count(self, pile: int) -> int:
        return self.state[STARTS + pile + 1] - self.state[STARTS + pile]

    def card(self, pile: int, index: int = -1) -> int:
        return piles.card_at(self.state, pile, index)

    def has(self, pile: int, card: int) -> bool:
        return piles.find(self.state, pile, card) > 0

    def put(self, card: int, source: int, target: int) -> None:
        """Move a card from one pile to the top of another."""
        at = piles.find(self.state, source, card)
        if not at:
            raise ValueError("the pile does not hold that card")
        piles.shift(self.state, at, source, target)
        is_seen = not self._secret >> source & self._secret >> target & 1
        self._report(piles.CARD_MOVED, source, card if is_seen else HIDDEN, target)

    def take(self, source: int, target: int, count: int = 1) -> None:
        """Move a pile's top cards to another, in the same order: as many as there are."""
        state = self.state
        held = state[STARTS + source + 1] - state[STARTS + source]
        count = count if count < held else held
        if count == 1:
            self.put(state[state[STARTS + source + 1] - 1], source, target)
        elif count > 1:
            for left in range(count, 0, -1):
                piles.shift(state, state[STARTS + source + 1] - left, source, target)
            self._report(piles.CARDS_MOVED, source, count, target)

    def deal_hands(self, count: int) -> None:
        for seat in range(self.players):
            self.take(STOCK, HAND + seat, count)

    def gather(self) -> None:
        """Put every card back in the STOCK and shuffle it, as for a new round."""
        for pile in range(STOCK + 1, piles.PILES):
            self.take(pile, STOCK, piles.MOST_CARDS)
        self.shuffle(STOCK)

    def restock(self, source: int = DISCARD, keep: int = 1) -> None:
        """Shuffle a pile into the STOCK, but for so many of its top cards."""
        state = self.state
        count = self.count(source) - keep
        if count > 0:
            for _ in range(count):
                piles.shift(state, state[STARTS + source], source, STOCK)
            self.events.add(piles.RESTOCKED, self._actor, source, count)
            self.shuffle(STOCK)

    def shuffle(self, pile: int) -> None:
        """Shuffle any pile but a hand."""
        state = self.state
        low, high = state[STARTS + pile], state[STARTS + pile + 1] - 1
        number = state[SHUFFLES] | state[SHUFFLES + 1] << 8
        self.setup.shuffle(state, low, high + 1 - low, number)
        state[SHUFFLES], state[SHUFFLES + 1] = number + 1 & 255, number + 1 >> 8 & 255
        while low < high:  # a record lists the top card first
            state[low], state[high] = state[high], state[low]
            low, high = low + 1, high - 1
        self._gave_away |= REVEALED
        self.events.add(piles.SHUFFLED, self._actor, pile)

    def award(self, seat: int, points: int) -> None:
        """Add points, or take some away. A score stays between 0 and 255."""
        had = self.state[SCORES + seat]
        has = 0 if had + points < 0 else _FULL if had + points > _FULL else had + points
        if has != had:
            self.state[SCORES + seat] = has
            self.events.add(piles.SCORED if has > had else piles.LOST, seat, abs(has - had))

    def pass_turn(self, seat: int = NOBODY) -> None:
        """Give the turn to a seat: by default, the next."""
        self.state[MOVER] = (self.state[MOVER] + 1 if seat == NOBODY else seat) % self.players

    def finish(self) -> None:
        self.state[MOVER] = NO_SEAT

    def imagine(self, view: bytearray, key: int) -> None:
        """Become a position that fits a view, with the unseen cards dealt again by a key."""
        self._spare_deck[:] = self.DECK
        piles.deal_unseen(self.state, view, self._spare_deck, key)

    def deal(self) -> None:
        state, options, size = self.state, self.setup.options, len(self.DECK)
        state[piles.PLAYERS] = self.players
        state[OPTIONS : OPTIONS + len(options)] = options
        state[STARTS:FIRST_CARD] = bytes([FIRST_CARD] + [FIRST_CARD + size] * piles.PILES)
        state[FIRST_CARD : FIRST_CARD + size] = self.DECK
        state[MOVER] = self.setup.first_seat()
        self.shuffle(STOCK)
        self.start()

    def to_move(self) -> int:
        seat = self.state[MOVER]
        return NOBODY if seat == NO_SEAT else seat

    def legal_moves(self, moves: bytearray) -> int:
        state, allows = self.state, self.allows
        seat = state[MOVER]
        count, last = 0, HIDDEN
        if seat != NO_SEAT:
            for at in range(state[STARTS + HAND + seat], state[STARTS + HAND + seat + 1]):
                if state[at] != last and allows(seat, state[at]):
                    moves[count] = last = state[at]
                    count += 1
            for move in range(ACTION, ACTION + len(self.ACTIONS)):
                if allows(seat, move):
                    moves[count] = move
                    count += 1
        return count

    def refusal(self, move: int) -> int:
        seat = self.state[MOVER]
        if seat == NO_SEAT:
            return GAME_OVER
        if move >= ACTION + len(self.ACTIONS):
            return NO_SUCH_ACTION
        if move < ACTION and not self.has(HAND + seat, move):
            return NOT_IN_HAND
        return 0 if self.allows(seat, move) else NOT_ALLOWED

    def apply(self, move: int) -> int:
        seat = self._actor = self.state[MOVER]
        self._gave_away = 0
        if move >= ACTION:
            self.events.add(piles.ACTED, seat, move - ACTION)
        self.make(seat, move)
        return self._gave_away

    def view(self, seat: int, view: bytearray) -> None:
        piles.conceal(view, self.state, self._secret & ~(0 if seat == NOBODY else 1 << HAND + seat))

    def score(self, seat: int) -> int:
        return self.state[SCORES + seat]

    def _report(self, kind: int, source: int, a: int, target: int) -> None:
        if self._secret >> source & 1:
            self._gave_away |= SHOWN if source == HAND + self._actor else REVEALED
        self.events.add(kind + source, self._actor, a, target)


def imagined(game: str, view: bytearray) -> CardGame:
    """Return a position that fits a view. It is made from nothing else, so it knows no secret."""
    options = view[OPTIONS : OPTIONS + len(games.default_options(game))]
    position: CardGame = games.part(game, "rules").Rules(Setup(game, bytes(view[piles.PLAYERS]), options, 0))
    position.imagine(view, 0)
    return position
