"""What the store does at power-on. It reads only the head of each save, and loads no game."""

from ...engine.games import GAMES
from ...engine.native import const
from . import DAMAGED, documents, files
from .journal import game_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from . import Store

_ORDER_BYTES = const(1024)


def boot(store: "Store") -> None:
    files.finish_interrupted_rename(store.folder)
    try:
        documents.load_settings(store)
    except OSError:
        store.report_failure()
    # The save of a game that is not installed is left as it is.
    for ending in (".over", ".save"):
        for slot in files.slots(store.folder, ending):
            if game_of(slot) in GAMES and slot not in store.locked:
                try:
                    _look_at(store, slot, ending)
                except OSError:
                    store.report_failure()
    path = store.folder + "/playing/order"
    order = files.read(path, 0, _ORDER_BYTES).split() if store.playing and files.size(path) > 0 else []
    store.playing.sort(key=lambda slot: (order + [slot.encode()]).index(slot.encode()))


def _look_at(store: "Store", slot: str, ending: str) -> None:
    if ending == ".over":
        from .filing import settle

        list(settle(store, slot))
        return
    path = store.folder + "/playing/" + slot + ending
    try:
        head = files.read_head(path, files.size(path))[0]
    except ValueError:
        give_up(store, slot)
        return
    if head is None:
        store.lock(slot)
    else:
        store.playing.append(slot)


def first_tags(store: "Store", slot: str) -> "dict[str, Any]":
    path = store.folder + "/playing/" + slot + ".save"
    try:
        head = files.read_head(path, files.size(path))[0] if slot in store.playing else None
    except ValueError:
        return {}
    tags = (head or {}).get("tags")
    return tags if isinstance(tags, dict) else {}


def give_up(store: "Store", slot: str) -> None:
    """Put aside a save of which not even the deal can be read."""
    store.notify(DAMAGED, game_of(slot))
    for ending in (".tail", ".save"):
        path = store.folder + "/playing/" + slot + ending
        if files.size(path) >= 0:
            files.put_aside(store.folder, path)
