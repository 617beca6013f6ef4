"""Cuts short and corrupts stored files at every byte, on littlefs, and reboots.

The argument is N, to try only one in N of the bytes.
"""

import random
import sys

from store_rig import Device, file, keep_code_loaded, new_game, play_to_next_save, stored

from shortfuse.firmware.store import DAMAGED, files
from shortfuse.firmware.store.index import open_index
from shortfuse.firmware.store.output import write
from shortfuse.firmware.store.paths import ASIDE, page_path

TABLES = (("explosiv", 4, b"\0\0", 2), ("unstable", 6, b"\x64", 2), ("boom", 2, b"\3\0\3", 1))


def prepare(game, players, options, people):
    """Return a flash with a game that has a folded part and a tail, its moves, and its saved lengths."""
    with Device("/flash") as device:
        store = device.boot()
        history, moves, lengths = new_game(game, players, options, 5, people), b"", [0]
        store.saves.begin(history)
        store.flush()
        for _ in range(36):
            moves += play_to_next_save(store, history)
            store.flush()
            lengths.append(len(moves))
        assert 0 < len(store.saves.journal.steps()) < len(moves)
        return device.flash.blocks, moves, lengths


def spoiled(good, one_in):
    """Yield the file cut short at a byte, and with that byte wrong."""
    for at in range(random.randrange(one_in), len(good), one_in):
        yield good[:at], good[:at] + bytes((good[at] ^ random.randrange(1, 256),)) + good[at + 1 :]


def survive(blocks, game, path, content, moves, lengths, must_tell):
    """Return how many moves came back."""
    with Device("/flash", blocks[:]) as device:
        write(path, [content])
        store = device.boot()
        history = store.saves.resume(game)
        store.flush()
        assert store.saving
        assert store.notices == [(DAMAGED, game)] or not (store.notices or must_tell), store.notices
        if store.notices:
            index = open_index(store.folder)
            (key,) = index.marked(ASIDE)
            assert path.endswith("tail") or content in files.read(page_path(store.folder, index.find(key)[0]))
        kept = bytes(store.saves.moves())
        if game == "boom" and history and (kept != moves[: len(kept)] or len(kept) not in lengths):
            kept = kept[:-1]  # its timer was stopped
        assert kept == moves[: len(kept)] and len(kept) in lengths
        store = device.boot()  # mended for good
        assert (store.saves.resume(game) is None) == (history is None) and not store.notices
        return len(kept) if history else -1


def damage_saves(one_in):
    tried = 0
    for table in TABLES:
        game = table[0]
        blocks, moves, lengths = prepare(*table)
        for ending in ("page", "tail"):
            path, most_kept = "/flash/shortfuse-data/1." + ending, -1
            with Device("/flash", blocks[:]):
                good = files.read(path)
            for short, wrong in spoiled(good, one_in):
                # A tail cut at the end of a frame is just an earlier tail: there is nothing to tell.
                kept = survive(blocks, game, path, short, moves, lengths, ending == "page")
                assert kept >= most_kept, "more of the file gave less of the game"
                assert survive(blocks, game, path, wrong, moves, lengths, True) == kept
                most_kept = kept
                tried += 1
            assert most_kept >= (lengths[-4] if ending == "tail" else 0)
    return tried


def damage_twins(one_in):
    """Damage to one copy of the index or of the records loses nothing."""
    with Device("/flash") as device:
        store = device.boot()
        store.settings["volume"], store.settings_due = 2, True
        store.saves.begin(new_game(*TABLES[0][:3], 1))
        file(store, "explosiv", (0, 1))
        blocks, expected, tried = device.flash.blocks, stored(store), 0
        paths = [store.folder + "/" + name for name in ("settings.dat", "settings.bak", "2.page", "2.twin")]
        contents = {path: files.read(path) for path in paths}
    for path, good in contents.items():
        assert good
        for both in spoiled(good, one_in):
            tried += 1
            for content in both:
                with Device("/flash", blocks[:]) as device:
                    write(path, [content])
                    store = device.boot()
                    for player in (0, 1):
                        assert store.documents.progress(player, "explosiv") == expected[f"=explosiv-{player}"]
                    assert store.saving and stored(device.boot()) == expected
                    assert open_index(store.folder).source == "settings.dat"
    return tried


random.seed(1)
keep_code_loaded()
print(damage_saves(int(sys.argv[1])) + damage_twins(int(sys.argv[1])))
