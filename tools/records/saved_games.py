"""Turns the games in a data folder into records, and a record into a game in progress."""

import hashlib
import sys
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from ...engine.game import NOBODY
from ...engine.games import GAMES
from ...engine.setup import NORMAL, PERSON, Setup
from ...firmware.store import Store
from ...firmware.store.index import Index, open_index
from ...firmware.store.journal import Journal
from ...firmware.store.paths import game_of
from ...firmware.store.reading import stored_save
from ...firmware.store.resuming import replay
from ..errors import UserError
from ..files.whole import write_file
from . import read_record, write_record

_MOST_SPELLED_OUT_CARDS = 20_000  # what fits in the head of a save, with room to spare


class AbsentGame(UserError):
    """A save of a game that has not been added."""


@dataclass(frozen=True)
class StoredGame:
    game: str
    serial: int
    seed: int
    is_over: bool
    is_damaged: bool  #: so the record stops at the last good move
    record: str

    @property
    def file_name(self) -> str:
        return f"{self.game}-{self.serial:04}{'' if self.is_over else '-unfinished'}.txt"


def read_save(index: Index, key: str) -> StoredGame:
    """Read a slot's game or a past one, changing nothing."""
    if game_of(key) not in GAMES:
        raise AbsentGame(
            f"{key} is a game of {game_of(key)[:40]!r}, and is kept. To read it, give --add-game FOLDER"
        )
    try:
        save, again = stored_save(index, key), stored_save(index, key)
        assert save and again
        history = replay(save)
    except (IndexError, ValueError):
        raise UserError(f"the game {key} is damaged from its start") from None
    setup, moves = save.setup, bytes(again.moves())[: history.count]
    is_over = history.game.to_move() == NOBODY
    return StoredGame(setup.game, save.serial, setup.seed, is_over, save.is_damaged, _record(setup, moves))


def import_record(record_path: Path, data_folder: Path) -> Path | None:
    """Make a record the game that Continue offers. Return the record that keeps a game it replaces."""
    record = read_record(record_path)
    setup = record.setup
    if len(setup.seats) == 1:
        raise UserError(f"{record_path} is a puzzle, not a match to carry on; `shortfuse replay` checks it")
    if record.doubt:
        print(f"shortfuse: {record_path}, {record.doubt}", file=sys.stderr)
    if not record.names_seats:
        setup.seats[:] = bytes([PERSON] + [NORMAL] * (len(setup.seats) - 1))
    if sum(len(deck) for decks in setup.decks.values() for deck in decks) > _MOST_SPELLED_OUT_CARDS:
        raise UserError(f"{record_path} spells out over {_MOST_SPELLED_OUT_CARDS:,} cards: too many to save")

    store = Store(SimpleNamespace(data_folder=str(data_folder)))
    if store.is_newer:
        raise UserError(
            f"{data_folder} is from a newer version of Short Fuse; "
            "upgrade, or choose another folder with --data"
        )
    kept = None
    if setup.game in store.saves.in_progress():
        kept = _keep_as_record(data_folder, setup.game, unless=_record(setup, record.moves))

    journal = store.saves.journal = Journal(store.saves.buffer, setup, setup.game, {})
    # A game that has ended before, here or at a table, is not one more for the statistics.
    journal.counts = record.game.to_move() != NOBODY and record.game.PLAY_ON not in list(record.moves)
    for move in record.moves:
        store.saves.note(move)
    store.flush()
    if not store.saving:
        raise UserError(f"cannot save the game in {data_folder}: is it full, or read-only?")
    return kept


def _record(setup: Setup, moves: bytes) -> str:
    return write_record(setup, moves, with_seats=True)


def _keep_as_record(data_folder: Path, game: str, unless: str) -> Path | None:
    try:
        record = read_save(open_index(str(data_folder)), game).record
    except UserError as error:
        raise UserError(f"{error}; choose Continue once to put it aside, or use another --data") from None
    if record == unless:
        return None
    path = data_folder / "replaced" / f"{game}-{hashlib.sha256(record.encode()).hexdigest()[:8]}.txt"
    write_file(path, record)
    return path
