"""Saves, settings and records that survive a power cut at any instant. docs/storage.md has the format.

`Store` holds the settings, and has `saves` for games and `documents` for records. Only it and `saves` are
always in memory. The journal lasts as long as its route, and the listings until a table is laid. The
rest is borrowed for an errand. No call raises because of the flash: trouble shows in `notices` and `saving`,
and what could not be written is tried again.

Filing a game is a generator, `job`, so that the loop can go on between its steps.
"""

from ...engine import modules
from ...engine.native import const
from .saves import Saves

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from .documents import Documents

# Notices. Each comes with a game's name, or "" if it concerns no one game.
DAMAGED = const(1)
NEWER = const(2)
NOT_SAVING = const(3)
_FOR_MENUS = const("checks documents files frames index listing records")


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
        #: The keys of records that were given out empty because the flash failed, and so must not be written.
        self.unread: "set[str]" = set()
        self._for_menus = modules.borrowed(*("firmware.store." + name for name in _FOR_MENUS.split()))
        modules.load("firmware.store.index")  # which the title will want too
        with self.errand:
            from .opening import power_on

            power_on(self)

    @property
    def documents(self) -> "Documents":
        from .documents import Documents

        return Documents(self)

    def flush(self) -> None:
        """Write the open game, and the settings if they are due."""
        self.finish_work()
        if self.saves.journal:
            self.on_stall(True)
            self.saves.journal.append()
            self.on_stall(False)
        if self.settings_due or self.saves.is_due():
            with self.errand:
                from .writing import flush

                list(flush(self))
        else:
            self.saving = not self.is_newer

    def start_flush(self) -> None:
        """Make a job of what `flush` would do for a game that is not in its slot yet."""
        if self.saves.is_due():
            self.job = self._flushing()

    def _flushing(self) -> "Iterator[None]":
        from .writing import flush

        yield from flush(self)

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

    def put_listings_away(self) -> None:
        """Unload what menus have asked for, as a table needs the room."""
        if not self.job:
            self._for_menus.give_back()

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
