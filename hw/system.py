"""The one object that the firmware is handed: its board, clock, entropy, memory and folders."""

import gc
import io
import os
import select
import sys
import time

from ..engine import modules
from ..engine.native import const
from .boards import read_board

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from .buttons import Buttons
    from .cable import Cable
    from .display import Display
    from .mirror import Mirror
    from .touches import Touches

NO_LIMIT = const(60_000)
DEALS = const(1_000_000)  # a seed is shown as a deal's number, for people to type in
_BLOCK_BYTES = const(16)
_OPEN_BLOCKS = const(48)  # so many free in a row are taken for the open heap
_OWN_BLOCKS = const(3)  # that the loop itself takes
_ONE_ROUND = range(_OPEN_BLOCKS)
_MOST_GAPS = const(1500)
# What the console is doing, and for each the bytes between collections: on a small heap, and on a roomy one.
STARTING = const(0)
OPENING = const(1)
OPENING_TO_WRITE = const(2)  # a table, under which its game is then written
GOING_HOME = const(3)  # to the title, which nobody waits for as they do for a game
PLAYING = const(4)
BETWEEN_TURNS = const(5)  # of the loop, in play, where a collection delays nothing else
RESTING = const(6)
POINTING = const(7)  # a cursor moves, which keeps nothing and is awaited
_GARBAGE_LIMITS = (
    (64_000, 14_000, 14_000, 7000, 6000, 5000, 6000, -1),
    (64_000, 120_000, 84_000, 7000, 48_000, 20_000, -1, -1),
)
_SLOW_MS = const(3)  # for one allocation, unless it set off a collection
_ROOMY_BYTES = const(230_000)  # of heap: the least in which a game can be written from under its table
_HELLO = const(0xF0)  # from `shortfuse mirror`


class System:
    data_folder = "/shortfuse-data"
    assets_folder = "/shortfuse/assets"
    language: "str | None" = None
    slow_start = False  # B was held at power-on
    has_panel = True  # as against a page, which has no use for sleep, dimming or the panel's settings
    is_roomy = True  # the heap is larger than a Pico W's
    touches: "Touches | None" = None  # from a host with a pointer and a keyboard
    room: "Any" = None  # from a host that is in one: docs/together.md
    # The drivers sign in here, so that a mirror can find them.
    display: "Display"
    buttons: "Buttons"
    mirror: "Mirror | None" = None

    def __init__(self) -> None:
        import machine
        import micropython

        # So that an error on a locked heap, as in drawing, keeps its message and its line.
        micropython.alloc_emergency_exception_buf(256)
        # The buttons lower this to cut the current or the next rest short. They do so from an interrupt,
        # which could not allocate a new attribute.
        self.rest_limit = NO_LIMIT
        self.is_roomy = gc.mem_free() + gc.mem_alloc() > _ROOMY_BYTES
        self.cable: "Cable | None" = None
        self.board = read_board("/shortfuse/board.json")
        self.chip: str = sys.implementation._machine
        self.ticks_ms: "Callable[[], int]" = time.ticks_ms  # type: ignore[assignment]
        self.ticks_diff: "Callable[[int, int], int]" = time.ticks_diff
        self.sleep_ms: "Callable[[int], None]" = time.sleep_ms
        # Not lightsleep, which changes the peripheral clock and can hang USB.
        self._doze = machine.idle
        self._serial = select.poll()
        self._serial.register(sys.stdin, select.POLLIN)

    def idle(self, ms: int) -> None:
        """Rest for up to `ms`, or until a key moves or the cable has something to read."""
        start = self.ticks_ms()
        while True:
            for _ in self._serial.ipoll(0):
                self._hear(sys.stdin.buffer.read(1)[0])
            if self.mirror:
                self.mirror.serve()
            if self.ticks_diff(self.ticks_ms(), start) >= min(ms, self.rest_limit):
                break
            if self.cable and self.cable.has_news():
                break
            self._doze()
        self.rest_limit = NO_LIMIT

    def open_cable(self, listen_only: bool = False) -> "Cable | None":
        """Return the stream to another console, in place of any that is open, if the board can have one."""
        if self.cable:
            self.cable.close()
        if self.board.cable:
            from .cable import Cable

            self.cable = Cable(self, self.board.cable, listen_only)
        return self.cable

    def _hear(self, byte: int) -> None:
        if byte == _HELLO and not self.mirror:
            with modules.borrowed("hw.mirror"):  # its code goes when the mirror does
                from .mirror import Mirror

            self.mirror = Mirror(self, sys.stdout.buffer.write)
        if self.mirror:
            self.mirror.hear(byte)

    def entropy(self) -> int:
        """Return a seed of up to six digits, from the noise of the chip's ring oscillator and the time."""
        return (int.from_bytes(os.urandom(4), "little") ^ self.ticks_ms()) % DEALS

    def collect(self) -> None:
        gc.collect()

    def limit_garbage(self, during: int) -> None:
        """Collect often while much is being made that will stay, or it ends up all over the heap.

        Without a limit in play, every move would cut up the last open stretch. But the limit also counts the
        frames of calls, and each collection is a pause, so it is as high as the heap allows.
        """
        gc.threshold(_GARBAGE_LIMITS[self.is_roomy][during])

    def collect_if_due(self) -> bool:
        """Collect now if that would soon happen in the middle of some work. Tell whether it did."""
        start = self.ticks_ms()
        self.limit_garbage(BETWEEN_TURNS)
        object()  # only an allocation can tell
        self.limit_garbage(PLAYING)
        return self.ticks_diff(self.ticks_ms(), start) >= _SLOW_MS

    def fill_small_gaps(self) -> None:
        """Fill the heap's first small gaps with garbage, or each allocation of several blocks searches them.

        A small heap cannot afford it: what is made next would splinter its last open stretch.
        """
        rounds = _MOST_GAPS // _OPEN_BLOCKS * self.is_roomy
        while rounds and not self.buttons.presses:
            rounds -= 1
            first = id(object())
            all(zip(_ONE_ROUND))  # a tuple for each block, and no bytecode
            if id(object()) - first <= (_OPEN_BLOCKS + _OWN_BLOCKS) * _BLOCK_BYTES:
                break

    def free_memory(self) -> int:
        return gc.mem_free()

    def describe(self, exception: BaseException) -> str:
        text = io.StringIO()
        sys.print_exception(exception, text)
        return str(text.getvalue())
