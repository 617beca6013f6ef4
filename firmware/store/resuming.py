"""Takes up a save again: plays it back through the rules, and deals with any damage that this shows."""

from ...engine.game import NO_MOVE, IllegalMove
from ...engine.history import REACH, History
from ...engine.native import const
from ...engine.setup import EASY
from .index import open_index
from .journal import Journal
from .paths import LEFT, game_of
from .reading import open_save, stored_save

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .reading import Save
    from .saves import Saves


def find_save(saves: "Saves", key: str) -> "Save | None":
    """Begin to read a game. One of which not even the deal is good is put aside."""
    folder, journal = saves.store.folder, saves.journal
    try:
        if journal and key in (journal.key, journal.slot if journal.is_due() else ""):
            return open_save(folder, journal)
        save = stored_save(open_index(folder), key)
        if save and key != LEFT and save.setup.game != game_of(key):
            raise ValueError("damaged")
        return save
    except ValueError:
        _give_up(saves, key)
        return None


def open_moves(saves: "Saves") -> "Iterator[int]":
    """Yield the open game's moves, as far as the flash will give them."""
    try:
        if saves.journal:
            yield from open_save(saves.store.folder, saves.journal).moves()
    except (OSError, ValueError):
        saves.store.report_failure()


def resume(saves: "Saves", slot: str) -> "History | None":
    save = find_save(saves, slot)
    if not save:
        return None
    try:
        history = replay(save)
    except (IndexError, ValueError):  # a deal that the rules refuse
        _give_up(saves, slot)
        return None
    journal = saves.journal  # still here if the flash would not take its moves
    if not journal or journal.slot != slot:
        if save.is_damaged:
            from .mending import cut_short

            saves.store.report_damage(save.setup.game)
            cut_short(saves.store.folder, slot, save, history.count)
            return resume(saves, slot)
        journal = saves.journal = _journal_of(saves, slot, save)
    journal.setup = history.setup
    move = history.game.interruption()
    if move != NO_MOVE:
        history.play(move)
        journal.add_move(move)
    return history


def replay(save: "Save") -> History:
    """Return the game after its last legal move. If that is not its last, the save is damaged."""
    history = History(save.setup)
    seats = save.setup.seats
    # With no person at the table the history takes no checkpoints, which only the last moves need.
    seats[:] = bytes((EASY,)) * len(seats)
    seated, changes = save.first_seats, 0
    play = history.play
    try:
        for run in save.runs():
            early = max(0, save.count - REACH - history.count)
            for move in run[:early]:
                play(move)
            for move in run[early:]:
                while changes < len(save.seatings) and save.seatings[changes][0] <= history.count:
                    seated = save.seatings[changes][1]
                    changes += 1
                seats[:] = seated
                play(move)
    except IllegalMove:
        save.is_damaged = True
    seats[:] = save.seats
    return history


def _journal_of(saves: "Saves", slot: str, save: "Save") -> Journal:
    assert save.frames
    journal = Journal(saves.buffer, save.setup, slot, save.tags)
    journal.first_seats, journal.serial, journal.counts = save.first_seats, save.serial, save.counts
    journal.rebase(save.paths, save.frames.good, save.frames.chain)
    if save.tail:
        journal.take_tail(save.tail.steps, save.tail.length, save.tail.chain)
    return journal


def _give_up(saves: "Saves", key: str) -> None:
    from .mending import put_aside

    saves.store.report_damage(game_of(key))
    if saves.journal and saves.journal.key == key:
        saves.history = saves.journal = None
    put_aside(saves.store.folder, key)
