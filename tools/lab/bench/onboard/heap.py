"""Weighs the live heap on the heaviest screens, and whenever code is about to be unloaded."""

from micropython import const

from . import live_bytes
from .rig import CONFIRM, EXPERT, Rig

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

_SLICES = const(12)  # of a search, after which it has all its code and memory


def measure(job: "Any") -> "Iterator[tuple[str, Any]]":
    """Yield a reading as soon as it is made: a table of them would be weighed too."""
    from shortfuse.engine import modules

    rig = Rig(job)
    type(rig.canvas).flush = lambda canvas, screen: False  # drawing allocates nothing, and takes long
    scopes: "Any" = type(modules.borrowed())
    give_back = scopes.give_back
    peak = 0

    def weigh_and_give_back(scope: "Any") -> None:
        nonlocal peak
        peak = max(peak, live_bytes())
        give_back(scope)

    scopes.give_back = weigh_and_give_back
    try:
        for rig.case in job["cases"]:
            # A generator's frame can keep a dead screen alive, so each visit ends with its screen.
            for visit in (_match, _ending, _review, _replay, _puzzle, _lesson):
                for place in visit(rig):
                    yield "weight", (rig.case["game"], place, max(peak, live_bytes()) - job["own-bytes"])
                    peak = 0
                yield "done", "heap"
    finally:
        rig.console.shut_down()


def _match(rig: Rig) -> "Iterator[str]":
    case = rig.case
    rig.go(rig.routes.to_setup, case["game"])
    yield "set-up"
    rig.sit(case["fullest"], case["strongest"])
    rig.stage.referee.save()
    yield "table"
    yield from _pause(rig, "pause.log", "pause.seats", "pause.rules", "pause.settings")
    rig.stage.mode.hint()
    _think(rig)
    yield "hint"
    rig.console.close()
    rig.stage.interrupt()
    rig.reach_a_computer()
    for level, place in ((case["strongest"], "the last rival thinks"), (EXPERT, "an Expert thinks")):
        rig.stage.mode.reseat(rig.deal(level).seats)
        _think(rig)
        yield place


def _pause(rig: Rig, *keys: str) -> "Iterator[str]":
    rig.stage.pause()
    for key in keys:
        if key in [item.key for item in rig.screen.items]:
            rig.screen.point_at(key)
            rig.screen.press(CONFIRM)
            yield key
            rig.console.close()
            rig.step()
    rig.console.close()


def _think(rig: Rig) -> None:
    for _ in range(_SLICES):
        rig.stage.host.since_move = 0  # keeps a computer from playing its move
        rig.step()


def _ending(rig: Rig) -> "Iterator[str]":
    case = rig.case
    last = len(case["moves"]) // 2 - 1
    rig.sit(last, case["strongest"], {"players": [1] + [0] * (case["players"] - 1), "rated": 1})
    rig.stage.play(rig.moves(last, last + 1))
    rig.step()
    rig.stage.settle()
    yield "the last move"
    rig.stage.finish_animation()
    while rig.screen is rig.stage:
        rig.step()
    rig.screen.finish_animation()
    while rig.console.screens[1]._job:
        rig.step()
    yield "standings"
    rig.routes.to_review(rig.console, rig.stage.referee)


def _review(rig: Rig) -> "Iterator[str]":
    rig.show()
    while not rig.screen.study.is_traced:
        rig.step()
    for _ in range(_SLICES):
        rig.step()
    yield "review"
    from shortfuse.firmware.screens.review.routes import to_replay

    to_replay(rig.console, rig.screen.study)


def _replay(rig: Rig) -> "Iterator[str]":
    rig.show()
    yield "replay"


def _puzzle(rig: Rig) -> "Iterator[str]":
    if rig.case["puzzles"]:
        rig.go(rig.routes.to_puzzle, rig.case["game"], rig.console.pack.row_count("puzzles"))
        yield "puzzle"
        while rig.screen is not rig.stage:
            rig.console.close()
        yield from ("a puzzle's " + key for key in _pause(rig, "pause.settings"))


def _lesson(rig: Rig) -> "Iterator[str]":
    rig.go(rig.routes.to_lesson, rig.case["game"])
    while rig.screen is rig.stage:
        rig.step()
    yield "lesson"
