"""Has each module that is loaded on demand import its deepest dependencies first, so imports nest two deep.

An import that waits for another holds over 1 KB of the chip's 8 KB of stack.
This serves the modules that have files of their own, such as an added game's.
`numbered_imports` does more for the rest.
"""

import ast
import importlib.util
from collections.abc import Iterable, Mapping

from .folding import module_name

# These load at power-on, and stay with all that they import.
_RESIDENT = ("shortfuse.firmware.main", "shortfuse.firmware.console", "shortfuse.hw.system")
MOST_NESTED = 2


def flatten(sources: Mapping[str, str]) -> dict[str, str]:
    """Return the sources, line for line. Each module loads the same others as before."""
    graph = ImportGraph(sources)
    flat = dict(sources)
    for path, source in sources.items():
        name = module_name(path)
        if graph.is_loaded_on_demand(name) and graph.nesting(name) > MOST_NESTED:
            calls = "".join(f"__import__({each!r}); " for each in graph.needed_by_others(name))
            first = next(node for node in ast.parse(source).body if isinstance(node, ast.ImportFrom))
            lines = source.split("\n")
            lines[first.lineno - 1] = calls + lines[first.lineno - 1]
            flat[path] = "\n".join(lines)
    return flat


class ImportGraph:
    """What each module imports as it loads, leaving out the modules that are always in memory."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        trees = {path: ast.parse(source) for path, source in sources.items()}
        known = {module_name(path) for path in sources}
        self._imports: dict[str, list[str]] = {}
        self._asked_for: set[str] = set()  # in a function, or by the last part of its name
        for path, tree in trees.items():
            self._imports[module_name(path)] = [name for name in _named_in(path, tree.body) if name in known]
            for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
                nodes = list(ast.walk(function))
                self._asked_for.update(_named_in(path, nodes))
                texts = (str(node.value) for node in nodes if isinstance(node, ast.Constant))
                self._asked_for.update(text.rpartition(".")[2] for text in texts)
        self._at_power_on = {name: self._load_order(name, []) for name in _RESIDENT if name in known}
        resident = {each for order in self._at_power_on.values() for each in order}
        for name, imports in self._imports.items():
            imports[:] = [each for each in imports if each not in resident and name not in resident]

    def load_order(self, name: str) -> list[str]:
        """Return what a module needs, each after all that it needs in turn, and last the module itself."""
        return self._at_power_on.get(name) or self._load_order(name, [])

    def is_loaded_on_demand(self, name: str) -> bool:
        is_asked_for = name in self._asked_for or name.rpartition(".")[2] in self._asked_for
        return is_asked_for or not any(name in imports for imports in self._imports.values())

    def nesting(self, name: str, loading: tuple[str, ...] = ()) -> int:
        """Return how many imports may be under way at once when this module is asked for."""
        waiting = (*loading, name)
        return 1 + max((self.nesting(each, waiting) for each in self._wanted(name, waiting)), default=0)

    def needed_by_others(self, name: str) -> list[str]:
        """Return what a module's imports import in turn, each after all that it needs."""
        below = self._load_order(name, [])[:-1]
        needed = {each for user in below for each in self._wanted(user, (user, name))}
        # One that needs this module in turn must find it as far along as its author meant.
        return [each for each in below if each in needed and name not in self._load_order(each, [])]

    def _wanted(self, name: str, loading: tuple[str, ...]) -> list[str]:
        """Return a module's imports, without those that are loading and their packages."""
        imports = self._imports[name]
        return [each for each in imports if not any(f"{at}.".startswith(f"{each}.") for at in loading)]

    def _load_order(self, name: str, order: list[str], loading: tuple[str, ...] = ()) -> list[str]:
        for each in self._imports[name]:
            if each not in order and each not in loading and each != name:
                self._load_order(each, order, (*loading, name))
        order.append(name)
        return order


def _named_in(path: str, nodes: Iterable[ast.AST]) -> list[str]:
    """Return each name that the imports among a module's nodes could load, packages first."""
    package = ".".join(["shortfuse", *path.split("/")[:-1]])
    names = []
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            parts = importlib.util.resolve_name("." * node.level + (node.module or ""), package).split(".")
            names += [".".join(parts[: at + 1]) for at in range(len(parts))]
            names += [f"{'.'.join(parts)}.{each.name}" for each in node.names]
    return list(dict.fromkeys(names))
