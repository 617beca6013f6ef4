"""Lets names that can never meet share one name on the board, and one that MicroPython has already.

MicroPython interns each distinct name for good, in tables that double in size. As written, the firmware's
names would hold over 50 KB of the heap, and every import would search them all.

Two names can meet if one module uses both, or a class and one of its ancestors do. Modules and exceptions
keep their names.
"""

import array
import ast
import builtins
import io
import itertools
import re
import tokenize
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping

_WORD = re.compile(r"[A-Za-z_]\w*")
# What the runtime's own objects answer to, and what its compiler knows by name.
_OF_THE_RUNTIME = {
    *dir(builtins),
    *(
        name
        for kind in (str, bytes, list, dict, set, int, array.array, io.FileIO, OSError)
        for name in dir(kind)
    ),
    *("self", "send", "throw", "const", "micropython", "viper", "ptr8", "ptr16", "ptr32"),
}
# Stock MicroPython has these in flash, so they cost no heap. It need not even search for the first kind.
_QUICK_NAMES = """
    bytecode callable chr classmethod dir eval exec globals hash isalpha isdigit islower isspace issubclass
    isupper locals lower lstrip popitem pow repr rfind rindex rsplit rstrip sep staticmethod upper
    ArithmeticError BaseException EOFError Ellipsis GeneratorExit ImportError IndentationError LookupError
    NameError NoneType OverflowError StopIteration SyntaxError SystemExit ZeroDivisionError
"""
_OTHER_NAMES = """
    acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees erf erfc exp expm1 fabs factorial
    fmod frexp gamma isclose isfinite isinf isnan ldexp lgamma log10 log2 modf radians sin sinh sqrt tan tanh
    tau trunc polar phase imag real heappop heappush heapify hexlify unhexlify a2b_base64 b2a_base64
    EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST EHOSTUNREACH
    EINPROGRESS EINVAL EISDIR ENOBUFS ENODEV ENOMEM ENOTCONN EOPNOTSUPP EPERM ETIMEDOUT
    BFINT8 BFINT16 BFINT32 BFUINT8 BFUINT16 BFUINT32 INT8 INT16 INT32 INT64 UINT8 UINT16 UINT32 UINT64
    FLOAT32 FLOAT64 SHORT USHORT LONG ULONG LONGLONG ULONGLONG BIG_ENDIAN LITTLE_ENDIAN addressof sizeof
"""


def share_names(sources: Mapping[str, str], scripts: Collection[str] = ()) -> dict[str, str]:
    """Return the sources, line for line. A name that one of the `scripts` could reach is left alone."""
    trees = {path: ast.parse(source, path) for path, source in sources.items()}
    used = {path: {token.string for token in _name_tokens(source)} for path, source in sources.items()}
    kept = _OF_THE_RUNTIME | {word for path in sources for word in _WORD.findall(path)}
    for script in scripts:
        kept.update(_reached(ast.parse(script)))
    for path, tree in trees.items():
        kept.update(_needed_as_written(tree))
        if path.startswith("hw/"):  # whose attributes and keywords may be those of `machine`'s objects
            kept.update(name for name in _attributes_and_keywords(tree) if not name.startswith("_"))

    defined = {name for tree in trees.values() for name in _defined(tree)}
    modules_using = Counter(name for names in used.values() for name in names)
    changed = sorted(
        (name for name in defined - kept if not name.startswith("__")),
        key=lambda name: (-modules_using[name], name),
    )

    in_use = set().union(*used.values(), *(_reached(ast.parse(script)) for script in scripts))
    spare = [name for name in (_QUICK_NAMES + _OTHER_NAMES).split() if name not in in_use]
    # With no underscore in front, which would hide a constant from imports.
    spare += (f"n{number}_" for number in range(len(changed)))

    circles = [set().union(*(used[path] for path in lineage)) for lineage in _lineages(trees)]
    taken: list[set[int]] = [set() for _ in circles]
    short = {}
    for name in changed:
        own = [numbers for numbers, circle in zip(taken, circles, strict=True) if name in circle]
        number = next(n for n in itertools.count() if not any(n in numbers for numbers in own))
        for numbers in own:
            numbers.add(number)
        short[name] = spare[number]
    return {path: _renamed(source, short) for path, source in sources.items()}


