import ast

from shortfuse.tools.compiling import tree
from shortfuse.tools.compiling.folding import Folder

PACKAGE = {
    "engine/native.py": "const = heap_lock = None\n",
    "engine/game/__init__.py": "SEATS = const(4)\nLATE = const(2)\n",
    "engine/game/view.py": (
        "from . import SEATS\nLOW = const(-1)\nHIGH = const(\n  SEATS * 2\n)\nTEXT = const('é')\n"
    ),
    "engine/game/rules.py": (
        "from ..native import const, heap_lock\n"
        "from . import view as layout\n"
        "from .view import (\n  LOW,\n  TEXT,\n  SEATS as MOST,\n)\n"
        "_NEXT = const(layout.HIGH + 1)\n"
        "def total(about): return 'é', LOW ** 2 + MOST + _NEXT + about.LATE, TEXT\n"
    ),
}


def folded(path):
    return ast.unparse(ast.parse(Folder(PACKAGE).fold(path))).split("\n")


def test_uses_become_numbers_and_their_imports_go():
    assert folded("engine/game/rules.py") == [
        "from ..native import heap_lock",
        "from . import view as layout",
        "from .view import TEXT",
        "",
        "def total(about):",
        "    return ('é', (-1) ** 2 + 4 + 9 + about.LATE, TEXT)",
    ]


def test_only_definitions_that_are_read_at_run_time_stay():
    assert folded("engine/game/__init__.py") == ["LATE = const(2)"]
    assert folded("engine/game/view.py") == ["pass", "TEXT = const('é')"]


def test_a_script_can_name_the_constants():
    script = "from shortfuse.engine.game.view import HIGH\nprint(HIGH)"
    assert Folder(PACKAGE).fold_script(script) == "pass\nprint((8))"


def test_every_function_of_the_firmware_keeps_its_line():
    def lines(source):
        return [
            (node.name, node.lineno)
            for node in ast.walk(ast.parse(source))
            if isinstance(node, ast.FunctionDef)
        ]

    sources = {name: path.read_text(encoding="utf-8") for name, path in tree.sources()}
    folder = Folder(sources)
    for name, source in sources.items():
        assert lines(folder.fold(name)) == lines(source)
