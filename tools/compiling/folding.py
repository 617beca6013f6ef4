"""Does across modules what mpy-cross does within one: writes each integer `const()` into its uses.

A named constant otherwise costs the chip an interned name for good, a slot in every module that imports it,
and a lookup at each use. Every line keeps its number, so a traceback still points at the source.
"""

import ast
import importlib.util
from collections.abc import Iterator, Mapping
from functools import cache

# MicroPython's compiler knows these by name, so nothing has to import them.
_BUILT_IN = {"const", "micropython", "ptr8", "ptr16", "ptr32"}
_NATIVE = "shortfuse.engine.native"
Edit = tuple[ast.expr | ast.stmt, str]


class Folder:
    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` holds each module's text by its path below the package, such as "engine/game.py"."""
        self._sources = sources
        self._trees = {path: ast.parse(source, path) for path, source in sources.items()}
        self._paths = {module_name(path): path for path in sources}
        self._constants = cache(self._find_constants)
        # What is read from a module that only the running program knows, as in `about(game).MOST_PLAYERS`.
        self._read_late: set[str] = set()
        for path, tree in self._trees.items():
            known = {node for node, _ in self._uses(path, tree)}
            attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
            self._read_late.update(node.attr for node in attributes if node not in known)

    def fold(self, path: str) -> str:
        return self._rewrite(path, self._sources[path], self._trees[path])

    def fold_script(self, source: str) -> str:
        """Fold a script that imports from the package, so that it runs against the folded one."""
        return self._rewrite("script.py", source, ast.parse(source))

    def _rewrite(self, path: str, source: str, tree: ast.Module) -> str:
        edits = list(self._uses(path, tree))
        constants = self._scan(path, tree)
        for statement in tree.body:
            name = _defined_name(statement)
            if name in constants and name not in self._read_late:
                edits = [edit for edit in edits if not _is_within(edit[0], statement)] + [(statement, "")]
        imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
        return apply_edits(source, edits + [(node, self._thinned(path, node)) for node in imports])

    def _thinned(self, path: str, node: ast.ImportFrom) -> str:
        module = imported_module(path, node)
        unwanted = _BUILT_IN if module == _NATIVE else self._constants(module).keys() - self._read_late
        kept = [each for each in node.names if each.name not in unwanted]
        return ast.unparse(ast.ImportFrom(node.module, kept, node.level)) if kept else "pass"

    def _find_constants(self, module: str) -> dict[str, int]:
        path = self._paths.get(module)
        return self._scan(path, self._trees[path]) if path else {}

    def _scan(self, path: str, tree: ast.Module) -> dict[str, int]:
        """Return the integer constants that a module defines or imports."""
        found: dict[str, int] = {}
        modules = _module_aliases(path, tree)
        inner = [
            node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node not in tree.body
        ]
        for statement in [*tree.body, *inner]:
            if isinstance(statement, ast.ImportFrom):
                module = imported_module(path, statement)
                if statement in inner and not any(each.name.isupper() for each in statement.names):
                    continue  # most imports inside functions are of screens that import this module in turn
                offered = {} if module == module_name(path) else self._constants(module)
                wanted = (each for each in statement.names if each.name in offered)
                found.update((each.asname or each.name, offered[each.name]) for each in wanted)
            elif (name := _defined_name(statement)) and isinstance(statement, ast.Assign):
                value = self._evaluate(statement.value, found, modules)
                if isinstance(value, int):
                    found[name] = value
        return found

    def _evaluate(self, call: ast.expr, found: dict[str, int], modules: dict[str, str]) -> object:
        names: dict[str, object] = {"const": lambda value: value, **found}
        for node in ast.walk(call):
            if isinstance(node, ast.Name) and node.id not in names:
                if node.id not in modules:
                    return None
                names[node.id] = type(node.id, (), self._constants(modules[node.id]))
        return eval(ast.unparse(call), {"__builtins__": {}}, names)

    def _uses(self, path: str, tree: ast.Module) -> Iterator[Edit]:
        own = self._scan(path, tree)
        modules = _module_aliases(path, tree)
        for node in ast.walk(tree):
            match node:
                case ast.Name(name, ast.Load()) if name in own:
                    yield node, f"({own[name]})"
                case ast.Attribute(ast.Name(alias), name, ast.Load()) if alias in modules:
                    if name in (offered := self._constants(modules[alias])):
                        yield node, f"({offered[name]})"


def module_name(path: str) -> str:
    return "shortfuse." + path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_module(path: str, node: ast.ImportFrom) -> str:
    package = ".".join(["shortfuse", *path.split("/")[:-1]])
    return importlib.util.resolve_name("." * node.level + (node.module or ""), package)


def _module_aliases(path: str, tree: ast.Module) -> dict[str, str]:
    """Return what each imported name would be called, if it is a module."""
    imports = (node for node in tree.body if isinstance(node, ast.ImportFrom))
    return {
        a.asname or a.name: f"{imported_module(path, node)}.{a.name}" for node in imports for a in node.names
    }


def _defined_name(statement: ast.stmt) -> str:
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"))):
            return name
    return ""


def _is_within(node: ast.expr | ast.stmt, statement: ast.stmt) -> bool:
    return statement.lineno <= node.lineno <= (statement.end_lineno or 0)


def apply_edits(source: str, edits: list[Edit]) -> str:
    lines = source.encode().split(b"\n")  # columns count bytes
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        joined = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [joined] + [b""] * (last - first)
    return b"\n".join(lines).decode()
