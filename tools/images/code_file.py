"""Puts compiled modules into the one file that a board imports them from, by onboard/code_mount.py.

A module's number is its place among the sorted names, which are written without the root.

code.bin opens with its size, how many modules it has, and its build. Next are the CRC-32 of each name, and
where each record starts. A record is a module's flags, the number that follows its last descendant's, how
many modules to load first and the length of its name; the numbers of those; the name; and the module itself,
unless it has a file of its own.
"""

import re
import string
import struct
import zlib
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..compiling.interned import names_in, with_names
from ..compiling.program import ROOT
from ..errors import UserError

# As in code_mount.py.
_HEAD, _RECORD = struct.Struct("<IH8s"), struct.Struct("<BHBB")
_IS_DEFLATED, _IS_LOOSE, _IS_PACKAGE, _KNOWS_ITS_NAME = 1, 2, 4, 8
_WINDOW_BITS = 10
_MOST_IN_A_BYTE = 255

# What is loaded on the way to the title or to a table, or between two moves.
_AWAITED = re.compile(
    r"shortfuse\.(engine|hw)\b(?!.*(judge|puzzle)).*"
    r"|shortfuse\.firmware\.((?!crash)\w+|(?!screens)\w+\.(?!lesson)\w+)"
    r"|shortfuse\.firmware\.screens\.(\w+|(starting|play)\.\w+|\w+\.(title|games|game_menu|menu|portraits))"
)
# Taking one letter of a string interns it. These are all that names, paths and keys are made of.
_LETTERS = string.ascii_letters + string.digits + " -./"


class Entry(NamedTuple):
    code: bytes
    needs: Sequence[str] = ()  # to be loaded first, in this order
    is_package: bool = False
    is_loose: bool = False  # it has a file of its own
    knows_its_name: bool = True  # or else its `__name__` is its number


def pack(modules: Mapping[str, Entry], room: int, build: str = "") -> bytes:
    """Return code.bin for modules by their full names, in `room` bytes if that can be done.

    A deflated module takes a quarter less flash and nearly three times as long to load. So no more are
    deflated than must be, and first those that a player is not waiting for.
    """
    names = sorted(modules)
    numbers = {name: number for number, name in enumerate(names)}

    def record(name: str, code: bytes, is_deflated: bool = False) -> bytes:
        entry, short = modules[name], _below_root(name)
        if max(len(entry.needs), len(short)) > _MOST_IN_A_BYTE:
            raise UserError(f"the module {name} has over {_MOST_IN_A_BYTE} imports, or letters in its name")
        flags = _IS_DEFLATED * is_deflated | _IS_LOOSE * entry.is_loose | _IS_PACKAGE * entry.is_package
        flags |= _KNOWS_ITS_NAME * entry.knows_its_name
        head = _RECORD.pack(flags, bisect(names, f"{name}/"), len(entry.needs), len(short))
        return head + struct.pack(f"<{len(entry.needs)}H", *map(numbers.get, entry.needs)) + short + code

    records = {name: record(name, b"" if modules[name].is_loose else modules[name].code) for name in names}
    header_bytes = _HEAD.size + 8 * len(names)
    excess = header_bytes + sum(map(len, records.values())) - room
    candidates = [name for name in names if not modules[name].is_loose and modules[name].code and excess > 0]
    deflated = {name: zlib.compress(modules[name].code, 9, -_WINDOW_BITS) for name in candidates}

    def reluctance(name: str) -> tuple[bool, float]:
        return bool(_AWAITED.fullmatch(name)), len(deflated[name]) / len(modules[name].code)

    for name in sorted(deflated, key=reluctance):
        saving = len(modules[name].code) - len(deflated[name])
        if excess > 0 and saving > 0:
            records[name] = record(name, deflated[name], is_deflated=True)
            excess -= saving
    *starts, size = accumulate(map(len, records.values()), initial=header_bytes)
    tables = _checksums(names) + struct.pack(f"<{len(starts)}I", *starts)
    return _HEAD.pack(size, len(names), build.ljust(8).encode()) + tables + b"".join(records.values())


def _below_root(name: str) -> bytes:
    return name.removeprefix(f"{ROOT}.").encode()


def _checksums(names: Sequence[str]) -> bytes:
    checksums = [struct.pack("<I", zlib.crc32(_below_root(name))) for name in names]
    table = b"".join(checksums)
    for number, name in enumerate(names):
        if table.find(checksums[number]) != 4 * number:  # as the loader looks for it
            raise UserError(f"a board could not tell the module {name} from another: rename it")
    return table


def with_all_names(module: bytes, modules: Mapping[str, bytes], more_names: Collection[str]) -> bytes:
    """Return a module whose table also has every name that the others will ever intern."""
    uses = Counter(name for each in modules.values() for name in names_in(each))
    names = {*uses, *more_names, *_LETTERS}
    # MicroPython searches its newest names first.
    return with_names(module, sorted(names, key=lambda name: (uses[name], name)))
