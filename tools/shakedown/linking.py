"""Several consoles that run the shipped code, each on a unix port of its own, by turns and linked."""

import os
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ...firmware.link.wire import EVERYONE
from ...hw.boards import Board
from ..compiling.unix_port import UnixPort
from .running import run_script

TURN_MS = 100
_SCRIPT = Path(__file__).parent / "onboard" / "linked_console.py"
_PEAK_WHILE_LOADING = re.compile(r"^peak (\d+) \w* \S*?(\w*) \|", re.MULTILINE)


class Member:
    """One console. All that it shows is as of the end of its last turn."""

    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self.pipes = {name: str(folder / name) for name in ("orders", "answers")}
        for path in self.pipes.values():
            os.mkfifo(path)
        # Opened for both ways, a pipe does not wait for its other end.
        self._orders = stack.enter_context(open(os.open(self.pipes["orders"], os.O_RDWR), "w"))  # noqa: SIM115
        self._answers = stack.enter_context(open(os.open(self.pipes["answers"], os.O_RDWR)))  # noqa: SIM115
        self.is_plugged_in = True
        self.inbox: list[bytes] = []
        self.screen = self.item = ""
        #: How many moves have been made, if its person is choosing the next; or else -1.
        self.choosing_after = -1
        #: The count of moves and the game's state, when it was last told to tell them.
        self.position = -1, b""
        #: The most live bytes, by screen, if it is weighed.
        self.peaks: dict[str, int] = {}

    def switch_on(
        self,
        pool: Executor,
        port: UnixPort,
        board: Board,
        job: Mapping[str, object],
        data: Mapping[str, bytes],
    ) -> None:
        self._run = pool.submit(run_script, port, _SCRIPT, board, {**job, **self.pipes}, data)
        self._run.add_done_callback(lambda _: os.write(self._answers.fileno(), b"ended\n"))

    def switch_off(self) -> None:
        self._orders.close()
        if not self._run.exception():
            for live, screen in _PEAK_WHILE_LOADING.findall(self._run.result()):
                self._weigh(screen, int(live))

    def take_turn(self, order: str) -> list[tuple[int, bytes]]:
        """Return what it sent, and to whom. If it crashes, raise `running.Crash`."""
        print(*(f"hear {each.hex()}" for each in self.inbox), order, sep="\n", file=self._orders, flush=True)
        self.inbox.clear()
        sent = []
        while True:
            match self._answers.readline().split():
                case ["sent", peer, data]:
                    sent.append((int(peer), bytes.fromhex(data)))
                case ["position", count, state]:
                    self.position = int(count), bytes.fromhex(state)
                case ["shows", module, item, count, live]:
                    self.screen, self.item, self.choosing_after = module.rpartition(".")[2], item, int(count)
                    self._weigh(self.screen, int(live))
                    return sent
                case _:
                    raise RuntimeError(f"the console stopped: {self._run.result()}")

    def _weigh(self, screen: str, live: int) -> None:
        self.peaks[screen] = max(live, self.peaks.get(screen, 0))


def take_turns(members: Sequence[Member], orders: Mapping[Member, str]) -> None:
    """Give each a turn, with its order if it has one, and pass on what it sends."""
    for sender, member in enumerate(members):
        for peer, data in member.take_turn(orders.get(member, "wait -")):
            for number, other in enumerate(members):
                is_connected = member.is_plugged_in and other.is_plugged_in
                if is_connected and other is not member and peer in (number, EVERYONE):
                    other.inbox.append(bytes((sender,)) + data)


@contextmanager
def switched_on(
    port: UnixPort, board: Board, jobs: Sequence[Mapping[str, object]], data: Mapping[str, bytes]
) -> Iterator[list[Member]]:
    """Yield a console for each job. Two are on a cable, and more in a room."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as pipes, ThreadPoolExecutor(len(jobs)) as pool:
        members = []
        try:
            for job in jobs:
                member = Member(Path(tempfile.mkdtemp(dir=folder)), pipes)
                member.switch_on(pool, port, board, {**job, "has-room": len(jobs) > 2}, data)
                members.append(member)
                member.take_turn("wait -")  # so that only the first builds
            yield members
        finally:
            for member in members:
                member.switch_off()
