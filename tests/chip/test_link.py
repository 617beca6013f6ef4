"""Whole linked games between two emulated chips, on used consoles."""

import random

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.tools.boards import load_board
from shortfuse.tools.lab import used_console

pytestmark = pytest.mark.chip


@pytest.mark.parametrize("game", GAMES)
def test_two_chips_on_a_cable_keep_the_same_game(uf2, game):
    from shortfuse.tools.lab.chip.pair import Pair

    pair = Pair(uf2, (load_board("waveshare-1.3"), load_board("sprig")), used_console.files())
    pair.start(game)
    pair.play_out(random.Random(0))
    pair.cable.run(4000)
    latest = f"console.store.saves.read(console.store.saves.finished({game!r})[0])"
    kept = [chip.evaluate(f"[(game[0].seed, bytes(game[2])) for game in [{latest}]]") for chip in pair.chips]
    assert kept[0] == kept[1]
    assert kept[0][0][0] > 1_000_000
