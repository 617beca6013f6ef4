"""Shares a match's games among processes. A game depends on its number alone, so any split gives the same."""

import queue
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from ...engine import setup
from ..compiling.unix_port import UnixPort
from ..errors import UserError
from . import worker

LEVELS = {
    "random": worker.RANDOM,
    "easy": setup.EASY,
    "normal": setup.NORMAL,
    "hard": setup.HARD,
    "expert": setup.EXPERT,
}
_POLL_SECONDS = 0.5  # Windows cannot interrupt a wait that has no end


@dataclass(frozen=True)
class Match:
    game: str
    entries: tuple[str, ...]  #: a name in LEVELS for each seat of the first game
    options: bytes
    games: int
    seed: int


def play(match: Match, jobs: int, port: UnixPort | None) -> Iterator[int]:
    """Yield a bit for each winning entry, as each game ends. Without a port, the games run on CPython."""
    jobs = min(jobs, match.games)
    results: queue.SimpleQueue[int | UserError] = queue.SimpleQueue()
    with ExitStack() as cleanup:
        for job in range(jobs):
            process = cleanup.enter_context(_start(match, range(job, match.games, jobs), port))
            listener = threading.Thread(target=_listen, args=(process, results), daemon=True)
            listener.start()
            cleanup.callback(listener.join)
            cleanup.callback(process.kill)
        played = 0
        while played < match.games:
            try:
                result = results.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if isinstance(result, UserError):
                raise result
            played += 1
            yield result


def _start(match: Match, numbers: range, port: UnixPort | None) -> "subprocess.Popen[str]":
    script = Path(worker.__file__)
    levels = bytes(LEVELS[entry] for entry in match.entries)
    arguments = [match.game, levels.hex(), match.options.hex()]
    arguments += map(str, (match.seed, numbers.start, numbers.stop, numbers.step))
    if port:
        return port.start(script, *arguments, folders=["engine"])
    command = [sys.executable, "-P", "-u", str(script), *arguments]
    return subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def _listen(process: "subprocess.Popen[str]", results: "queue.SimpleQueue[int | UserError]") -> None:
    complaints = ""
    for line in process.stdout or ():
        if line.strip().isdigit():
            results.put(int(line))
        else:
            complaints += line
    if status := process.wait():
        results.put(UserError(f"a game of the match failed (exit status {status})\n{complaints}".rstrip()))
