"""Compiles a .rows file: one row of hexadecimal bytes a line, with # comments."""

import struct
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from ...firmware.pack import ROWS
from ..errors import UserError
from ..files.typed_text import read_typed


def compile_rows(paths: Sequence[Path]) -> dict[str, bytes]:
    """Return an item of the pack for each file."""
    items = {}
    for path in paths:
        if path.stem + ROWS in items:
            raise UserError(f"{path}: its game has another file called {path.name}")
        rows = read_rows(path)
        starts = accumulate(map(len, rows), initial=4 * (len(rows) + 2))
        items[path.stem + ROWS] = struct.pack(f"<{len(rows) + 2}I", len(rows), *starts) + b"".join(rows)
    return items


def read_rows(path: Path) -> list[bytes]:
    rows = []
    for number, line in enumerate(read_typed(path).splitlines(), 1):
        if digits := "".join(line.partition("#")[0].split()):
            try:
                rows.append(bytes.fromhex(digits))
            except ValueError:
                raise UserError(f"{path}, line {number}: a row is pairs of hexadecimal digits") from None
    return rows
