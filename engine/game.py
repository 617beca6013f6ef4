"""The calls that every game offers. Seats count from 0, and a move is one byte."""

from .events import Events
from .native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .setup import Setup

NOBODY = const(-1)
NO_SEAT = const(255)  # NOBODY as a byte, in a view or an event
NO_MOVE = const(-1)
MOST_MOVES = const(64)  # the size of buffer that `legal_moves` needs

# What a move gave away, which decides whether it can be undone.
REVEALED = const(1)  # a card was dealt, drawn or turned up: news to the mover too
SHOWN = const(2)  # the mover showed something of their own secret hand


class IllegalMove(ValueError):
    """Its one argument is the game's code for the reason."""


class Game:
    """A position. All that changes is in `state`, so copying those bytes copies the game."""

    STATE_BYTES = 0
    VIEW_BYTES = 0
    PLAY_ON = NO_MOVE  # the move that reopens a finished game, if there is one

    def __init__(self, setup: "Setup") -> None:
        self.setup = setup
        self.players = len(setup.seats)
        self.state = bytearray(self.STATE_BYTES)
        self.events = Events()
        self.deal()

    def play(self, move: int) -> int:
        """Make a move and all that follows by itself. Return REVEALED and SHOWN, as they apply."""
        reason = self.refusal(move)
        if reason:
            raise IllegalMove(reason)
        self.events.first = self.events.end
        return self.apply(move)

    def copy(self) -> "Game":
        """Return the same position to try moves on, with no events so far."""
        other = type(self)(self.setup)
        other.state[:] = self.state
        other.events.first = other.events.end = 0
        return other

    def winners(self) -> int:
        """Return one bit for each winning seat: none until the game is over."""
        if self.to_move() != NOBODY:
            return 0
        return sum(1 << seat for seat in range(self.players) if self.place(seat) == 1)

    def place(self, seat: int) -> int:
        """Return a seat's place in the standings, from 1. Level seats share a place."""
        return 1 + sum(self.beats(self.score(other), self.score(seat)) for other in range(self.players))

    def beats(self, score: int, other: int) -> bool:
        return score > other

    def midway(self) -> bool:
        """Tell whether the mover is part of the way through an action that takes several moves."""
        return False

    def interruption(self) -> int:
        """Return the move to make when play resumes after a power cut, such as stopping a clock."""
        return NO_MOVE

    def deal(self) -> None:
        """Lay out the opening position."""
        raise NotImplementedError

    def to_move(self) -> int:
        """Return the seat to move, or NOBODY once the game is over."""
        raise NotImplementedError

    def legal_moves(self, moves: bytearray) -> int:
        """Fill `moves` with every move that `play` accepts now, and return how many there are."""
        raise NotImplementedError

    def refusal(self, move: int) -> int:
        """Return why a move, any byte at all, is not legal now; 0 if it is."""
        raise NotImplementedError

    def apply(self, move: int) -> int:
        """Do the work of `play`, for a move known to be legal."""
        raise NotImplementedError

    def view(self, seat: int, view: bytearray) -> None:
        """Fill `view` with all that a seat may know now. NOBODY gets what an onlooker sees."""
        raise NotImplementedError

    def score(self, seat: int) -> int:
        raise NotImplementedError
