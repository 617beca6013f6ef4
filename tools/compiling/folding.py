"""Does across modules what mpy-cross does within one: writes each integer `const()` into its uses.

A named constant otherwise costs the chip an interned name for good, a slot in every module that imports it,
and a lookup at each use. Its name stays wherever anything could still look it up.
"""

import ast
from collections.abc import Iterator, Sequence
from types import SimpleNamespace

from .program import Edit, Module, Program

# MicroPython's compiler knows these by name, so nothing has to import them.
_BUILT_IN = {"const", "micropython", "ptr8", "ptr16", "ptr32"}
_NATIVE = "shortfuse.engine.native"


def fold(program: Program, scripts: Sequence[Module] = ()) -> Program:
    """Return the program with its constants written out. The `scripts` can still import theirs."""
    folder = _Folder(program, scripts)
    return {name: module.edited(folder.edits(module)) for name, module in program.items()}


class _Folder:
    def __init__(self, program: Program, scripts: Sequence[Module]) -> None:
        self._program = program
        self._meanings: dict[tuple[str, str], int | Module | None] = {}
        modules = [*program.values(), *scripts]
        self._imports = {
            alias: (module.source_of(node), alias.name)
            for module in modules
            for node in module.all(ast.ImportFrom)
            for alias in node.names
        }
        self._definitions = dict(each for module in modules for each in _definitions(module))
        attributes = [node for module in modules for node in module.all(ast.Attribute)]
        self._assigned = {node.attr for node in attributes if not isinstance(node.ctx, ast.Load)}
        self._uses = {module: dict(self._find_uses(module)) for module in program.values()}
        # What is read from a module that only the running program knows, as in `about(game).MOST_PLAYERS`.
        folded = {node for uses in self._uses.values() for node in uses}
        self._read_late = {node.attr for node in attributes if node not in folded}
        self._read_late.update(text for module in modules for text in module.strings)
        self._read_late.update(word for module in modules if module.is_guest for word in module.words)
        of_scripts = {alias for script in scripts for alias in script.all(ast.alias)}
        self._wanted = {
            each for alias, each in self._imports.items() if alias in of_scripts or alias.name == "*"
        }
        self._wanted.update(each for module in program.values() for each in self._left_in_use(module))

    def edits(self, module: Module) -> list[Edit]:
        uses = self._uses[module]
        gone = [
            definition
            for name, (binding, *_) in module.bindings.items()
            if (definition := self._definitions.get(binding))
            and isinstance(self._meaning(module, name), int)
            and not self._stays(module, name)
        ]
        within = {node for definition in gone for node in ast.walk(definition)}
        return [
            *((node, f"({value})") for node, value in uses.items() if node not in within),
            *((definition, "pass") for definition in gone),
            *((node, self._thinned(module, node)) for node in module.all(ast.ImportFrom)),
        ]

    def _stays(self, module: Module, name: str) -> bool:
        is_wanted = (module.name, name) in self._wanted or (module.name, "*") in self._wanted
        return module.is_guest or is_wanted or name in self._read_late

    def _thinned(self, module: Module, node: ast.ImportFrom) -> str:
        """Return an import without its constants. Those whose names must stay are assigned instead."""
        source = self._program.get(module.source_of(node))
        imported, assigned = [], []
        for alias in node.names:
            name, value = alias.asname or alias.name, source and self._meaning(source, alias.name)
            if source and source.name == _NATIVE and name in _BUILT_IN and not module.is_guest:
                continue
            # MicroPython itself drops a constant whose name begins with an underscore.
            if not isinstance(value, int) or (source and source.is_guest and not alias.name.startswith("_")):
                imported.append(alias)
            elif self._meaning(module, name) is None or self._stays(module, name):
                assigned.append(f"{name} = {value}")
        statements = [ast.unparse(ast.ImportFrom(node.module, imported, node.level))] if imported else []
        return "; ".join(statements + assigned) or "pass"

    def _meaning(self, module: Module, name: str) -> int | Module | None:
        """Return the constant or the module that a name stands for all through a module, if there is one."""
        key = module.name, name
        if key not in self._meanings:
            self._meanings[key] = None  # for imports that lead round in a ring
            meanings = {self._bound_by(module, binding) for binding in module.bindings.get(name, ())}
            if len(meanings) == 1 and "*" not in module.bindings:
                (meaning,) = meanings
                self._meanings[key] = None if isinstance(meaning, int) and name in self._assigned else meaning
        return self._meanings[key]

    def _bound_by(self, module: Module, binding: ast.AST) -> int | Module | None:
        if isinstance(binding, ast.alias) and binding in self._imports:
            source, name = self._imports[binding]
            if source in self._program and name in self._program[source].bindings:
                meaning = self._meaning(self._program[source], name)
                if isinstance(meaning, int):
                    return meaning
            return self._program.get(f"{source}.{name}")
        if isinstance(binding, ast.Name) and binding in self._definitions:
            return self._evaluate(module, self._definitions[binding].value)
        return None

    def _evaluate(self, module: Module, call: ast.expr) -> int | None:
        nodes = list(ast.walk(call))
        attributes = [node.attr for node in nodes if isinstance(node, ast.Attribute)]
        names: dict[str, object] = {"__builtins__": {}, "const": lambda value: value}
        for name in {node.id for node in nodes if isinstance(node, ast.Name)} - {"const"}:
            names[name] = meaning = self._meaning(module, name)
            if isinstance(meaning, Module):
                names[name] = SimpleNamespace(**{each: self._meaning(meaning, each) for each in attributes})
        try:
            value = eval(ast.unparse(call), names)
        except (TypeError, AttributeError, ArithmeticError):
            return None  # mpy-cross has the last word on it
        return value if isinstance(value, int) else None

    def _find_uses(self, module: Module) -> Iterator[tuple[ast.expr, int]]:
        # The positions of what stands in an f-string are not to be trusted.
        in_strings = {node for each in module.all(ast.JoinedStr) for node in ast.walk(each)}
        for node in (*module.all(ast.Name), *module.all(ast.Attribute)):
            meaning = None
            match node:
                case ast.Name(name, ast.Load()):
                    meaning = self._meaning(module, name)
                case ast.Attribute(ast.Name(alias), name, ast.Load()):
                    holder = self._meaning(module, alias)
                    meaning = self._meaning(holder, name) if isinstance(holder, Module) else None
            if isinstance(meaning, int) and node not in in_strings:
                yield node, meaning

    def _left_in_use(self, module: Module) -> Iterator[tuple[str, str]]:
        """Yield the names that it still reads, and all those of a module that a guest passes around."""
        read_from = {node.value for node in module.all(ast.Attribute)}
        for node in module.all(ast.Name):
            meaning = self._meaning(module, node.id) if isinstance(node.ctx, ast.Load) else None
            if isinstance(meaning, int) and node not in self._uses[module]:
                yield module.name, node.id
            elif isinstance(meaning, Module) and module.is_guest and node not in read_from:
                yield meaning.name, "*"


def _definitions(module: Module) -> Iterator[tuple[ast.AST, ast.Assign]]:
    for statement in module.tree.body:
        match statement:
            case ast.Assign([ast.Name() as name], ast.Call(ast.Name("const"))):
                yield name, statement
