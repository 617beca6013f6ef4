"""Has a board's modules import one another by number, through `load_` in device/onboard/code_mount.py.

An ordinary import interns the module's full name and the path of its file, for good. For all the modules
those come to some 15 KB of the heap.
"""

import ast
from collections.abc import Iterator, Mapping

from .folding import Edit, apply_edits, imported_module

_LOAD = "load_"  # among the builtins, so that no module has to import it


def number_imports(sources: Mapping[str, str], numbers: Mapping[str, int]) -> dict[str, str]:
    """Return the sources, line for line. `numbers` gives the modules that can be loaded so, by name."""
    return {
        path: apply_edits(source, list(_edits(path, ast.parse(source), numbers)))
        for path, source in sources.items()
    }


def _edits(path: str, tree: ast.Module, numbers: Mapping[str, int]) -> Iterator[Edit]:
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(level=level, names=aliases) if (
                level and imported_module(path, node) in numbers
            ):
                module = imported_module(path, node)
                yield node, "; ".join(_binding(module, alias, numbers) for alias in aliases)
            case ast.Call(ast.Name("__import__"), [ast.Constant(str(module))]) if module in numbers:
                yield node, f"{_LOAD}({numbers[module]})"


def _binding(module: str, alias: ast.alias, numbers: Mapping[str, int]) -> str:
    below = f"{module}.{alias.name}"
    value = f"{_LOAD}({numbers[below]})" if below in numbers else f"{_LOAD}({numbers[module]}).{alias.name}"
    return f"{alias.asname or alias.name} = {value}"
