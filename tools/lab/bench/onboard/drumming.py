"""Counts presses that are lost or doubled while the firmware is at its busiest."""

from time import ticks_diff, ticks_us

from micropython import const

from . import FOLDER
from .rig import EXPERT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .stopwatch import Stopwatch

_FOR_EVER_MS = const(60_000)
_PRESS_PERIOD_US = const(100_000)  # of each key: about as fast as a finger can go
_LATE_US = const(500)  # how far the fingers' clock and ours may differ
_PLAY_US = const(25_000)  # between an erase or a redraw and the next


def drum(rig: "Stopwatch") -> "list[int]":
    """Drum on every key while Experts play, and the screen is redrawn whole, and flash is erased.

    Return how many presses went wrong, and how many were made.
    """
    from shortfuse.firmware.store.output import write

    match = rig.stage
    match.mode.reseat(bytes([EXPERT] * len(match.seats)))
    keys = range(len(rig.intents))
    each = -(-rig.job["presses"] // len(keys))
    periods = [_PRESS_PERIOD_US + 1300 * key for key in keys]  # so that they drift against everything
    firsts = []
    seen = [0] * len(keys)
    wrong = 0
    start = stalled_at = ticks_us()
    for key in keys:
        after_us = 5000 + 11_000 * key
        firsts.append(ticks_diff(ticks_us(), start) + after_us)
        rig.fingers.press(key, after_us, each, periods[key])

    def made_by(key: int, time: int) -> int:
        return int(max(0, min(each, (time - firsts[key]) // periods[key] + 1)))

    rig.buttons.poll = lambda: 0  # the presses are counted here, and must not work the game
    before = turn = 0
    while before < firsts[-1] + each * periods[-1]:
        before = ticks_diff(ticks_us(), start)
        while intent := rig.poll():
            seen[rig.intents.index(intent)] += 1
        after = ticks_diff(ticks_us(), start)
        for key in keys:  # checked as it goes, so that a lost press and a doubled one cannot cancel
            due = min(max(seen[key], made_by(key, before - _LATE_US)), made_by(key, after + _LATE_US))
            wrong += abs(seen[key] - due)
            seen[key] = due
        if ticks_diff(ticks_us(), stalled_at) > _PLAY_US:
            turn += 1
            if turn % 4:
                rig.buttons.set_writing(True)
                write(FOLDER + "/erased", (memoryview(rig.canvas.pixels)[:600],))
                rig.buttons.set_writing(False)
            else:
                rig.redraw()
            stalled_at = ticks_us()
        else:
            match.wait = 0
            match.host.since_move = _FOR_EVER_MS
            rig.step()
    rig.buttons.poll = rig.note_intent
    return [wrong, each * len(keys)]
