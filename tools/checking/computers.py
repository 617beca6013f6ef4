"""Has the computers play whole games, and reckons how long Expert would think on the chip."""

import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any

from ...engine import games, modules
from ...engine.cards import piles, search
from ...engine.chance import mix
from ...engine.game import NOBODY
from ...engine.history import History
from ...engine.player import THINKING
from ...engine.setup import EASY, EXPERT, HARD, NORMAL
from .faults import Fault, at_method
from .random_games import describe, legal_moves, setups, steps, view_of

_LONGEST_GAME = 5_000  # moves
_LONGEST_THOUGHT = 2.0  # seconds
# Of the emulated chip, fitted on three games, and with half as much again for the flash cache.
_SECONDS_A_LINE = 9e-6


def computers_finish(name: str) -> Iterator[Fault]:
    """A table of one level is the likeliest to stall. The searching levels take only the first turns."""
    computer = games.computer(name, bytearray(games.facts(name).scratch_bytes))
    rules = games.part(name, "rules").Rules
    where = (
        at_method(rules, "make")
        if isinstance(computer, search.Computer)
        else at_method(type(computer), "think")
    )
    for number, setup in enumerate(setups(name, 8)):
        history = History(setup)
        game = history.game
        while game.to_move() != NOBODY:
            level = (HARD, EXPERT)[number & 1] if history.count < 2 else NORMAL if number < 2 else EASY
            view = view_of(game, game.to_move())
            thought = computer.think(view, history.memory, level, history.seed())
            move = next((each for each in thought if each != THINKING), THINKING)
            if move not in legal_moves(game) or history.count == _LONGEST_GAME:
                what = "a game between computers does not end"
                yield Fault(
                    where,
                    what if move in legal_moves(game) else "the computer chooses no legal move",
                    describe(history),
                )
                return
            if not game.midway():
                games.reason(name, view, history.memory, bytes((move,)))
            history.play(move)


def expert_is_quick(name: str) -> Iterator[Fault]:
    """The search counts moves, so it cannot know of rules that are slow to make them."""
    if modules.find(f"engine.{name}.computer"):
        return
    computer, rules = search.Computer(bytearray(), name), games.part(name, "rules").Rules
    lines = 0
    for setup in setups(name, 3):
        for history, move in steps(setup):
            if move is None or history.count > 8:
                break
            if history.count % 4 == 0:
                view = view_of(history.game, history.game.to_move())
                lines = max(lines, _lines_run(computer.think(view, bytearray(), EXPERT, history.seed())))
    seconds = lines * _SECONDS_A_LINE
    if seconds > _LONGEST_THOUGHT:
        effort = max(1, int(0.9 * rules.EFFORT * _LONGEST_THOUGHT / seconds))
        what = f"Expert would think for about {seconds:.1f} s on a Pico"
        yield Fault(at_method(rules, "make"), f"{what}. Quicken the rules, or set `EFFORT = {effort}`")


def _lines_run(work: Iterator[int]) -> int:
    """Count the lines of bytecode that some work runs. What is viper on the chip takes next to no time."""
    lines = 0
    viper = {each.__code__ for each in (piles.find, piles.shift, piles.deal_unseen, mix)}

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        lines += 1
        return None if frame.f_code in viper else count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        list(work)
    finally:
        sys.settrace(before)
    return lines
