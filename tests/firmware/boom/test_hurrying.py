"""Getting the turn back from the computers."""

import pytest

from shortfuse.engine.boom import rules
from shortfuse.engine.setup import EASY, EXPERT, HARD, NORMAL, PERSON, Setup
from shortfuse.firmware.boom.layout import BUTTON
from shortfuse.tools.gallery.boom import choose
from support.boom_keys import deal, shown, wait_for

BOX = "7 10 4 6 1 9 4 2 8"
MISSES = (0, 1, rules.MISS)


def get_turn_back(handheld, hurry):
    """Return how long that takes, the position that it leaves, and how long each miss was in view."""
    match, clock = handheld.match, handheld.rig.clock
    start, looks = clock.ms, {}
    if hurry:
        handheld.press("a")
    while not match.table.active and handheld.screen is match:
        before, cards = clock.ms, (match.game.to_move(), len(shown(handheld)))
        handheld.step()
        if cards[1] > 1:
            looks[cards[0]] = looks.get(cards[0], 0) + clock.ms - before
        assert clock.ms - start < 200_000
    return clock.ms - start, bytes(match.game.state), looks


@pytest.mark.parametrize("level", [EASY, EXPERT])
def test_a_computers_timer_can_be_hurried_with_the_same_result(switch_on, level):
    results = []
    for hurry in (False, True):
        handheld = switch_on()
        deal(handheld, BOX, "+1 +2 +3 timer timer wild", others=(level,), moves=(*MISSES, rules.START + 9))
        results.append(get_turn_back(handheld, hurry))
    (slow_ms, slow_state, _), (hurried_ms, hurried_state, _) = results
    assert hurried_state == slow_state
    assert hurried_ms < 5000 < slow_ms / 3


@pytest.mark.parametrize("seed", range(2))
def test_five_computers_are_through_in_five_seconds_and_each_shows_its_last_cards(switch_on, seed):
    results = []
    for hurry in (False, True):
        handheld = switch_on("pico-display")
        handheld.console.store.settings["still"] = 1
        setup = Setup("boom", bytes((PERSON, EASY, NORMAL, HARD, EXPERT, EASY)), bytes((3, 0, 3)), seed)
        setup.first = 1
        handheld.start(setup)
        results.append(get_turn_back(handheld, hurry))
    (_, slow_state, _), (hurried_ms, hurried_state, looks) = results
    assert hurried_state == slow_state
    assert hurried_ms < 5000
    assert len([ms for ms in looks.values() if ms >= 500]) >= 4


def test_hurrying_leaves_your_own_clock_alone(switch_on):
    handheld = switch_on()
    table = deal(handheld, BOX, "timer +2 +3", others=(EASY,))
    choose(handheld, "timer", BUTTON)
    wait_for(handheld, lambda: table.active)
    handheld.match.host.is_hurried = True
    table.tick(1000)
    assert table.scene.fuse.left_ms > 8500
