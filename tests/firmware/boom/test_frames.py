"""Each frame of each animation, against a full redraw."""

import pytest

from shortfuse.engine.boom import rules
from shortfuse.engine.setup import EXPERT
from shortfuse.firmware.boom.layout import BUTTON
from shortfuse.tools.gallery.boom import choose, scenes
from support.boom_keys import deal, wait_for
from support.frames import every_frame_checked
from support.handheld import PANELS


@pytest.mark.parametrize("board", PANELS)
def test_a_blast_during_a_timer(switch_on, board):
    handheld = switch_on(board)
    handheld.checking = False
    table = deal(handheld, "* 2 3 4 5 6 1 2 3", "timer +1 wild", moves=(rules.START + 4,))
    with every_frame_checked(handheld) as jolts:
        choose(handheld, 0)
        wait_for(handheld, lambda: table.active)
    assert min(jolts) < 0 < max(jolts)


def test_every_state_and_the_ways_between_them(switch_on, full):
    for board in PANELS if full else PANELS[1:2]:
        handheld = switch_on(board)
        handheld.checking = False
        with every_frame_checked(handheld) as frames:
            for _ in scenes(handheld):
                handheld.wait(100)
        assert len(frames) > 200


def test_a_computers_turn(switch_on):
    handheld = switch_on(PANELS[1])
    hands = "+1 +2 -1 +3 timer wild"
    table = deal(handheld, "7 10 4 6 1 9 4 2 8", hands, others=(EXPERT,), moves=(0, 1))
    with every_frame_checked(handheld):
        choose(handheld, BUTTON)
        wait_for(handheld, lambda: table.active)
    assert handheld.match.game.score(1)
