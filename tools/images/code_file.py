"""Puts compiled modules into the one file that a board imports them from, by onboard/code_mount.py.

The file opens with where each bucket of its index starts, where the last ends, and where the line of each
numbered module starts (16 bits each). The sum of a name's bytes picks its bucket, which has a line for each
name: `shortfuse.firmware.console KIND START NUMBER NEEDS`. START counts from the end of the index. KIND is
`folder`, `raw`, `zip` (deflated), or `loose` for a module that has a file of its own. NEEDS are the numbers
of the modules to load first. Only a numbered module has the last two.
"""

import posixpath
import re
import struct
import zlib
from collections.abc import Collection, Mapping, Sequence

from ..errors import UserError

# As in code_mount.py.
BUCKETS = 64
WINDOW_BITS = 10
LONGEST_LINE = 255

# What is loaded on the way to the title or to a table, or between two moves.
_AWAITED = re.compile(
    r"/(engine|hw)/(?!.*(judge|puzzle)).*"
    r"|/firmware/((?!crash)\w+|(?!screens/)\w+/(?!lesson)\w+)"
    r"|/firmware/screens/(title|games|game_menu|menu|setup|starting|deal|stage|match|table|curtain)"
)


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
    numbers = {path: number for number, path in enumerate(needs)}
    buckets: list[dict[str, bytes]] = [{} for _ in range(BUCKETS)]
    body = bytearray()
    for path, (kind, content) in sorted(entries.items()):
        name = "shortfuse" + path.replace("/", ".")
        fields = (name, kind, len(body), *((numbers[path], *needs[path]) if path in needs else ()))
        line = " ".join(map(str, fields)).encode()
        if len(line) >= LONGEST_LINE:
            raise UserError(f"the module {name} has too long a name, or imports too many others")
        buckets[sum(name.encode()) % BUCKETS][path] = line
        body += content

    header_bytes = 2 * (BUCKETS + 1 + len(needs))
    index = bytearray()
    bucket_starts, line_starts = [], {}
    for bucket in buckets:
        bucket_starts.append(header_bytes + len(index))
        for path, line in bucket.items():
            line_starts[path] = header_bytes + len(index) + 1
            index += b"\n" + line
    index += b"\n"
    offsets = [*bucket_starts, header_bytes + len(index), *(line_starts[path] for path in needs)]
    return struct.pack(f"<{len(offsets)}H", *offsets) + index + body
