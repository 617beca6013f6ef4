"""The course of a game: dealing, turns and scoring. `view` describes the table and the moves."""

from ..game import NO_SEAT, NOBODY, REVEALED, Game
from ..native import const, micropython, ptr8
from . import view as table

AGAIN = const(48)  # the move that plays on (E14)

# Refusals, after view.OWN_COLOUR and view.NUMBER_TAKEN.
NOT_IN_HAND = const(3)
MUST_PLAY = const(4)
NO_SUCH_LINE = const(5)
GAME_IS_OVER = const(6)
NOT_OVER = const(7)

# Events. The comments give seat, a and b; a reason is one of those in `view`.
ROUND_BEGUN = const(1)  # who starts, round, rounds
LAID_OUT = const(2)  # -, line, front
PLACED = const(3)  # who, line, number
PUT_ASIDE = const(4)  # who, -, number
FORFEITED = const(5)  # who, reason << 4 | line, number
EXPLODED = const(6)  # -, line, the points it now costs
SCORED = const(7)  # who takes it or nobody, reason << 4 | line, its worth + WORTH_BIAS
GAME_ENDED = const(8)  # -, a bit for each winner, -
PLAYED_ON = const(9)
WORTH_BIAS = const(8)

# The position is a view, followed by these.
_DECK = const(107)
_DECK_CARDS = const(16)
_SHUFFLES = const(123)  # two bytes
_STATE_BYTES = const(125)


@micropython.viper
def _copy_view(view: ptr8, state: ptr8):
    for at in range(_DECK):
        view[at] = state[at]


class Rules(Game):
    STATE_BYTES = _STATE_BYTES
    VIEW_BYTES = _DECK
    PLAY_ON = AGAIN

    def deal(self) -> None:
        state = self.state
        longest_line, strict = self.setup.options
        state[table.PLAYERS] = self.players
        state[table.LONGEST_EXPLODES] = 1 if longest_line or self.players == 2 else 0
        state[table.STRICT] = strict
        state[table.ROUNDS] = _DECK_CARDS // (self.players + 1)
        self._shuffle()
        self._begin_round()

    def to_move(self) -> int:
        seat = self.state[table.MOVER]
        return NOBODY if seat == NO_SEAT else seat

    def legal_moves(self, moves: bytearray) -> int:
        state = self.state
        seat = state[table.MOVER]
        if seat == NO_SEAT:
            moves[0] = AGAIN
            return 1
        hand = state[table.HANDS + seat]
        count = 0
        for line in range(self.players + 1):
            cards = hand if state[table.STRICT] else table.fitting(state, seat, line)
            count = _list_cards(moves, count, line, cards)
        if table.is_stuck(state, seat):
            count = _list_cards(moves, count, table.ASIDE, hand)
        return count

    def refusal(self, move: int) -> int:
        state = self.state
        seat = state[table.MOVER]
        if seat == NO_SEAT:
            return 0 if move == AGAIN else GAME_IS_OVER
        if move == AGAIN:
            return NOT_OVER
        line = move >> 3
        if line != table.ASIDE and not 0 <= line <= self.players:
            return NO_SUCH_LINE
        if not state[table.HANDS + seat] >> (move & 7) & 1:
            return NOT_IN_HAND
        if line == table.ASIDE:
            return 0 if table.is_stuck(state, seat) else MUST_PLAY
        return 0 if state[table.STRICT] else table.obstacle(state, seat, (move & 7) + 1, line)

    def apply(self, move: int) -> int:
        state = self.state
        if move == AGAIN:
            self.events.add(PLAYED_ON, NO_SEAT)
            self._shuffle()
        else:
            self._take_turn(move)
            if not table.is_round_over(state):
                return 0
            self._score_round()
            if state[table.ROUND] == state[table.ROUNDS]:
                self._end()
                return 0
        self._begin_round()
        return REVEALED

    def view(self, seat: int, view: bytearray) -> None:
        _copy_view(view, self.state)

    def score(self, seat: int) -> int:
        return table.points(self.state, seat)

    def _shuffles(self) -> int:
        return self.state[_SHUFFLES] | self.state[_SHUFFLES + 1] << 8

    def _shuffle(self) -> None:
        state = self.state
        for index in range(_DECK_CARDS):
            state[_DECK + index] = index // 2 + 1
            state[table.PILE + index // 2] = 2
        number = self._shuffles()
        self.setup.shuffle(state, _DECK, _DECK_CARDS, number)
        state[_SHUFFLES] = number + 1 & 0xFF
        state[_SHUFFLES + 1] = number + 1 >> 8 & 0xFF
        state[table.ROUND] = 0

    def _begin_round(self) -> None:
        state = self.state
        played = state[table.ROUND]
        starter = ((self._shuffles() - 1) * state[table.ROUNDS] + played) % self.players
        state[table.ROUND] = played + 1
        state[table.MOVER] = starter
        state[table.TURNS] = state[table.LAST_MOVE] = 0
        state[table.LAST_SEAT] = NO_SEAT
        self.events.add(ROUND_BEGUN, starter, played + 1, state[table.ROUNDS])
        for seat in range(self.players):
            state[table.HANDS + seat] = 0xFF
            state[table.SET_ASIDE + seat] = 0
        for at in range(table.CARDS, _DECK):
            state[at] = 0
        lines = self.players + 1
        for line in range(lines):
            front = state[_DECK + played * lines + line]
            state[table.FRONTS + line] = front
            state[table.PILE + front - 1] -= 1
            state[table.LENGTHS + line] = state[table.NUMBERS + line] = 0
            self.events.add(LAID_OUT, NO_SEAT, line, front)

    def _take_turn(self, move: int) -> None:
        state = self.state
        seat = state[table.MOVER]
        line = move >> 3
        number = (move & 7) + 1
        fault = table.make_move(state, move)
        if fault:
            self.events.add(FORFEITED, seat, fault << 4 | line, number)
        elif line == table.ASIDE:
            self.events.add(PUT_ASIDE, seat, 0, number)
        else:
            self.events.add(PLACED, seat, line, number)
            if state[table.LENGTHS + line] == 8 and not state[table.LONGEST_EXPLODES]:
                self.events.add(EXPLODED, NO_SEAT, line, -table.worth(state, line))

    def _score_round(self) -> None:
        state = self.state
        for line in range(self.players + 1):
            worth = table.worth(state, line)
            if worth < 0 and state[table.LONGEST_EXPLODES]:
                self.events.add(EXPLODED, NO_SEAT, line, -worth)
            standing = table.standing(state, line)
            taker = standing & 0xFF
            if taker != NO_SEAT:
                table.add_points(state, taker, worth)
            self.events.add(SCORED, taker, standing >> 8 << 4 | line, worth + WORTH_BIAS)

    def _end(self) -> None:
        # Game.winners would allocate.
        best = self.score(0)
        winners = 0
        for seat in range(self.players):
            score = self.score(seat)
            if score > best:
                best, winners = score, 0
            if score == best:
                winners |= 1 << seat
        self.state[table.MOVER] = NO_SEAT
        self.events.add(GAME_ENDED, NO_SEAT, winners)


def _list_cards(moves: bytearray, count: int, line: int, cards: int) -> int:
    move = line << 3
    while cards:
        if cards & 1:
            moves[count] = move
            count += 1
        cards >>= 1
        move += 1
    return count
