"""Lets names that can never meet share one name on the board, and one that MicroPython has already.

MicroPython interns each distinct name for good, in tables that double in size. As written, the firmware's
names would hold over 50 KB of the heap, and every import would search them all.

Two names can meet if one module uses both, or if they are members of a class and its ancestors. That an
object is only given the attributes that its class declares is mypy's to check. `refusals` keeps out the rest.
"""

import ast
import io
import itertools
import tokenize
from collections import defaultdict
from collections.abc import Iterator, Sequence

from . import refusals
from .program import ROOT, WORD, Module, Program
from .runtime_names import OF_THE_RUNTIME, OF_TYPES, SPARE

_SHORTEST_PIECE = 2


def share_names(
    program: Program, scripts: Sequence[Module] = (), followers: Sequence[Module] = ()
) -> tuple[Program, dict[str, str], dict[str, list[str]]]:
    """Return the program and its `followers` renamed, the new names, and the old ones that each module had.

    Exceptions keep their names, and so does all that a guest or one of the `scripts` could reach.
    """
    refusals.check(program)
    ours = [module for module in program.values() if not module.is_guest]
    guests = [module for module in program.values() if module.is_guest]
    everything = program | {module.name: module for module in followers}
    tokens = {module: _name_tokens(module) for module in everything.values()}
    used = {module: {token.string for token in each} for module, each in tokens.items()}
    defined = {name for module in ours for name in _defined(module) if not name.startswith("__")}
    defined.update(name for module in followers for name in _defined(module) if _is_private(name))

    reached = {name for script in scripts for name in _reached(script)}
    reached.update(name for guest in guests for name in (*used[guest], *_spelled(guest, defined)))
    reached.update(refusals.names_as_text(ours))
    probes = (name for module in followers for name in refusals.looked_up(module))
    reached.update(str(name.value) for name in probes if isinstance(name, ast.Constant))
    kept = {name for module in (*ours, *followers) for name in _needed_as_written(module, everything)}
    changed = defined - reached - kept - OF_THE_RUNTIME

    # With no underscore in front, which would hide a constant from imports.
    spare = [*SPARE, *(f"n{number}_" for number in range(len(changed)))]
    leaves = {name.rpartition(".")[2] for name in program}  # each is an attribute of its package
    spare = [name for name in spare if name not in reached and name not in leaves]
    members = {module: set(_members(module)) for module in everything.values()}
    circles = [set().union(*map(members.__getitem__, lineage)) for lineage in _lineages(everything, used)]
    # A crash's message can name any class, so no two share, and none takes a built-in one's name.
    classes = {node.name for module in ours for node in module.all(ast.ClassDef)}
    short = _colour(changed, [*used.values(), *circles, classes | OF_TYPES], spare)

    renamed = {each.name: _renamed(each, tokens[each], short, everything) for each in (*ours, *followers)}
    old = {module.name: sorted(used[module] & changed) for module in ours}
    return program | renamed, short, old | {ROOT: sorted(classes & changed)}


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _colour(names: set[str], circles: list[set[str]], spare: list[str]) -> dict[str, str]:
    """Give each name the first spare one that none of its circles has. The most used choose first."""
    taken = defaultdict(list)
    for circle in circles:
        in_circle = circle - names
        for name in circle & names:
            taken[name].append(in_circle)
    short = {}
    for name in sorted(names, key=lambda name: (-len(taken[name]), name)):
        short[name] = next(itertools.filterfalse(set().union(*taken[name]).__contains__, spare))
        for in_circle in taken[name]:
            in_circle.add(short[name])
    return short


def _name_tokens(module: Module) -> list[tokenize.TokenInfo]:
    tokens = tokenize.generate_tokens(io.StringIO(module.text).readline)
    return [token for token in tokens if token.type == tokenize.NAME]


def _renamed(
    module: Module, tokens: list[tokenize.TokenInfo], short: dict[str, str], program: Program
) -> Module:
    changes = {token.start: (token.string, short[token.string]) for token in tokens if token.string in short}
    for node in module.all(ast.ImportFrom):  # a module keeps its name, but not the variable that holds it
        for column in range(len("from ") + node.level + len(node.module or "")):
            changes.pop((node.lineno, node.col_offset + column), None)
        for alias in node.names:
            place = alias.lineno, alias.col_offset
            if f"{module.source_of(node)}.{alias.name}" in program and place in changes:
                old, new = changes[place]
                changes[place] = old, old if alias.asname else f"{old} as {new}"
    lines = module.text.split("\n")
    for (row, column), (old, new) in reversed(changes.items()):
        lines[row - 1] = lines[row - 1][:column] + new + lines[row - 1][column + len(old) :]
    return Module(module.path, "\n".join(lines))


def _defined(module: Module) -> Iterator[str]:
    """Yield the names that get interned: all but a function's own variables."""
    yield from _bound_in(module.tree, *module.all(ast.ClassDef))
    yield from (alias.asname or alias.name for alias in module.all(ast.alias))
    yield from (node.name for node in module.all(ast.FunctionDef))
    yield from (node.arg for node in module.all(ast.arg))
    for node in module.all(ast.Attribute):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _members(module: Module) -> Iterator[str]:
    """Yield the attributes that its classes and their objects may have."""
    classes = module.all(ast.ClassDef)
    yield from _bound_in(*classes)
    for node in module.all(ast.Attribute) if classes else ():
        if getattr(node.value, "id", "") == "self" or isinstance(node.ctx, ast.Store):
            yield node.attr
    bases = {ast.unparse(base) for kind in classes for base in kind.bases}
    if bases & (OF_THE_RUNTIME | _foreign(module)):
        yield from OF_THE_RUNTIME


