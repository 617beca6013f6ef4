"""Games played into a store, as the match screen plays them."""

import json
import random
from types import SimpleNamespace

from shortfuse.engine import games
from shortfuse.engine.game import NO_MOVE, NOBODY
from shortfuse.engine.history import History
from shortfuse.engine.setup import NORMAL, PERSON, Setup
from shortfuse.firmware.store import Store
from shortfuse.firmware.store.index import open_index
from shortfuse.firmware.store.paths import ASIDE, RECORD
from shortfuse.firmware.store.reading import stored_save
from shortfuse.firmware.store.records import read_record
from shortfuse.tools.files.conversion import converted
from support.random_games import legal_moves


def boot(folder):
    return Store(SimpleNamespace(data_folder=str(folder)))


def save_settings(store, **changes):
    store.settings.update(changes)
    store.settings_due = True
    store.flush()


def put_aside(folder):
    """Return the bytes of each damaged thing that is kept, the latest first."""
    index = open_index(str(folder))
    found = [index.find(key) for key in index.marked(ASIDE)]
    return [(folder / f"{page}.page").read_bytes()[start : start + length] for page, start, length in found]


def contents(files):
    """Return all that a data folder of any format holds: settings, records, and each game with its tags."""
    with converted(files) as index:
        return stored_in(index)


def stored_in(index):
    found = {"settings": json.loads(index.settings), "order": index.slots()}
    for key in index.marked(RECORD):
        found[key] = read_record(index, key)
    for key in index.slots() + index.past():
        setup, *rest = stored_save(index, key).played()
        found[key] = vars(setup), *rest
    return found


def statistics(store, game, player=0):
    """Return played, won, best score, streak and longest streak, for each row."""
    levels = store.documents.progress(player, game)["levels"]
    return [tuple(levels.get(str(row), (0, 0, None, 0, 0))) for row in range(7)]


def files_in(folder):
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def position(history):
    events = history.game.events
    return bytes(history.game.state), bytes(history.memory), history.count, events.end, history.acted_at[:]


def resumed_position(setup, moves):
    """Return where a game with these moves should reopen."""
    history = History(setup)
    for move in moves:
        history.play(move)
    if history.game.interruption() != NO_MOVE:
        history.play(history.game.interruption())
    return position(history)


class Table:
    """A game of random moves that is saved after each action of a person."""

    def __init__(self, store, game="explosiv", seats=(PERSON, NORMAL), options=None, seed=1, slot="", **tags):
        self.store = store
        self.setup = Setup(game, bytes(seats), options or games.default_options(game), seed)
        self.history = History(self.setup)
        self.game = self.history.game
        self.moves = []
        self.saved_counts = [0]
        self.rng = random.Random(seed)
        store.saves.begin(self.history, slot, tags)
        store.flush()

    @property
    def is_over(self):
        return self.game.to_move() == NOBODY

    def move(self, move=None):
        move = self.rng.choice(legal_moves(self.game)) if move is None else move
        self.history.play(move)
        self.store.saves.note(move)
        self.moves.append(move)

    def play(self, saves=-1):
        """Play on for so many saves, or to the end."""
        while saves and not self.is_over:
            is_person = self.setup.seats[self.game.to_move()] == PERSON
            self.move()
            if self.is_over or (is_person and not self.game.midway()):
                self.store.flush()
                self.saved_counts.append(len(self.moves))
                saves -= 1
        return self

    def file(self, records=None, keep=True):
        self.store.saves.file(records or {}, keep)
        self.store.finish_work()
        return self

    def resume(self, store, slot=""):
        self.store = store
        self.history = store.saves.resume(slot or self.setup.game)
        self.game = self.history.game
        return self

    def play_on(self):
        self.move(self.game.PLAY_ON)
        self.store.flush()
        return self

    def undo(self):
        self.history.undo()
        self.store.saves.note_undo()
        del self.moves[self.history.count :]
        self.store.flush()
