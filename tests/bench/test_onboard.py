"""The measures, walked through in the simulator, so that they keep up with the firmware's screens."""

import gc
import importlib
import json
import sys
import time
from types import SimpleNamespace

import pytest

from shortfuse.engine import games, modules
from shortfuse.firmware.canvas import Canvas
from shortfuse.sim.rig import Rig
from shortfuse.tools.assets import assets_folder
from shortfuse.tools.boards import load_board
from shortfuse.tools.compiling import tree
from shortfuse.tools.lab.bench import jobs, onboard

PLAN = jobs.Plan(emulated=True, language="fr", is_quick=True)


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(job, board):
        rig = Rig(load_board(board), tmp_path / "data", assets_folder(), 0, None, 0)
        tree.write_tree(job.data, tmp_path / "data")

        def ticks_us():
            rig.system.sleep_ms(1)  # or no time would pass
            return rig.clock.us

        def press(key, after_us):
            rig.system.buttons.push(rig.board.key_pins.index(pins[key]))

        def fingers(given):
            pins.extend(given)
            return SimpleNamespace(press=press, erased_us=int, close=int)

        pins = []
        stand_ins = {
            "micropython": SimpleNamespace(const=int),
            f"{onboard.__name__}.fingers": SimpleNamespace(EmulatedFingers=fingers, PioFingers=None),
        }
        for name, module in stand_ins.items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr("shortfuse.hw.system.System", lambda: rig.system)
        clock = {"ticks_us": ticks_us, "ticks_add": int.__add__, "ticks_diff": int.__sub__}
        for name, function in (clock | {"sleep_ms": rig.system.sleep_ms}).items():
            monkeypatch.setattr(time, name, function, raising=False)
        monkeypatch.setattr(gc, "mem_alloc", int, raising=False)
        monkeypatch.setattr(onboard, "live_bytes", lambda: len(sys.modules))
        monkeypatch.setattr(onboard, "FOLDER", str(tmp_path))
        for owner, name in ((Canvas, "flush"), (modules.Scope, "give_back")):  # which the measures replace
            monkeypatch.setattr(owner, name, getattr(owner, name))
        for name in ("rig", "stopwatch", "times", "heap"):
            sys.modules.pop(f"{onboard.__name__}.{name}", None)
        transcript = jobs.Transcript(lambda name: None)
        part = importlib.import_module(f"{onboard.__name__}.{job.part}")
        for reading in part.measure(job.fields | {"own-bytes": 0}):
            transcript.add(json.dumps(reading).encode() + b"\r\n")
        return transcript.readings

    return run


@pytest.mark.parametrize("game", games.GAMES)
def test_the_heap_is_weighed_in_every_heavy_place(run, game):
    places = run(jobs.heap_job([game], PLAN), "pico-display")[game]
    assert {
        "hint",
        "the last rival thinks",
        "pause.settings",
        "the last move",
        "lesson",
        "standings",
        "review",
    } <= places.keys()
    assert ("puzzle" in places) == games.facts(game).has_puzzles


@pytest.mark.parametrize("game", games.GAMES)
def test_each_time_is_sampled(run, game):
    measures = [name for name in jobs.TIMES if name not in ("resume", "presses", "rival", "verdicts")]
    readings = run(jobs.times_job(game, measures, PLAN), "waveshare-1.14")
    for name in ("cursor", "menu-cursor", "table-screen", "still", "animations", "open", "open-review"):
        assert readings[name], name
    assert len(readings["thinking"]) == PLAN.samples // 3
