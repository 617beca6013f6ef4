"""A record as an entry: one head, which lies at the same place in a page and in its twin."""

from ...engine.native import const
from .checks import is_sound_record
from .frames import Newer, make_head
from .index import open_index
from .paths import PAGE, TWIN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from . import Store
    from .commit import Commit
    from .index import Index


def read_record(index: "Index", key: str) -> "tuple[dict[str, Any] | None, bool]":
    """Return a record, which is empty at first and None if it is lost, and whether both copies are good."""
    place = index.find(key)
    if not place:
        return {"levels": {}}, True
    record = None
    good = 0
    for ending in (PAGE, TWIN):
        frames = index.frames(place, ending)
        try:
            if record:
                frames.skip_head()
            else:
                found = frames.head().get("record")
                if not is_sound_record(found):
                    continue
                record = found
            good += 1
        except (Newer, ValueError):
            pass
    return record, good == 2


def put_record(commit: "Commit", key: str, record: "dict[str, Any]") -> None:
    """The key and the commit's number are for `salvage`."""
    commit.put(key, make_head({"key": key, "commit": commit.index.counts["commit"], "record": record})[0])


def read_and_mend(store: "Store", key: str) -> "dict[str, Any]":
    index = open_index(store.folder)
    record, is_whole = read_record(index, key)
    if not is_whole:
        store.report_damage()
        try:
            _mend(index, key, record)
        except OSError:
            store.report_failure()
    return record or {"levels": {}}


def _mend(index: "Index", key: str, record: "dict[str, Any] | None") -> None:
    from .commit import Commit

    commit = Commit(index)
    if record:
        put_record(commit, key, record)
    else:
        index.put_aside(key)
    list(commit.finish())
