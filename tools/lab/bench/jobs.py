"""What the chip is asked to do: the files that it needs, and the line that starts each part."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...compiling import tree
from .. import used_console
from . import positions

FOLDER = "shortfuse_bench"
#: In the order that they run, which spares loading a game twice.
TIMES = (
    "resume",
    "menus",
    "opening",
    "cursor",
    "thinking",
    "animations",
    "ending",
    "presses",
    "rival",
    "verdicts",
)
MEASURES = ("costs", "boot", *TIMES, "heap", "cache")
_SLOW = ("resume", "animations", "rival", "verdicts", "cache")
QUICK_MEASURES = tuple(name for name in MEASURES if name not in _SLOW)
_HEAP_VISITS = 6  # for each game

Readings = dict[str, Any]
Listener = Callable[[str], object]  # told the name of each measure as it ends


@dataclass(frozen=True)
class Plan:
    """What all of a run's jobs share."""

    emulated: bool
    language: str = "en"
    is_quick: bool = False

    @property
    def samples(self) -> int:
        return 12 if self.is_quick else 36 if self.emulated else 300

    @property
    def presses(self) -> int:
        return 24 if self.is_quick else 336


@dataclass(frozen=True)
class Job:
    part: str  #: a module of `onboard`
    fields: dict[str, Any]
    data: dict[str, bytes]  #: the scratch saves, by path below their folder

    @property
    def steps(self) -> int:
        """How many times it says that a measure is done."""
        if self.part == "heap":
            return _HEAP_VISITS * len(self.fields["cases"])
        return len(self.fields["measures"]) if self.part == "times" else 1

    def files(self) -> dict[str, bytes]:
        saves = {f"{FOLDER}/data/{name}": content for name, content in self.data.items()}
        return {f"{FOLDER}/job": json.dumps(self.fields).encode(), **saves}

    def command(self) -> str:
        weigh = "import gc; gc.collect(); before = gc.mem_alloc()"
        return f"{weigh}; import {FOLDER}; {FOLDER}.run_part({self.part!r}, before)"


def costs_job() -> Job:
    return Job("costs", {}, {})


def times_job(game: str, measures: Sequence[str], plan: Plan) -> Job:
    fields = _fields([game], plan) | {"measures": [name for name in TIMES if name in measures]}
    if "resume" not in measures:
        return Job("times", fields, used_console.files())
    setup, moves = positions.longest_game(game)
    return Job("times", fields | {"longest": len(moves) - 1}, positions.data_folder(setup, moves[:-1]))


def boot_job(game: str) -> Job:
    """A console that has a game to continue."""
    setup, moves = positions.fullest(game)
    return Job("", {}, positions.data_folder(setup, moves))


def heap_job(games: Sequence[str], plan: Plan) -> Job:
    return Job("heap", _fields(games, plan), used_console.files())


def cache_job(game: str, plan: Plan) -> Job:
    return Job("cache", _fields([game], plan), {})


def _fields(games: Sequence[str], plan: Plan) -> dict[str, Any]:
    return {
        "cases": [positions.worst_case(game) for game in games],
        "emulated": plan.emulated,
        "language": plan.language,
        "samples": plan.samples,
        "presses": plan.presses,
    }


def onboard_code() -> dict[str, bytes]:
    program = tree.shipped()
    paths = sorted(Path(__file__).with_name("onboard").glob("*.py"))
    texts = {path.stem: tree.script_text(path, program) for path in paths}
    return {
        f"{FOLDER}/{name}.mpy": tree.compile_source(f"bench/{name}.py", text, tree.CHIP_ARCH)
        for name, text in texts.items()
    }


class Transcript:
    """Gathers readings from what the chip prints, in pieces of any length."""

    def __init__(self, on_done: Listener) -> None:
        self.readings: Readings = {}
        self._on_done = on_done
        self._unfinished = b""

    def add(self, printed: bytes) -> None:
        *lines, self._unfinished = (self._unfinished + printed).split(b"\n")
        for name, value in (json.loads(line) for line in lines if line.startswith(b"[")):
            if name == "done":
                self._on_done(value)
            elif name == "weight":
                game, place, size = value
                self.readings.setdefault(game, {})[place] = size
            else:
                self.readings[name] = value
