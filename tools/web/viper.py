"""Translates one viper function to JavaScript, as the WebAssembly port has no viper and bytecode is slow.

Every value is a 32-bit integer, as on the chip. A pointer is an address in the runtime's memory, which
page/memory.js shows as typed arrays. Anything else raises NotUnderstood, and the function stays Python.
"""

import ast
from collections.abc import Iterator, Mapping
from typing import NamedTuple

INT, OBJECT = "int", "object"
_POINTERS = {"ptr8": "bytes[{} + {}]", "ptr16": "halves[({} >> 1) + {}]", "ptr32": "words[({} >> 2) + {}]"}
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "({} + {} | 0)",
    ast.Sub: "({} - {} | 0)",
    ast.Mult: "Math.imul({}, {})",
    ast.FloorDiv: "divide({}, {})",
    ast.Mod: "modulo({}, {})",
    ast.LShift: "shiftLeft({}, {})",
    ast.RShift: "shiftRight({}, {})",
    ast.BitAnd: "({} & {})",
    ast.BitOr: "({} | {})",
    ast.BitXor: "({} ^ {})",
    ast.USub: "(0 - {} | 0)",
    ast.Invert: "(~{})",
    ast.Not: "(!{})",
    ast.And: "({} && {})",
    ast.Or: "({} || {})",
    ast.Eq: "({} == {})",
    ast.NotEq: "({} != {})",
    ast.Lt: "({} < {})",
    ast.LtE: "({} <= {})",
    ast.Gt: "({} > {})",
    ast.GtE: "({} >= {})",
}


class NotUnderstood(Exception):
    def __init__(self, node: ast.AST) -> None:
        super().__init__(ast.unparse(node).partition("\n")[0])


class Signature(NamedTuple):
    name: str  # in JavaScript
    kinds: dict[str, str]  # of the parameters: INT, OBJECT or a pointer's name
    measured: list[str]  # the parameters whose `len` is wanted, which is passed after all the others
    result: str  # "int", "bool" or ""


class Table(NamedTuple):
    """Constant bytes, which JavaScript keeps its own copy of."""

    name: str
    content: bytes


#: What a module's global names stand for. Those that a translation cannot use are left out.
Names = Mapping[str, "int | Signature | Table | Names"]


def signature_of(function: ast.FunctionDef, name: str) -> Signature:
    given = function.args
    kinds = {each.arg: ast.unparse(each.annotation) if each.annotation else OBJECT for each in given.args}
    result = ast.unparse(function.returns) if function.returns else ""
    if (
        any((given.posonlyargs, given.vararg, given.kwonlyargs, given.kwarg, given.defaults))
        or not set(kinds.values()) <= {INT, OBJECT, *_POINTERS}
        or result not in ("int", "bool", "")
    ):
        raise NotUnderstood(given)
    calls = {ast.unparse(node) for node in ast.walk(function) if isinstance(node, ast.Call)}
    return Signature(name, kinds, [each for each in kinds if f"len({each})" in calls], result)


def translate(function: ast.FunctionDef, signature: Signature, names: Names) -> str:
    return "\n".join(_Translation(function, signature, names).lines())


