"""Presses keys at random, with a guide so that they get somewhere, and weighs the heap back at the title.

In a menu the guide heads for the item that has been chosen least. At a table it often puts the cursor on a
legal move, and now and then skips to the last moves of the game.

A function's frame keeps all that it has touched, so none that touches a screen lets the firmware run.
"""

import gc
import json
import sys
from array import array
from random import choice, random, randrange

import micropython

from .unix_board import JOB, loaded, module_of, press, switch_on, wait, wipe_stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = ("a",) * 10 + (
    "b",
    "b",
    "up",
    "up",
    "down",
    "down",
    "down",
    "left",
    "left",
    "right",
    "right",
    "x",
    "y",
)
_ON_THE_WAY_TO_MUCH = ("title.play", "setup.start", "pause.resume", "menu.puzzles")
_SPELLS = (15, 40, 150, 600)  # of presses, from one visit to the title to the next
_GUIDED = 0.8
_HOLD_MS = 1200
_chosen = array("H", bytes(2 * 1021))  # how often, by a hash of the item
_met: "dict[str, int]" = JOB["met"]  # how often each was on top, plus one if it has been loaded
_presses = 0
_latest = 0


def play() -> None:
    console = switch_on()
    from shortfuse.firmware import routes

    _note_screen(console)
    while _presses < JOB["presses"] and not all(_met[name] > 1 for name in JOB["until"] or ("",)):
        if not randrange(3) or JOB["is-for-one"]:  # as few random walks get far from the title
            routes.to_game_menu(console, choice(JOB["games"]))
            wait(1)
        until = min(_presses + choice(_SPELLS), JOB["presses"])
        while _presses < until:
            _act(console)
        routes.to_title(console)
        wipe_stack()
        wait(1000)
        while console.store.job:
            wait(100)
        gc.collect()
        print("title", _presses, _is_title(console))
        micropython.mem_info()
        micropython.qstr_info()
    _load_the_rest()
    json.dump(_met, sys.stdout)


def _load_the_rest() -> None:
    """No play leads to a crash's report, say, but it too must load."""
    from shortfuse.engine import modules

    for name in _met:
        if name and not _met[name]:
            with modules.borrowed("engine", "firmware", "hw"):
                modules.load(name.partition(".")[2])


def _is_title(console: "Any") -> bool:
    return module_of(console.screens[-1]).endswith(".title")


def _act(console: "Any") -> None:
    is_guided = random() < _GUIDED
    if is_guided and _items(console):
        place = _least_chosen(console)
        for _ in range(_items(console)):
            if _cursor(console) not in (place, -1):
                wipe_stack()
                _press(console, "down")
        wipe_stack()
        _press(console, "a")
    elif is_guided and _suggest(console):
        wipe_stack()
        wait(700)
        events = _events(console)
        for _ in range(8):
            if _events(console) == events:
                wipe_stack()
                _press(console, "a")
    else:
        key = choice(_KEYS)
        wipe_stack()
        _press(console, key, _HOLD_MS if key == "b" and not randrange(4) else 40)
    wipe_stack()
    if not randrange(3):
        wait(choice((50, 700, 1500)))


def _press(console: "Any", key: str, hold_ms: int = 40) -> None:
    global _presses
    _presses += 1
    press(key, hold_ms)
    _note_screen(console)


def _note_screen(console: "Any") -> None:
    global _latest
    name = module_of(console.screens[-1])
    if hash(name) != _latest:
        _latest = hash(name)
        for each in loaded():
            _met[each] = _met[each] or 1
        _met[name] += 1


def _items(console: "Any") -> int:
    return len(console.screens[-1].items) if hasattr(console.screens[-1], "items") else 0


def _cursor(console: "Any") -> int:
    return int(console.screens[-1].cursor) if _items(console) else -1


def _least_chosen(console: "Any") -> int:
    menu = console.screens[-1]
    places = [hash(module_of(menu) + item.key + console.game) + min(item.number, 1) for item in menu.items]
    counts = [_chosen[place % len(_chosen)] + 3 * random() for place in places]
    least = counts.index(min(counts))
    _chosen[places[least] % len(_chosen)] += 1 if menu.items[least].key in _ON_THE_WAY_TO_MUCH else 3
    return least


def _events(console: "Any") -> int:
    screen = console.screens[-1]
    return int(screen.game.events.end) if module_of(screen).endswith(".stage") else -1


def _suggest(console: "Any") -> bool:
    """Put the cursor on a legal action, if a person is choosing one."""
    stage = console.screens[-1]
    if _events(console) < 0 or not stage.has_table or not stage.is_choosing():
        return False
    mode = stage.mode
    if module_of(mode).endswith(".lesson") and mode.is_coached():
        stage.table.advise(mode.plan.STEPS[mode.step])
    elif random() < JOB["haste"] and module_of(mode).endswith(".match"):
        while not stage.referee.is_over():
            stage.referee.play(_any_action(stage.game))
        stage.lay_table(stage.referee)
    else:
        stage.table.advise(_any_action(stage.game))
    return True


def _any_action(game: "Any") -> bytes:
    copy, legal, moves = game.copy(), bytearray(256), b""
    while not moves or copy.midway():
        moves += bytes((legal[randrange(copy.legal_moves(legal))],))
        copy.play(moves[-1])
    return moves


play()
