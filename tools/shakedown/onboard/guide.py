"""Presses keys at random, with a guide so that they get somewhere, and weighs the heap back at the title.

In a menu the guide heads for the item that has been chosen least. At a table it often puts the cursor on a
legal move, and now and then skips to the last moves of the game.
"""

import gc
import json
import sys
from array import array
from random import choice, random, randrange

import micropython

from .unix_board import JOB, press, switch_on, wait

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
_HOLD_MS = 1200
_chosen = array("H", bytes(2 * 1021))  # how often, by a hash of the item
_met: "dict[str, int]" = JOB["modules"]  # how often each was on top, plus one if it has been loaded
_presses = 0
_latest = 0


def play() -> None:
    console = switch_on()
    from shortfuse.firmware import routes

    while _presses < JOB["presses"] and not all(_met[name] > 1 for name in JOB["until"] or ("",)):
        if not randrange(3) or JOB["is-for-one"]:  # as few random walks get far from the title
            routes.to_game_menu(console, choice(JOB["games"]))
            wait(1)
        until = min(_presses + choice(_SPELLS), JOB["presses"])
        while _presses < until:
            _act(console)
        routes.to_title(console)
        wait(1000)
        while console.store.job:
            wait(100)
        gc.collect()
        print("title", _presses, _is_title(console))
        micropython.mem_info()
        micropython.qstr_info()
    print(json.dumps(_met))


def _is_title(console: "Any") -> bool:
    return _name(console.screens[-1]).endswith(".title")


def _name(screen: object) -> str:
    return type(screen).__module__


def _press(console: "Any", key: str, hold_ms: int = 40) -> None:
    global _presses, _latest
    _presses += 1
    press(key, hold_ms)
    if id(console.screens[-1]) != _latest:
        _latest = id(console.screens[-1])
        for name in sys.modules:
            if _met.get(name) == 0:
                _met[name] = 1
        _met[_name(console.screens[-1])] += 1


def _act(console: "Any") -> None:
    """No screen is held while the firmware runs, or its code would outstay its route."""
    luck = random()
    is_at_table = hasattr(console.screens[-1], "referee")
    if luck < 0.8 and hasattr(console.screens[-1], "items"):
        _choose(console, _least_chosen(console))
    elif luck < 0.8 and is_at_table and _suggest(console.screens[-1], luck < JOB["haste"]):
        wait(700)
        count = _moves_made(console)
        for _ in range(8):
            if _moves_made(console) == count:
                _press(console, "a")
    else:
        key = choice(_KEYS)
        is_held = key == "b" and not randrange(4)
        _press(console, key, _HOLD_MS if is_held else 40)
    if not randrange(3):
        wait(choice((50, 700, 1500)))


def _least_chosen(console: "Any") -> int:
    menu = console.screens[-1]
    places = [hash(_name(menu) + item.key + console.game) + min(item.number, 1) for item in menu.items]
    counts = [_chosen[place % len(_chosen)] + 3 * random() for place in places]
    least = counts.index(min(counts))
    _chosen[places[least] % len(_chosen)] += 1 if menu.items[least].key in _ON_THE_WAY_TO_MUCH else 3
    return least


def _choose(console: "Any", place: int) -> None:
    for _ in range(len(console.screens[-1].items)):
        if getattr(console.screens[-1], "cursor", place) != place:
            _press(console, "down")
    _press(console, "a")


def _moves_made(console: "Any") -> int:
    screen = console.screens[-1]
    return int(screen.game.events.end) if hasattr(screen, "referee") else -1


def _suggest(stage: "Any", is_hasty: bool) -> bool:
    """Put the cursor on a legal action, if a person is choosing one."""
    if not stage.is_choosing():
        return False
    mode = stage.mode
    if hasattr(mode, "is_coached") and mode.is_coached():
        stage.table.advise(mode.plan.STEPS[mode.step])
    elif is_hasty and _name(mode).endswith(".match"):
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
