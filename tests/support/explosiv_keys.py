"""Plays Explosiv as a person does, by keys alone."""

import random

from shortfuse.engine.explosiv.view import line_of, number_of
from shortfuse.firmware.explosiv.controls import SETTING_ASIDE
from support.random_games import legal_moves

SIZES = ("waveshare-1.3", "pico-display", "pico-display-2", "sprig")


def make_move(handheld, move):
    controls = handheld.match.table.controls
    handheld.pause_taps()
    while controls.card != number_of(move):
        handheld.press("right")
    is_stuck = controls.step == SETTING_ASIDE
    handheld.press("a")
    if not is_stuck:
        while controls.line != line_of(move):
            handheld.press("down")
        handheld.press("a")


def play_out(handheld, seed=0):
    """Make random moves for every person, up to the final standings."""
    rng = random.Random(seed)
    match = handheld.match
    while handheld.settle() or handheld.screen_name == "match":
        if match.script:
            handheld.press("a")
        else:
            make_move(handheld, rng.choice(legal_moves(match.game)))
