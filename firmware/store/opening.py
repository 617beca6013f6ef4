"""What the store does at power-on. Unless the folder is old or damaged, that is to read the index."""

import json

from ...engine.native import const
from . import files
from .frames import Newer
from .index import is_blank, open_index, stored_index
from .paths import INDEXES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from . import Store


def power_on(store: "Store") -> None:
    folder = store.folder
    try:
        index = stored_index(folder)
    except Newer:
        store.report_newer()
        return
    if index:
        has_older_run = files.size(folder + "/playing") >= 0
        is_in_order = index.source == INDEXES[0] and "absorbed" not in index.counts and not has_older_run
    else:
        is_in_order = is_blank(folder)
    if not is_in_order:
        from .mending import put_in_order

        try:
            put_in_order(folder, lambda game, path: store.report_damage(game))
        except OSError:
            store.report_failure()
        index = open_index(folder)
    try:
        settings: "Any" = json.loads(index.settings) if index else {}
    except ValueError:
        settings = None
    if are_sound_settings(settings):
        store.settings.update(settings)
    else:
        store.report_damage()
    store.has_read_settings = True


def are_sound_settings(settings: "Any") -> bool:
    try:
        everyone = settings.get("players", [[1, "", 0]])
        names = [name for number, name, face in everyone if number | 0 > 0 and isinstance(face, int)]
        is_whole = 0 < len(everyone) == len(names)
        names += [settings[key] for key in settings if key.startswith("name.")]
        return is_whole and all(isinstance(name, str) for name in names)
    except (AttributeError, TypeError, ValueError):
        return False
