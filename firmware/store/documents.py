"""The records: one for each player and game, and for player 0 the whole console's."""

from ...engine.native import const
from .paths import record_key

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from . import Store


class Documents:
    def __init__(self, store: "Store") -> None:
        self._store = store

    def progress(self, player: int, game: str) -> "dict[str, Any]":
        """Return a copy of a record."""
        key = record_key(player, game)
        with self._store.errand:
            from .records import read_and_mend

            record = read_and_mend(self._store, key)
            self._store.unread.discard(key)
            return record
        self._store.unread.add(key)
        return {"levels": {}}

    def keep_progress(self, player: int, game: str, name: str, value: object) -> bool:
        return self.keep({(player, game): {name: value}})

    def keep(self, changes: "dict[tuple[int, str], dict[str, Any]]") -> bool:
        """Set things in records, to anything that JSON can hold, in one commit. Tell whether it happened."""
        with self._store.errand:
            from .filing import change_records

            change_records(self._store, changes)
            return True
        return False

    def remove_player(self, player: int, settings: "dict[str, Any]") -> bool:
        """Change the settings that list a player, and drop all that was theirs alone, in one commit.

        Tell whether it happened. If not, the settings in memory are unchanged too.
        """
        with self._store.errand:
            from .removal import remove_player

            remove_player(self._store, player, settings)
            return True
        return False
