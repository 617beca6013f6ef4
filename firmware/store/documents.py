"""Small files that are replaced whole: settings and statistics. Each has a twin, in case of damage."""

import json

from ...engine.native import const
from . import DAMAGED, NEWER, files
from .checks import are_sound_settings
from .journal import write

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from . import Store

TWINS = (".dat", ".bak")


def load(
    store: "Store", name: str, is_valid: "Callable[[Any], bool] | None" = None, to_change: bool = False
) -> "dict[str, Any] | None":
    """Return a document, which is empty at first; or None if a newer version wrote it."""
    good = None
    damaged = []
    for ending in TWINS:
        path = store.folder + "/" + name + ending
        size = files.size(path)
        if size < 0:
            continue
        try:
            content = files.read_head(path, size)[0]
        except ValueError:
            damaged.append(path)
            continue
        if content is None:
            return None
        if is_valid and not is_valid(content):
            damaged.append(path)
        elif good is None:
            good = content
    if damaged:
        store.notify(DAMAGED)
        try:
            for path in damaged:
                files.put_aside(store.folder, path)
            if good:
                list(save(store, name, good))
        except OSError:
            if to_change:  # which would overwrite the damaged file
                raise
            store.report_failure()
    return good or {}


def save(store: "Store", name: str, content: "dict[str, Any]") -> "Iterator[None]":
    data = files.make_head(content)[0]
    files.make_folder(store.folder)
    stem = store.folder + "/" + name
    for ending in TWINS:
        yield None
        write(stem + ".new", "wb", data)
        yield None
        files.rename(stem + ".new", stem + ending)


def load_settings(store: "Store") -> None:
    settings = load(store, "settings", are_sound_settings)
    store.settings_read = True
    if settings is None:
        store.notify(NEWER)
    else:
        store.settings.update(settings)


def save_settings(store: "Store") -> None:
    stored = load(store, "settings", are_sound_settings, to_change=True)
    if stored is not None:
        if not store.settings_read:  # the flash failed at boot: defaults must not wipe what it holds
            for key in stored:
                store.settings.setdefault(key, stored[key])
            store.settings_read = True
        if stored != json.loads(json.dumps(store.settings)):
            list(save(store, "settings", store.settings))
