"""Giving up a rated game, which counts as losing it."""

from ...engine.native import const
from .filing import retire, settle
from .reading import Reader, open_save
from .results import note_abandoned
from .writing import rewrite

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from . import Store
    from .journal import Journal


def at_stake(store: "Store", slot: str) -> "Journal | None":
    """Return the journal of the game in a slot, if it is rated, under way and not yet decided."""
    path = store.folder + "/playing/" + slot + ".save"
    try:
        journal = open_save(store.folder, path) if slot in store.playing else None
    except ValueError:
        return None
    if not journal or not journal.tags.get("rated"):
        return None
    reader = Reader(journal, path)
    for _ in reader.runs():
        pass
    is_open = journal.tags.get("begun") and not journal.tags.get("helped") and not reader.result
    return journal if is_open and not reader.malformed else None


def abandon(store: "Store", slot: str) -> None:
    list(settle(store, slot))
    journal = at_stake(store, slot)
    if journal:
        result = note_abandoned(journal)
        list(rewrite(store, journal, ".over"))
        store.playing.remove(slot)
        list(retire(store, journal, result))
