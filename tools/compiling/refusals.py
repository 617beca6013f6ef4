"""Refuses the device code of our own whose behaviour `shared_names` could change without seeing it."""

import ast
from collections.abc import Iterator, Sequence

from ..errors import UserError
from .program import ROOT, Module, Program
from .runtime_names import OBJECTS_OF

_BY_TEXT = ("getattr", "setattr", "hasattr", "delattr")
_SEES_NAMES = ("eval", "exec", "compile", "dir", "vars", "locals")
_SHOWS_NAMES = ("__dict__", "__name__", "__qualname__")
_UNTRACED = "to look up a name that it cannot trace to a string. Write each name out, where it is looked up"


class CannotRename(UserError):
    def __init__(self, module: Module, node: ast.stmt | ast.expr, reason: str) -> None:
        super().__init__(
            f"{module.path}, line {node.lineno}: the build renames this code, so it refuses {reason}"
        )


def check(program: Program) -> None:
    for module in program.values():
        if not module.is_guest:
            for find in (_in_calls, _in_imports, _in_lookups):
                for node, reason in find(module):
                    raise CannotRename(module, node, reason)


def looked_up(module: Module) -> Iterator[ast.expr]:
    """Yield each name that `getattr` and its kind are given."""
    for call in module.all(ast.Call):
        match call:
            case ast.Call(ast.Name(called), [_, name, *_]) if called in _BY_TEXT:
                yield name


def names_as_text(modules: Sequence[Module]) -> Iterator[str]:
    """Yield the strings that may be looked up as names. Refuse a look-up whose strings cannot be found."""
    takers = dict(taker for module in modules for taker in _takers(module))
    for module in modules:
        given = list(looked_up(module))
        for call in module.all(ast.Call):
            called = call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")
            if called in takers:
                given += [*call.args[takers[called] :], *(keyword.value for keyword in call.keywords)][:1]
        yield from (word for name in given for word in _strings_behind(module, name))
        has_tables = any(node.attr == "__dict__" for node in module.all(ast.Attribute))
        has_tables |= any(node.id == "globals" for node in module.all(ast.Name))
        has_keywords = any(each.kwarg for each in module.all(ast.arguments))
        if has_tables or has_keywords or any(not each.arg for each in module.all(ast.keyword)):
            yield from module.strings


def _takers(module: Module) -> Iterator[tuple[str, int]]:
    """Yield each function that is handed names to look up, and the place of that argument in a call."""
    for name in looked_up(module):
        for origin in _origins(module, name):
            if isinstance(origin, ast.arg):
                function = _function_around(module, origin)
                arguments = [each for each in function.args.args if each.arg != "self"] if function else []
                if not function or function.name.startswith("__") or origin not in arguments:
                    raise CannotRename(module, name, _UNTRACED)
                yield function.name, arguments.index(origin)


def _strings_behind(module: Module, name: ast.expr) -> Iterator[str]:
    for origin in _origins(module, name):
        match origin:
            case ast.Constant(str(text)):
                yield from text.split()
            case ast.arg() if name in looked_up(module):
                pass  # its callers are looked at
            case _:
                raise CannotRename(module, name, _UNTRACED)


def _origins(module: Module, value: ast.expr, seen: tuple[str, ...] = ()) -> list[ast.AST]:
    """Follow a value back through variables, collections and splitting."""
    match value:
        case ast.Tuple(parts) | ast.List(parts):
            return [origin for part in parts for origin in _origins(module, part, seen)]
        case ast.IfExp(_, one, other):
            return _origins(module, one, seen) + _origins(module, other, seen)
        case ast.Call(ast.Attribute(inner, "split" | "rpartition")) | ast.Call(ast.Name("const"), [inner]):
            return _origins(module, inner, seen)
        case ast.ListComp(inner) | ast.Subscript(inner, ast.Constant() | ast.Name()):
            return _origins(module, inner, seen)
        case ast.Name(name) if name in seen:
            return []
        case ast.Name(name) if name in module.bindings:
            scope = _function_around(module, value)
            bindings = [
                each for each in module.bindings[name] if _function_around(module, each) in (scope, None)
            ]
            sources = {each: _assigned(module, each) for each in bindings}
            traced = (
                _origins(module, source, (*seen, name)) if source else [each]
                for each, source in sources.items()
            )
            return [origin for origins in traced for origin in origins]
    return [value]


def _assigned(module: Module, target: ast.AST) -> ast.expr | None:
    """Return what an assignment or a loop gives to one of its targets."""
    pairs = [(each.targets[0], each.value) for each in module.all(ast.Assign)]
    pairs += [(each.target, each.iter) for each in module.all(ast.For)]
    pairs += [(each.target, each.iter) for each in module.all(ast.comprehension)]
    return next((value for targets, value in pairs if target in ast.walk(targets)), None)


def _function_around(module: Module, node: ast.AST) -> ast.FunctionDef | None:
    line = getattr(node, "lineno", 0)
    return next(
        (each for each in module.all(ast.FunctionDef) if each.lineno <= line <= (each.end_lineno or 0)), None
    )


def _in_calls(module: Module) -> Iterator[tuple[ast.expr, str]]:
    gathered = {each.kwarg.arg for each in module.all(ast.arguments) if each.kwarg}
    for keyword in module.all(ast.keyword):
        match keyword:
            case ast.keyword(None, ast.Dict(keys)) if all(isinstance(key, ast.Constant) for key in keys):
                pass
            case ast.keyword(None, value) if ast.unparse(value) not in gathered:
                yield value, "`**` on anything but a function's own keywords. Write the keywords out"


def _in_imports(module: Module) -> Iterator[tuple[ast.stmt, str]]:
    imported: list[tuple[ast.stmt, str]] = [
        (node, module.source_of(node)) for node in module.all(ast.ImportFrom)
    ]
    imported += [(node, alias.name) for node in module.all(ast.Import) for alias in node.names]
    for node, name in imported:
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            yield node, "`import *`. Name what is imported"
        if not (name.startswith(ROOT) or name in OBJECTS_OF):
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
