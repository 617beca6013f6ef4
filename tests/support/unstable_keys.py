"""Plays Unstable Explosives as a person does, by previous, next and confirm alone."""

import random

from shortfuse.engine.unstable import rules
from shortfuse.firmware.unstable.controls import CHOOSING_SEAT, MAKING_SURE
from shortfuse.firmware.unstable.layout import TAKE_SLOT
from support.random_games import copy_of, legal_moves


def _step_until(handheld, arrived):
    for _ in range(41):
        if arrived():
            return handheld.press("a")
        handheld.press("right")
    raise AssertionError("the cursor cannot get there")


def make_action(handheld, moves):
    table = handheld.match.table
    card = moves[-1] >> 3
    slot = table.view[rules.HAND :].index(card) if card else TAKE_SLOT
    _step_until(handheld, lambda: table.controls.slot == slot)
    if card == rules.SWAP:
        _step_until(handheld, lambda: table.controls.pick == moves[0] - rules.PICK)
    if table.controls.step == CHOOSING_SEAT:
        _step_until(handheld, lambda: table.controls.target == moves[-1] & 7)
    elif table.controls.step == MAKING_SURE:
        handheld.press("a")


def random_action(game, rng):
    twin = copy_of(game)
    moves = bytearray()
    while not moves or twin.midway():
        moves.append(rng.choice(legal_moves(twin)))
        twin.play(moves[-1])
    return bytes(moves)


def play_out(handheld, seed=0):
    """Make random moves for every person, skipping animations, up to the final standings."""
    rng = random.Random(seed)
    match = handheld.match
    while handheld.screen_name != "standings":
        if match.script or handheld.screen_name == "curtain":
            handheld.press("a")
        elif match.table.controls.can_back_out():  # a press that was meant to skip came late
            handheld.press("b")
        elif match.table.active:
            handheld.check()
            make_action(handheld, random_action(match.game, rng))
        else:
            handheld.wait(100)
