"""Reads a table's `draw`, and what that calls in the same file, for code that would allocate on the chip.

CPython cannot see such a fault as it runs, and a run on MicroPython sees only the branches that it takes.
"""

import ast
from collections.abc import Iterator

from ..outside import ADDED
from .faults import Fault, at_line

_MAKERS = (
    "bytearray",
    "bytes",
    "dict",
    "enumerate",
    "list",
    "map",
    "reversed",
    "sorted",
    "str",
    "tuple",
    "zip",
)
_WORKED_OUT = (ast.Call, ast.Subscript, ast.Attribute)  # a name may be a constant
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def nothing_allocates(name: str) -> Iterator[Fault]:
    for path in sorted((ADDED[name] / "firmware" / name).rglob("[!.]*.py")):
        functions = [
            node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.FunctionDef)
        ]
        drawing = [each for each in functions if each.name == "draw"]
        for function in drawing:  # which grows meanwhile
            for line, what in allocations(function):
                why = f"{what} allocates, which crashes a Pico while `draw` runs. Work it out in `refresh`"
                yield Fault(at_line(path, line), why)
            calls = (node for node in _run_by(function) if isinstance(node, ast.Call))
            for called in (ast.unparse(call.func).removeprefix("self.") for call in calls):
                drawing += [each for each in functions if each.name == called and each not in drawing]


def allocations(function: ast.FunctionDef) -> Iterator[tuple[int, str]]:
    """Yield the line of each piece of a function that allocates, and what it is."""
    nodes = list(_run_by(function))
    shared_out = [node.value for node in nodes if isinstance(node, ast.Assign) and _is_short_row(node)]
    for node in nodes:
        if node not in shared_out and (what := _allocation(node)):
            yield getattr(node, "lineno", function.lineno), what


def _is_short_row(node: ast.Assign) -> bool:
    """MicroPython makes no tuple for `a, b = c, d`, with up to three."""
    return isinstance(node.targets[0], ast.Tuple) and len(node.targets[0].elts) <= 3


def _run_by(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the code below a node, but for annotations and errors."""
    for child in ast.iter_child_nodes(node):
        is_annotation = child in (getattr(node, "annotation", None), getattr(node, "returns", None))
        if not is_annotation and not isinstance(child, ast.arguments | ast.Raise | ast.Assert):
            yield child
            yield from _run_by(child)


def _allocation(node: ast.AST) -> str:
    match node:
        case ast.List(ctx=ast.Load()) | ast.Dict() | ast.Set():
            return "a new list, set or dict"
        case ast.Tuple(parts, ast.Load()) if any(isinstance(each, _WORKED_OUT) for each in parts):
            return "a new tuple"
        case ast.JoinedStr():
            return "an f-string"
        case ast.Slice():
            return "a slice"
        case ast.BinOp(op=ast.Div()):
            return "`/`, unlike `//`, makes a float, and that"
        case ast.Call(ast.Name(called)) if called in _MAKERS:
            return f"`{called}()`"
    return "a comprehension" if isinstance(node, _COMPREHENSIONS) else ""
