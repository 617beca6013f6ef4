"""Takes a format 1 folder through all that format 2 adds, and reboots from a cut at each program and erase.

Arguments: that folder, a seed, how many lives of a console to live, and N to try only one in N of the cuts.
Every reboot must find all as it was before the interrupted call or after it, and counts that add up.
"""

import os
import random
import sys

from store_rig import Device, is_over, new_game, play, play_to_next_save

from shortfuse.engine import modules
from shortfuse.engine.games import GAMES, default_options
from shortfuse.engine.setup import FIRST_RIVAL
from shortfuse.firmware.players import roster
from shortfuse.firmware.store import files

NAMES = {"name.0": "Dad", "name.1": "Mum", "name.3": "Al"}
# Importing the store anew for each cut would take most of the time, and splinter the heap.
modules.Scope.give_back = lambda scope: None


def copy_folder(source, target):
    files.make_folder(target)
    for name, kind, *_ in os.ilistdir(source):
        if kind == 0x4000 and name[0] != ".":
            copy_folder(source + "/" + name, target + "/" + name)
        elif kind != 0x4000:
            files.copy(source + "/" + name, target + "/" + name, files.size(source + "/" + name))


def summary(store, game):
    """All that can be seen of the players and of one game."""
    everyone = [(player.id, player.name) for player in roster(store.settings)]
    records = {number: store.progress(number, game) for number in [0] + [number for number, _ in everyone]}
    return everyone, records, sorted(store.in_progress())


def games_played(entry):
    return sum(row[0] for row in entry["levels"].values())


class Life:
    def __init__(self, device, one_in):
        self.device, self.one_in = device, one_in
        self.store = device.boot()
        self.store.settings.update(NAMES)  # as format 1 kept them
        self.store.save_settings()
        self.played = {(0, game): games_played(self.store.progress(0, game)) for game in GAMES}
        self.played.update({(1, game): self.played[0, game] for game in GAMES})
        self.tried = self.went_back = 0

    def cut(self, game, call, *arguments, counts_for=()):
        flash = self.device.flash
        with Device("/cut", flash.blocks[:]) as device:
            before = summary(device.boot(), game)
        flash.cuts = []
        call(*arguments)
        cuts, flash.cuts = flash.cuts, None
        for number in counts_for:
            self.played[number, game] = self.played.get((number, game), 0) + 1
        after = summary(self.store, game)
        assert self.store.saving and not self.store.notices, self.store.notices
        for number, entry in after[1].items():
            assert games_played(entry) == self.played.get((number, game), 0), (number, entry)
        while cuts:
            blocks = cuts.pop()
            if not random.randrange(self.one_in):
                with Device("/cut", blocks) as device:
                    store = device.boot()
                    found = summary(store, game)
                    assert found in (before, after), (found, before, after)
                    assert store.saving and not store.notices, store.notices
                self.tried += 1
                self.went_back += found != after

    def begin(self, game, slot, seats, tags):
        history = new_game(game, len(seats), default_options(game), random.getrandbits(20), 0)
        history.setup.seats[:] = bytes(seats)
        self.store.begin(history, slot, tags)
        self.cut(game, self.store.flush)
        return history

    def finish(self, history, counts_for):
        while not is_over(history):
            play(self.store, history)
        self.cut(history.setup.game, self.store.flush, counts_for=counts_for)
        self.store.close()

    def tag(self, game, name):
        self.store.journal.tags[name] = 1
        self.store.note_tag(name)
        self.cut(game, self.store.flush)

    def live(self):
        store = self.store
        for game in random.choice((GAMES, tuple(reversed(GAMES)))):
            if random.randrange(2):  # or else a game is the first thing that format 2 writes
                self.cut(game, store.keep_progress, 1, game, "puzzles", hex(random.getrandbits(30)) * 6)
            history = store.resume(game)
            counts_for = (0, 1) if store.journal.first_seats[1] else (0, 1, 2)
            self.finish(history, () if store.journal.has_result else counts_for)
            for player in (1, 2):
                slot = f"{game}-ladder-{player}"
                tags = {"players": [player, 0], "rated": 1, "rung": 0, "rival": 0}
                history = self.begin(game, slot, (0, FIRST_RIVAL), tags)
                play_to_next_save(store, history)
                self.tag(game, "begun")
                if random.randrange(2):
                    store.close()
                    self.cut(game, store.abandon, slot, counts_for=(0, player))
                else:
                    if not random.randrange(3):
                        self.tag(game, "helped")
                    self.finish(history, (0, player))
            self.finish(self.begin(game, game, (0, 0, 0), {"players": [4, 1, 2]}), (0, 1, 2, 4))
        store.settings["players"] = [[1, "Dad", 0], [2, "Mum", 5], [7, "Zoe", 2]]
        self.cut(game, store.save_settings)
        self.cut(game, store.forget_player, 4)


def main(folder, seed, lives, one_in):
    random.seed(seed)
    tried = went_back = 0
    for _ in range(lives):
        with Device("/live") as device:
            copy_folder(folder, device.data_folder)
            life = Life(device, one_in)
            life.live()
        tried += life.tried
        went_back += life.went_back
    print(tried, went_back)


main(sys.argv[1], *map(int, sys.argv[2:]))
