"""What a seat can force in a round of Explosiv, by a plain search over the real rules."""

import functools

from shortfuse.engine.explosiv import view as table
from support.random_games import legal_moves, positions

WIDEST_MARGIN = 48


def finish(generator):
    while True:
        try:
            next(generator)
        except StopIteration as stop:
            return stop.value


@functools.cache
def _random_positions():
    return [history.game.copy() for history in positions("explosiv", one_in=1, count=12)]


def endings(turns):
    """Return positions of random games with so many turns left in the round. Every set-up comes in turn."""
    found = [game for game in _random_positions() if table.turns_left(game.state) == turns]
    return sorted(found, key=lambda game: game.state[table.ROUND])


class PlainSearch:
    """All the other seats play against `hero`. A margin counts this round's points alone."""

    def __init__(self, game, hero):
        self.game = game.copy()
        self.hero = hero
        self.turns = table.turns_left(game.state)
        self.game.state[table.ROUNDS] = game.state[table.ROUND]  # so that no time goes on dealing again
        self.banked = [game.score(seat) for seat in range(game.players)]
        self.decided = [[0] * 64 for _ in range(self.turns + 1)]  # how often a move did, to try it sooner
        self.known = {}

    def forces(self, move, margin):
        """Tell whether the hero gets this margin or more, after a move of whoever's turn it is."""
        return self._after(move, margin, self.turns)

    def margin_after(self, move):
        least, most = -WIDEST_MARGIN, WIDEST_MARGIN
        while least < most:
            middle = (least + most + 1) // 2
            least, most = (middle, most) if self.forces(move, middle) else (least, middle - 1)
        return least

    def _after(self, move, margin, turns, placed=0):
        """`placed` has a bit for each move so far: their order matters only for who ends each line."""
        game, state = self.game, self.game.state
        before = bytes(state)
        game.play(move)
        if turns == 1:
            points = [game.score(seat) - banked for seat, banked in enumerate(self.banked)]
            reached = points.pop(self.hero) - max(points) >= margin
        else:
            placed |= 1 << (64 * state[table.LAST_SEAT] + state[table.LAST_MOVE])
            key = (margin, placed, *(table.last_seat(state, line) for line in range(game.players + 1)))
            if key not in self.known:
                self.known[key] = self._is_reached(margin, turns - 1, placed)
            reached = self.known[key]
        state[:] = before
        return reached

    def _is_reached(self, margin, turns, placed):
        wanted, decided = self.game.to_move() == self.hero, self.decided[turns]
        for move in sorted(legal_moves(self.game), key=decided.__getitem__, reverse=True):
            if self._after(move, margin, turns, placed) == wanted:
                decided[move] += 1
                return wanted
            decided[move] -= 1
        return not wanted
