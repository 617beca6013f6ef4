"""Times the same work without and with the emulator's model of the flash cache."""

from time import ticks_diff, ticks_us

from machine import mem32
from micropython import const

from .rig import NEXT, Rig

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

_CACHE = 0x4006_8004  # emulated.py turns the model on and off here
_SLICES = const(2)


def measure(job: "Any") -> "Iterator[tuple[str, Any]]":
    rig = Rig(job)
    rig.sit(rig.case["fullest"])
    rig.stage.settle()
    rig.console.store.finish_work()

    def move() -> None:
        rig.tap(NEXT)

    def redraw() -> None:
        rig.canvas.mark_all()
        rig.canvas.flush(rig.stage)

    # Each starts with what the like work before it has left in the cache.
    yield "cache-cursor", _both_ways(rig, lambda: rig.tap(NEXT - 1), move)
    yield "cache-table", _both_ways(rig, move, redraw)
    rig.reach_a_computer()
    stage = rig.stage
    stage.referee.computer.load()
    search: "Any" = None

    def start_search() -> None:
        nonlocal search
        search = stage.referee.computer.choose(stage.referee.history)
        think()

    def think() -> None:
        for _ in zip(range(_SLICES), search):
            pass

    yield "cache-search", _both_ways(rig, start_search, think)
    yield "done", "cache"
    rig.console.shut_down()


def _both_ways(rig: Rig, prepare: "Callable[[], None]", work: "Callable[[], None]") -> "list[int]":
    prepare()
    work()  # so that neither way pays for what happens only once
    times = []
    for is_modelled in (0, 1):
        mem32[_CACHE] = 0
        rig.system.collect()  # or a collection might fall into one of the two
        rig.system.fill_small_gaps()
        mem32[_CACHE] = is_modelled
        prepare()
        start = ticks_us()
        work()
        times.append(ticks_diff(ticks_us(), start))
    mem32[_CACHE] = 0
    return times
