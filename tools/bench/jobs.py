"""What the chip is asked to do: the files that it needs, and the line that starts each part."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from ...engine.games import GAMES
from ..compiling import tree
from ..compiling.folding import module_name
from . import positions

FOLDER = "shortfuse_bench"
#: In the order that they run, which spares loading a game twice.
GAME_MEASURES = ("resume", "menus", "cursor", "thinking", "animations", "presses", "heap")
MEASURES = ("costs", "boot", *GAME_MEASURES)

_PRESSES = 1000
# Under 100 samples the 99th percentile is the slowest, which errs on the safe side.
_SAMPLES_ON_A_BOARD, _SAMPLES_EMULATED = 300, 36

Readings = dict[str, Any]


@dataclass(frozen=True)
class Job:
    part: str  #: a module of `onboard`
    fields: dict[str, Any]
    data: dict[str, bytes]  #: the scratch saves, by path below their folder

    def files(self) -> dict[str, bytes]:
        saves = {f"{FOLDER}/data/{name}": content for name, content in self.data.items()}
        return {f"{FOLDER}/job": json.dumps(self.fields).encode(), **saves}

    def command(self) -> str:
        weigh = "import gc; gc.collect(); before = gc.mem_alloc()"
        return f"{weigh}; import {FOLDER}; {FOLDER}.run({self.part!r}, before)"


def costs_job() -> Job:
    return Job("costs", {}, {})


def game_job(game: str, measures: Sequence[str], emulated: bool) -> Job:
    setup, moves = positions.longest_game(game)
    fields = positions.worst_case(game) | {
        "measures": [name for name in GAME_MEASURES if name in measures],
        "emulated": emulated,
        "longest": len(moves) - 1,
        "samples": _SAMPLES_EMULATED if emulated else _SAMPLES_ON_A_BOARD,
        "modules": _modules_by_package(),
        "presses": math.ceil(_PRESSES / len(GAMES)),
    }
    return Job("games", fields, positions.data_folder(setup, moves[:-1]))


def _modules_by_package() -> list[list[str]]:
    paths = (path for path, _ in tree.sources(("engine", "firmware")))
    names = sorted(module_name(path).removeprefix("shortfuse.") for path in paths)
    return [list(group) for _, group in groupby(names, lambda name: name.split(".")[:2])]


def onboard_code() -> dict[str, bytes]:
    return {
        f"{FOLDER}/{path.stem}.mpy": tree.compile_module(f"bench/{path.name}", path, tree.CHIP_ARCH)
        for path in sorted(Path(__file__).with_name("onboard").glob("*.py"))
    }


def parse(lines: Iterable[str]) -> Readings:
    return dict(json.loads(line) for line in lines if line.startswith("["))
