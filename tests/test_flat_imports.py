"""The build's ordering of imports, judged by running them."""

import ast
import sys

import pytest

from shortfuse.tools.compiling import tree
from shortfuse.tools.compiling.flat_imports import MOST_NESTED, flatten

NOTE = "import builtins; builtins.note(__name__)\n"
CHAIN = {
    "game/__init__.py": "SIZE = 3\n",
    "game/table.py": '"""Words."""\nfrom . import animation\nfrom .picture import DRAWN\n',
    "game/animation.py": "from .scene import WIDTH\n",
    "game/scene.py": "from .layout import WIDTH\n",
    "game/layout.py": "from . import SIZE\nWIDTH = SIZE\n",
    "game/picture.py": "from .scene import WIDTH\nDRAWN = WIDTH\n",
    "game/lazy.py": "",
    "ring/__init__.py": "from ..game import lazy\nFIRST = 1\nfrom . import one\n",
    "ring/one.py": "from . import FIRST, two\n",
    "ring/two.py": "from . import FIRST, three\n",
    "ring/three.py": "from . import FIRST\n",
}


def depths(sources, name, folder, monkeypatch):
    """Import a module of these sources afresh, and return how deep in other imports each one ran."""
    found = {}

    def note(module):
        frame, found[module] = sys._getframe(1), 0
        while frame:
            found[module] += frame.f_code.co_name == "<module>" and str(folder) in frame.f_code.co_filename
            frame = frame.f_back

    files = {f"shortfuse/{path}": (text + NOTE).encode() for path, text in sources.items()}
    tree.write_tree(files | {"shortfuse/__init__.py": b""}, folder)
    with monkeypatch.context() as patch:
        patch.setattr("builtins.note", note, raising=False)
        patch.syspath_prepend(folder)
        ours = {each: module for each, module in sys.modules.items() if each.startswith("shortfuse")}
        for each in ours:
            patch.delitem(sys.modules, each)
        try:
            __import__(f"shortfuse.{name}")
        finally:
            for each in [each for each in sys.modules if each.startswith("shortfuse")]:
                del sys.modules[each]
    return found


def test_a_chain_of_imports_is_flattened_and_loads_the_same_modules(tmp_path, monkeypatch):
    flat = flatten(CHAIN)
    before = depths(CHAIN, "game.table", tmp_path / "before", monkeypatch)
    after = depths(flat, "game.table", tmp_path / "after", monkeypatch)
    assert (max(before.values()), max(after.values())) == (4, MOST_NESTED)
    assert before.keys() == after.keys()
    assert [text.count("\n") for text in flat.values()] == [text.count("\n") for text in CHAIN.values()]


@pytest.mark.parametrize("name", ["ring", "ring.two"])
def test_modules_that_need_their_package_half_loaded_still_load(tmp_path, monkeypatch, name):
    assert "shortfuse.ring.three" in depths(flatten(CHAIN), name, tmp_path, monkeypatch)


def test_what_is_always_in_memory_is_left_alone():
    texts = {name: tree.read_source(path) for name, path in tree.sources()}
    flat = flatten(texts)
    added = {name: flat[name] for name in texts if flat[name] != texts[name]}
    assert "firmware/console.py" not in added
    assert added and not any("__import__('shortfuse.firmware.canvas')" in text for text in added.values())
    assert all(ast.parse(text) for text in added.values())
