"""Puts compiled modules into the one file that a board imports them from, by onboard/code_mount.py.

The file opens with where each bucket of its index starts, and where the last ends (16 bits each). The sum of
a name's bytes picks its bucket, which has a line for each name: `/firmware/console KIND START SIZE NEEDS`.
START counts from the end of the index. KIND is `folder`, `raw`, `zip` (deflated), or `loose` for a module
that has a file of its own. NEEDS are the numbers of the modules to load first. The entry NUMBERED lists the
names by number, each padded to NAME_BYTES.
"""

import posixpath
import re
import struct
import zlib
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate

from ..errors import UserError

# As in code_mount.py.
BUCKETS = 64
WINDOW_BITS = 10
NAME_BYTES = 56
NUMBERED = "/numbered"

# What is loaded on the way to the title or to a table, or between two moves.
_AWAITED = re.compile(
    r"/(engine|hw)/(?!.*(judge|puzzle)).*"
    r"|/firmware/((?!crash)\w+|(?!screens/)\w+/(?!lesson)\w+)"
    r"|/firmware/screens/(title|games|game_menu|menu|setup|starting|deal|stage|match|table|curtain)"
)


def _listing(names: Collection[str]) -> bytes:
    if longest := [name for name in names if len(name) > NAME_BYTES]:
        raise UserError(f"the module {longest[0]} has a path of over {NAME_BYTES} characters")
    return "".join(name.ljust(NAME_BYTES) for name in names).encode()


def pack(
    modules: Mapping[str, bytes],
    loose: Collection[str],
    room: int,
    needs: Mapping[str, Sequence[int]] | None = None,
) -> bytes:
    """Return the file for modules named as `/firmware/console`, in `room` bytes if that can be done.

    A deflated module takes a quarter less flash and nearly three times as long to load. So no more are
    deflated than must be, and first those that a player is not waiting for.
    """
    entries = {name: ("raw", content) for name, content in modules.items()}
    needs = needs or {}
    entries[NUMBERED] = ("raw", _listing(needs))
    entries |= dict.fromkeys(loose, ("loose", b""))
    for name in list(entries):
        while (name := posixpath.dirname(name)) != "/":
            entries[name] = ("folder", b"")
    excess = len(_laid_out(entries, needs)) - room
    deflated = {name: zlib.compress(modules[name], 9, -WINDOW_BITS) for name in modules if excess > 0}

    def reluctance(name: str) -> tuple[bool, float]:
        return bool(_AWAITED.fullmatch(name)), len(deflated[name]) / len(modules[name])

    for name in sorted(deflated, key=reluctance):
        saving = len(modules[name]) - len(deflated[name])
        if excess > 0 and saving > 0:
            entries[name] = ("zip", deflated[name])
            excess -= saving
    return _laid_out(entries, needs)


def _laid_out(entries: Mapping[str, tuple[str, bytes]], needs: Mapping[str, Sequence[int]]) -> bytes:
    buckets = [b""] * BUCKETS
    body = bytearray()
    for name, (kind, content) in sorted(entries.items()):
        fields = (name, kind, len(body), len(content), *needs.get(name, ()))
        buckets[sum(name.encode()) % BUCKETS] += ("\n" + " ".join(map(str, fields))).encode()
        body += content
    starts = accumulate(map(len, buckets), initial=2 * (BUCKETS + 1))
    return struct.pack(f"<{BUCKETS + 1}H", *starts) + b"".join(buckets) + body
