# ruff: noqa: E501 (a case to a line)
"""The build's rewriting of our own code keeps what it does, or else is refused."""

import ast
import subprocess

import pytest

from shortfuse.tools.compiling import crashes, interned, tree, unix_port
from shortfuse.tools.compiling.runtime_names import OBJECTS_OF, OF_THE_RUNTIME
from shortfuse.tools.errors import UserError

BASE = """
    from .native import const
    SEATS = const(4)
    RIVALS = const(SEATS + 1)
    class Base:
        def __init__(self):
            self.tally = 1
        def shown(self):
            return self.tally
    def keep(owner, names):
        return [getattr(owner, name) for name in names]
    def seated(players, extra=0):
        return players + extra
"""
MAINS = {
    "a parent under another name": """
        from ..engine.base import Base as Parent
        class Child(Parent):
            def __init__(self):
                super().__init__()
                self.total = self.first = self.second = self.third = self.fourth = self.fifth = 10
        def main(): print(Child().shown())
    """,
    "keywords in a table": "from ..engine.base import seated\ndef main(): print(seated(**{'players': 2}, extra=1))",
    "a constant read by its text": "from ..engine import base\ndef main(): print(base.SEATS, getattr(base, 'RIVALS'))",
    "names handed on": "from ..engine.base import Base, keep\ndef main(): print(keep(Base(), ('tally',)))",
    "a variable named as a module": "from ..engine import base\ndef main(base=base): print(base.seated(2))",
}


@pytest.mark.parametrize("case", MAINS)
def test_it_keeps_its_behaviour_with(behaves_alike, case):
    behaves_alike({"engine/base.py": BASE, "firmware/main.py": MAINS[case]})


def test_a_name_that_framebuf_has_too_is_kept(on_a_board):
    main = """
        import framebuf
        def scroll(frame):
            frame.pixel(0, 0, 1)
            frame.scroll(1, 0)
            return frame.pixel(1, 0)
        def main(): print(scroll(framebuf.FrameBuffer(bytearray(4), 2, 2, framebuf.GS8)))
    """
    assert on_a_board({"firmware/main.py": main}) == "1\n"


@pytest.mark.parametrize("module", ["array", "collections", "framebuf", "io", "select"])
def test_every_attribute_of_a_runtime_module_is_known(module):
    assert module in OBJECTS_OF
    kinds = f"[select.poll()] if {module!r} == 'select' else {module}.__dict__.values()"
    probe = f"import {module}\nfor each in {kinds}:\n if not isinstance(each, (int, str)): print(*dir(each))"
    names = subprocess.check_output([unix_port.programs()[0], "-c", probe], text=True).split()
    assert names and not {name for name in names if not name.startswith("__")} - OF_THE_RUNTIME


@pytest.mark.parametrize(
    "line",
    [
        "from ..engine.base import *",
        "import re",
        "def run(thing, kind): return getattr(thing, 'on_' + kind)",
        "def run(thing): return getattr(thing, thing.kind)",
        "def run(thing, names): return base.keep(thing, names)",
        "def run(fields): return base.seated(**fields)",
        "def run(thing): return type(thing).__name__",
        "def run(thing): return thing.__dict__.items()",
        "def run(): return eval('base')",
        "Parent = base.Base\nclass Child(Parent): pass",
        "try: base.thing\nexcept AttributeError: pass",
    ],
)
def test_what_cannot_be_analysed_is_refused_with_its_line(shipped, line):
    with pytest.raises(UserError, match=rf"firmware/main\.py, line {line.count(chr(10)) + 2}: .* refuses"):
        shipped({"engine/base.py": BASE, "firmware/main.py": f"from ..engine import base\n{line}"})


def test_constants_and_long_names_do_not_reach_the_board(shipped):
    main = "from ..engine.base import SEATS, Base\ndef main(): print(Base().shown() + SEATS)"
    compiled = tree.compile_shipped(
        shipped({"engine/base.py": BASE, "firmware/main.py": main}), tree.CHIP_ARCH
    )
    names = {name for module in compiled.values() for name in interned.names_in(module)}
    assert "borrowed" in names
    assert not names & {"SEATS", "RIVALS", "Base", "shown", "tally", "players"}


def test_imports_wait_for_no_others(shipped):
    chain = {f"engine/{name}.py": f"from . import {below}" for name, below in ("ab", "bc", "cd")}
    needs = shipped({**chain, "engine/d.py": ""}).needs["shortfuse.engine.a"]
    assert [name.rpartition(".")[2] for name in needs] == ["d", "c", "b"]


def test_every_function_of_the_firmware_keeps_its_line():
    def lines(source):
        return [node.lineno for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]

    program, sources = tree.shipped(), dict(tree.sources())
    for name, path in program.paths.items():
        if path != "engine/modules.py":  # whose place the loader takes
            assert lines(program.texts[name]) == lines(tree.read_source(sources[path])), path


CRASHING = {
    "engine/rules.py": "",
    "firmware/screens/home/rules.py": """
        class Referee:
            def blow_whistle(self):
                self.is_ready = True
                return self.whistle
            def prepare(self):
                self.whistle = 1
    """,
    "firmware/main.py": "from .screens.home.rules import Referee\n\ndef main():\n    Referee().blow_whistle()",
}


def test_a_crash_gets_its_real_names_files_and_lines(on_a_board, shipped):
    trace = on_a_board(CRASHING)
    assert "Referee" not in trace and "whistle" not in trace
    crashes.keep_names(shipped(CRASHING))
    assert crashes.readable(f"Build {shipped(CRASHING).build}\r\n{trace}").splitlines()[-3:] == [
        '  File "firmware/main.py", below line 3, in main',
        '  File "firmware/screens/home/rules.py", line 5, in blow_whistle',
        "AttributeError: 'Referee' object has no attribute 'whistle'",
    ]


@pytest.mark.parametrize("stamp", ["", "Build 00000000\n"])
def test_a_crash_of_an_unknown_build_is_left_as_it_is_and_says_so(stamp):
    log = stamp + 'Traceback (most recent call last):\n  File "console", line 9, in chr\nKeyError: 3'
    assert crashes.readable(log).startswith(log + "\n(Another build crashed")


def test_no_module_points_past_its_own_tables(on_a_board):
    """At one length or another, a table of names ends with its block of the heap."""
    sources = {
        f"engine/names{count}.py": "\n".join(f"name{each} = {each}" for each in range(count))
        for count in range(16)
    }
    sources["firmware/main.py"] = """
        import struct
        uctypes = __import__("uctypes")
        from ..engine import modules
        def main():
            word = struct.calcsize("P")
            for count in range(16):
                module = struct.unpack("P", struct.pack("O", modules.load("engine.names" + str(count))))[0]
                constants = struct.unpack("4P", uctypes.bytes_at(module, 4 * word))[3]
                print(struct.unpack("O", uctypes.bytes_at(constants, word))[0] is None)
    """
    assert on_a_board(sources).split() == ["True"] * 16
