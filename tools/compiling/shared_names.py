"""Lets names that can never meet share one short name on the board.

MicroPython interns each distinct name for good, in tables that double in size. As written, the firmware's
names would hold over 50 KB of the heap, and every import would search them all.

Two names can meet if one module uses both, or a class and one of its ancestors do. Classes and modules keep
their names.
"""

import array
import ast
import builtins
import io
import itertools
import re
import tokenize
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

_WORD = re.compile(r"[A-Za-z_]\w*")
# What the runtime's own objects answer to, and what its compiler knows by name.
_OF_THE_RUNTIME = {
    *dir(builtins),
    *(
        name
        for kind in (str, bytes, list, dict, set, int, array.array, io.FileIO, OSError)
        for name in dir(kind)
    ),
    *("self", "send", "throw", "const", "micropython", "viper", "ptr8", "ptr16", "ptr32"),
}


def share_names(sources: Mapping[str, str], scripts: Iterable[str] = ()) -> dict[str, str]:
    """Return the sources, line for line. A name that one of the `scripts` mentions is left alone."""
    trees = {path: ast.parse(source, path) for path, source in sources.items()}
    used = {path: {token.string for token in _name_tokens(source)} for path, source in sources.items()}
    kept = _OF_THE_RUNTIME | {word for path in sources for word in _WORD.findall(path)}
    for script in scripts:
        kept.update(token.string for token in _name_tokens(script))
    for tree in trees.values():
        kept.update(_needed_as_written(tree))

    defined = {name for tree in trees.values() for name in _defined(tree)}
    changed = sorted(name for name in defined - kept if not name.startswith("__"))

    circles = [set().union(*(used[path] for path in lineage)) for lineage in _lineages(trees)]
    taken: list[set[int]] = [set() for _ in circles]
    short = {}
    for name in changed:
        own = [numbers for numbers, circle in zip(taken, circles, strict=True) if name in circle]
        number = next(n for n in itertools.count() if not any(n in numbers for numbers in own))
        for numbers in own:
            numbers.add(number)
        short[name] = f"n{number}_"  # with no underscore in front, which would hide a constant from imports
    return {path: _renamed(source, short) for path, source in sources.items()}


def _name_tokens(source: str) -> Iterator[tokenize.TokenInfo]:
    return (
        each for each in tokenize.generate_tokens(io.StringIO(source).readline) if each.type == tokenize.NAME
    )


def _renamed(source: str, short: Mapping[str, str]) -> str:
    lines = source.split("\n")
    for token in reversed([each for each in _name_tokens(source) if each.string in short]):
        (row, start), (_, end) = token.start, token.end
        lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return "\n".join(lines)


def _defined(tree: ast.Module) -> Iterator[str]:
    """Yield the names that get interned: all but a function's own variables."""
    scopes: list[ast.Module | ast.ClassDef] = [
        tree,
        *(node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)),
    ]
    for statement in (each for scope in scopes for each in scope.body):
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            stored = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            yield from (node.id for node in stored if isinstance(node.ctx, ast.Store))
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.arg(name):
                yield name
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _needed_as_written(tree: ast.Module) -> Iterator[str]:
    """Yield the names that are looked up by their text, or that belong to a module which is not ours."""
    foreign: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)) if text.isidentifier():
                yield text
            case ast.ClassDef(name):
                yield name
            case ast.JoinedStr():
                yield from _WORD.findall(ast.unparse(node))
            case ast.Import(names) | ast.ImportFrom(_, names, 0):
                foreign.update(alias.asname or alias.name for alias in names)
                yield from _WORD.findall(ast.unparse(node))
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name(module), name) if module in foreign:
                yield name
            case ast.Call(called, _, keywords):
                if set(_WORD.findall(ast.unparse(called))) & (foreign | _OF_THE_RUNTIME) - {"self"}:
                    yield from (keyword.arg or "" for keyword in keywords)


def _lineages(trees: Mapping[str, ast.Module]) -> Iterator[set[str]]:
    """Yield each module, with every module whose classes may be ancestors of its own."""
    homes: dict[str, set[str]] = defaultdict(set)
    bases: dict[str, set[str]] = defaultdict(set)
    for path, tree in trees.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].add(path)
                bases[path].update(ast.unparse(base).rpartition(".")[2] for base in node.bases)
    for path in trees:
        found, waiting = {path}, [path]
        while waiting:
            parents = {home for base in bases[waiting.pop()] for home in homes[base]}
            waiting += parents - found
            found |= parents
        yield found
