"""The computer on an emulated RP2040. `-rP` shows the costs."""

import pytest

from shortfuse.engine.setup import EASY, EXPERT, FIRST_RIVAL, HARD, NORMAL
from shortfuse.engine.unstable.rules import DEFUSE, SWAP
from support.decisions import choices_on_chip, choices_on_cpython
from support.probes.unstable import arrange, watched
from support.random_games import legal_moves, positions, view_of

pytestmark = pytest.mark.chip


def six_seats(hand, **table):
    """Nothing is known of the other hands. With level scores, no choice falls behind and is dropped."""
    game = arrange([hand] + [[1, 2, 4, DEFUSE]] * 5, seats=[EXPERT] * 6, target=100, **table)
    return view_of(game, 0), watched(game)


def test_chip_chooses_as_cpython_does(uf2):
    most_choices = six_seats([1, 2, 4, 5])
    singles = [[1]] * 5 + [[2]] * 5 + [[4]] * 3 + [[5]] * 7
    most_stacks = six_seats([2, 4, 5, SWAP], active=[1], holding=[singles[seat::6] for seat in range(6)])
    # The longest deck from which every playout runs to the detonation.
    longest_playouts = six_seats([1, 2, 4, 5], holding=[[[1, 2, 5]]] * 6)
    extremes = [most_choices, most_stacks, longest_playouts]
    ordinary = [
        (view_of(history.game, history.game.to_move()), bytearray(history.memory))
        for history in positions("unstable", one_in=37, count=5)
        if len(legal_moves(history.game)) > 1
    ]
    decisions = [(*each, level, 7) for each in extremes + ordinary for level in (EASY, NORMAL, HARD)]
    decisions += [(*each, EXPERT, 7) for each in extremes + ordinary[::5]]
    decisions += [(*ordinary[0], level, 7) for level in range(FIRST_RIVAL, FIRST_RIVAL + 5)]
    assert choices_on_chip(uf2, "unstable", decisions) == choices_on_cpython("unstable", decisions)
