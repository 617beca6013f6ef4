"""Tapping the table."""

from shortfuse.engine.unstable import rules
from shortfuse.firmware.unstable.pointing import select, spots
from shortfuse.tools.gallery.unstable import fullest, show
from support.random_games import latest_events


def tap(handheld, area):
    """Tell whether the tap found the cursor there already, and so confirmed."""
    table = handheld.match.table
    (name,) = (name for name, spot in spots(table) if spot == area)
    was_there = select(table, name)
    if was_there:
        handheld.press("a")
    handheld.wait(1)
    handheld.check()
    return was_there


def test_a_card_a_seat_and_the_seat_again_play_dynamite(switch_on):
    handheld = switch_on()
    show(handheld, *fullest())
    hand, seats = handheld.match.table.picture.hand, handheld.match.table.picture.seats
    areas = (hand.area(1), seats.area(3), hand.area(0), seats.area(4), seats.area(4))
    assert [tap(handheld, area) for area in areas] == [False, False, False, False, True]
    assert latest_events(handheld.match.game) == [(rules.PLAYED, 0, 4, 19), (rules.PASSED, 0, 4, 19)]
    assert not list(spots(handheld.match.table))


def test_a_swap_takes_its_card_a_held_stack_and_a_seat(switch_on):
    handheld = switch_on()
    show(handheld, *fullest())
    hand, seats = handheld.match.table.picture.hand, handheld.match.table.picture.seats
    tap(handheld, hand.area(3))
    assert seats.area(1) not in dict(spots(handheld.match.table)).values()
    for area in (hand.area(3), hand.area(0), seats.area(1), seats.area(1)):
        tap(handheld, area)
    assert (rules.SWAPPED, 0, 15, 8) in latest_events(handheld.match.game)
