"""Times the same work without and with the emulator's model of the flash cache."""

from time import ticks_diff, ticks_us

from machine import mem32
from micropython import const

from .rig import NEXT, Rig

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    Work = Callable[[], None]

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
    # The middle of the last rival's second turn in a duel, which in Explosiv is her longest.
    rig.case = job["cases"][0]["duel"]
    rig.sit(0, rig.case["strongest"])
    rig.reach_a_computer()
    rig.skip_to(rig.stage.referee.history.count + 1)
    rig.reach_a_computer()
    referee = rig.stage.referee
    slices = sum(1 for _ in referee.computer.choose(referee.history))
    search: "Any" = None

    def start_search() -> None:
        nonlocal search
        search = referee.computer.choose(referee.history)
        for _ in zip(range(slices // 2 - _SLICES), search):
            pass

    def think() -> None:
        for _ in zip(range(_SLICES), search):
            pass

    yield "cache-search", _both_ways(rig, think, think, start_search)
    yield "done", "cache"
    rig.console.shut_down()


def _both_ways(rig: Rig, prepare: "Work", work: "Work", begin: "Work" = lambda: None) -> "list[int]":
    begin()
    prepare()
    work()  # so that neither way pays for what happens only once
    times = []
    for is_modelled in (0, 1):
        mem32[_CACHE] = 0
        begin()
        rig.system.collect()  # or a collection might fall into one of the two
        rig.system.fill_small_gaps()
        mem32[_CACHE] = is_modelled
        prepare()
        start = ticks_us()
        work()
        times.append(ticks_diff(ticks_us(), start))
    mem32[_CACHE] = 0
    return times
