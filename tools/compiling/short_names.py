"""Gives the private names that only one module uses short ones, which all modules share.

MicroPython interns each distinct name for good, in tables that double: past 1,260 names the next takes 8 KB.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

_PRIVATE = re.compile(r"\b_[a-z]\w+\b")


def shorten(sources: Mapping[str, str], scripts: Iterable[str] = ()) -> dict[str, str]:
    """Return the sources, line for line. A name that one of the `scripts` mentions is left alone."""
    trees = {path: ast.parse(source, path) for path, source in sources.items()}
    mentions = Counter(name for text in (*sources.values(), *scripts) for name in set(_PRIVATE.findall(text)))
    classes = [node for tree in trees.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]

    @cache
    def generation(node: ast.ClassDef) -> int:
        """An instance holds its ancestors' attributes too, so each generation has names of its own."""
        bases = {ast.unparse(base).rpartition(".")[2] for base in node.bases}
        parents = (each for each in classes if each.name in bases and each != node)
        return 1 + max(map(generation, parents), default=-1)

    shortened = {}
    for path, tree in trees.items():
        own = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
        letter = chr(ord("a") + max(map(generation, own), default=0))
        in_strings = {name for text in _strings(tree) for name in _PRIVATE.findall(text)}
        names = sorted({name for name in _defined(tree) if mentions[name] == 1} - in_strings)
        shortened[path] = _rename(sources[path], {name: f"_{at}{letter}" for at, name in enumerate(names)})
    return shortened


def _rename(source: str, names: Mapping[str, str]) -> str:
    return _PRIVATE.sub(lambda found: names.get(found[0], found[0]), source)


def _defined(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.Name(name, ast.Store()) | ast.Attribute(_, name, ast.Store()):
                yield name


def _strings(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)):
                yield text
