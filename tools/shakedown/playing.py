"""Has the guide play the shipped code from power-on, and reads what it found."""

import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from ...engine import games
from ...hw.boards import Board
from ..compiling import tree
from ..compiling.unix_port import UnixPort
from .running import run_script

_GUIDE = Path(__file__).parent / "onboard" / "guide.py"
_AMPLE = 500_000
_PEAK = re.compile(r"^peak (\d+) (.*) \| (.*)$", re.MULTILINE)
_AT_THE_TITLE = re.compile(
    r"^title (\d+) True$.*?used: (\d+), free: (\d+).*?max free sz: (\d+).*?n_qstr=(\d+)",
    re.MULTILINE | re.DOTALL,
)


class Weighing(NamedTuple):
    """The heap back at the title, in bytes."""

    presses: int
    free: int
    largest_block: int
    names: int  # that are interned

    @property
    def share(self) -> float:
        """How much of the free memory is one block."""
        return self.largest_block / self.free


class Peak(NamedTuple):
    live: int  # bytes
    place: str  # the game, and the module of the top screen
    loaded: list[str]


class Life(NamedTuple):
    weighings: list[Weighing]
    peaks: list[Peak]  # the highest first
    loaded: set[str]  # modules, by their full names
    shown: set[str]  # those whose screens came up


def play(
    port: UnixPort,
    board: Board,
    presses: int,
    *,
    game: str = "",
    seed: int = 0,
    language: str = "en",
    data: Mapping[str, bytes] | None = None,
    haste: float = 0.02,
    until: Collection[str] = (),
    free: int | None = None,
    weighs: bool = False,
    seconds: float | None = None,
) -> Life:
    """Press keys, and raise `running.Crash` if the firmware crashes.

    Play keeps to a `game`, if one is named. `haste` is the chance that a turn skips to its game's end.
    It stops early once the screens of all the modules in `until` have come up.
    If it `weighs`, it finds the peaks of live bytes, as a Pico W would have them if it had room for any.
    """
    job = {
        "presses": presses,
        "games": [game] if game else games.GAMES,
        "is-for-one": bool(game),
        "seed": seed,
        "language": language,
        "haste": haste,
        "until": list(until),
        "met": dict.fromkeys(["", *tree.shipped().texts], 0),
    }
    if free or weighs:
        job |= {"weighs": weighs, "free": free or _AMPLE}
    if weighs:
        job["is-roomy"] = False
    printed = run_script(port, _GUIDE, board, job, data, seconds)
    block = 16 if port.arch == "x86" else 32
    figures = (map(int, found) for found in _AT_THE_TITLE.findall(printed))
    weighings = [Weighing(count, free, block * largest, names) for count, _, free, largest, names in figures]
    met = json.loads(printed.splitlines()[-1])
    peaks = {place: Peak(int(live), place, names.split()) for live, place, names in _PEAK.findall(printed)}
    return Life(
        weighings,
        sorted(peaks.values(), reverse=True),
        {name for name in met if met[name]},
        {name for name in met if met[name] > 1},
    )
