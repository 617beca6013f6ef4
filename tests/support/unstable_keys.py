"""Plays Unstable Explosives as a person does, by previous, next and confirm alone."""

import random

from shortfuse.engine.unstable import actions, rules
from shortfuse.firmware.unstable.controls import CHOOSING_SEAT, MAKING_SURE
from shortfuse.firmware.unstable.layout import TAKE_SLOT
from support.random_games import legal_moves


def _step_until(handheld, arrived):
    for _ in range(41):
        if arrived():
            return handheld.press("a")
        handheld.press("right")
    raise AssertionError("the cursor cannot get there")


def make_action(handheld, moves):
    table = handheld.match.table
    handheld.pause_taps()
    card = actions.card_of(moves)
    slot = table.view[rules.HAND :].index(card) if card else TAKE_SLOT
    _step_until(handheld, lambda: table.controls.slot == slot)
    if card == rules.SWAP:
        _step_until(handheld, lambda: table.controls.pick == actions.picked_of(moves))
    if table.controls.step == CHOOSING_SEAT:
        _step_until(handheld, lambda: table.controls.target == actions.recipient_of(moves))
    elif table.controls.step == MAKING_SURE:
        handheld.press("a")


def random_action(game, rng):
    twin = game.copy()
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
        if handheld.screen_name == "curtain":
            handheld.pause_taps()
            handheld.press("a")
        elif match.script:
            handheld.press("a")
        elif match.table.active:
            handheld.check()
            make_action(handheld, random_action(match.game, rng))
        else:
            handheld.wait(100)
