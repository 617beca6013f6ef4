"""Times one game. Each measure yields readings: a name, then its samples in microseconds or bytes."""

import gc
from array import array
from time import sleep_ms, ticks_diff, ticks_us

from micropython import const

from .rig import BACK, CONFIRM, DOWN, EXPERT, NEXT
from .stopwatch import Stopwatch

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator

    Readings = Iterator[tuple[str, Any]]

_FRAME_MS = const(30)
_CHOOSING_STEPS = const(3)
_RIVALS_TURNS = const(4)
_FOR_EVER_MS = const(60_000)


def measure(job: "Any") -> "Readings":
    rig = Stopwatch(job)
    try:
        yield "start", [rig.start_us]
        for name in job["measures"]:
            yield from _MEASURES[name](rig)
            yield "done", name
        rig.watch("")
        yield "still", rig.stills
    finally:
        rig.fingers.close()
        rig.console.shut_down()


def _resume(rig: Stopwatch) -> "Readings":
    took = rig.time(rig.routes.to_saved_match, rig.case["game"])
    if rig.stage.referee.history.count < rig.job["longest"]:
        raise RuntimeError("the longest game was not resumed")
    yield "resume", [took]
    rig.go(rig.routes.to_title)


def _menus(rig: Stopwatch) -> "Readings":
    """Go the way that a player does, to the set-up."""
    moves: "dict[str, int]" = {}
    whole = {}
    for name, route in (("title", None), ("menu", rig.routes.to_game_menu), ("set-up", rig.routes.to_setup)):
        if route:
            rig.go(route, rig.case["game"])
        menu = rig.screen
        whole[name] = rig.redraw()
        for _ in menu.items[: rig.job["samples"] // 3]:
            page = menu.cursor // menu.rows
            took = rig.press(DOWN if DOWN in rig.intents else NEXT)
            if menu.cursor // menu.rows == page:  # to turn the page is to draw a whole screen
                moves[name + " to " + menu.items[menu.cursor].key] = took
    yield "menu-cursor", moves
    yield "menu-screen", whole


def _opening(rig: Stopwatch) -> "Readings":
    """Open a puzzle, and a game. `_ending` opens the review."""
    if rig.case["puzzles"]:
        yield "open-puzzle", [rig.time(rig.routes.to_puzzle, rig.case["game"], 1)]
    yield "open", [rig.time(rig.routes.to_new_match, rig.deal(EXPERT))]
    rig.watch("a game's first save")
    while rig.console.store.job:
        rig.step()
    rig.watch("")


def _cursor(rig: Stopwatch) -> "Readings":
    """Move about the fullest table: straight after an animation, then at each step of choosing a move."""
    fullest = rig.case["fullest"]
    _reach(rig, fullest - 1)
    stage = rig.stage
    stage.play(rig.moves(fullest - 1, fullest))
    _watch_animation(rig, "the move before the fullest table")
    ways = (NEXT, DOWN, NEXT) if DOWN in rig.intents else (NEXT,)
    moves = {"after an animation": rig.press(NEXT)}
    times = array("i", [0] * (rig.job["samples"] // _CHOOSING_STEPS))
    whole, allocated = [], []
    for step in range(_CHOOSING_STEPS):
        whole.append(rig.redraw())
        rig.settle()
        before = gc.mem_alloc()
        for sample in range(len(times)):
            times[sample] = rig.press(ways[sample % len(ways)])
        rig.settle()
        allocated.append(abs(gc.mem_alloc() - before))
        for sample, took in enumerate(times):
            moves["step %d, press %d" % (step + 1, sample + 1)] = took
        stage.play = lambda moves: None  # the case's game must go on as it is written
        rig.tap(CONFIRM)
        del stage.play
        stage.finish_animation()
        if rig.screen is not stage:
            rig.console.close()  # a card that says why not
    yield "cursor", {name: took for name, took in moves.items() if took}
    yield "table-screen", whole
    yield "allocation", allocated


def _thinking(rig: Stopwatch) -> "Readings":
    """Hand the fullest table to an Expert, and move the cursor while it works."""
    _reach(rig, rig.case["fullest"])
    stage = rig.stage
    rig.reach_a_computer()
    rig.redraw()
    rig.watch("a computer starts to think")
    for _ in range(rig.job["samples"]):
        stage.host.since_move = -_FOR_EVER_MS  # keeps it from playing its move
        rig.step()
    rig.watch("")
    times: "list[int]" = []
    while len(times) < rig.job["samples"] // 3:
        stage._choice = None  # so that it starts again, if it has made up its mind
        stage.host.since_move = -_FOR_EVER_MS
        # Where a table has no cursor out of turn, a press is over once it has been refused.
        times.append(rig.press(NEXT - len(times) % 2) or ticks_diff(ticks_us(), rig.due_at))
    yield "thinking", times
    rig.watch("pausing")
    rig.tap(BACK)
    rig.tap(BACK)
    rig.watch("")


def _animations(rig: Stopwatch) -> "Readings":
    """Show a move for each kind of event."""
    frames = {}
    for count in rig.case["animated"]:
        _reach(rig, count)
        rig.stage.play(rig.moves(count, count + 1))
        name = "move %d" % (count + 1)
        frames[name] = _watch_animation(rig, name)
    yield "animations", frames


def _ending(rig: Stopwatch) -> "Readings":
    """Play the last move, see the standings come up, and open the review."""
    last = len(rig.case["moves"]) // 2 - 1
    _reach(rig, last)
    stage = rig.stage
    stage.play(rig.moves(last, last + 1))
    rig.watch("saving the finished game")
    rig.step()
    rig.watch("")
    stage.finish_animation()
    rig.watch("opening the standings")
    while rig.screen is stage:
        rig.step()
    rig.screen.finish_animation()
    rig.redraw()
    rig.watch("filing the game and finding medals")
    while rig.console.screens[1]._job:
        rig.step()
    rig.watch("")
    referee = stage.referee
    del stage
    yield "open-review", [rig.time(rig.routes.to_review, referee)]


def _presses(rig: Stopwatch) -> "Readings":
    from .drumming import drum

    _reach(rig, 0)
    yield "presses", drum(rig)


def _rival(rig: Stopwatch) -> "Readings":
    """Time the thinking alone, for the first turns of a duel, when most is unknown."""
    rig.case = rig.job["cases"][0]["duel"]
    rig.sit(0, rig.case["strongest"])
    referee = rig.stage.referee
    times: "list[int]" = []
    while len(times) < _RIVALS_TURNS and not referee.is_over():
        if referee.game.to_move():
            start = ticks_us()
            while not referee.think():
                pass
            times.append(ticks_diff(ticks_us(), start))
            referee.stop_thinking()
        referee.play(rig.moves(referee.history.count, referee.history.count + 1))
    yield "rival", times


def _verdicts(rig: Stopwatch) -> "Readings":
    rig.case = rig.job["cases"][0]["duel"]
    rig.sit(len(rig.case["moves"]) // 2)
    rig.console.store.finish_work()  # a game that has been played is in its slot already
    start = ticks_us()
    rig.go(rig.routes.to_review, rig.stage.referee)
    while rig.screen._job:
        rig.step()
    yield "verdicts", [ticks_diff(ticks_us(), start)]


def _reach(rig: Stopwatch, count: int) -> None:
    """Be at the table after so many moves, sparing the emulator a new start if the game is on its way."""
    stage = rig.stage
    is_in_a_match = hasattr(getattr(stage, "mode", None), "reseat") and stage.has_table
    if not is_in_a_match or stage.referee.history.count > count or stage.referee.history.setup.seats[0]:
        del stage
        rig.sit(0)
    rig.skip_to(count)
    rig.redraw()
    rig.stage.referee.save()
    rig.system.collect()  # as the loop would have, between the moves that were skipped


def _watch_animation(rig: Stopwatch, name: str) -> int:
    """Run the animation with its pauses cut. Return the mean time that a frame of movement takes."""
    stage = rig.stage
    total = frames = 0
    rig.watch(name)
    while stage.script:
        is_moving = stage.wait == _FRAME_MS
        stage.wait = 0
        start = ticks_us()
        rig.step()
        if is_moving and stage.wait == _FRAME_MS:
            total += max(ticks_diff(ticks_us(), start), _FRAME_MS * 1000)
            frames += 1
        sleep_ms(min(rig.rest, _FRAME_MS))
    rig.watch("")
    return total // frames if frames else _FRAME_MS * 1000


_MEASURES = {
    "resume": _resume,
    "menus": _menus,
    "opening": _opening,
    "cursor": _cursor,
    "thinking": _thinking,
    "animations": _animations,
    "ending": _ending,
    "presses": _presses,
    "rival": _rival,
    "verdicts": _verdicts,
}
