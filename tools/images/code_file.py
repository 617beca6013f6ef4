"""Puts compiled modules into the two files that a board imports them from, by onboard/code_mount.py.

A module's number is its place among the sorted names. code.bin opens with where each one's record starts,
and where the last ends (32 bits each). A record is the module's kind, how many others it holds plus one if it
is a package, and how many to load first (a byte each); their numbers (16 bits each); and the module itself,
unless it has a file of its own.

contents.mpy names the modules. It is apart so that the loader can import it in the ordinary way.
"""

import re
import struct
import zlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate

from ..compiling import tree
from ..compiling.interned import names_in, with_names
from ..compiling.program import packages_of
from ..errors import UserError

# As in code_mount.py.
_RAW, _DEFLATED, _LOOSE = range(3)
_WINDOW_BITS = 10
_MOST_IN_A_BYTE = 255

# What is loaded on the way to the title or to a table, or between two moves.
_AWAITED = re.compile(
    r"shortfuse\.(engine|hw)\b(?!.*(judge|puzzle)).*"
    r"|shortfuse\.firmware\.((?!crash)\w+|(?!screens)\w+\.(?!lesson)\w+)"
    r"|shortfuse\.firmware\.screens\.(\w+|(starting|play)\.\w+|\w+\.(title|games|game_menu|menu|portraits))"
)
# Taking one letter of a string interns it. These are all that names, paths and keys are made of.
_LETTERS = tuple(map(chr, range(32, 127)))


def pack(
    modules: Mapping[str, bytes],
    packages: Collection[str],
    loose: Collection[str],
    needs: Mapping[str, Sequence[str]],
    room: int,
) -> bytes:
    """Return code.bin for modules by their full names, in `room` bytes if that can be done.

    A deflated module takes a quarter less flash and nearly three times as long to load. So no more are
    deflated than must be, and first those that a player is not waiting for.
    """
    numbers = {name: number for number, name in enumerate(sorted(modules))}
    children = Counter(name.rpartition(".")[0] for name in modules)

    def record(name: str, kind: int, content: bytes) -> bytes:
        first = [numbers[each] for each in needs.get(name, packages_of(name))]
        if len(first) > _MOST_IN_A_BYTE:
            raise UserError(f"the module {name} imports more than {_MOST_IN_A_BYTE} others")
        holds = min(children[name] + 1, _MOST_IN_A_BYTE) if name in packages else 0
        return struct.pack(f"<3B{len(first)}H", kind, holds, len(first), *first) + content

    records = {
        name: record(name, _LOOSE, b"") if name in loose else record(name, _RAW, modules[name])
        for name in numbers
    }
    header_bytes = 4 * (len(records) + 1)
    excess = header_bytes + sum(map(len, records.values())) - room
    candidates = [name for name in numbers if name not in loose and excess > 0]
    deflated = {name: zlib.compress(modules[name], 9, -_WINDOW_BITS) for name in candidates}

    def reluctance(name: str) -> tuple[bool, float]:
        return bool(_AWAITED.fullmatch(name)), len(deflated[name]) / len(modules[name])

    for name in sorted(deflated, key=reluctance):
        saving = len(modules[name]) - len(deflated[name])
        if excess > 0 and saving > 0:
            records[name] = record(name, _DEFLATED, deflated[name])
            excess -= saving
    starts = list(accumulate(map(len, records.values()), initial=header_bytes))
    return struct.pack(f"<{len(starts)}I", *starts) + b"".join(records.values())


def contents(modules: Collection[str], build: str) -> bytes:
    packages, _, leaves = zip(*(name.rpartition(".") for name in sorted(modules)), strict=True)
    source = f"BUILD = {build!r}\nPACKAGES = {list(packages)}\nLEAVES = {list(leaves)}\n"
    return tree.compile_source("contents.py", source, tree.CHIP_ARCH, "shortfuse")


def with_all_names(module: bytes, modules: Mapping[str, bytes], more_names: Collection[str]) -> bytes:
    """Return a module whose table also has every name that the others will ever intern."""
    uses = Counter(name for each in modules.values() for name in names_in(each))
    names = {*uses, *more_names, *_LETTERS, *(name.rpartition(".")[2] for name in modules)}
    # MicroPython searches its newest names first.
    return with_names(module, sorted(names, key=lambda name: (uses[name], name)))
