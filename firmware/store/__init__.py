"""Saves, settings and records that survive a power cut at any instant. docs/storage.md has the format.

`Store` holds the settings, and has `saves` for games and `documents` for records. What a move or a menu needs
stays in memory; the rest is borrowed for an errand. No call raises because of the flash: trouble shows in
`notices` and `saving`, and what could not be written is tried again.

A long write is a generator, `job`, so that the loop can go on between its steps.
"""

from ...engine import modules
from ...engine.native import const
from .documents import Documents
from .paths import game_of as game_of
from .paths import owner_of as owner_of
from .saves import Saves

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

# Notices. Each comes with a game's name, or "" if it concerns no one game.
DAMAGED = const(1)
NEWER = const(2)
NOT_SAVING = const(3)


class Errand:
    """Wraps work on the flash in a `with`: its code is borrowed, and a failure is reported, not raised."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self._scopes: "list[modules.Scope]" = []

    def __enter__(self) -> None:
        self._store.finish_work()
        self._scopes.append(modules.borrowed("firmware.store"))
        self._store.on_stall(True)

    def __exit__(self, kind: object, error: object, trace: object) -> bool:
        scope = self._scopes.pop()
        if not self._scopes:
            scope.give_back()
            self._store.on_stall(False)
        if isinstance(error, OSError):
            self._store.report_failure()
        return isinstance(error, OSError)


class Store:
    def __init__(self, system: "Any", on_stall: "Callable[[bool], None]" = lambda stalls: None) -> None:
        """`on_stall` is told when work that may stop the chip begins and ends."""
        self.folder: str = system.data_folder
        self.on_stall = on_stall
        self.notices: "list[tuple[int, str]]" = []
        self.saving = True
        self.is_newer = False  # a later version wrote the folder, so it is left alone
        self.settings: "dict[str, Any]" = {}
        self.settings_due = False
        self.has_read_settings = False
        self.job: "Iterator[None] | None" = None
        self.errand = Errand(self)
        self.saves = Saves(self)
        self.documents = Documents(self)
        with self.errand:
            from .opening import power_on

            power_on(self)

    def flush(self) -> None:
        """Write the open game, and the settings if they are due."""
        self.start_flush()
        self.finish_work()

    def start_flush(self) -> None:
        """Do a flush's first step: for a move, all of it. `work` or any other call does the rest."""
        self.saves.keep_moves()
        if self.settings_due or self.saves.is_due():
            with self.errand:
                from .writing import flush

                self.job = flush(self)
                self.work()
        else:
            self.saving = not self.is_newer

    def work(self) -> None:
        """Do the next step of the job, if there is one."""
        job, self.job = self.job, None
        if job:
            with self.errand:
                for _ in job:
                    self.job = job
                    break

    def finish_work(self) -> None:
        while self.job:
            self.work()

    def close(self) -> None:
        """Save the open game and let go of it."""
        self.saves.close()

    def notify(self, code: int, game: str = "") -> None:
        if (code, game) not in self.notices:
            self.notices.append((code, game))

    def report_damage(self, game: str = "") -> None:
        self.notify(DAMAGED, game)

    def report_newer(self) -> None:
        self.notify(NEWER)
        self.is_newer, self.saving = True, False

    def report_failure(self) -> None:
        if self.saving:
            self.notify(NOT_SAVING)
        self.saving = False

    # TEMPORARY: the flat calls, until their callers have moved to `saves` and `documents`.

    @property
    def journal(self) -> "Any":
        return self.saves.journal

    @property
    def history(self) -> "Any":
        return self.saves.history

    def in_progress(self, *arguments: "Any") -> "Any":
        return self.saves.in_progress(*arguments)

    def begin(self, *arguments: "Any") -> "Any":
        return self.saves.begin(*arguments)

    def resume(self, *arguments: "Any") -> "Any":
        return self.saves.resume(*arguments)

    def note(self, *arguments: "Any") -> "Any":
        return self.saves.note(*arguments)

    def note_undo(self, *arguments: "Any") -> "Any":
        return self.saves.note_undo(*arguments)

    def note_seats(self, *arguments: "Any") -> "Any":
        return self.saves.note_seats(*arguments)

    def note_tag(self, *arguments: "Any") -> "Any":
        return self.saves.note_tag(*arguments)

    def keep_moves(self, *arguments: "Any") -> "Any":
        return self.saves.keep_moves(*arguments)

    def moves(self, *arguments: "Any") -> "Any":
        return self.saves.moves(*arguments)

    def is_saving_game(self, *arguments: "Any") -> "Any":
        return self.saves.is_saving_game(*arguments)

    def progress(self, *arguments: "Any") -> "Any":
        return self.documents.progress(*arguments)

    def keep_progress(self, *arguments: "Any") -> "Any":
        return self.documents.keep_progress(*arguments)

    def save_settings(self) -> None:
        self.settings_due = True
        self.flush()
