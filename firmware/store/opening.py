"""What the store does at power-on. Unless the folder is old or damaged, that is to read the index."""

import json

from ...engine.native import const
from . import files
from .checks import are_sound_settings
from .frames import Newer
from .index import is_blank, open_index, stored_index
from .paths import INDEXES, is_old, page_number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from . import Store
    from .upgrade import OnDamage


def power_on(store: "Store") -> None:
    folder = store.folder
    try:
        index = stored_index(folder)
    except Newer:
        store.report_newer()
        return
    has_old_files = any(is_old(name) for name in files.names(folder))
    if has_old_files or (index and "absorbed" in index.counts) or not (index or is_blank(folder)):
        try:
            put_in_order(folder, lambda game, path: store.report_damage(game))
        except OSError:
            store.report_failure()
        index = open_index(folder)
    elif index:
        copies = [files.read(folder + "/" + name) for name in INDEXES]
        if index.source != INDEXES[0] and copies[0]:
            store.report_damage()
        if copies[0] != copies[1]:  # as a power cut between the two leaves them
            _match_copies(store)
    try:
        settings = json.loads(index.settings) if index else {}
    except ValueError:
        settings = None
    if isinstance(settings, dict) and are_sound_settings(settings):
        store.settings.update(settings)
    else:
        store.report_damage()
    store.has_read_settings = True


def put_in_order(folder: str, on_damage: "OnDamage") -> None:
    """Convert a folder that is old, and mend one that has lost its index."""
    from .upgrade import upgrade

    upgrade(folder, on_damage)
    if not stored_index(folder) and not is_blank(folder):
        from .mending import salvage

        if any(name in INDEXES or page_number(name) for name in files.names(folder)):
            on_damage("", INDEXES[0])
        salvage(folder)


def _match_copies(store: "Store") -> None:
    from .commit import Commit

    try:
        Commit(open_index(store.folder))
    except OSError:
        store.report_failure()
