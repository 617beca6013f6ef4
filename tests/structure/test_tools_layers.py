"""No package of tools/ leads back to itself through its imports."""

import ast
import graphlib
from collections import defaultdict

from shortfuse.tools.compiling import tree
from shortfuse.tools.compiling.program import Module

PREFIX = "shortfuse.tools."


def package_of(name):
    first, *rest = name.removeprefix(PREFIX).split(".")
    return f"lab.{rest[0]}" if first == "lab" and rest else first


def test_no_two_packages_import_each_other():
    imports = defaultdict(set)
    tools = tree.source_folder("tools")
    for path in tools.rglob("*.py"):
        module = Module(f"tools/{path.relative_to(tools).as_posix()}", tree.read_source(path))
        for node in module.all(ast.ImportFrom):
            names = (f"{module.source_of(node)}.{alias.name}" for alias in node.names)
            imports[package_of(module.name)].update(
                package_of(name) for name in names if name.startswith(PREFIX)
            )
    assert "compiling" in imports["images"]
    graphlib.TopologicalSorter({package: others - {package} for package, others in imports.items()}).prepare()
