"""Removing a player. It writes only the index, so it needs next to no room."""

from ...engine.games import GAMES
from ...engine.native import const
from ...engine.setup import PERSON
from .commit import Commit
from .index import open_index
from .output import to_json
from .paths import LEFT, RECORD, game_of, owner_of
from .reading import stored_save
from .writing import put_settings

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from . import Store
    from .index import Index


def remove_player(store: "Store", player: int, changes: "dict[str, Any]") -> None:
    index = open_index(store.folder)
    commit = Commit(index)
    put_settings(store, index)
    settings = dict(store.settings)
    settings.update(changes)
    index.settings = to_json(settings)
    remaining = [each[0] for each in settings.get("players", ())]

    def is_theirs(seats: bytes, tags: "dict[str, Any]") -> bool:
        people = [number for level, number in zip(seats, tags.get("players", ())) if level == PERSON]
        return player in people and not any(number in remaining for number in people)

    for key in index.slots() + index.past() + index.marked(RECORD):
        owner = owner_of(key)
        if owner == player or (not owner and game_of(key) in GAMES and is_theirs(*_seating(index, key))):
            index.drop(key)
    journal = store.saves.journal
    is_open_game_theirs = journal and is_theirs(journal.first_seats, journal.tags)
    if is_open_game_theirs:
        index.drop(LEFT)
    list(commit.finish())
    store.settings.update(changes)
    store.settings_due = False
    if is_open_game_theirs:
        store.saves.history = store.saves.journal = None


def _seating(index: "Index", key: str) -> "tuple[bytes, dict[str, Any]]":
    try:
        save = stored_save(index, key)
    except ValueError:
        save = None
    return (save.first_seats, save.read_through().tags) if save else (b"", {})
