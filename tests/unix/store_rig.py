"""For the store's scripts: a Pico's flash under real littlefs, and people who play at random."""

import os
import random

import vfs

from shortfuse.engine import modules
from shortfuse.engine.game import MOST_MOVES, NOBODY
from shortfuse.engine.history import History
from shortfuse.engine.setup import NORMAL, PERSON, Setup
from shortfuse.firmware.store import Store, files
from shortfuse.firmware.store.index import open_index
from shortfuse.firmware.store.output import write
from shortfuse.firmware.store.paths import RECORD
from shortfuse.firmware.store.reading import stored_save
from shortfuse.firmware.store.records import read_record

BLOCKS, BLOCK_BYTES, PAGE_BYTES = 352, 4096, 256
ERASED = b"\xff" * BLOCK_BYTES
EIO = 5
_BLOCK_COUNT, _BLOCK_SIZE, _BLOCK_ERASE = 4, 5, 6


class Flash:
    """NOR flash. Blocks are immutable, so a copy of the list is the whole flash at one instant."""

    def __init__(self, blocks=None, count=BLOCKS):
        self.blocks = blocks or [ERASED] * count
        self.cuts = None  # if a list, it gains the flash as each power cut would leave it
        self.erases = 0
        self.wear = [0] * len(self.blocks)
        self.fails = lambda kind: False  # asked before each "read" and "write"

    def readblocks(self, block, buffer, offset=0):
        if self.fails("read"):
            return -EIO
        buffer[:] = self.blocks[block][offset : offset + len(buffer)]
        return 0

    def writeblocks(self, block, buffer, offset=0):
        for start in range(0, len(buffer), PAGE_BYTES):
            if self.fails("write"):
                return -EIO
            old, at = self.blocks[block], offset + start
            page = buffer[start : start + PAGE_BYTES]
            if old[at : at + PAGE_BYTES] != ERASED[:PAGE_BYTES]:  # programming only ever clears bits
                page = bytes(byte & old[at + index] for index, byte in enumerate(page))
            new = old[:at] + page + old[at + PAGE_BYTES :]
            self._change(block, new, at + random.randrange(PAGE_BYTES))
        return 0

    def ioctl(self, operation, argument):
        if operation == _BLOCK_ERASE:
            if self.fails("write"):
                return -EIO
            self.erases += 1
            self.wear[argument] += 1
            self._change(argument, ERASED, random.randrange(BLOCK_BYTES))
        return {_BLOCK_COUNT: len(self.blocks), _BLOCK_SIZE: BLOCK_BYTES}.get(operation, 0)

    def _change(self, block, new, tear):
        if self.cuts is not None:
            old = self.blocks[block]
            self.cuts.append(self.blocks[:])
            # Torn: done up to a byte, of whose bits only some have changed.
            half_done = old[tear] ^ (old[tear] ^ new[tear]) & random.getrandbits(8)
            self.blocks[block] = new[:tear] + bytes((half_done,)) + old[tear + 1 :]
            self.cuts.append(self.blocks[:])
        self.blocks[block] = new


class QuickFlash:
    """For long runs: it keeps no history, and trusts littlefs to erase before it programs."""

    def __init__(self, blocks, count):
        self.memory = memoryview(bytearray(count * BLOCK_BYTES))

    def readblocks(self, block, buffer, offset=0):
        at = block * BLOCK_BYTES + offset
        buffer[:] = self.memory[at : at + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        at = block * BLOCK_BYTES + offset
        self.memory[at : at + len(buffer)][:] = buffer

    def ioctl(self, operation, argument):
        if operation == _BLOCK_ERASE:
            self.writeblocks(argument, ERASED)
        return {_BLOCK_COUNT: len(self.memory) // BLOCK_BYTES, _BLOCK_SIZE: BLOCK_BYTES}.get(operation, 0)


class Device:
    """A flash mounted as a Pico mounts it, except that a failed mount is an error and not a format."""

    def __init__(self, root, blocks=None, count=BLOCKS, kind=Flash):
        self.root = root
        self.data_folder = root + "/shortfuse-data"
        self.flash = kind(blocks, count)
        if not blocks:
            vfs.VfsLfs2.mkfs(self.flash, progsize=PAGE_BYTES)
        # Longer reads than a Pico makes are only quicker: the cache is the same.
        vfs.mount(vfs.VfsLfs2(self.flash, readsize=PAGE_BYTES, progsize=PAGE_BYTES), root)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        vfs.umount(self.root)

    def boot(self):
        return Store(self)

    def blocks_used(self):
        """MicroPython counts the first two blocks of each folder but the root twice, and we have one."""
        _, _, total, free = os.statvfs(self.root)[:4]
        return total - free - 2


def keep_code_loaded():
    """Importing the store anew for each errand would take most of the time."""
    modules.Scope.give_back = lambda scope: None


def copy_folder(source, target):
    files.make_folder(target)
    for name, kind, *_ in os.ilistdir(source):
        if kind != 0x4000:
            write(target + "/" + name, [files.read(source + "/" + name)], is_durable=False)
        elif name[0] != ".":
            copy_folder(source + "/" + name, target + "/" + name)


def stored(store):
    """Return all that a store holds: its settings, the order of its slots, and each game and record."""
    index = open_index(store.folder)
    found = {"settings": store.settings, "order": index.slots()}
    for key in index.marked(RECORD):
        found[key], is_whole = read_record(index, key)
        assert is_whole, key
    for key in index.slots() + index.past():
        save = stored_save(index, key)
        moves = bytes(save.moves())
        assert not save.is_damaged, key
        found[key] = save.setup.seed, moves, save.seats, save.tags
    return found


def new_game(game, players, options, seed, people=1):
    return History(Setup(game, bytes([PERSON] * people + [NORMAL] * (players - people)), options, seed))


def is_over(history):
    return history.game.to_move() == NOBODY


def play(store, history, move=None):
    if move is None:
        moves = bytearray(MOST_MOVES)
        move = moves[random.randrange(history.game.legal_moves(moves))]
    history.play(move)
    store.saves.note(move)
    return move


def play_to_next_save(store, history):
    """Play up to the end of a person's action, or of the game, and return the moves."""
    game, moves = history.game, bytearray()
    while not is_over(history):
        seat = game.to_move()
        moves.append(play(store, history))
        if history.setup.seats[seat] == PERSON and not game.midway():
            break
    return bytes(moves)


def file(store, game, players=(0,), keep=True):
    """File the open game, with one more played in each of these records."""
    records = {player: store.documents.progress(player, game) for player in players}
    for record in records.values():
        record["levels"].setdefault("0", [0, 0, None, 0, 0])[0] += 1
    store.saves.file(records, keep)
    store.finish_work()
    return store.saves.journal.is_filed


def played(store, game):
    return sum(row[0] for row in store.documents.progress(0, game)["levels"].values())
