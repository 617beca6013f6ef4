"""Gives the arguments of all functions the same few names, which MicroPython has built in.

A module's table of names holds those of its arguments, though only a call by keyword ever uses one. Each
costs heap, and a search when the module is loaded.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping

from .folding import Edit, apply_edits

_BUILT_IN_NAMES = "append get count index items join pop copy keys values insert remove sort find"


def rename_arguments(sources: Mapping[str, str], scripts: Iterable[str] = ()) -> dict[str, str]:
    """Return the sources, line for line. A name that they or the `scripts` use as a keyword is left alone."""
    trees = {path: ast.parse(source, path) for path, source in sources.items()}
    nodes = (node for tree in (*trees.values(), *map(ast.parse, scripts)) for node in ast.walk(tree))
    kept = {"self", *(node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg)}
    return {
        path: apply_edits(sources[path], [edit for each in _outermost(tree) for edit in _edits(each, kept)])
        for path, tree in trees.items()
    }


def _outermost(scope: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for statement in scope.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement
        elif isinstance(statement, ast.ClassDef):
            yield from _outermost(statement)


def _edits(function: ast.FunctionDef, kept: set[str]) -> Iterator[Edit]:
    inside = [node for statement in function.body for node in ast.walk(statement)]
    variables = [node for node in inside if isinstance(node, ast.Name)]
    # Names that are bound in some other way, or stand in an f-string, whose positions are not to be trusted.
    awkward = {name for node in inside for name in _not_as_a_variable(node)}
    taken = awkward | {node.id for node in variables} | {each.arg for each in _arguments(function)}
    free = (name for name in _BUILT_IN_NAMES.split() if name not in taken)
    changed = [each for each in _arguments(function) if each.arg not in kept | awkward]
    short = dict(zip((each.arg for each in changed), free, strict=False))
    for argument in changed:
        if argument.arg in short:
            end = argument.col_offset + len(argument.arg)
            place = ast.Name(argument.arg, lineno=argument.lineno, end_lineno=argument.lineno)
            place.col_offset, place.end_col_offset = argument.col_offset, end
            yield place, short[argument.arg]
    yield from ((node, short[node.id]) for node in variables if node.id in short)


def _arguments(function: ast.FunctionDef) -> list[ast.arg]:
    given = function.args
    return [*given.args, *given.kwonlyargs, *filter(None, (given.vararg, given.kwarg))]


def _not_as_a_variable(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.arg(name) | ast.FunctionDef(name) | ast.ExceptHandler(_, str(name)):
            yield name
        case ast.alias(name, other):
            yield other or name
        case ast.Nonlocal(names) | ast.Global(names):
            yield from names
        case ast.JoinedStr():
            yield from (each.id for each in ast.walk(node) if isinstance(each, ast.Name))
