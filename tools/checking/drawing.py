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
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def nothing_allocates(name: str) -> Iterator[Fault]:
    for path in sorted((ADDED[name] / "firmware" / name).rglob("[!.]*.py")):
        functions = [
            node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.FunctionDef)
        ]
        drawing = [each for each in functions if each.name == "draw"]
        for function in drawing:  # which grows meanwhile
            for node in _run_by(function):
                if what := _allocation(node):
                    why = (
                        f"{what} allocates, which crashes a Pico while `draw` runs. Work it out in `refresh`"
                    )
                    yield Fault(at_line(path, getattr(node, "lineno", function.lineno)), why)
                if isinstance(node, ast.Call):
                    called = ast.unparse(node.func).removeprefix("self.")
                    drawing += [each for each in functions if each.name == called and each not in drawing]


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
        case ast.JoinedStr():
            return "an f-string"
        case ast.Slice():
            return "a slice"
        case ast.BinOp(op=ast.Div()):
            return "`/`, unlike `//`, makes a float, and that"
        case ast.Call(ast.Name(called)) if called in _MAKERS:
            return f"`{called}()`"
    return "a comprehension" if isinstance(node, _COMPREHENSIONS) else ""
