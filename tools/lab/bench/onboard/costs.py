"""What it costs to send a frame, and to erase flash."""

from time import ticks_diff, ticks_us

from micropython import const

from . import FOLDER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_FASTEST_MHZ = const(62)


def measure(job: "Any") -> "Iterator[tuple[str, list[int]]]":
    from shortfuse.hw.display import Display
    from shortfuse.hw.system import System

    display = Display(System())

    def send() -> None:
        for top in range(0, display.height, display.rows):
            display.send(0, top, display.width, display.rows)

    for name, dma in (("frame-plain", False), ("frame", True)):
        display.start(False, _FASTEST_MHZ, dma)
        yield name, [min(_time(send), _time(send))]  # the first may wait for the panel to wake
    yield "erase", [min(_time(_write_a_block) for _ in range(3))]


def _time(action: "Callable[[], object]") -> int:
    start = ticks_us()
    action()
    return int(ticks_diff(ticks_us(), start))


def _write_a_block() -> None:
    with open(FOLDER + "/erased", "wb") as file:
        file.write(bytes(600))  # too much for littlefs to keep in its directory
