"""Saves, settings and statistics that survive a power cut at any instant. docs/storage.md has the formats.

Only this file stays in memory, and `journal` while a game is being saved: that is all that a move needs. The
rest is imported for an errand and unloaded after it. No call raises because of the flash. Trouble shows in
`notices` and `saving`, and what could not be written is tried again.

The long writes are generators, so that the loop can go on between their steps: see `start_flush`.
A caller that can wait runs one to its end with `list`.
"""

from ...engine import modules
from ...engine.game import NOBODY
from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Generator, Iterator

    from ...engine.history import History
    from .journal import Journal

# Notices. Each comes with a game's name, or "" if it concerns no one game.
DAMAGED = const(1)
NEWER = const(2)
NOT_SAVING = const(3)

# The rows of the statistics beyond those for people only and for each level.
RIVALS_ROW = const(5)
HELPED_ROW = const(6)

_PACKAGE = const("firmware.store")
_MOST_UNFLUSHED = const(250)  # bytes, which computers playing among themselves reach


class Errand:
    """Wraps work on the flash in a `with`: a failure is reported, not raised, and the code is unloaded."""

    def __init__(self, store: "Store", on_stall: "Callable[[bool], None]") -> None:
        self._store = store
        self._on_stall = on_stall
        self._depth = 0
        modules.load(_PACKAGE + ".journal")
        self._scope = modules.borrowed(_PACKAGE, "engine.rating")

    def __enter__(self) -> None:
        self._store.finish_work()
        self._depth += 1
        self._on_stall(True)

    def __exit__(self, kind: object, error: object, trace: object) -> bool:
        self._depth -= 1
        self._on_stall(self._depth > 0)
        journal = self._store.journal
        has_loaded_code = "files" in globals() or not journal  # all but a move's errand import `files`
        if has_loaded_code and not self._depth and not self._store.job:
            self._scope.give_back()
        if isinstance(error, OSError):
            self._store.report_failure()
            return True
        return False


