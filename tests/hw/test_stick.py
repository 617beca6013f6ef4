"""An analogue stick gives the four directions."""

import pytest

from shortfuse.hw.buttons import Buttons
from shortfuse.hw.intents import CONFIRM, DOWN, NEXT, PREVIOUS, UP
from shortfuse.sim.rig import Rig
from shortfuse.tools.boards import board_of
from support.wired import PANEL, intents_until_done

X, Y = 26, 27


def with_stick(**stick):
    document = {"panel": PANEL, "keys": {"a": 2, "b": 3, "press": 22}, "stick": {"x": X, "y": Y} | stick}
    rig = Rig(board_of("mine.toml", document), "", "")
    return rig, Buttons(rig.system)


def intents_of(rig, buttons, *leans):
    """Each lean is x and y in percent of the supply, and for how long. Nothing polls meanwhile."""
    for x, y, ms in (*leans, (*rig.board.stick[:2], 50)):
        rig.circuit.voltages = {X: x, Y: y}
        rig.system.sleep_ms(ms)
    return list(iter(buttons.poll, 0))


@pytest.mark.parametrize(
    ("stick", "expected"),
    [
        ({}, [PREVIOUS, NEXT, UP, DOWN]),
        ({"reverse_x": True}, [NEXT, PREVIOUS, UP, DOWN]),
        ({"reverse_y": True}, [PREVIOUS, NEXT, DOWN, UP]),
        ({"x": Y, "y": X}, [UP, DOWN, PREVIOUS, NEXT]),
    ],
)
def test_each_flick_is_one_press_though_the_loop_is_busy(stick, expected):
    flicks = [(0, 50, 30), (100, 50, 30), (50, 0, 30), (50, 100, 30)]
    assert (
        intents_of(*with_stick(**stick), *(each for flick in flicks for each in (flick, (50, 50, 30))))
        == expected
    )


@pytest.mark.parametrize(
    ("leans", "expected"),
    [
        ([(74, 26, 500)], []),
        ([(77, 50, 20), (73, 50, 20)] * 5, [NEXT]),
        ([(100, 85, 40), (90, 100, 40)], [NEXT]),
        ([(100, 50, 40), (50, 50, 8), (10, 50, 7)], [NEXT]),
    ],
    ids=["dead zone", "trembling at its edge", "diagonal", "springing back"],
)
def test_a_clumsy_thumb_presses_no_more_than_it_means(leans, expected):
    assert intents_of(*with_stick(), *leans) == expected


def test_the_dead_zone_lies_round_the_centre_that_is_given():
    rig, buttons = with_stick(centre=[40, 60], dead_zone=20)
    assert intents_of(rig, buttons, (49, 51, 40)) == []
    assert intents_of(rig, buttons, (52, 60, 40), (40, 48, 40)) == [NEXT, UP]


def test_held_it_repeats_and_it_ends_a_rest_at_once():
    rig, buttons = with_stick()
    rig.hold("down")
    rig.press("press")
    found = intents_until_done(rig, buttons)
    assert [intent for intent, _ in found] == [DOWN] * 6 + [CONFIRM]
    assert found[0][1] < 20
