"""Refuses the device code of our own whose behaviour `shared_names` could change without seeing it."""

import ast
from collections.abc import Iterator

from ..errors import UserError
from .program import ROOT, Module, Program
from .runtime_names import OBJECTS_OF

_BY_TEXT = ("getattr", "setattr", "hasattr", "delattr")
_SEES_NAMES = ("eval", "exec", "compile", "dir", "vars", "locals")
_SHOWS_NAMES = ("__dict__", "__name__", "__qualname__")
_MAKES_TEXT = ("format", "join", "replace", "lower", "upper", "decode", "strip", "lstrip", "rstrip")


class CannotRename(UserError):
    def __init__(self, module: Module, node: ast.stmt | ast.expr, reason: str) -> None:
        super().__init__(
            f"{module.path}, line {node.lineno}: the build renames this code, so it refuses {reason}"
        )


def check(program: Program) -> None:
    for module in program.values():
        if not module.is_guest:
            for node, reason in (*_in_calls(module), *_in_imports(module), *_in_lookups(module)):
                raise CannotRename(module, node, reason)


def looks_up_by_text(module: Module) -> Iterator[ast.expr]:
    """Yield each name that `getattr` and its kind are given, but for those that are written out."""
    for call in module.all(ast.Call):
        match call:
            case ast.Call(ast.Name(called), [_, name, *_]) if called in _BY_TEXT:
                if not isinstance(name, ast.Constant):
                    yield name


def _in_calls(module: Module) -> Iterator[tuple[ast.expr, str]]:
    for name in looks_up_by_text(module):
        assignments = (
            each for each in module.all(ast.Assign) if ast.unparse(each.targets[0]) == ast.unparse(name)
        )
        if any(map(_is_put_together, (name, *(each.value for each in assignments)))):
            yield name, "a name that is put together as it runs. Write each name out, as a string"
    gathered = {each.kwarg.arg for each in module.all(ast.arguments) if each.kwarg}
    for keyword in module.all(ast.keyword):
        match keyword:
            case ast.keyword(None, ast.Dict(keys)) if all(isinstance(key, ast.Constant) for key in keys):
                pass
            case ast.keyword(None, value) if ast.unparse(value) not in gathered:
                yield value, "`**` on anything but a function's own keywords. Write the keywords out"


def _is_put_together(text: ast.expr) -> bool:
    match text:
        case ast.BinOp() | ast.JoinedStr() | ast.Subscript(_, ast.Slice()):
            return True
        case ast.Call(ast.Attribute(_, method)):
            return method in _MAKES_TEXT
    return False


def _in_imports(module: Module) -> Iterator[tuple[ast.stmt, str]]:
    imported: list[tuple[ast.stmt, str]] = [
        (node, module.source_of(node)) for node in module.all(ast.ImportFrom)
    ]
    imported += [(node, alias.name) for node in module.all(ast.Import) for alias in node.names]
    for node, name in imported:
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            yield node, "`import *`. Name what is imported"
        if not (name.startswith(ROOT) or name in OBJECTS_OF or module.path.startswith("hw/")):
            yield (
                node,
                f"`{name}` until OBJECTS_OF in tools/compiling/runtime_names.py has its objects' names",
            )


def _in_lookups(module: Module) -> Iterator[tuple[ast.expr, str]]:
    asked = {node.comparators[0] for node in module.all(ast.Compare) if isinstance(node.left, ast.Constant)}
    for call in module.all(ast.Call):
        match call.func:
            case ast.Name(name) if name not in module.bindings:
                if name in _SEES_NAMES or (name == "globals" and call not in asked):
                    yield call, f"`{name}()`, which would meet the changed names"
    asked.update(node.value for node in module.all(ast.Attribute) if node.attr == "get")
    for node in module.all(ast.Attribute):
        if node.attr in _SHOWS_NAMES and node not in asked:
            yield node, f"`.{node.attr}`, which would give changed names"
    for handler in module.all(ast.ExceptHandler):
        if handler.type and ast.unparse(handler.type) == "AttributeError":
            yield handler.type, "to probe for an attribute, as another may answer. Use `hasattr`"
