"""The computer on an emulated RP2040. `-rP` shows the costs."""

import pytest

from shortfuse.engine.boom import rules
from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import EASY, EXPERT, FIRST_RIVAL, HARD, NORMAL
from shortfuse.tools.notation.boom import PLACES
from support.boom_table import Table
from support.decisions import choices_on_chip, choices_on_cpython

pytestmark = pytest.mark.chip

LEVELS = (EASY, NORMAL, HARD, EXPERT)
TWELVE = "1 2 3  4 5 6  7 8 9  10 1 10"
# The more kinds of formula, the longer it takes to find that two numbers have no sum.
HANDS = ("+1 -2 x2", "timer +1 /2", "timer +1 -1 +2 -2 /2", "timer +1 +1 +2 +2 +3 -1 -1 -2 -3 x2 /2 /2")


def decision(table, level):
    return table.view(), bytearray(table.memory), level, table.count


def whole_game():
    table = Table((EXPERT, EASY, EXPERT, NORMAL, EXPERT, HARD), seed=1)
    while (seat := table.game.to_move()) != NOBODY:
        level = table.game.setup.seats[seat]
        yield decision(table, level)
        table.move(table.choose(level))


def fullest_tables():
    for hand in HANDS:
        table = Table.laid(TWELVE, hand, pile="2 3 4 5 6 7 8 9", level=EXPERT)
        if len(hand.split()) > 3:
            table.game._share_hands(False)
        table.state[rules.IDLE_TURNS] = 6  # so every level tries sums of three
        table.show(*PLACES[:10])
        yield from (decision(table, level) for level in LEVELS)
        yield from (decision(table, level) for level in range(FIRST_RIVAL, FIRST_RIVAL + 8))
        if "timer" in hand:
            table.play("timer", *(f"flip {place}" for place in PLACES[8:]))
            yield from (decision(table, level) for level in LEVELS)


def test_chip_chooses_as_cpython_does(uf2):
    decisions = [*whole_game(), *fullest_tables()]
    assert choices_on_chip(uf2, "boom", decisions) == choices_on_cpython("boom", decisions)
