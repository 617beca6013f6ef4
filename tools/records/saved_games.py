"""Turns the games in a data folder into records, and a record into a game in progress."""

import hashlib
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from ...engine.game import NOBODY
from ...engine.games import GAMES
from ...engine.setup import NORMAL, PERSON, Setup
from ...firmware.store import Store
from ...firmware.store.files import read_head
from ...firmware.store.journal import Journal
from ...firmware.store.reading import Reader, open_save
from ...firmware.store.resuming import replay
from ..errors import UserError
from ..files.whole import write_file
from . import read_record, write_record

_FINISHED = re.compile(r"([0-9]+)-.*\.save")
_MOST_SPELLED_OUT_CARDS = 20_000  # what fits in the head of a save, with room to spare


class AbsentGame(UserError):
    """A sound save of a game that has not been added."""


@dataclass(frozen=True)
class StoredGame:
    game: str
    serial: int
    is_over: bool
    is_damaged: bool  #: so the record stops at the last good move
    record: str

    @property
    def file_name(self) -> str:
        return f"{self.game}-{self.serial:04}{'' if self.is_over else '-unfinished'}.txt"


def save_files(data_folder: Path) -> Iterator[Path]:
    """Yield the games' files. Where two hold the same game, the later one holds more of it."""
    finished = (_FINISHED.fullmatch(path.name) for path in (data_folder / "finished").glob("*"))
    for _, name in sorted((int(found[1]), found[0]) for found in finished if found):
        yield data_folder / "finished" / name
    for ending in (".save", ".over"):
        yield from sorted((data_folder / "playing").glob(f"[a-z]*{ending}"))


def read_save(path: Path) -> StoredGame:
    """Read one of `save_files`, changing nothing."""
    try:
        _check_game_is_here(path)
        journal = open_save(str(path.parent.parent), str(path))
        if journal is None:
            raise UserError(f"{path} is from a newer version of Short Fuse; upgrade to read it")
        history = replay(journal, str(path))
        moves = bytes(Reader(journal, str(path)).moves())
    except (IndexError, ValueError):
        raise UserError(f"{path} is damaged from its start") from None
    is_over = history.game.to_move() == NOBODY
    return StoredGame(
        journal.setup.game, journal.serial, is_over, journal.damaged, _record(journal.setup, moves)
    )


def _check_game_is_here(path: Path) -> None:
    head, _, _ = read_head(str(path), path.stat().st_size)
    if head and isinstance(game := head.get("game"), str) and game not in GAMES:
        raise AbsentGame(
            f"{path} is a game of {game[:40]!r}, and is kept. To read it, give --add-game FOLDER"
        )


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
    if store.is_locked(setup.game):
        raise UserError(
            f"{data_folder} holds a game of {setup.game} from a newer version of Short Fuse; "
            "upgrade, or choose another folder with --data"
        )
    kept = None
    if setup.game in store.in_progress():
        kept = _keep_as_record(data_folder, setup.game, unless=_record(setup, record.moves))

    store.journal = Journal(store.folder, setup)
    # A game that has ended before, here or at a table, is not one more for the statistics.
    store.journal.counts = record.game.to_move() != NOBODY and record.game.PLAY_ON not in list(record.moves)
    for move in record.moves:
        store.note(move)
    store.flush()
    if not store.saving:
        raise UserError(f"cannot save the game in {data_folder}: is it full, or read-only?")
    return kept


def _record(setup: Setup, moves: bytes) -> str:
    return write_record(setup, moves, with_seats=True)


def _keep_as_record(data_folder: Path, game: str, unless: str) -> Path | None:
    try:
        record = read_save(data_folder / "playing" / f"{game}.save").record
    except UserError as error:
        raise UserError(f"{error}; choose Continue once to put it aside, or use another --data") from None
    if record == unless:
        return None
    path = data_folder / "replaced" / f"{game}-{hashlib.sha256(record.encode()).hexdigest()[:8]}.txt"
    write_file(path, record)
    return path
