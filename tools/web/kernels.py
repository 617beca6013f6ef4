"""Moves a program's viper functions into JavaScript where it can, and leaves Python that calls them."""

import ast
import importlib
import inspect
from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import NamedTuple

from ..compiling.program import module_name
from .viper import INT, OBJECT, Names, NotUnderstood, Signature, Table, signature_of, translate

_DECORATOR = "micropython.viper"
_MODULE = """\
// Made by `shortfuse web` from the firmware's viper functions.
import {{ bytes, halves, words, divide, modulo, shiftLeft, shiftRight, place }} from "./memory.js";

export function link() {{
{tables}
{functions}
return {{ {names} }};
}}
"""


class _Function(NamedTuple):
    path: str
    node: ast.FunctionDef
    is_global: bool

    @property
    def full_name(self) -> str:
        return f"{module_name(self.path)}.{self.node.name}"


class Kernels:
    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` holds each module's text by its path below the package. They must be importable."""
        self._sources = sources
        trees = {path: ast.parse(source) for path, source in sources.items()}
        self._functions = [each for path, tree in trees.items() for each in _viper_functions(path, tree)]
        # A name that a function may bind anew is no constant.
        nodes = (node for tree in trees.values() for node in ast.walk(tree))
        self._variables = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        self._tables: dict[bytes, Table] = {}
        self._code: dict[str, str] = {}
        #: Of the functions that are translated, by full name.
        self.signatures: dict[str, Signature] = {}
        #: Why each of the others stays Python.
        self.left: dict[str, str] = {}
        self._translate_all()

    def javascript(self) -> str:
        functions = "\n".join(self._code[name] for name in self.signatures)
        tables = (table for table in self._tables.values() if table.name in functions)
        return _MODULE.format(
            tables="\n".join(f"const {name} = place({list(content)});" for name, content in tables),
            functions=functions,
            names=", ".join(signature.name for signature in self.signatures.values()),
        )

    def python(self, path: str) -> str:
        """Return a module without viper. Every line keeps its number, for tracebacks."""
        lines = self._sources[path].split("\n")
        for function in self._functions:
            if function.path == path:
                node = function.node
                first, last = node.decorator_list[-1].lineno - 1, node.end_lineno or 0
                lines[first] = ""
                if function.is_global and function.full_name in self.signatures:
                    caller = _caller(node.name, self.signatures[function.full_name])
                    indented = [" " * node.col_offset + line for line in caller]
                    lines[first:last] = indented + [""] * (last - first - len(caller))
        return "\n".join(lines)

    def _translate_all(self) -> None:
        for function in self._functions:
            try:
                if not function.is_global or len(function.node.decorator_list) > 1:
                    raise NotUnderstood(function.node.args)
                name = function.full_name.removeprefix("shortfuse.").replace(".", "_")
                self.signatures[function.full_name] = signature_of(function.node, name)
            except NotUnderstood as error:
                self.left[function.full_name] = str(error)
        # A function that stays Python takes its callers with it.
        while not all(self._try(each) for each in self._functions if each.full_name in self.signatures):
            pass

    def _try(self, function: _Function) -> bool:
        name = function.full_name
        try:
            names = self._names(importlib.import_module(module_name(function.path)))
            self._code[name] = translate(function.node, self.signatures[name], names)
        except NotUnderstood as error:
            self.left[name] = str(error)
            del self.signatures[name]
        return name in self.signatures

    def _names(self, module: ModuleType, is_imported: bool = False) -> Names:
        names: dict[str, int | Signature | Table | Names] = {}
        for name, value in vars(module).items():
            if name in self._variables or name.startswith("__"):
                continue
            if isinstance(value, int):
                names[name] = value
            elif isinstance(value, bytes | str):
                content = value.encode() + b"\0" if isinstance(value, str) else value
                names[name] = self._tables.setdefault(content, Table(f"table{len(self._tables)}_", content))
            elif inspect.isfunction(value):
                if signature := self.signatures.get(f"{value.__module__}.{value.__qualname__}"):
                    names[name] = signature
            elif (
                isinstance(value, ModuleType) and value.__name__.startswith("shortfuse.") and not is_imported
            ):
                names[name] = self._names(value, is_imported=True)
        return names


def _viper_functions(path: str, scope: ast.AST, is_global: bool = True) -> Iterator[_Function]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.FunctionDef) and _DECORATOR in map(ast.unparse, node.decorator_list):
            yield _Function(path, node, is_global)
        is_scope = isinstance(node, ast.FunctionDef | ast.ClassDef)
        yield from _viper_functions(path, node, is_global and not is_scope)


def _caller(name: str, signature: Signature) -> list[str]:
    """Return two lines of Python that stand in for a function and its decorator."""
    forms = {INT: "{0}", OBJECT: "0 if {0} is None else _addressof({0})"}
    arguments = [forms.get(kind, "_addressof({0})").format(each) for each, kind in signature.kinds.items()]
    arguments += [f"len({each})" for each in signature.measured]
    call = f"{'return ' if signature.result else ''}{signature.name}({', '.join(arguments)})"
    return [
        f"from kernels import {signature.name}; from uctypes import addressof as _addressof",
        f"def {name}({', '.join(signature.kinds)}): {call}",
    ]
