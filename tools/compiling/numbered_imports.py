"""Has a board's modules import one another by number, through the loader in device/onboard/code_mount.py.

An ordinary import interns the module's full name and the path of its file, for good: some 15 KB of the heap
for them all. And one that waits for another holds over 1 KB of the chip's 8 KB of stack, so the loader is
told what to load first. A module's number is its place among the sorted names.
"""

import ast
from collections.abc import Iterator
from itertools import takewhile

from .program import ROOT, Edit, Module, Program, packages_of
from .refusals import CannotRename
from .runtime_names import LOAD

#: A board's loader does the work of this module.
MODULES = Module("engine/modules.py", "from shortfuse import borrowed, find, load\n")
Import = ast.Import | ast.ImportFrom


def number_imports(program: Program) -> Program:
    numbers = {name: number for number, name in enumerate(sorted(program))}
    return {name: module.edited(_edits(program, module, numbers)) for name, module in program.items()}


def imported_by_name(program: Program) -> set[str]:
    """Return the names of modules that are still interned, as a guest also imports in the ordinary way."""
    guests = [module for module in program.values() if module.is_guest]
    names = {
        name for guest in guests for node in _imports(guest) for name in _loaded_by(program, guest, node)
    }
    names.update(guest.name for guest in guests)
    names = names.union(*map(packages_of, names))
    return names | {name.rpartition(".")[2] for name in names}


def needed_first(program: Program) -> dict[str, list[str]]:
    """Return for each module those that can be loaded before it, each after all that it needs in turn.

    They are what it imports before it does anything else. One that leads back to it is left out, as that
    must find it as far along as its author meant.
    """
    first, reached = {}, {}
    for name, module in program.items():
        opening = [
            node for node in takewhile(_does_nothing_but_import, module.tree.body) if isinstance(node, Import)
        ]
        first[name] = [each for node in opening for each in _loaded_by(program, module, node)]
        possible = _imports(module) if module.is_guest else _run_on_loading(module.tree)
        reached[name] = packages_of(name) + [
            each for node in possible for each in _loaded_by(program, module, node)
        ]
    below = {name: _all_reached(name, reached) for name in program}

    def add_needs(name: str, order: list[str]) -> list[str]:
        ahead = [each for each in first[name] if name not in below[each]]
        for each in packages_of(name) + ahead:
            if each not in order and not _is_bare_package(program[each]):
                add_needs(each, order).append(each)
        return order

    return {name: list(dict.fromkeys(add_needs(name, []))) for name in program}


def _all_reached(name: str, reached: dict[str, list[str]]) -> set[str]:
    found, waiting = {name}, [name]
    while waiting:
        more = set(reached[waiting.pop()]) - found
        found |= more
        waiting += more
    return found


def _imports(module: Module) -> list[Import]:
    return [*module.all(ast.Import), *module.all(ast.ImportFrom)]


def _run_on_loading(scope: ast.AST) -> Iterator[Import]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, Import):
            yield node
        elif not isinstance(node, ast.FunctionDef | ast.expr) and not _does_nothing_but_import(node):
            yield from _run_on_loading(node)


def _is_bare_package(module: Module) -> bool:
    does_nothing = all(map(_does_nothing_but_import, module.tree.body)) and not _imports(module)
    return module.path.endswith("/__init__.py") and does_nothing


def _does_nothing_but_import(statement: ast.AST) -> bool:
    match statement:
        case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Assign([ast.Name()], ast.Constant() | ast.UnaryOp(_, ast.Constant())) | ast.If(
            ast.Constant(False), _, []
        ):
            return True  # what folding leaves of a constant's import, and of TYPE_CHECKING
    return False


def _loaded_by(program: Program, module: Module, node: Import) -> list[str]:
    if isinstance(node, ast.Import):
        names = [alias.name for alias in node.names]
    else:
        source = module.source_of(node)
        names = [source, *(f"{source}.{alias.name}" for alias in node.names)]
    return [name for name in names if name in program and not _hider(program, name)]


def _hider(program: Program, name: str) -> ast.stmt | None:
    """Return the statement by which a module's package gives the module's name to something else."""
    package, _, leaf = name.rpartition(".")
    if package == ROOT or leaf not in program[package].bindings:
        return None
    for statement in program[package].tree.body:
        match statement:
            case ast.ImportFrom(_, aliases) if program[package].source_of(statement) != package:
                bound = [alias.asname or alias.name for alias in aliases]
            case ast.FunctionDef(other) | ast.ClassDef(other) | ast.AnnAssign(ast.Name(other)):
                bound = [other]
            case ast.Assign(targets):
                bound = list(map(ast.unparse, targets))
            case _:
                bound = []
        if leaf in bound:
            return statement
    return None


def _edits(program: Program, module: Module, numbers: dict[str, int]) -> Iterator[Edit]:
    if not module.is_guest and (hider := _hider(program, module.name)):
        package = program[module.name.rpartition(".")[0]]
        raise CannotRename(package, hider, f"a name that is also that of the module {module.path}")
    for node in _imports(module):
        loaded = _loaded_by(program, module, node)
        if module.is_guest or isinstance(node, ast.Import):
            first = "".join(f"{LOAD}({numbers[name]}); " for name in loaded)
            yield node, first + ast.unparse(_absolute(module, node))
        elif loaded and isinstance(node, ast.ImportFrom):
            yield node, "; ".join(_binding(module.source_of(node), alias, numbers) for alias in node.names)


def _absolute(module: Module, node: Import) -> Import:
    """A relative import would need each module to know whether it is a package."""
    return ast.ImportFrom(module.source_of(node), node.names, 0) if isinstance(node, ast.ImportFrom) else node


def _binding(source: str, alias: ast.alias, numbers: dict[str, int]) -> str:
    below = f"{source}.{alias.name}"
    value = f"{LOAD}({numbers[below]})" if below in numbers else f"{LOAD}({numbers[source]}).{alias.name}"
    return f"{alias.asname or alias.name} = {value}"
