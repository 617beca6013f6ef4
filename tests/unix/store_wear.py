"""Prints, as JSON, the erases that games cost on littlefs and the heap that a very long game holds.

The argument is how many games of each kind to play.
"""

import gc
import json
import random
import sys

from store_rig import Device, file, is_over, new_game, play, play_to_next_save

TABLES = (
    ("explosiv", 4, b"\0\0", 1),
    ("explosiv", 4, b"\0\0", 4),
    ("unstable", 4, b"\x32", 1),
    ("unstable", 6, b"\x64", 6),
    ("boom", 2, b"\3\0\3", 1),
    ("boom", 6, b"\3\0\3", 6),
)


def wear(count):
    rows = []
    with Device("/flash") as device:
        store, flash = device.boot(), device.flash
        for game, players, options, people in TABLES:
            start, saves, by_erases = flash.erases, 0, [0] * 3
            for seed in range(count):
                history = new_game(game, players, options, seed, people)
                store.saves.begin(history)
                store.settings[game] = [players, people, seed]
                store.settings_due = True
                store.flush()
                while not is_over(history):
                    play_to_next_save(store, history)
                    before = flash.erases
                    store.flush()
                    saves += 1
                    by_erases[min(flash.erases - before, 2)] += not is_over(history)
                file(store, game, range(people + 1))
            rows.append([game, players, people, saves / count, (flash.erases - start) / count, by_erases])
        return {"games": rows, "erases": flash.erases, "worst block": max(flash.wear)}


def held(flash):
    """Return the live heap, less the blocks of the model flash."""
    gc.collect()
    blocks = len({id(block) for block in flash.blocks})
    gc.collect()
    return gc.mem_alloc() - blocks * BLOCK_COST


def block_cost():
    gc.collect()
    before = gc.mem_alloc()
    block = bytes(2048) + bytes(2048)
    gc.collect()
    return gc.mem_alloc() - before if block else 0


def heap():
    """Return the heap after each of 30 games of Explosiv played on, in play and when resumed."""
    playing, resumed = [0] * 30, [0] * 30
    with Device("/flash") as device:
        store = device.boot()
        history = new_game("explosiv", 4, b"\0\0", 1)
        store.saves.begin(history)
        for number in range(30):
            while not is_over(history):
                play_to_next_save(store, history)
                store.flush()
            play(store, history, history.game.PLAY_ON)
            store.flush()
            playing[number] = held(device.flash)
            history = store.saves.resume("explosiv")
            resumed[number] = held(device.flash)
        return {"playing": playing, "resumed": resumed, "moves": history.count}


random.seed(1)
BLOCK_COST = block_cost()
results = heap()
results.update(wear(int(sys.argv[1])))
results["loaded"] = sorted(name for name in sys.modules if ".store" in name)
print(json.dumps(results))
