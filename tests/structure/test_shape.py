"""The shape of the code: which folder may know of which, and what ruff and mypy cannot ask of device code."""

import ast
import importlib.util
import re
from pathlib import Path

import pytest

from shortfuse.engine.games import GAMES

ROOT = Path(__file__).parents[2]
MAY_IMPORT = {
    "engine": ("engine",),
    "hw": ("hw", "engine.native", "engine.modules"),
    "firmware": ("firmware", "engine", "hw"),
    "sim": ("sim", "hw", "engine.native", "engine.chance"),
    "tools": ("tools", "sim", "firmware", "engine", "hw"),
}
HARDWARE = {"machine", "_rp2", "framebuf", "time"}


def parsed(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        yield path.relative_to(ROOT), ast.parse(path.read_text(encoding="utf-8"))


def imports(path, module):
    package = ".".join(("shortfuse", *path.parent.parts))
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{source}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_run_one_way(folder):
    allowed = tuple(f"shortfuse.{name}." for name in MAY_IMPORT[folder])
    for path, module in parsed(folder):
        for name in imports(path, module):
            if name.startswith("shortfuse."):
                assert f"{name}.".startswith(allowed), f"{path} imports {name}"
            elif folder in ("engine", "firmware"):
                assert name.partition(".")[0] not in HARDWARE, f"{path} imports {name}"


@pytest.mark.parametrize("folder", ["engine", "firmware", "hw", "sim"])
def test_shared_code_names_no_game(folder):
    for path, module in parsed(folder):
        if not set(path.parts) & set(GAMES) and path != Path("engine/games.py"):
            assert not re.search(rf"\b({'|'.join(GAMES)})\b", ast.unparse(module)), path


@pytest.mark.parametrize("folder", ["engine", "firmware", "hw"])
def test_every_function_but_viper_says_what_it_returns(folder):
    for path, module in parsed(folder):
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef) and not node.returns:
                decorators = list(map(ast.unparse, node.decorator_list))
                assert "micropython.viper" in decorators, f"{path}: {node.name}"


def test_links_in_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
