"""The three tables are painted on a locked heap, where any branch that allocates would crash a board."""

import ast
import sys
from pathlib import Path

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.hw import stack
from shortfuse.tools.checking.drawing import allocations
from shortfuse.tools.gallery.by_default import scenes_of

UNLOCKS_THE_HEAP = ("key_of", "_grow")
NO_PAINTERS = ("native_cpython.py", "stack.py")


@pytest.mark.parametrize("game", GAMES)
def test_no_branch_of_a_function_that_paints_allocates(switch_on, monkeypatch, game):
    handheld = switch_on("pico-display-2")
    handheld.checking = False
    handheld.skip_unseen_frames()  # sending locks the heap too
    called = set()

    def note(frame, event, _):
        if event == "call":
            called.add(frame.f_code)

    monkeypatch.setattr(stack, "heap_lock", lambda: sys.setprofile(note))
    monkeypatch.setattr(stack, "heap_unlock", lambda: sys.setprofile(None))
    for _ in scenes_of(game).scenes(handheld):
        pass

    faults, painters = [], set()
    for path in {Path(code.co_filename) for code in called}:
        names = {code.co_name for code in called if code.co_filename == str(path)} - set(UNLOCKS_THE_HEAP)
        for node in ast.walk(ast.parse(path.read_bytes())) if path.name not in NO_PAINTERS else ():
            if isinstance(node, ast.FunctionDef) and node.name in names:
                painters.add(node.name)
                faults += (f"{path.name}, line {line}: {what}" for line, what in allocations(node))
    assert "paint_place" in painters
    assert not faults
