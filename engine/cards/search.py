"""A computer for any CardGame. It deals the unseen cards again, tries each move, and plays on at random.

Every move meets the same deals and the same luck, so that few playouts can tell them apart, and the worse
half drops out at each stage. Work is counted in steps of about 60 us of the chip's time.
"""

from ..chance import mix
from ..game import MOST_MOVES, NO_SEAT
from ..native import const
from ..player import THINKING, Player
from ..setup import EASY, EXPERT
from .game import imagined
from .piles import HAND, MOVER, STARTS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator

# For each level: its steps, how many turns round the table it looks ahead, and its guesses in 100 moves.
LEVELS = ((0, 0, 30), (900, 1, 5), (3_500, 1, 0), (22_000, 2, 0))

_SLICE = const(80)
_MOVE_STEPS = const(4)  # and one for each card or action that the rules are asked about
_EVENT_STEPS = const(4)
_PLAYOUT_STEPS = const(8)  # and one for each seat
_DEAL_STEPS = const(20)
_FARTHEST = const(200)  # moves
_FEWEST_PLAYOUTS = const(3)  # for each move: a playout is cut short to leave room for them
_GUESS_STREAM = const(256)  # above the moves, which are mixed with the same seed
_FIRST_DEAL = const(257)
_MULTIPLIER = const(32730)


class Computer(Player):
    def __init__(self, scratch: bytearray, game: str) -> None:
        super().__init__(scratch)
        self._game = game

    def think(self, view: bytearray, memory: bytearray, level: int, seed: int) -> "Iterator[int]":
        steps, turns, guesses = LEVELS[min(level, EXPERT) - EASY]
        search = Search(self._game, view, turns)
        yield THINKING
        moves = search.legal_moves(seed)
        if mix(seed, _GUESS_STREAM) % 100 >= guesses:
            yield from search.rank(moves, steps, seed)
        yield moves[0]


class Search:
    def __init__(self, game: str, view: bytearray, turns: int) -> None:
        self.position = position = imagined(game, view)
        self.totals: "dict[int, int]" = {}  # for each move, the sum of what its playouts gained
        self.deals = 0  # how many playouts the best move has had
        self._view = view
        self._seat = view[MOVER]
        self._horizon = turns * position.players
        self._sign = 1 if position.beats(1, 0) else -1
        self._listed = bytearray(MOST_MOVES)
        self._deal = bytearray(position.state)
        self._steps = self._pause_at = 0

    def legal_moves(self, seed: int) -> "list[int]":
        """Return them in a random order, which settles ties."""
        moves = self._listed[: self.position.legal_moves(self._listed)]
        return sorted(moves, key=lambda move: mix(seed, move) & 0xFFFFF00 | move)

    def rank(self, moves: "list[int]", steps: int, seed: int) -> "Generator[int, None, None]":
        """Put the best of the moves first, yielding THINKING meanwhile."""
        self.totals = dict.fromkeys(moves, 0)
        self.deals = self._steps = self._pause_at = 0
        steps = steps * self.position.EFFORT // 100
        longest = steps // (_FEWEST_PLAYOUTS * len(moves))
        running = len(moves)
        while running > 1:
            stages = 1
            while running > 1 << stages:
                stages += 1
            end = self._steps + (steps - self._steps) // stages
            cost = 0
            while not self.deals or self._steps + cost < end:
                before = self._steps
                yield from self._try_each(moves[:running], mix(seed, _FIRST_DEAL + self.deals), longest)
                cost = self._steps - before
            order = sorted((-self.totals[move], place, move) for place, move in enumerate(moves[:running]))
            moves[:running] = [move for _, _, move in order]
            running = running + 1 >> 1

    def _try_each(self, moves: "list[int]", key: int, longest: int) -> "Generator[int, None, None]":
        position = self.position
        position.setup.seed = key  # for the shuffles to come
        position.imagine(self._view, key)
        self._deal[:] = position.state
        self._steps += _DEAL_STEPS
        lead, is_telling = self._lead(), False
        for move in moves:
            yield from self._play_out(move, key, longest)
            gain = self._lead() - lead
            self.totals[move] += gain
            is_telling |= gain != 0
        self.deals += 1
        if not is_telling and self._horizon < _FARTHEST:  # this game's points come later
            self._horizon *= 2

    def _play_out(self, move: int, dice: int, longest: int) -> "Generator[int, None, None]":
        position, listed = self.position, self._listed
        state, events, actions = position.state, position.events, len(position.ACTIONS)
        state[:] = self._deal
        steps = self._steps + _PLAYOUT_STEPS + position.players
        last_step, moves_left = steps + longest, self._horizon
        dice |= 0x10000000
        while True:
            events.end = 0
            position.apply(move)
            steps += _MOVE_STEPS + _EVENT_STEPS * events.end
            if steps >= self._pause_at:
                self._pause_at = steps + _SLICE * position.EFFORT // 100
                yield THINKING
            seat = state[MOVER]
            if seat == NO_SEAT or not moves_left or steps >= last_step:
                break
            moves_left -= 1
            steps += state[STARTS + HAND + seat + 1] - state[STARTS + HAND + seat] + actions
            dice = (dice & 0x7FFF) * _MULTIPLIER + (dice >> 15)  # multiply with carry, within 30 bits
            move = listed[(dice & 0x7FFF) * position.legal_moves(listed) >> 15]
        self._steps = steps

    def _lead(self) -> int:
        """Return how far the seat seems to be ahead of its strongest rival."""
        position, best = self.position, -0xFFFFF
        for seat in range(position.players):
            if seat != self._seat:
                best = max(best, self._sign * position.outlook(seat))
        return self._sign * position.outlook(self._seat) - best
