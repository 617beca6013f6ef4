"""The program as a board gets it: folded, with shared names, and importing by number."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..files.cache import cached_bytes
from .folding import fold
from .numbered_imports import imported_by_name, needed_first, number_imports
from .program import ROOT, Module, Program
from .shared_names import share_names

_BUILD_DIGITS = 8


class Shipped(NamedTuple):
    """All but `build` is by the modules' full names."""

    build: str  # tells this program from any other
    paths: dict[str, str]
    texts: dict[str, str]
    shown_as: dict[str, str]  # in a traceback
    real_names: dict[str, dict[str, str]]  # the root's are the classes
    needs: dict[str, list[str]]
    imported_by_name: list[str]


def ship(program: Program, scripts: Sequence[Module] = (), by_number: bool = True) -> Shipped:
    """Rewrite a program, so that the `scripts` can still use it."""
    inputs = [(each.path, each.text, each.is_guest) for each in (*program.values(), *scripts)]
    steps = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    key = repr((inputs, steps, by_number)).encode()
    made = cached_bytes("shipped", key, lambda: json.dumps(_rewrite(program, scripts, by_number)).encode())
    return Shipped(*json.loads(made))


def _rewrite(program: Program, scripts: Sequence[Module], by_number: bool) -> Shipped:
    program, real_names = share_names(fold(program, scripts), scripts)
    needs, by_name = (needed_first(program), imported_by_name(program)) if by_number else ({}, set())
    texts = {name: each.text for name, each in (number_imports(program) if by_number else program).items()}
    build = hashlib.sha256(repr((texts, real_names)).encode()).hexdigest()[:_BUILD_DIGITS]
    paths = {name: module.path for name, module in program.items()}
    return Shipped(build, paths, texts, _shortest_names(paths), real_names, needs, sorted(by_name))


def _shortest_names(modules: Mapping[str, object]) -> dict[str, str]:
    """Return as much of the end of each name as tells it from the others: it will be interned."""
    parts = {name: name.removeprefix(f"{ROOT}.").split(".") for name in modules}
    ends = {name: [".".join(each[at:]) for at in reversed(range(len(each)))] for name, each in parts.items()}
    counts = Counter(end for each in ends.values() for end in each)
    return {name: next((end for end in each if counts[end] == 1), each[-1]) for name, each in ends.items()}
