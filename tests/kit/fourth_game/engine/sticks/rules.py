"""A move is how many sticks to take."""

from ..game import NOBODY, Game
from ..native import const

LEFT = const(0)
MOVER = const(1)  # the winner, once no stick is left
TOOK = const(1)  # the one event: who, how many
TOO_MANY = const(1)


class Rules(Game):
    STATE_BYTES = VIEW_BYTES = 2

    def deal(self):
        self.state[LEFT] = self.setup.options[0]

    def to_move(self):
        return self.state[MOVER] if self.state[LEFT] else NOBODY

    def legal_moves(self, moves):
        count = min(3, self.state[LEFT])
        for index in range(count):
            moves[index] = index + 1
        return count

    def refusal(self, move):
        return 0 if 1 <= move <= min(3, self.state[LEFT]) else TOO_MANY

    def apply(self, move):
        state = self.state
        self.events.add(TOOK, state[MOVER], move)
        state[LEFT] -= move
        if state[LEFT]:
            state[MOVER] = (state[MOVER] + 1) % self.players
        return 0

    def view(self, seat, view):
        view[LEFT] = self.state[LEFT]
        view[MOVER] = self.state[MOVER]

    def score(self, seat):
        return int(not self.state[LEFT] and self.state[MOVER] == seat)
