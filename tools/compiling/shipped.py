"""The program as a board gets it: folded, with shared names, and importing by number."""

import ast
import gc
import hashlib
import json
import re
import string
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..files.cache import cached_bytes
from .folding import fold
from .numbered_imports import MODULES, imported_by_name, needed_first, number_imports
from .plain_strings import with_plain_strings
from .program import ROOT, Module, Program
from .runtime_names import SPARE
from .shared_names import share_names

_BUILD_DIGITS = 8
# Line numbers take 6 KB of the heap at a table, which a Pico W cannot spare. These can keep theirs.
_NEVER_UNDER_A_TABLE = re.compile(
    r"firmware/(crash|store/(?!__init__|saves|journal|output))"
    r"|firmware/screens/(home|ladder|medals|players|results|starting)/"
)
# What is not loaded when the heap is at its fullest: at Explosiv's table, while a rival thinks.
_SELDOM_LOADED = re.compile(
    rf"{_NEVER_UNDER_A_TABLE.pattern}|firmware/(link|progress/(?!__init__)|screens/(puzzles|review|together))"
    r"|firmware/(boom|unstable)/|hw/(battery|controllers|mirror|setting_up|stick|wires)"
    r"|.*/(lesson|medals|judge|pause|log|hint|curtain|question|keyboard|pages)\b"
)
_USE_OF_THE_LOADER = Module("loader.py", f"{MODULES.text}borrowed().give_back()")  # whose names stay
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
    guests: list[str]
    imported_by_name: list[str]

    def translate(self, expression: str) -> str:
        """Return an expression with the attributes that the board knows in place of the real ones."""
        return _ATTRIBUTE.sub(lambda found: self.short_names.get(found[0], found[0]), expression)


def ship(program: Program, scripts: Sequence[Module], followers: Sequence[Module]) -> Shipped:
    """Rewrite a program. The `scripts` can use it as they are written, and the `followers` once renamed."""
    inputs = [
        [(each.path, each.text, each.is_guest) for each in group]
        for group in (program.values(), scripts, followers)
    ]
    steps = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]

    def rewrite() -> bytes:
        gc.disable()  # it would go through the syntax trees again and again, for a third of the time
        try:
            return json.dumps(_rewrite(program, scripts, followers)).encode()
        finally:
            gc.enable()

    return Shipped(*json.loads(cached_bytes("shipped", repr((inputs, steps)).encode(), rewrite)))


def _rewrite(program: Program, scripts: Sequence[Module], followers: Sequence[Module]) -> Shipped:
    program, scripts = program | {MODULES.name: MODULES}, [*scripts, _USE_OF_THE_LOADER]
    bare = [each for each in program.values() if not (each.is_guest or _NEVER_UNDER_A_TABLE.match(each.path))]
    function_lines = {module.name: _function_lines(module) for module in bare}
    renamed, short_names, real_names = share_names(fold(program, [*scripts, *followers]), scripts, followers)
    program = {name: renamed[name] for name in program}
    passing = (each for each in program.values() if not each.is_guest and _SELDOM_LOADED.match(each.path))
    program |= {module.name: with_plain_strings(module) for module in passing}
    paths = {name: module.path for name, module in program.items()}
    texts = {name: each.text for name, each in number_imports(program).items()}
    shown_as = _names_in_tracebacks(program, short_names)
    return Shipped(
        build=hashlib.sha256(repr((texts, short_names, function_lines, shown_as)).encode()).hexdigest()[
            :_BUILD_DIGITS
        ],
        paths=paths,
        texts=texts,
        shown_as=shown_as,
        short_names=short_names,
        real_names=real_names,
        function_lines=function_lines,
        followers={module.path: with_plain_strings(renamed[module.name]).text for module in followers},
        needs=needed_first(program),
        guests=[name for name, module in program.items() if module.is_guest],
        imported_by_name=sorted(imported_by_name(program)),
    )


def _function_lines(module: Module) -> dict[str, list[int]]:
    lines = defaultdict(list)
    for function in module.all(ast.FunctionDef):
        lines[function.name].append(function.lineno)
    return lines


def _names_in_tracebacks(program: Program, short_names: dict[str, str]) -> dict[str, str]:
    """Return for each module a name that no other has. Ours get one that costs no heap, if that can be."""
    spare = iter(dict.fromkeys([*SPARE, *string.digits, *sorted(short_names.values())]))
    wholes = {name: name.removeprefix(f"{ROOT}.") for name in program}
    return {name: whole if program[name].is_guest else next(spare, whole) for name, whole in wholes.items()}
