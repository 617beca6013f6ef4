"""The games: the one that is open, those that wait in their slots, and the past ones.

A game stays in its slot, even once it is over, until it is filed or removed.
"""

from ...engine import modules
from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    from ...engine.history import History
    from . import Store
    from .journal import Journal
    from .reading import Played, Save

    Records = dict[int, dict[str, Any]]  # of one game, by player

_BUFFER_BYTES = const(512)  # a tail's steps, and those of one flush
_MOST_UNFLUSHED = const(250)  # bytes, which computers playing among themselves reach


class Saves:
    def __init__(self, store: "Store") -> None:
        self.store = store
        self.buffer = bytearray(_BUFFER_BYTES)  # for each journal in turn
        self.history: "History | None" = None
        self.journal: "Journal | None" = None  # outlives its history while it holds unsaved moves

    def in_progress(self, game: str = "", player: int = 0) -> "list[str]":
        """Return the slots in use, the one played last first: all, or those open to a player."""
        from .listing import in_progress

        return in_progress(self, game, player)

    def finished(self, game: str = "") -> "list[str]":
        """Return the keys of the past games, the latest first. Keys sort by age."""
        from .listing import finished

        return finished(self, game)

    def players_in(self, slot: str) -> "list[int] | None":
        """Return the tag `players` of a slot's game, more quickly than `describe`."""
        from .listing import players_in

        return players_in(self, slot)

    def describe(self, key: str) -> "Save | None":
        """Return the set-up, first seats and latest tags of a slot's game or a past one."""
        with self.store.errand:
            from .resuming import find_save

            save = find_save(self, key)
            return save.read_through() if save else None
        return None

    def read(self, key: str) -> "Played | None":
        """Return all of a slot's game or a past one, unless it cannot be read or is too long."""
        with self.store.errand:
            from .resuming import find_save

            save = find_save(self, key)
            return save.played() if save else None
        return None

    def begin(self, history: "History", slot: str = "", tags: "dict[str, Any] | None" = None) -> None:
        """Open a new game, before its first move. The next flush saves it in place of any in its slot."""
        from .journal import Journal

        self.close()
        self.history = history
        self.journal = Journal(self.buffer, history.setup, slot or history.setup.game, dict(tags or {}))

    def resume(self, slot: str) -> "History | None":
        """Open the game in a slot, unless there is none that can be read."""
        modules.load("firmware.store.journal")  # which outlasts the errand
        self.close()
        with self.store.errand:
            from .resuming import resume

            self.history = resume(self, slot)
        return self.history

    def note(self, move: int) -> None:
        if journal := self._idle_journal():
            journal.add_move(move)
            if self.store.saving and journal.unwritten() > _MOST_UNFLUSHED:
                (self.keep_moves if journal.paths else self.store.flush)()

    def note_undo(self) -> None:
        if (journal := self._idle_journal()) and self.history:
            journal.add_undo(self.history.count)

    def note_seats(self) -> None:
        if journal := self._idle_journal():
            journal.add_seats(journal.setup.seats)

    def note_tag(self, name: str) -> None:
        if journal := self._idle_journal():
            journal.add_tag(name)

    def keep_moves(self) -> None:
        """Append what has been noted. This loads no code, so it suits a table; the rest waits for a flush."""
        if (journal := self._idle_journal()) and journal.is_due():
            self.store.on_stall(True)
            if not journal.append():
                self.store.report_failure()
            elif not journal.is_due():
                self.store.saving = True
            self.store.on_stall(False)

    def is_due(self) -> bool:
        return self.journal is not None and self.journal.is_due()

    def moves(self) -> "Iterator[int]":
        """Iterate over the open game's moves from the deal, without those that were undone."""
        with self.store.errand:
            from .resuming import open_moves

            return open_moves(self)
        return iter(())

    def file(self, records: "Records", keep: bool = True) -> None:
        """Start a job that writes records and frees the open game's slot, in one commit.

        With `keep` the game joins the past ones. Afterwards `journal.is_filed` tells whether it happened.
        """
        with self.store.errand:
            from .filing import file_game

            if self.journal and not self.journal.is_filed:
                self.store.job = file_game(self.store, self.journal, records, keep)

    def reopen(self) -> None:
        """Have the next flush put a game that was filed back in its slot, to be played on."""
        if journal := self._idle_journal():
            journal.is_filed = False

    def remove(self, slot: str, records: "Records | None" = None) -> bool:
        """Empty a slot and write records, in one commit. Return whether it happened."""
        with self.store.errand:
            from .filing import remove_game

            remove_game(self.store, slot, records or {})
            if self.journal and self.journal.key == slot:
                self.history = self.journal = None
            return True
        return False

    def close(self) -> None:
        if self.journal:
            self.store.flush()
            if self.journal.has_overflowed or not self.journal.is_due():
                self.journal = None
        self.history = None

    def _idle_journal(self) -> "Journal | None":
        self.store.finish_work()
        return self.journal
