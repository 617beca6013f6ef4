"""Eight players keep every slot taken, game after game, on a flash that has only so many blocks for them.

Arguments: a data folder to start from, how many games, the blocks, and 1 to leave every game just before its
end. Every file, the store's or not, must still hold what was written. Prints the most blocks ever in use.
"""

import random
import sys

from store_rig import (
    BLOCK_BYTES,
    Device,
    QuickFlash,
    copy_folder,
    file,
    is_over,
    keep_code_loaded,
    new_game,
    stored,
)

from shortfuse.engine import games
from shortfuse.engine.game import MOST_MOVES
from shortfuse.firmware.store import Store, commit, files, journal
from shortfuse.firmware.store.output import write
from shortfuse.firmware.store.paths import game_of, owner_of, record_key

PLAYERS = (1, 7, 8, 9, 10, 11, 12, 13)
KINDS = ("solo", "retry", "ladder", "even")
LONGEST_OPTIONS = {"explosiv": b"\0\0", "unstable": b"\x64", "boom": b"\3\0\3"}
NEIGHBOURS = 12
DEALS = 2  # the longest of three times as many


def whole_game(game, seats, seed):
    history, moves, legal = (
        new_game(game, seats, LONGEST_OPTIONS[game], seed),
        bytearray(),
        bytearray(MOST_MOVES),
    )
    while not is_over(history):
        moves.append(legal[random.randrange(history.game.legal_moves(legal))])
        history.play(moves[-1])
    return seed, bytes(moves)


class Family:
    def __init__(self, device, is_left_late):
        self.device, self.is_left_late = device, is_left_late
        self.store = device.boot()
        self.expected = stored(self.store)
        self.deals = {}
        self.peak = 0

    def deal(self, game, seats):
        if (game, seats) not in self.deals:
            deals = [whole_game(game, seats, seed) for seed in range(3 * DEALS)]
            self.deals[game, seats] = dict(sorted(deals, key=lambda deal: len(deal[1]))[-DEALS:])
        return random.choice(sorted(self.deals[game, seats].items()))

    def begin(self, slot):
        """A ladder or even match has two seats, and any other game the most that it can."""
        game, owner = game_of(slot), owner_of(slot)
        is_rated = "ladder" in slot or "even" in slot
        seats = 2 if is_rated else games.facts(game).most_players
        seed, moves = self.deal(game, seats)
        tags = {"players": [owner] + [0] * (seats - 1) if owner else list(PLAYERS[:seats])}
        tags.update({"rated": 1, "rival": 5, "rung": 5, "begun": 1} if is_rated else {"open": 0})
        history = new_game(game, seats, LONGEST_OPTIONS[game], seed)
        self.store.saves.begin(history, slot, tags)
        self.store.settings["seed"], self.store.settings_due = seed, True
        count = len(moves) - 1 if self.is_left_late else random.randrange(len(moves))
        self.note(moves[:count])
        self.expected[slot] = seed, moves[:count], bytes(history.setup.seats), tags

    def note(self, moves):
        """Each save takes some room. People at one table save every move."""
        self.store.flush()
        between_saves = 8 if owner_of(self.store.saves.journal.slot) else 1
        for at, move in enumerate(moves):
            self.store.saves.note(move)
            if at % between_saves == 0:
                self.store.flush()
        self.store.flush()

    def finish(self, slot):
        saves, game = self.store.saves, game_of(slot)
        seed, made, seats, tags = self.expected.pop(slot)
        history = saves.resume(slot)
        moves = self.deals[game, len(seats)][seed]
        if history.count == len(made):  # or else a timer was stopped, and it is filed as it is
            self.note(moves[len(made) :])
        saves.journal.tags["final"] = [[1] * len(seats), [20] * len(seats), [0]]
        saves.note_tag("final")
        players = {0} | set(tags["players"])
        for player in players:
            self.expected[record_key(player, game)]["levels"]["0"][0] += 1
        assert file(self.store, game, players, keep=game == "boom" and len(seats) == 6)

    def check(self):
        assert self.store.saving and not self.store.notices, self.store.notices
        found = stored(Store(self.device))
        for key in self.expected:
            assert key == "order" or key[0].isdigit() or found[key] == self.expected[key], key

    def watch_blocks(self):
        def write_and_count(path, parts, mode="wb", is_durable=True):
            # A commit takes most as it writes the index, whose old blocks are there beside the new.
            is_peak = path.endswith("settings.dat") or (mode == "ab" and is_durable)
            beside = -(-files.size(path) // BLOCK_BYTES) if is_peak else 0
            write(path, parts, mode, is_durable)
            if is_peak:
                self.peak = max(self.peak, self.device.blocks_used() + beside)

        commit.write = journal.write = write_and_count


def main(folder, count, blocks, is_left_late):
    random.seed(1)
    keep_code_loaded()
    others = 2 + NEIGHBOURS + 1  # the root, its files and a crash log
    with Device("/flash", count=others - 1 + blocks, kind=QuickFlash) as device:
        neighbours = {f"/flash/mine{n}": bytes([n]) * 4000 for n in range(NEIGHBOURS)}
        neighbours[device.data_folder + "/crash.txt"] = b"Traceback" * 100
        copy_folder(folder, device.data_folder)
        for path, content in neighbours.items():
            write(path, [content])
        family = Family(device, is_left_late)
        family.watch_blocks()
        slots = [f"{game}-{kind}-{player}" for game in games.GAMES for kind in KINDS for player in PLAYERS]
        slots += list(games.GAMES) + [game + "-retry" for game in games.GAMES]
        for slot in ["boom"] * 10:
            family.begin(slot)
            family.finish(slot)
        for slot in slots:
            family.begin(slot)
        for number in range(count):
            slot = random.choice(slots if number % 10 else games.GAMES)
            family.finish(slot)
            family.begin(slot)
            if number % 100 == 0 or not family.store.saving:
                family.check()
        family.check()
        assert (
            len(family.store.saves.in_progress()) == len(slots) and len(family.store.saves.finished()) == 10
        )
        assert all(files.read(path) == content for path, content in neighbours.items())
        print(family.peak - others + 1, device.blocks_used() - others + 1)


main(sys.argv[1], *map(int, sys.argv[2:]))
