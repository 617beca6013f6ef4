"""Keeps a module's short strings from being interned, so that they leave the heap when the module does.

mpy-cross interns a string of up to ten letters, unless it is in a constant tuple. MicroPython's table of
names doubles as it fills, and the step after 300 names takes 2.5 KB for good.
"""

import ast

from .program import Module
from .refusals import looked_up

_INTERNED_LENGTHS = range(2, 11)  # single letters are interned in any case


def with_plain_strings(module: Module) -> Module:
    """Each costs about 50 B while the module is loaded, and nothing to use."""
    holders: list[ast.AST] = [*module.all(ast.Tuple), *module.all(ast.JoinedStr), *looked_up(module)]
    holders += (call for call in module.all(ast.Call) if getattr(call.func, "id", "") == "const")
    holders += (function for function in module.all(ast.FunctionDef) if _is_viper(function))
    holders += (keyword for keyword in module.all(ast.keyword) if not keyword.arg)
    spared = {node for holder in holders for node in ast.walk(holder)}
    spared.update(statement.value for statement in module.all(ast.Expr))
    return module.edited(
        (node, f"({node.value!r},)[0]")
        for node in module.all(ast.Constant)
        if isinstance(node.value, str)
        and len(node.value.encode()) in _INTERNED_LENGTHS
        and node not in spared
    )


def _is_viper(function: ast.FunctionDef) -> bool:
    return "micropython.viper" in map(ast.unparse, function.decorator_list)
