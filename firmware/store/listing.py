"""What the menus ask about the games. It comes from the index, and needs no game's code."""

from ...engine.games import GAMES
from ...engine.native import const
from .frames import Newer
from .index import open_index
from .paths import game_of, owner_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .saves import Saves


def in_progress(saves: "Saves", game: str, player: int) -> "list[str]":
    wanted = [game] if game else GAMES
    slots = []
    with saves.store.errand:
        slots = open_index(saves.store.folder).slots(wanted, player)
    journal = saves.journal
    is_open_to_them = journal and (not player or owner_of(journal.slot) in (0, player))
    if journal and is_open_to_them and journal.is_due() and journal.setup.game in wanted:
        return [journal.slot] + [slot for slot in slots if slot != journal.slot]
    return slots


def finished(saves: "Saves", game: str) -> "list[str]":
    keys = []
    with saves.store.errand:
        keys = open_index(saves.store.folder).past()
    return [key for key in reversed(keys) if game_of(key) in ([game] if game else GAMES)]


def players_in(saves: "Saves", slot: str) -> "list[int] | None":
    with saves.store.errand:
        index = open_index(saves.store.folder)
        place = index.find(slot)
        try:
            if place and not saves.is_due():
                return [number | 0 for number in index.frames(place).head()["tags"]["players"]]
        except (KeyError, Newer, TypeError, ValueError):
            pass  # it may have been given the tag later
    save = saves.describe(slot)
    return save.tags.get("players") if save else None
