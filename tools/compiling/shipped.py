"""The program as a board gets it: folded, with shared names, and importing by number."""

import ast
import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..files.cache import cached_bytes
from .folding import fold
from .numbered_imports import imported_by_name, needed_first, number_imports
from .program import ROOT, Module, Program
from .shared_names import share_names

_BUILD_DIGITS = 8
# Line numbers take 6 KB of the heap at a table, which a Pico W cannot spare. These can keep theirs.
_NEVER_UNDER_A_TABLE = re.compile(
    r"firmware/(crash|store/(?!__init__|saves|journal|output))"
    r"|firmware/screens/(home|ladder|medals|players|results|starting)/"
)
_ATTRIBUTE = re.compile(r"""'[^']*'|"[^"]*"|(?<=\.)\w+""")  # or a string, which is no name


class Shipped(NamedTuple):
    """The tables are by the modules' full names, unless they say otherwise."""

    build: str  # tells this program from any other
    paths: dict[str, str]
    texts: dict[str, str]
    shown_as: dict[str, str]  # in a traceback
    short_names: dict[str, str]  # by the real ones
    real_names: dict[str, list[str]]  # that were changed; the root's are the classes
    function_lines: dict[str, dict[str, list[int]]]  # of the modules that ship without line numbers
    followers: dict[str, str]  # their texts, by path
    needs: dict[str, list[str]]
    imported_by_name: list[str]

    def translate(self, expression: str) -> str:
        """Return an expression with the attributes that the board knows in place of the real ones."""
        return _ATTRIBUTE.sub(lambda found: self.short_names.get(found[0], found[0]), expression)


def ship(
    program: Program, scripts: Sequence[Module], followers: Sequence[Module], by_number: bool
) -> Shipped:
    """Rewrite a program. The `scripts` can use it as they are written, and the `followers` once renamed."""
    inputs = [
        [(each.path, each.text, each.is_guest) for each in group]
        for group in (program.values(), scripts, followers)
    ]
    steps = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]

    def rewrite() -> bytes:
        return json.dumps(_rewrite(program, scripts, followers, by_number)).encode()

    return Shipped(*json.loads(cached_bytes("shipped", repr((inputs, steps, by_number)).encode(), rewrite)))


def _rewrite(
    program: Program, scripts: Sequence[Module], followers: Sequence[Module], by_number: bool
) -> Shipped:
    bare = [each for each in program.values() if not (each.is_guest or _NEVER_UNDER_A_TABLE.match(each.path))]
    function_lines = {module.name: _function_lines(module) for module in bare}
    renamed, short_names, real_names = share_names(fold(program, [*scripts, *followers]), scripts, followers)
    program = {name: renamed[name] for name in program}
    paths = {name: module.path for name, module in program.items()}
    texts = {name: each.text for name, each in (number_imports(program) if by_number else program).items()}
    return Shipped(
        build=hashlib.sha256(repr((texts, short_names, function_lines)).encode()).hexdigest()[:_BUILD_DIGITS],
        paths=paths,
        texts=texts,
        shown_as=_shortest_names(paths),
        short_names=short_names,
        real_names=real_names,
        function_lines=function_lines,
        followers={module.path: renamed[module.name].text for module in followers},
        needs=needed_first(program) if by_number else {},
        imported_by_name=sorted(imported_by_name(program)),
    )


def _function_lines(module: Module) -> dict[str, list[int]]:
    lines = defaultdict(list)
    for function in module.all(ast.FunctionDef):
        lines[function.name].append(function.lineno)
    return lines


def _shortest_names(modules: Mapping[str, object]) -> dict[str, str]:
    """Return as much of the end of each name as tells it from the others: it will be interned."""
    parts = {name: name.removeprefix(f"{ROOT}.").split(".") for name in modules}
    ends = {name: [".".join(each[at:]) for at in reversed(range(len(each)))] for name, each in parts.items()}
    counts = Counter(end for each in ends.values() for end in each)
    return {name: next((end for end in each if counts[end] == 1), each[-1]) for name, each in ends.items()}
