"""TEMPORARY: until the review's screens call `saves.read`."""

from ...engine.native import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from . import Store
    from .journal import Journal
    from .reading import Played as Played


def read_journal(store: "Store", journal: "Journal") -> "Played | None":
    return store.saves.read(journal.key)
