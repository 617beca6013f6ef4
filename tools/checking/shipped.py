"""Builds a game for a board, and plays the built code on MicroPython, in a Pico W's heap."""

import re
from collections.abc import Iterator

from ..boards import load_board
from ..compiling import unix_port
from ..images import image
from ..outside import ADDED
from ..shakedown.playing import play
from ..shakedown.running import Crash
from .faults import Fault, NotChecked, at_line

_BOARD = "waveshare-1.3"
_PRESSES = 1500
_LONGEST_SECONDS = 300
_FRAME = re.compile(r'File "(.*?)", lines? (\d+)')


def it_builds(name: str) -> Iterator[Fault]:
    """The build refuses what it cannot compile, by an error that names the line."""
    image.device_files(load_board(_BOARD))
    yield from ()


def it_plays_on_micropython(name: str) -> Iterator[Fault]:
    port = unix_port.find()
    if not port:
        raise NotChecked(unix_port.HOW_TO_GET)
    try:
        play(port, load_board(_BOARD), _PRESSES, game=name, haste=0.1, seconds=_LONGEST_SECONDS)
    except Crash as crash:
        lines = str(crash).splitlines()
        end = next((at for at, line in enumerate(lines[1:], 1) if not line.startswith(" ")), len(lines) - 1)
        report, what = "\n".join(lines[: end + 1]), lines[end]
        paths = ((ADDED[name] / file, int(line)) for file, line in _FRAME.findall(report))
        theirs = [at_line(path, line) for path, line in paths if path.is_file()]
        if "heap is locked" in what:
            what = "this allocates while `draw` runs, which crashes a Pico"
        yield Fault(theirs[-1] if theirs else str(ADDED[name]), what, report)
