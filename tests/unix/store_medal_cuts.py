"""Files games as the standings do, ratings and medals included, and reboots from a cut at each write.

The argument is N, to try only one in N of the cuts. Continue must then give what an uncut filing does.
"""

import random
import sys

from store_rig import Device, keep_code_loaded, stored

from shortfuse.engine.game import MOST_MOVES
from shortfuse.engine.games import default_options
from shortfuse.engine.setup import FIRST_RIVAL, Setup
from shortfuse.firmware.progress.filing import file_game
from shortfuse.firmware.referee import new_game, saved_game

TABLES = (
    (
        "explosiv",
        "explosiv-ladder-1",
        (0, FIRST_RIVAL),
        {"players": [1, 0], "rated": 1, "rival": 0, "rung": 0},
    ),
    ("unstable", "unstable", (0, 0, 0), {"players": [1, 7, 8]}),
    ("boom", "boom", (0, 0), {"players": [8, 7]}),
)


class Console:
    def __init__(self, store):
        self.store = store


def file(store, referee):
    for _ in file_game(Console(store), referee):
        store.work()
    assert store.saving and not store.notices, store.notices


def main(one_in):
    random.seed(1)
    keep_code_loaded()
    tried, legal = 0, bytearray(MOST_MOVES)
    with Device("/live", count=64) as device:
        store, flash = device.boot(), device.flash
        store.settings["players"], store.settings_due = [[1, "", 0], [7, "A", 1], [8, "B", 2]], True
        for game, slot, seats, tags in TABLES:
            referee = new_game(store, Setup(game, bytes(seats), default_options(game), 1), slot, tags)
            while not referee.is_over():
                referee.play(bytes((legal[random.randrange(referee.game.legal_moves(legal))],)))
            referee.save()
            flash.cuts = []
            file(store, referee)
            cuts, flash.cuts, expected = flash.cuts, None, stored(store)
            for blocks in [each for each in cuts if not random.randrange(one_in)]:
                with Device("/cut", blocks) as cut:
                    again = cut.boot()
                    if slot in again.saves.in_progress():
                        file(again, saved_game(again, slot))
                    assert stored(cut.boot()) == expected
                tried += 1
        assert expected["=explosiv-1"]["rated"] == 1
        assert sum(bool(expected[key].get("medals")) for key in expected if key[0] == "=") > 1
    print(tried)


main(int(sys.argv[1]))