def _name_tokens(source: str) -> Iterator[tokenize.TokenInfo]:
    return (
        each for each in tokenize.generate_tokens(io.StringIO(source).readline) if each.type == tokenize.NAME
    )


def _renamed(source: str, short: Mapping[str, str]) -> str:
    lines = source.split("\n")
    for token in reversed([each for each in _name_tokens(source) if each.string in short]):
        (row, start), (_, end) = token.start, token.end
        lines[row - 1] = lines[row - 1][:start] + short[token.string] + lines[row - 1][end:]
    return "\n".join(lines)


def _defined(tree: ast.Module) -> Iterator[str]:
    """Yield the names that get interned: all but a function's own variables."""
    for node in ast.walk(tree):
        match node:
            case ast.Module() | ast.ClassDef():
                for statement in node.body:
                    yield from _bound_by(statement)
            case ast.FunctionDef(name) | ast.arg(name):
                yield name
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _attributes_and_keywords(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(_, name) | ast.keyword(str(name)):
                yield name


def _reached(tree: ast.Module) -> Iterator[str]:
    """Yield the names by which a script can use our code or be used by it: all but its own variables."""
    yield from _attributes_and_keywords(tree)
    for node in _without_annotations(tree):
        match node:
            case ast.alias(name) | ast.Constant(str(name)):
                yield name
            case ast.Module() | ast.ClassDef():
                for statement in node.body:
                    yield from _bound_by(statement)


def _bound_by(statement: ast.stmt) -> Iterator[str]:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            yield name
        case ast.Assign() | ast.AnnAssign():
            stored = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            yield from (node.id for node in stored if isinstance(node.ctx, ast.Store))


def _without_annotations(tree: ast.Module) -> Iterator[ast.AST]:
    hints = (getattr(node, field, None) for node in ast.walk(tree) for field in ("annotation", "returns"))
    in_hints = {node for hint in hints if hint for node in ast.walk(hint)}
    return (node for node in ast.walk(tree) if node not in in_hints)


def _needed_as_written(tree: ast.Module) -> Iterator[str]:
    """Yield the names that are looked up by their text, or that belong to a module which is not ours."""
    foreign: set[str] = set()
    for node in _without_annotations(tree):
        match node:
            case ast.Constant(str(text)) if text.isidentifier():
                yield text
            case ast.ClassDef(name, [ast.Name(base)]) if base.endswith(("Error", "Exception")):
                yield name
            case ast.JoinedStr():
                yield from _WORD.findall(ast.unparse(node))
            case ast.Import(names) | ast.ImportFrom(_, names, 0):
                foreign.update(alias.asname or alias.name for alias in names)
                yield from _WORD.findall(ast.unparse(node))
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(ast.Name(module), name) if module in foreign:
                yield name
            case ast.Call(called, _, keywords):
                if set(_WORD.findall(ast.unparse(called))) & (foreign | _OF_THE_RUNTIME) - {"self"}:
                    yield from (keyword.arg or "" for keyword in keywords)


def _lineages(trees: Mapping[str, ast.Module]) -> Iterator[set[str]]:
    """Yield each module, with every module whose classes may be ancestors of its own."""
    homes: dict[str, set[str]] = defaultdict(set)
    bases: dict[str, set[str]] = defaultdict(set)
    for path, tree in trees.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].add(path)
                bases[path].update(ast.unparse(base).rpartition(".")[2] for base in node.bases)
    for path in trees:
        found, waiting = {path}, [path]
        while waiting:
            parents = {home for base in bases[waiting.pop()] for home in homes[base]}
            waiting += parents - found
            found |= parents
        yield found
