"""Lets names that can never meet share one name on the board, and one that MicroPython has already.

MicroPython interns each distinct name for good, in tables that double in size. As written, the firmware's
names would hold over 50 KB of the heap, and every import would search them all.

Two names can meet if one module uses both, or a class and one of its ancestors do. That an object is only
ever given attributes which its class declares is mypy's to check. `refusals` keeps out the rest.
"""

import ast
import io
import itertools
import re
import tokenize
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from . import refusals
from .program import ROOT, Module, Program
from .runtime_names import OF_THE_RUNTIME, OF_TYPES, SPARE

_WORD = re.compile(r"[A-Za-z_]\w*")
_SHORTEST_PIECE = 2


def share_names(
    program: Program, scripts: Sequence[Module] = ()
) -> tuple[Program, dict[str, dict[str, str]]]:
    """Return the program, and the real names behind each module's changed ones.

    Modules and exceptions keep their names, and so does all that a guest or one of the `scripts` could reach.
    """
    refusals.check(program)
    ours = [module for module in program.values() if not module.is_guest]
    guests = [module for module in program.values() if module.is_guest]
    tokens = {module: _name_tokens(module) for module in program.values()}
    used = {module: {token.string for token in each} for module, each in tokens.items()}
    defined = {name for module in ours for name in _defined(module) if not name.startswith("__")}

    reached = {name for script in scripts for name in _reached(script)}
    reached.update(name for guest in guests for name in (*used[guest], *_spelled(guest, defined)))
    reached.update(name for module in ours for name in _needed_as_written(module))
    changed = defined - reached - OF_THE_RUNTIME - {part for name in program for part in name.split(".")}

    in_use = reached.union(*used.values())
    # With no underscore in front, which would hide a constant from imports.
    spare = [
        name for name in (*SPARE, *(f"n{number}_" for number in range(len(changed)))) if name not in in_use
    ]
    circles = [set().union(*map(used.__getitem__, lineage)) for lineage in _lineages(program, used)]
    # A crash's message can name any class, so no two share.
    classes = {node.name for module in ours for node in module.all(ast.ClassDef)}
    taken = [set[str]() for _ in circles]
    given_to_classes = set(OF_TYPES)
    short = {}
    modules_using = Counter(name for names in used.values() for name in names)
    for name in sorted(changed, key=lambda name: (-modules_using[name], name)):
        own = [names for names, circle in zip(taken, circles, strict=True) if name in circle]
        own += [given_to_classes] * (name in classes)
        short[name] = next(itertools.filterfalse(set().union(*own).__contains__, spare))
        for names in own:
            names.add(short[name])
    renamed = {module.name: _renamed(module, tokens[module], short) for module in ours}
    real = {module.name: {short[name]: name for name in sorted(used[module] & changed)} for module in ours}
    return program | renamed, real | {ROOT: {short[name]: name for name in sorted(classes & changed)}}


def _name_tokens(module: Module) -> list[tokenize.TokenInfo]:
    tokens = tokenize.generate_tokens(io.StringIO(module.text).readline)
    return [token for token in tokens if token.type == tokenize.NAME]


def _renamed(module: Module, tokens: list[tokenize.TokenInfo], short: dict[str, str]) -> Module:
    lines = module.text.split("\n")
    for token in reversed(tokens):
        if token.string in short:
            (row, start), (_, end) = token.start, token.end
            lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return Module(module.path, "\n".join(lines))


def _defined(module: Module) -> Iterator[str]:
    """Yield the names that get interned: all but a function's own variables."""
    yield from _of_module_and_classes(module)
    yield from (node.name for node in module.all(ast.FunctionDef))
    yield from (node.arg for node in module.all(ast.arg))
    for node in module.all(ast.Attribute):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _of_module_and_classes(module: Module) -> Iterator[str]:
    for statement in itertools.chain(module.tree.body, *(node.body for node in module.all(ast.ClassDef))):
        match statement:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Assign() | ast.AnnAssign():
                stored = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
                yield from (node.id for node in stored if isinstance(node.ctx, ast.Store))


def _attributes_and_keywords(module: Module) -> Iterator[str]:
    yield from (node.attr for node in module.all(ast.Attribute))
    yield from (node.arg for node in module.all(ast.keyword) if node.arg)


def _reached(script: Module) -> Iterator[str]:
    """Yield the names by which a script can use our code or be used by it: all but its own variables."""
    yield from _attributes_and_keywords(script)
    yield from _of_module_and_classes(script)
    yield from (alias.name for alias in script.all(ast.alias))
    yield from script.strings


def _spelled(guest: Module, defined: set[str]) -> Iterator[str]:
    """Yield the names that a guest's strings hold, and those that it might put together from pieces."""
    words = {word for text in guest.strings for word in _WORD.findall(text)}
    yield from words
    for node in guest.all(ast.JoinedStr):
        yield from _WORD.findall(ast.unparse(node))
    if any(refusals.looks_up_by_text(guest)):
        pieces = tuple(word for word in words if len(word) >= _SHORTEST_PIECE)
        yield from (name for name in defined if name.startswith(pieces) or name.endswith(pieces))


def _needed_as_written(module: Module) -> Iterator[str]:
    """Yield the names that are looked up by their text, or that belong to a module which is not ours."""
    yield from module.strings
    if any(refusals.looks_up_by_text(module)):
        yield from (word for text in module.strings for word in _WORD.findall(text))
    for text in module.all(ast.JoinedStr):
        yield from _WORD.findall(ast.unparse(text))
    for kind in module.all(ast.ClassDef):
        if any(ast.unparse(base).endswith(("Error", "Exception")) for base in kind.bases):
            yield kind.name
    if module.path.startswith("hw/"):  # whose attributes and keywords may be those of any driver's objects
        yield from (name for name in _attributes_and_keywords(module) if not name.startswith("_"))
    foreign = _foreign(module)
    yield from foreign
    for node in module.all(ast.Attribute):
        if _outermost(node) in foreign:
            yield node.attr
    for call in module.all(ast.Call):
        called = call.func.attr if isinstance(call.func, ast.Attribute) else _outermost(call.func)
        if _outermost(call.func) in foreign or (called in OF_THE_RUNTIME and not called.startswith("__")):
            yield from (keyword.arg for keyword in call.keywords if keyword.arg)


def _foreign(module: Module) -> set[str]:
    """Return the names in its imports of MicroPython's own modules."""
    statements: list[ast.stmt] = [*module.all(ast.Import)]
    statements += (node for node in module.all(ast.ImportFrom) if not module.source_of(node).startswith(ROOT))
    return {word for node in statements for word in _WORD.findall(ast.unparse(node))}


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
        elif module.is_guest:
            yield from (home for each in used for home in homes.get(each, ()))
        elif is_variable or not (name in OF_THE_RUNTIME or _outermost(base) in _foreign(module)):
            raise refusals.CannotRename(
                module, base, "a base class that it cannot trace. Name the class itself"
            )
