"""Lives a console's life, and reboots from the flash as a cut at each program and erase would leave it.

Arguments: a seed, how many games to play, and N to reboot from only one in N of the cuts.
After every reboot, all that is stored must be as it was before the interrupted call, or as it is after it.
What that is, is worked out here without the store.
"""

import json
import random
import sys

from store_rig import Device, file, is_over, keep_code_loaded, new_game, play, play_to_next_save, stored

from shortfuse.engine.game import NO_MOVE
from shortfuse.engine.setup import HARD

TABLES = (
    ("explosiv", 3, b"\0\0", 2),
    ("unstable", 3, b"\x32", 1),
    ("boom", 2, b"\1\0\3", 1),
    ("explosiv", 4, b"\1\1", 4),
    ("unstable", 6, b"\x64", 2),
    ("boom", 4, b"\2\0\3", 1),
    ("explosiv", 2, b"\0\0", 1),
)


def copy_of(value):
    if isinstance(value, dict):
        return {key: copy_of(value[key]) for key in value}
    return type(value)([copy_of(each) for each in value]) if isinstance(value, (list, tuple)) else value


class Life:
    def __init__(self, one_in):
        self.one_in = one_in
        self.device = Device("/live", count=64)
        self.device.flash.cuts = []
        self.store = self.device.boot()
        self.expected = {"settings": {}, "order": []}
        self.before = copy_of(self.expected)
        self.filed = 0
        self.tried = {}  # by the kind of call: how many cuts, and how many of them undid it

    def check(self, kind):
        """Reboot from each cut since the last check."""
        assert self.store.saving and not self.store.notices, self.store.notices
        flash, after = self.device.flash, copy_of(self.expected)
        counts = self.tried.setdefault(kind, [0, 0])
        # Most cuts fall in moves, so a sample has fewer of those.
        one_in = {"move": self.one_in, "removal": 1}.get(kind, (self.one_in + 3) // 4)
        for blocks in flash.cuts:
            if not random.randrange(one_in):
                counts[0] += 1
                counts[1] += self.reboot(blocks, (self.before, after)) != after
        if kind != "move" or not random.randrange(one_in):
            self.reboot(flash.blocks[:], (after,))  # what has been flushed is never lost
        flash.cuts = []
        self.before = after

    def reboot(self, blocks, allowed):
        with Device("/cut", blocks) as device:
            store = device.boot()
            found = copy_of(stored(store))
            assert found in allowed, (found, allowed)
            for slot in found["order"][:1]:  # and life goes on
                history = store.saves.resume(slot)
                game, moves = history.setup.game, found[slot][1]
                assert history.count == len(moves) or (game == "boom" and history.count == len(moves) + 1)
                if not is_over(history):
                    play(store, history)
                assert file(store, game) and slot not in stored(device.boot())
            assert store.documents.keep_progress(9, "boom", "after", 1)
            assert store.saving and not store.notices, store.notices
            return found

    def saved(self, kind, slot, history, moves):
        self.store.flush()
        tags = copy_of(self.store.saves.journal.tags)
        self.expected[slot] = history.setup.seed, moves, bytes(history.setup.seats), tags
        self.expected["order"] = [slot] + [other for other in self.expected["order"] if other != slot]
        self.check(kind)

    def leave_slot(self, slot):
        self.expected["order"].remove(slot)
        return self.expected.pop(slot)

    def record(self, player, game):
        return self.expected.setdefault(f"={game}-{player}", {"levels": {}})

    def change_settings(self):
        self.expected["settings"]["any"] = self.store.settings["any"] = [random.getrandbits(16), "Zoë" * 20]
        self.store.settings_due = True
        self.store.flush()
        self.check("settings")

    def solve_puzzle(self, player, game):
        puzzles = self.record(player, game)["puzzles"] = {"solved": f"{random.getrandbits(8):02x}" * 30}
        self.store.documents.keep_progress(player, game, "puzzles", puzzles)
        self.check("record")

    def counted(self, game, players):
        """Return records with one more game and a medal in each, as filing makes them."""
        for player in players:
            record = self.record(player, game)
            record["levels"].setdefault("0", [0, 0, None, 0, 0])[0] += 1
            record["medals"] = record.get("medals", 0) | 1 << random.randrange(12)
        return {player: copy_of(self.record(player, game)) for player in players}

    def file(self, slot, game, players, keep):
        saved = self.leave_slot(slot)
        if keep:
            self.filed += 1
            self.expected[f"{self.filed:06}-{game}"] = saved
            past = sorted(key for key in self.expected if key[0].isdigit())
            if len(past) > 10:
                how_many = [sum(other[7:] == key[7:] for other in past) for key in past]
                del self.expected[past[how_many.index(max(how_many))]]
        self.store.saves.file(self.counted(game, players), keep)
        self.store.finish_work()
        self.check("filing")

    def give_up(self, slot, game, player):
        self.leave_slot(slot)
        assert self.store.saves.remove(slot, self.counted(game, (0, player)))
        self.check("giving up")

    def remove_player(self, player):
        others = [[number, "", 0] for number in (1, 2, 3, 4) if number != player]
        self.expected["settings"]["players"] = others
        for key, value in list(self.expected.items()):
            is_game = isinstance(value, tuple)
            if key.endswith(f"-{player}") or (is_game and set(value[3]["players"]) <= {0, player}):
                del self.expected[key]
        self.expected["order"] = [slot for slot in self.expected["order"] if slot in self.expected]
        assert self.store.documents.remove_player(player, {"players": copy_of(others)})
        self.check("removal")

    def play_game(self, table, seed, player, actions=-1):
        saves = self.store.saves
        game, seats, options, people = table
        slot = game if people > 1 else f"{game}-solo-{player}"
        seated = [1, 2, 3, 4][:people] if people > 1 else [player]
        history, moves = new_game(game, seats, options, seed, people), b""
        saves.begin(history, slot, {"players": seated + [0] * (seats - people)})
        self.saved("opening", slot, history, moves)
        while actions and not is_over(history):
            actions -= 1
            kind = "move"
            if history.can_undo() and not random.randrange(8):
                history.undo()
                saves.note_undo()
                saves.journal.tags["helped"] = 1
                moves = moves[: history.count]
            elif people > 1 and not random.randrange(40):
                people -= 1
                history.setup.seats[people] = HARD
                saves.note_seats()
                saves.journal.tags["helped"] = 1
            else:
                moves += play_to_next_save(self.store, history)
            self.saved(kind, slot, history, moves)
        if is_over(history):
            self.file(slot, game, {0} | set(seated), True)
            if seed % 2 and history.game.PLAY_ON != NO_MOVE:
                moves += bytes((play(self.store, history, history.game.PLAY_ON),))
                self.saved("opening", slot, history, moves)
                self.file(slot, game, (), False)
        self.store.close()
        return slot


def main(seed, games, one_in):
    random.seed(seed)
    keep_code_loaded()
    life = Life(one_in)
    for number in range(games):
        table, player = TABLES[(number + games * (seed - 1)) % len(TABLES)], 1 + number % 4
        game, deal = table[0], 4 * (1000 * seed + number)
        life.change_settings()
        life.play_game(table, deal, 1 + random.randrange(4), actions=2)  # left, to be packed or replaced
        life.solve_puzzle(player, game)
        if number % 2:
            life.give_up(life.play_game(table, deal + 2, player, actions=1), game, player)
        life.play_game(table, deal + 1 + (seed - 1) % 2, player)
        if number % 6 == 2:
            life.remove_player(player)
    print(json.dumps(life.tried))


main(*map(int, sys.argv[1:]))
