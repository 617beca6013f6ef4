"""The room's code. It is kept for an evening, so that everyone gets back in if the relay is restarted."""

import secrets
import time

from ..files.cache import cache_folder
from ..files.whole import write_file

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
_LENGTH = 6
_EVENING_SECONDS = 12 * 3600


def evenings_code() -> str:
    path = cache_folder() / "room" / "code.txt"
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    is_fresh = path.is_file() and time.time() - path.stat().st_mtime < _EVENING_SECONDS
    code = path.read_text("ascii", "replace") if is_fresh else ""
    if len(code) != _LENGTH or set(code) - set(_LETTERS):
        code = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
    write_file(path, code)
    return code
