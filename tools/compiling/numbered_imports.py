"""Has a board's modules import one another by number, through `load_` in device/onboard/code_mount.py.

An ordinary import interns the module's full name and the path of its file, for good. For all the modules
those come to some 15 KB of the heap.
"""

import ast
from collections.abc import Iterator, Mapping
from itertools import accumulate

from .flat_imports import ImportGraph
from .folding import Edit, apply_edits, imported_module, module_name

_LOAD = "load_"  # among the builtins, so that no module has to import it


def number_imports(sources: Mapping[str, str], numbers: Mapping[str, int]) -> dict[str, str]:
    """Return the sources, line for line. `numbers` gives the modules that can be loaded so, by name."""
    return {
        path: apply_edits(source, list(_edits(path, ast.parse(source), numbers)))
        for path, source in sources.items()
    }


def needed_first(sources: Mapping[str, str], numbers: Mapping[str, int]) -> dict[str, list[int]]:
    """Return, by path, the modules to load before each so that few imports wait for another."""
    graph = ImportGraph(sources)
    needs = {}
    for path in sources:
        name = module_name(path)
        order = [step for each in graph.load_order(name) for step in _with_packages(each) if step in numbers]
        needs[path] = [numbers[each] for each in dict.fromkeys(order[: order.index(name)])]
    return needs


def _with_packages(name: str) -> Iterator[str]:
    return accumulate(name.split("."), lambda package, part: f"{package}.{part}")


def _edits(path: str, tree: ast.Module, numbers: Mapping[str, int]) -> Iterator[Edit]:
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(level=level, names=aliases) if (
                level and imported_module(path, node) in numbers
            ):
                module = imported_module(path, node)
                yield node, "; ".join(_binding(module, alias, numbers) for alias in aliases)
            case ast.Call(ast.Name("__import__") as called):
                yield called, _LOAD


def _binding(module: str, alias: ast.alias, numbers: Mapping[str, int]) -> str:
    below = f"{module}.{alias.name}"
    value = f"{_LOAD}({numbers[below]})" if below in numbers else f"{_LOAD}({numbers[module]}).{alias.name}"
    return f"{alias.asname or alias.name} = {value}"
