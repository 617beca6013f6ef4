"""One console of a linked game, which runs for a turn whenever tools/lab/link_soak.py says so.

Orders and answers are lines on two named pipes, as the port has no other way out once its flash is mounted.
A function's frame keeps all that it has touched, so none that touches a screen lets the firmware run.
"""

import gc
import sys

from .unix_board import JOB, module_of, press, switch_on, wait, wipe_stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TURN_MS = 100  # as long as a press takes
_orders = open(JOB["orders"])
_answers = open(JOB["answers"], "w")
_inbox: "list[bytes]" = []


class _Room:
    def send(self, peer: int, data: bytes) -> None:
        print("sent", peer, data.hex(), file=_answers)

    def receive(self) -> "tuple[int, bytes] | None":
        return (_inbox[0][0], _inbox.pop(0)[1:]) if _inbox else None


class _Uart:
    def __init__(self, *_: object, **__: object) -> None:
        self._buffers = bytearray(257), bytearray(257)  # as the chip's has

    def any(self) -> int:
        return len(_inbox[0]) - 1 if _inbox else 0

    def readinto(self, buffer: bytearray, count: int) -> int:
        buffer[:count] = _inbox[0][1 : 1 + count]
        _inbox[0] = _inbox[0][count:]
        if len(_inbox[0]) == 1:
            _inbox.pop(0)
        return count

    def write(self, data: bytes, count: int) -> int:
        print("sent", 255, data[:count].hex(), file=_answers)
        return count

    def txdone(self) -> bool:
        return True

    flush = deinit = txdone


def serve() -> None:
    console = switch_on()
    if JOB["has-room"]:
        console.system.room = _Room()
    else:
        sys.modules["machine"].UART = _Uart  # type: ignore[attr-defined]
    while line := _orders.readline():
        order, detail = line.split()
        if order == "hear":
            _inbox.append(bytes.fromhex(detail))
            continue
        _obey(console, order, detail)
        wipe_stack()
        if order == "press":
            press(detail)
        else:
            wait(_TURN_MS)
        if JOB["weighs"]:
            gc.collect()
        _answer(console, JOB["free"] - gc.mem_free() if JOB["weighs"] else 0)
        wipe_stack()


def _obey(console: "Any", order: str, detail: str) -> None:
    from shortfuse.firmware import routes

    if order == "host":
        routes.to_lobby(console, detail)
    elif order == "join":
        routes.to_joining(console)
    elif order == "play":
        console.screens[0].choose(bytes.fromhex(detail))
    elif order == "tell-position":
        referee = console.link.referee
        print("position", referee.history.count, referee.game.state.hex(), file=_answers)


def _answer(console: "Any", live: int) -> None:
    """Name the top screen and its item, and if a person is to choose a move, tell after how many."""
    screen = console.screens[-1]
    shown, item, count = screen, "-", -1
    if module_of(screen).endswith(".stage"):
        shown = screen.mode
        if console.link and screen.table.active and not screen.script:
            count = screen.game.turn.count
    elif hasattr(screen, "items") and screen.items:
        item = screen.items[screen.cursor].key
    print("shows", module_of(shown), item, count, live, file=_answers)


serve()
