"""Everything that is decided before the first move, shuffles included."""

from .chance import mix, shuffle
from .native import const

# Who plays a seat. Stored in saves: never renumber.
PERSON = const(0)
EASY = const(1)
NORMAL = const(2)
HARD = const(3)
EXPERT = const(4)
FIRST_RIVAL = const(16)  # the foot of a game's ladder; its other RIVALS follow

# Each use of the seed has its own stream. Piles take the streams below these.
_LOT_STREAM = const(16)
_COMPUTER_STREAM = const(17)


class Setup:
    def __init__(
        self, game: str, seats: "bytes | bytearray", options: "bytes | bytearray", seed: int
    ) -> None:
        """`seats` holds PERSON or a level for each seat, `options` a value for each of the game's OPTIONS."""
        self.game = game
        self.seats = bytearray(seats)
        self.options = bytes(options)
        self.seed = seed
        # What a record spelled out, in place of the seed's choice.
        self.first = -1
        self.decks: "dict[int, list[bytes]]" = {}  # by pile, then by shuffle

    def shuffle(self, cards: bytearray, start: int, count: int, number: int, pile: int = 0) -> None:
        """Make the game's shuffle `number` (from 0) of a pile in its fixed order, top card first.

        A record's order holds only for the same cards: play that has gone another way may reshuffle others.
        """
        decks = self.decks.get(pile)
        if not (decks and number < len(decks) and _arrange(cards, start, start + count, decks[number])):
            shuffle(cards, start, count, mix(mix(self.seed, pile), number))

    def first_seat(self) -> int:
        """Draw lots for who starts."""
        return self.first if self.first >= 0 else mix(self.seed, _LOT_STREAM) % len(self.seats)

    def computer_seed(self, moves_played: int) -> int:
        """Seed one decision. It tells nothing of the shuffles, and is the same in a resumed game."""
        return mix(mix(self.seed, _COMPUTER_STREAM), moves_played)


def _arrange(cards: bytearray, at: int, end: int, order: bytes) -> bool:
    """Put cards in this order, if they are the same cards."""
    for index in range(len(order)):
        other = at
        while other < end and cards[other] != order[index]:
            other += 1
        if other == end:
            return False
        cards[at], cards[other] = cards[other], cards[at]
        at += 1
    return at == end