class _Translation:
    def __init__(self, function: ast.FunctionDef, signature: Signature, names: Names) -> None:
        self._function = function
        self._signature = signature
        self._kinds = dict(signature.kinds)
        variables = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
        self._locals = {node.id for node in variables if isinstance(node.ctx, ast.Store)} - set(self._kinds)
        self._names = {name: names[name] for name in names.keys() - self._locals - self._kinds.keys()}
        self._objects_unread = {name for name, kind in self._kinds.items() if kind == OBJECT}

    def lines(self) -> Iterator[str]:
        signature = self._signature
        body = list(self._block(self._function.body))
        if self._objects_unread:  # then nothing says that they are buffers
            raise NotUnderstood(self._function.args)
        parameters = [f"${name}" for name in signature.kinds] + [f"${n}$len" for n in signature.measured]
        yield f"function {signature.name}({', '.join(parameters)}) {{"
        yield f"  let value{''.join(f', ${name} = 0' for name in sorted(self._locals))};"
        yield from body
        yield "}"

    def _block(self, statements: list[ast.stmt]) -> Iterator[str]:
        for statement in statements:
            yield from (f"  {line}" for line in self._statement(statement))

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant(str())):
                pass
            case ast.Break():
                yield "break;"
            case ast.Continue():
                yield "continue;"
            case ast.Return(None) if not self._signature.result:
                yield "return;"
            case ast.Return(ast.expr() as value) if self._signature.result:
                yield f"return {'!!' if self._signature.result == 'bool' else '+'}{self._int(value)};"
            case ast.Expr(ast.Call() as call):
                yield f"{self._call(call)[0]};"
            case ast.Assign(targets, value):
                code, kind = self._value(value)
                yield f"value = {code}; " + " ".join(
                    f"{self._place(each, kind)} = value;" for each in targets
                )
            case ast.AnnAssign(target, _, ast.expr() as value):
                yield from self._statement(ast.Assign([target], value))
            case ast.AugAssign(target, operator, value):
                yield f"{self._place(target, INT)} = {self._operate(node, operator, target, value)};"
            case ast.If(test, body, otherwise):
                yield f"if ({self._int(test)}) {{"
                yield from self._block(body)
                if otherwise:
                    yield "} else {"
                    yield from self._block(otherwise)
                yield "}"
            case ast.While(test, body, []):
                yield f"while ({self._int(test)}) {{"
                yield from self._block(body)
                yield "}"
            case ast.For(ast.Name() as counter, ast.Call(ast.Name("range"), limits, []), body, []):
                yield f"for ({self._range(node, limits)}) {{"
                yield f"  {self._place(counter, INT)} = at;"
                yield from self._block(body)
                yield "}"
            case _:
                raise NotUnderstood(node)

    def _range(self, loop: ast.For, limits: list[ast.expr]) -> str:
        match [self._int(each) for each in limits]:
            case [end]:
                return f"let at = 0, end = +{end}; at < end; at++"
            case [start, end]:
                return f"let at = +{start}, end = +{end}; at < end; at++"
            case [start, end, step]:
                start_at = f"let at = +{start}, end = +{end}, step = +{step}"
                return f"{start_at}; step > 0 ? at < end : at > end; at += step"
        raise NotUnderstood(loop)

    def _place(self, node: ast.expr, kind: str) -> str:
        """Return what to assign to. A variable keeps the kind that it first had, as in viper."""
        match node:
            case ast.Name(name) if kind != OBJECT and self._kinds.setdefault(name, kind) == kind:
                return f"${name}"
            case ast.Subscript() if kind == INT:
                return self._int(node)
        raise NotUnderstood(node)

    def _int(self, node: ast.expr) -> str:
        code, kind = self._value(node)
        if kind != INT:
            raise NotUnderstood(node)
        return code

    def _address(self, node: ast.expr) -> str:
        code, kind = self._value(node)
        if kind == INT:
            raise NotUnderstood(node)
        self._objects_unread.discard(ast.unparse(node))
        return code

    def _value(self, node: ast.expr) -> tuple[str, str]:
        """Return an expression's JavaScript, and its kind."""
        match node:
            case ast.Name(name) if name in self._kinds:
                return f"${name}", self._kinds[name]
            case ast.Constant() | ast.Name() | ast.Attribute():
                match node.value if isinstance(node, ast.Constant) else self._global(node):
                    case int(number) if -(2**31) <= number < 2**31:
                        return f"({number:d})", INT
                    case Table(name):
                        return name, OBJECT
            case ast.Subscript(pointer, index):
                code, kind = self._value(pointer)
                if kind in _POINTERS:
                    return _POINTERS[kind].format(code, self._int(index)), INT
            case ast.UnaryOp(operator, operand):
                return self._operate(node, operator, operand), INT
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return self._operate(node, operator, left, right), INT
            case ast.Compare(left, [operator, *operators], [ast.Name() as middle, *others]):
                halves = [ast.Compare(left, [operator], [middle]), ast.Compare(middle, operators, others)]
                return self._operate(node, ast.And(), *halves), INT
            case ast.BoolOp(operator, [first, *others]):
                rest = ast.BoolOp(operator, others) if others[1:] else others[0]
                return self._operate(node, operator, first, rest), INT
            case ast.IfExp(test, yes, no):
                return f"({self._int(test)} ? {self._int(yes)} : {self._int(no)})", INT
            case ast.Call():
                code, kind = self._call(node)
                if kind:
                    return code, kind
        raise NotUnderstood(node)

    def _operate(self, node: ast.AST, operator: ast.AST, *operands: ast.expr) -> str:
        if type(operator) not in _OPERATORS or (
            # Its place is written twice, so a call in it would be made twice.
            isinstance(node, ast.AugAssign) and any(isinstance(n, ast.Call) for n in ast.walk(node.target))
        ):
            raise NotUnderstood(node)
        return _OPERATORS[type(operator)].format(*map(self._int, operands))

    def _call(self, node: ast.Call) -> tuple[str, str]:
        match node:
            case ast.Call(ast.Name("int"), [argument], []):
                return f"(+{self._int(argument)})", INT
            case ast.Call(ast.Name("bool"), [argument], []):
                return f"(!!{self._int(argument)})", INT
            case ast.Call(ast.Name("len"), [ast.Name(name)], []) if self._signature.kinds.get(name) == OBJECT:
                return f"${name}$len", INT
            case ast.Call(ast.Name(cast), [argument], []) if cast in _POINTERS:
                return self._address(argument), cast
            case ast.Call(function, arguments, []):
                match self._global(function):
                    case Signature(name, kinds, [], result) if len(kinds) == len(arguments):
                        passed = (
                            f"+{self._int(argument)}" if kind == INT else self._address(argument)
                            for kind, argument in zip(kinds.values(), arguments, strict=True)
                        )
                        return f"{name}({', '.join(passed)})", INT if result else ""
        raise NotUnderstood(node)

    def _global(self, node: ast.expr) -> object:
        match node:
            case ast.Name(name):
                return self._names.get(name)
            case ast.Attribute(module, name) if isinstance(names := self._global(module), Mapping):
                return names.get(name)
        return None