def _bound_in(*scopes: ast.Module | ast.ClassDef) -> Iterator[str]:
    waiting = [statement for scope in scopes for statement in scope.body]
    for statement in waiting:
        match statement:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Assign() | ast.AnnAssign():
                stored = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
                yield from (node.id for node in stored if isinstance(node.ctx, ast.Store))
            case ast.If(_, body, otherwise):
                waiting += body + otherwise


def _attributes_and_keywords(module: Module) -> Iterator[str]:
    yield from (node.attr for node in module.all(ast.Attribute))
    yield from (node.arg for node in module.all(ast.keyword) if node.arg)


def _reached(script: Module) -> Iterator[str]:
    """Yield the names by which a script can use our code or be used by it: all but its own variables."""
    yield from _attributes_and_keywords(script)
    yield from _bound_in(script.tree, *script.all(ast.ClassDef))
    yield from (alias.name for alias in script.all(ast.alias))
    yield from script.strings


def _spelled(guest: Module, defined: set[str]) -> Iterator[str]:
    """Yield the names that a guest's strings hold, and those that it might put together from pieces."""
    yield from guest.words
    for node in guest.all(ast.JoinedStr):
        yield from WORD.findall(ast.unparse(node))
    if not all(isinstance(name, ast.Constant) for name in refusals.looked_up(guest)):
        pieces = tuple(word for word in guest.words if len(word) >= _SHORTEST_PIECE)
        yield from (name for name in defined if name.startswith(pieces) or name.endswith(pieces))


def _needed_as_written(module: Module, program: Program) -> Iterator[str]:
    """Yield the names in f-strings, of exceptions, and of what belongs to MicroPython's own modules."""
    yield from (node.id for node in module.all(ast.Name) if node.id not in module.bindings)  # as in PIO code
    for text in module.all(ast.JoinedStr):
        yield from WORD.findall(ast.unparse(text))
    for kind in module.all(ast.ClassDef):
        if any(ast.unparse(base).endswith(("Error", "Exception")) for base in kind.bases):
            yield kind.name
    foreign = _foreign(module)
    yield from foreign
    imports = [(node, alias) for node in module.all(ast.ImportFrom) for alias in node.names]
    packages = {
        alias.asname or alias.name: f"{module.source_of(node)}.{alias.name}" for node, alias in imports
    }
    for node in module.all(ast.Attribute):
        is_module = getattr(node.value, "id", "") in packages
        if _outermost(node) in foreign or (
            is_module and f"{packages[_outermost(node)]}.{node.attr}" in program
        ):
            yield node.attr
    for call in module.all(ast.Call):
        called = call.func.attr if isinstance(call.func, ast.Attribute) else _outermost(call.func)
        if _outermost(call.func) in foreign or (called in OF_THE_RUNTIME and not called.startswith("__")):
            yield from (keyword.arg for keyword in call.keywords if keyword.arg)


def _foreign(module: Module) -> set[str]:
    """Return the names in its imports of MicroPython's own modules."""
    statements: list[ast.stmt] = [*module.all(ast.Import)]
    statements += (node for node in module.all(ast.ImportFrom) if not module.source_of(node).startswith(ROOT))
    return {word for node in statements for word in WORD.findall(ast.unparse(node))}


def _outermost(node: ast.expr) -> str:
    """Return the `a` of `a.b.c`."""
    while isinstance(node, ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _lineages(program: Program, used: dict[Module, set[str]]) -> Iterator[set[Module]]:
    """Yield each module, with every module whose classes may be ancestors of its own."""
    homes: dict[str, set[Module]] = defaultdict(set)
    for module in program.values():
        for kind in module.all(ast.ClassDef):
            homes[kind.name].add(module)
    aliases = [alias for module in program.values() for alias in module.all(ast.alias) if alias.asname]
    for alias in aliases * 2:  # one may stand for another
        homes[alias.asname or ""] |= homes[alias.name]
    parents = {module: set(_parents(module, homes, used[module])) for module in program.values()}
    for module in program.values():
        lineage = [module]
        for each in lineage:
            lineage += parents[each] - set(lineage)
        yield set(lineage)


def _parents(module: Module, homes: dict[str, set[Module]], used: set[str]) -> Iterator[Module]:
    for base in (base for kind in module.all(ast.ClassDef) for base in kind.bases):
        name = ast.unparse(base).rpartition(".")[2]
        is_variable = any(isinstance(each, ast.Name | ast.arg) for each in module.bindings.get(name, ()))
        if homes.get(name) and not is_variable:
            yield from homes[name]
        elif module.is_guest or module.path.startswith("tools/"):
            yield from (home for each in used for home in homes.get(each, ()))
        elif is_variable or not (name in OF_THE_RUNTIME or _outermost(base) in _foreign(module)):
            raise refusals.CannotRename(
                module, base, "a base class that it cannot trace. Name the class itself"
            )
