"""Shares a match's games among processes. A game depends on its number alone, so any split gives the same."""

import queue
import re
import subprocess
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..compiling.unix_port import UnixPort
from ..errors import UserError
from ..records import game_setup
from . import worker

LEVELS = ("random", "easy", "normal", "hard", "expert")  # from the weakest
_ARENA_ONLY = {"random": worker.RANDOM, "learner": worker.LEARNER}
_OUTCOME = re.compile(r"(\d+) (\d+) ([0-9a-f]*)\n")
_GAMES_A_WORKER = 200  # the unix port never frees the machine code of a module that is unloaded
_POLL_SECONDS = 0.5  # Windows cannot interrupt a wait that has no end


@dataclass(frozen=True)
class Match:
    game: str
    entries: tuple[str, ...]  #: a level or a rival for each seat of the first game
    options: bytes
    games: int
    seed: int

    def levels(self) -> bytes:
        """Return the entries' numbers, or refuse a name that the game does not have."""
        return bytes(_ARENA_ONLY.get(name) or game_setup.read_level(self.game, name) for name in self.entries)


class Outcome(NamedTuple):
    number: int  #: of the game, from 0
    winners: int  #: a bit for each winning entry
    moves: bytes


def play(match: Match, jobs: int, port: UnixPort | None) -> Iterator[int]:
    """Yield a bit for each winning entry, as each game ends."""
    return (outcome.winners for outcome in outcomes(match, jobs, port))


def outcomes(match: Match, jobs: int, port: UnixPort | None) -> Generator[Outcome, None, None]:
    """Yield each game as it ends. Without a port, the games run on CPython."""
    count = max(min(jobs, match.games), match.games // _GAMES_A_WORKER)
    waiting = [range(first, match.games, count) for first in reversed(range(count))]
    results: queue.SimpleQueue[Outcome | UserError | None] = queue.SimpleQueue()
    with ExitStack() as cleanup:

        def start_a_worker() -> None:
            if waiting:
                process = cleanup.enter_context(_start(match, waiting.pop(), port))
                listener = threading.Thread(target=_listen, args=(process, results), daemon=True)
                listener.start()
                cleanup.callback(listener.join)
                cleanup.callback(process.kill)

        for _ in range(jobs):
            start_a_worker()
        played = 0
        while played < match.games:
            try:
                result = results.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if isinstance(result, UserError):
                raise result
            if result:
                played += 1
                yield result
            else:
                start_a_worker()


def _start(match: Match, numbers: range, port: UnixPort | None) -> "subprocess.Popen[str]":
    script = Path(worker.__file__)
    arguments = [match.game, match.levels().hex(), match.options.hex()]
    arguments += map(str, (match.seed, numbers.start, numbers.stop, numbers.step))
    if port:
        return port.start(script, *arguments, folders=["engine"])
    command = [sys.executable, "-P", "-u", str(script), *arguments]
    return subprocess.Popen(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def _listen(
    process: "subprocess.Popen[str]", results: "queue.SimpleQueue[Outcome | UserError | None]"
) -> None:
    """Pass on each outcome, and then None or what went wrong."""
    complaints = ""
    for line in process.stdout or ():
        if found := _OUTCOME.fullmatch(line):
            results.put(Outcome(int(found[1]), int(found[2]), bytes.fromhex(found[3])))
        else:
            complaints += line
    if status := process.wait():
        results.put(UserError(f"a game of the match failed (exit status {status})\n{complaints}".rstrip()))
    else:
        results.put(None)
