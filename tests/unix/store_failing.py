"""Plays on while littlefs is full, or while the flash under it fails. The argument is a number of rounds."""

import os
import random
import sys

from store_rig import (
    ERASED,
    Device,
    file,
    is_over,
    keep_code_loaded,
    new_game,
    play,
    play_to_next_save,
    played,
    stored,
)

from shortfuse.firmware.store import NOT_SAVING


def fill(root):
    count = 0
    for size in (32768, 4000, 400):
        try:
            while True:
                count += 1
                with open(f"{root}/filler{count}", "wb") as file:
                    file.write(ERASED[:1] * size)
        except OSError as error:
            assert error.errno == 28, error


def full_flash():
    with Device("/flash") as device:
        fill(device.root)
        store = device.boot()
        history, moves = new_game("explosiv", 4, b"\0\0", 1), b""
        store.saves.begin(history)
        store.settings["volume"] = 2
        store.settings_due = True
        for _ in range(10):
            moves += play_to_next_save(store, history)
            store.flush()
        assert not store.saving and store.notices == [(NOT_SAVING, "")]
        assert bytes(store.saves.moves()) == moves
        for number in range(1, 4):
            os.remove(f"{device.root}/filler{number}")
        store.flush()
        assert store.saving
        store = device.boot()
        assert store.saves.resume("explosiv").game.state == history.game.state and store.settings == {
            "volume": 2
        }


def removal_from_a_full_flash():
    """It is refused whole for want of a block for the index, and happens whole once there is one."""
    everyone = [[number, "Somebody" * 9, 0] for number in range(1, 9)]
    with Device("/flash") as device:
        store = device.boot()
        store.settings["players"], store.settings_due = everyone, True
        store.saves.begin(new_game("explosiv", 2, b"\0\0", 1), "explosiv-solo-1", {"players": [1, 0]})
        file(store, "explosiv", (0, 1, 2))
        before = stored(device.boot())
        fill(device.root)
        assert not store.documents.remove_player(1, {"players": everyone[1:]})
        assert stored(store) == stored(device.boot()) == before and store.notices == [(NOT_SAVING, "")]
        os.remove(device.root + "/filler1")
        assert store.documents.remove_player(1, {"players": everyone[1:]})
        after = stored(device.boot())
        assert sorted(after) == ["=explosiv-0", "=explosiv-2", "order", "settings"]
        assert after["settings"] == store.settings == {"players": everyone[1:]}


def a_record_that_could_not_be_read():
    with Device("/flash") as device:
        store = device.boot()
        store.documents.keep_progress(1, "explosiv", "rating", 1200)
        store.saves.begin(new_game("explosiv", 2, b"\0\0", 1))
        device.flash.fails = lambda kind: True
        empty = store.documents.progress(1, "explosiv")
        device.flash.fails = lambda kind: False
        store.saves.file({1: empty})
        store.finish_work()
        assert not store.saves.journal.is_filed
        assert file(store, "explosiv", (1,)) and store.documents.progress(1, "explosiv")["rating"] == 1200


def flaky_flash(seed):
    """Writes fail by chance. Once the trouble is over, nothing may be missing or counted twice."""
    random.seed(seed)
    failures = 0
    with Device("/flash") as device:
        store = device.boot()
        for number in range(2):
            history, moves = new_game("explosiv", 2, b"\0\0", 2 * seed + number, people=2), b""
            one_in = random.choice((2, 5, 20))
            device.flash.fails = lambda kind, one_in=one_in: kind == "write" and not random.randrange(one_in)
            store.saves.begin(history)
            for is_played_on in (False, True):
                if is_played_on:
                    moves += bytes((play(store, history, history.game.PLAY_ON),))
                while not is_over(history):
                    moves += play_to_next_save(store, history)
                    store.flush()
                    failures += not store.saving
                while not file(store, "explosiv", () if is_played_on else (0,), not is_played_on):
                    failures += 1
                    if not random.randrange(5):
                        device.flash.fails = lambda kind: False
            device.flash.fails = lambda kind: False
            store.flush()
            assert store.saving and bytes(store.saves.moves()) == moves
        blocks = device.flash.blocks
    with Device("/flash", blocks) as device:
        store = device.boot()
        assert played(store, "explosiv") == 2 and len(store.saves.finished()) == 2
        assert not store.saves.in_progress() and not store.notices
    return failures


def one_failure_as_a_game_ends():
    """Each write in turn fails once. The finished game must be neither lost nor counted twice."""
    with Device("/flash") as device:
        store = device.boot()
        history = new_game("explosiv", 2, b"\0\0", 1, people=2)
        store.saves.begin(history)
        while not is_over(history):
            store.flush()
            last = play_to_next_save(store, history)
        blocks = device.flash.blocks
    for doomed in range(1000):
        with Device("/flash", blocks[:]) as device:
            store, writes = device.boot(), []
            history = store.saves.resume("explosiv")
            for move in last:
                play(store, history, move)
            device.flash.fails = lambda kind, writes=writes, doomed=doomed: (
                kind == "write" and not writes.append(1) and len(writes) == doomed + 1
            )
            file(store, "explosiv")
            store.settings["volume"] = 1  # so that another write comes between the failure and the retry
            store.settings_due = True
            store.flush()
            assert file(store, "explosiv")
            store.flush()
            assert store.saving and len(bytes(store.saves.moves())) == history.count, doomed
            assert played(store, "explosiv") == len(store.saves.finished()) == 1, doomed
            if len(writes) <= doomed:
                assert doomed > 4
                return


def dead_flash():
    with Device("/flash") as device:
        store = device.boot()
        history = new_game("explosiv", 2, b"\0\0", 1)
        store.saves.begin(history)
        play_to_next_save(store, history)
        store.close()
        device.flash.fails = lambda kind: True
        store = device.boot()
        assert store.saves.resume("explosiv") is None
        other = new_game("explosiv", 2, b"\0\0", 2)
        store.saves.begin(other)
        while not is_over(other):
            play_to_next_save(store, other)
            store.flush()
        store.settings_due = True
        assert not file(store, "explosiv") and not store.documents.remove_player(1, {"players": []})
        store.close()
        assert played(store, "explosiv") == 0 and not store.saving and store.notices == [(NOT_SAVING, "")]
        device.flash.fails = lambda kind: False
        assert device.boot().saves.resume("explosiv").game.state == history.game.state


keep_code_loaded()
full_flash()
removal_from_a_full_flash()
a_record_that_could_not_be_read()
one_failure_as_a_game_ends()
dead_flash()
print(sum(flaky_flash(seed) for seed in range(int(sys.argv[1]))))