class Store:
    def __init__(self, system: "Any", on_stall: "Callable[[bool], None]" = lambda stalls: None) -> None:
        """`on_stall` is told when work that may stop the chip begins and ends."""
        self.folder: str = system.data_folder
        self.notices: "list[tuple[int, str]]" = []
        self.saving = True
        self.settings: "dict[str, Any]" = {}
        self.job: "Iterator[None] | None" = None  # what is left of a flush
        # The rest is shared with the modules loaded on demand.
        self.errand = Errand(self, on_stall)
        self.playing: "list[str]" = []
        self.locked: "list[str]" = []
        self.settings_read = False
        self.settings_due = False
        self.history: "History | None" = None
        self.journal: "Journal | None" = None  # outlives its history while it holds unsaved moves
        with self.errand:
            from .boot import boot

            boot(self)

    def in_progress(self) -> "list[str]":
        """Return the slots whose games can be continued, the one played last first."""
        self.finish_work()
        return self.playing[:]

    def is_locked(self, slot: str) -> bool:
        """Tell whether a newer version wrote this slot. A game can be played there, but not saved."""
        return slot in self.locked

    def lock(self, slot: str) -> None:
        if slot not in self.locked:
            from .journal import game_of

            self.locked.append(slot)
            self.notify(NEWER, game_of(slot))

    def is_saving_game(self) -> bool:
        return self.saving and not (self.journal and self.is_locked(self.journal.slot))

    def begin(self, history: "History", slot: str = "", tags: "dict[str, Any] | None" = None) -> None:
        """Open a new game, before its first move. The next flush saves it in place of any in its slot."""
        self.close()
        from .journal import Journal

        self.history = history
        self.journal = Journal(self.folder, history.setup, slot)
        self.journal.tags.update(tags or {})

    def resume(self, slot: str) -> "History | None":
        """Open a saved game. Whatever has to be mended waits for the next flush."""
        self.close()
        with self.errand:
            from .resuming import resume

            self.history, self.journal = resume(self, slot) or (None, self.journal)
        return self.history

    def note(self, move: int) -> None:
        self.finish_work()
        journal = self.journal
        if journal:
            journal.add_move(move)
            if self.saving and len(journal.steps) - journal.written > _MOST_UNFLUSHED:
                self.flush()

    def note_undo(self) -> None:
        self.finish_work()
        if self.journal and self.history:
            self.journal.add_undo(self.history.count)

    def note_seats(self) -> None:
        self.finish_work()
        if self.journal and self.history:
            self.journal.add_seats(self.history.setup.seats)

    def note_tag(self, name: str) -> None:
        self.finish_work()
        if self.journal:
            self.journal.add_tag(name)

    def flush(self) -> None:
        """Write all that has been noted. A game that is over is counted and archived as well."""
        self.start_flush()
        self.finish_work()

    finish = flush

    def start_flush(self) -> None:
        """Do a flush's first step: for a move, all of it. `work` or any other call does the rest."""
        self.finish_work()
        self.job = self._flush_in_steps()
        self.work()

    def work(self) -> None:
        """Do the next step of a flush, if one is under way."""
        job, self.job = self.job, None
        if job:
            with self.errand:
                for _ in job:
                    self.job = job
                    break

    def finish_work(self) -> None:
        while self.job:
            self.work()

    def keep_moves(self) -> None:
        """Write a finished game's last moves if that is quick, and leave its counting to the next flush."""
        with self.errand:
            if self.journal:
                self.journal.append()

    def moves(self) -> "Iterator[int]":
        """Iterate over the current game's moves from the deal, without those that were undone."""
        with self.errand:
            from .reading import current_moves

            return current_moves(self)
        return iter(())

    def close(self) -> None:
        journal = self.journal
        if journal and (journal.overflowed or journal.slot in self.locked):
            self.journal = None  # it can never be written
        if journal:
            with self.errand:
                self.flush()
                if self.saving:
                    self.journal = None
        self.history = None

    def save_settings(self) -> None:
        self.settings_due = True
        self.flush()

    def progress(self, player: int, game: str) -> "dict[str, Any]":
        """Return a player's record of a game, or for player 0 the whole console's."""
        with self.errand:
            from .statistics import read

            return read(self, player, game)
        return {"levels": {}}

    def keep_progress(self, player: int, game: str, name: str, value: object) -> None:
        """Set one thing in a player's record of a game, to anything that JSON can hold."""
        with self.errand:
            from .statistics import keep

            keep(self, player, game, name, value)

    def reset_statistics(self, player: int = 0) -> None:
        with self.errand:
            from .statistics import reset

            reset(self, player)

    def forget_player(self, player: int) -> None:
        with self.errand:
            from .statistics import forget

            forget(self, player)

    def saved_tags(self, slot: str) -> "dict[str, Any]":
        """Return the tags that the game in a slot began with, if there is one."""
        with self.errand:
            from .boot import first_tags

            return first_tags(self, slot)
        return {}

    def is_at_stake(self, slot: str) -> bool:
        """Tell whether giving up the game in a slot would count as losing it."""
        if slot in self.playing:
            with self.errand:
                from .abandoning import at_stake

                return bool(at_stake(self, slot))
        return False

    def abandon(self, slot: str) -> None:
        with self.errand:
            from .abandoning import abandon

            abandon(self, slot)

    def notify(self, code: int, game: str = "") -> None:
        if (code, game) not in self.notices:
            self.notices.append((code, game))

    def report_failure(self) -> None:
        if self.saving:
            self.notify(NOT_SAVING)
        self.saving = False

    def _flush_in_steps(self) -> "Iterator[None]":
        try:
            saved = not self.journal or (yield from self._save_game(self.journal))
        except OSError:
            saved = False
        if self.settings_due:
            from .documents import save_settings

            save_settings(self)
            self.settings_due = False
        if saved:
            self.saving = True
        else:
            self.report_failure()

    def _save_game(self, journal: "Journal") -> "Generator[None, None, bool]":
        over = self.history.game.to_move() == NOBODY if self.history else journal.is_over
        if over != journal.is_over or not journal.append():
            from .writing import save

            return (yield from save(self, journal, over))
        if not over and journal.slot not in self.playing[:1]:
            with self.errand:
                from .writing import put_first

                put_first(self, journal.slot)
        return True
