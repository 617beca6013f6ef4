"""The parsed modules that the build's steps read and rewrite. Every rewriting keeps each line's number."""

import ast
import importlib.util
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import TypeVar

ROOT = "shortfuse"
WORD = re.compile(r"[A-Za-z_]\w*")
Edit = tuple[ast.expr | ast.stmt, str]
Node = TypeVar("Node", bound=ast.AST)
#: Modules by their full names.
Program = dict[str, "Module"]


class Module:
    """`path` is below the package, as "engine/game.py".

    A guest, such as a module of an added game, may use any valid MicroPython: so all its names stay.
    """

    def __init__(self, path: str, text: str, is_guest: bool = False) -> None:
        self.path = path
        self.text = text
        self.is_guest = is_guest
        self.name = module_name(path)

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text, self.path)

    @cached_property
    def _nodes(self) -> dict[type, list[ast.AST]]:
        nodes = defaultdict(list)
        waiting: list[ast.AST] = [self.tree]
        for node in waiting:
            nodes[type(node)].append(node)
            for field in _that_run(node._fields):
                value = getattr(node, field, None)
                if isinstance(value, list):
                    waiting += [each for each in value if isinstance(each, ast.AST)]
                elif isinstance(value, ast.AST):
                    waiting.append(value)
        return nodes

    def all(self, kind: type[Node]) -> list[Node]:
        """Return the nodes of one kind, but for those in annotations, which MicroPython never evaluates."""
        return self._nodes.get(kind, [])  # type: ignore[return-value]

    @cached_property
    def strings(self) -> set[str]:
        """All its strings but those that stand alone, as docstrings do."""
        alone = {node.value for node in self.all(ast.Expr)}
        return {
            node.value for node in self.all(ast.Constant) if isinstance(node.value, str) and node not in alone
        }

    @property
    def words(self) -> set[str]:
        """All in its strings that could be a name."""
        return {word for text in self.strings for word in WORD.findall(text)}

    @cached_property
    def bindings(self) -> dict[str, list[ast.AST]]:
        """What binds each name, in any scope."""
        found: dict[str, list[ast.AST]] = defaultdict(list)
        for name in self.all(ast.Name):
            if not isinstance(name.ctx, ast.Load):
                found[name.id].append(name)
        for argument in self.all(ast.arg):
            found[argument.arg].append(argument)
        for alias in self.all(ast.alias):
            found[(alias.asname or alias.name).partition(".")[0]].append(alias)
        for kind in (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.ExceptHandler):
            for node in self.all(kind):
                found[getattr(node, "name", None) or ""].append(node)
        return dict(found)

    def source_of(self, node: ast.ImportFrom) -> str:
        """Return the full name of the module that one of its statements imports from."""
        package = ".".join([ROOT, *self.path.split("/")[:-1]])
        return importlib.util.resolve_name("." * node.level + (node.module or ""), package)

    def edited(self, edits: Iterable[Edit]) -> "Module":
        lines = self.text.encode().split(b"\n")  # columns count bytes
        for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
            first, last = node.lineno - 1, (node.end_lineno or 0) - 1
            joined = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
            lines[first : last + 1] = [joined] + [b""] * (last - first)
        return Module(self.path, b"\n".join(lines).decode(), self.is_guest)


def module_name(path: str) -> str:
    return f"{ROOT}.{path.removesuffix('.py').removesuffix('/__init__').replace('/', '.')}"


def packages_of(name: str) -> list[str]:
    """Return the packages that hold a module, from the outermost, without the root."""
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(2, len(parts))]


def program_of(modules: Iterable[Module]) -> Program:
    """Return the modules in the order of their names. A folder with no __init__.py gets an empty one."""
    program = {module.name: module for module in modules}
    for module in list(program.values()):
        for package in packages_of(module.name):
            path = "/".join([*package.split(".")[1:], "__init__.py"])
            program.setdefault(package, Module(path, "", module.is_guest))
    return dict(sorted(program.items()))


@cache
def _that_run(fields: tuple[str, ...]) -> list[str]:
    return [field for field in fields if field not in ("ctx", "annotation", "returns", "id", "attr")]
