"""The reason for a hint, in a game that gives none of its own. The phrases are the console's."""

from .. import games
from ..game import MOST_MOVES
from ..native import const
from .game import CardGame, imagined

SCORES = const(250)
ONLY_MOVE = const(251)
LOOKS_BEST = const(252)
_DEALS = const(4)


def reason(game: str, view: bytearray, moves: bytes) -> "tuple[int, int]":
    if not issubclass(games.part(game, "rules").Rules, CardGame):
        return LOOKS_BEST, 0
    position = imagined(game, view)
    seat = position.to_move()
    if position.legal_moves(bytearray(MOST_MOVES)) == 1:
        return ONLY_MOVE, 0
    had, gains = position.score(seat), []
    for key in range(_DEALS):  # points that hang on an unseen card are not promised
        position.imagine(view, key)
        position.apply(moves[0])
        gains.append(position.score(seat) - had)
    is_sure_gain = min(gains) == max(gains) > 0 and position.beats(1, 0)
    return (SCORES, gains[0]) if is_sure_gain else (LOOKS_BEST, 0)
