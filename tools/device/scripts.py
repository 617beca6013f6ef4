"""The programs that a host, be it a command or the page, runs at a board's raw REPL."""

import ast
from functools import cache
from pathlib import Path

_ONBOARD = Path(__file__).parent / "onboard"


def calm() -> str:
    return '__name__ = "__main__"\n' + source("calm")  # it comes first, and boot.py shares its names


def facts() -> str:
    return source("facts")


def agent() -> str:
    return source("files", "installer", "restorer", "agent")


@cache
def source(*names: str) -> str:
    """Return these files as one text, without what only a reader needs: a board takes it in slowly."""
    text = "".join((_ONBOARD / f"{name}.py").read_text(encoding="utf-8") for name in names)
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [each for each in node.body if not _is_for_readers(each)] or [ast.Pass()]
    return ast.unparse(tree) + "\n"


def _is_for_readers(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant()) | ast.If(ast.Name("TYPE_CHECKING")):
            return True
    return False
