"""Turning cards up and building a sum."""

import pytest

from shortfuse.engine.boom import rules
from shortfuse.engine.boom.sums import ON_SECOND
from shortfuse.engine.setup import EASY
from shortfuse.firmware.boom.layout import BUTTON, LAST_STEP, TRAY
from shortfuse.hw import intents
from shortfuse.tools.gallery.boom import all_shared, choose, put, route, sit_down
from support.boom_keys import deal, shown
from support.handheld import PANELS

BOX = "7 10 4 6 3 9 4 2 8"


@pytest.fixture
def handheld(switch_on):
    return switch_on()


def test_an_equal_pair_is_taken_at_once_and_the_turn_goes_on(handheld):
    table = deal(handheld, BOX, "+1 +2 +3")
    choose(handheld, 2, 6)
    assert "A pair of 4s!" in handheld.words()
    handheld.settle()
    assert (handheld.match.game.score(0), table.active, shown(handheld)) == (2, True, {})


def test_a_card_that_is_up_cannot_be_the_second(handheld):
    deal(handheld, BOX, "+1 +2 +3")
    choose(handheld, 0, 0)
    assert "That one is up" in handheld.words()
    assert handheld.match.referee.history.count == 1


@pytest.mark.parametrize("board", PANELS)
def test_a_sum_takes_cards_on_either_side(switch_on, board):
    handheld = switch_on(board)
    table = deal(handheld, BOX, "-2 /2 timer")
    choose(handheld, 0, 1, "/2", "-2")
    assert bytes(table.scene.steps) == b"\x17\x14"
    handheld.press(route(handheld, LAST_STEP))
    assert "Other side" in handheld.words()
    handheld.press("a a")
    assert "Both make 5" in handheld.words()
    assert handheld.match.game.score(0) == 4


@pytest.mark.parametrize(
    ("first", "second", "card"),
    [(7, 10, "+3"), (10, 7, "+3"), (4, 6, "-2"), (6, 4, "-2"), (3, 6, "x2"), (6, 3, "x2")],
)
def test_a_sum_of_one_card_takes_seven_presses_at_most_on_four_buttons(switch_on, first, second, card):
    """Its two numbers lie one above the other, and turning them up is counted."""
    handheld = switch_on("pico-display")
    deal(handheld, f"{first} 1 2 {second} 5 9 1 2 8", "+3 -2 x2")
    handheld.keys.clear()
    choose(handheld, 0, 3, card, BUTTON)
    assert handheld.match.game.score(0) == 3
    assert len([key for key in handheld.keys if not key.startswith("wait")]) <= 7


@pytest.mark.parametrize("board", PANELS[:2])
def test_nothing_tells_a_right_sum_from_a_wrong_one_until_it_is_checked(switch_on, board):
    handheld = switch_on(board)
    seen = set()
    for second in (6, 7, 8, 10):  # which +1, +2, +3 and no card make of a 5
        table = deal(handheld, f"5 {second} 4 1 3 9 4 2 1", "+1 +2 +3")
        choose(handheld, 0, 1)
        start = table.controls.cursor
        choose(handheld, "+3")
        handheld.settle()
        scene, words = table.scene, handheld.words().replace(f"\n{second}\n", "\n")
        seen.add((start, table.controls.cursor, bytes(scene.steps), scene.verdict, words))
    assert len(seen) == 1


def test_a_wrong_sum_is_refused_costs_nothing_and_can_be_taken_back(handheld):
    table = deal(handheld, BOX, "+1 +3 timer")
    choose(handheld, 0, 1)
    before = bytes(handheld.match.game.state)
    choose(handheld, "+1")
    handheld.press("a")
    assert "8 is not 10" in handheld.words()
    handheld.press("b")
    assert (bytes(handheld.match.game.state), sum(table.scene.counts)) == (before, 3)
    choose(handheld, "+3")
    handheld.press("a")
    assert handheld.match.game.score(0) == 3


@pytest.mark.parametrize(
    ("hand", "targets", "complaint"),
    [
        ("/2 wild timer", ("/2", LAST_STEP, BUTTON), "Only an even number can be halved"),
        ("+1 wild timer", ("+1", "wild"), "A wild goes alone"),
        ("+1 wild timer", ("wild", "+1"), "A wild goes alone"),
        ("+1 wild timer", ("timer",), "A timer cannot go in a sum"),
    ],
)
def test_what_the_rules_forbid_is_named(handheld, hand, targets, complaint):
    deal(handheld, BOX, hand, moves=(0, 1))
    choose(handheld, *targets)
    assert complaint in handheld.words()
    assert handheld.match.referee.history.count == 2


def test_a_fourth_formula_is_refused(handheld):
    setup, moves = all_shared()
    sit_down(handheld, setup, moves + bytes((0, 2)))
    for card in ("+1", "+1", "+2"):
        put(handheld, card, False)
    choose(handheld, "+3")
    assert "three cards at most" in handheld.words()


def test_a_wild_matches_any_two(handheld):
    deal(handheld, BOX, "+1 wild timer")
    choose(handheld, 0, 1, "wild", BUTTON)
    assert handheld.match.game.score(0) == 3


def test_passing_is_allowed_even_with_a_sum_in_hand(handheld):
    deal(handheld, BOX, "+3 wild timer", others=(EASY,))
    choose(handheld, 0, 1, BUTTON)
    assert (handheld.match.game.to_move(), handheld.match.game.score(0)) == (1, 0)


@pytest.mark.parametrize(
    ("card", "words"),
    [("+2", "A plus card"), ("-3", "A minus card"), ("x2", "doubles"), ("/2", "halves"), ("wild", "A wild")],
)
def test_a_card_in_hand_explains_itself(handheld, card, words):
    deal(handheld, BOX, f"{card} timer timer")
    choose(handheld, card)
    assert handheld.screen_name == "card"
    assert words in handheld.words()


@pytest.mark.parametrize("board", ["waveshare-1.3", "waveshare-1.14", "pico-display"])
def test_the_cursor_reaches_every_target_however_the_cards_lie(switch_on, board):
    handheld = switch_on(board)
    table = deal(handheld, BOX, "+1 +2 +3")
    directions = (intents.PREVIOUS, intents.NEXT, intents.UP, intents.DOWN)
    controls = table.controls
    for rows, slots, held in ((3, 3, 3), (4, 3, 1), (3, 6, 5), (3, 10, 10), (4, 10, 5)):
        table.view[rules.HAND : rules.HAND + 10] = (b"\1" * slots).ljust(10, b"\0")
        table.picture.renew(rows)
        table.picture.show_hand()
        hand = (1 << held) - 1 << TRAY
        boxes = range(1, 1 << 3 * rows, 7 if rows == 3 else 61)
        reaches = [box | rest for box in boxes for rest in (hand, 1 << BUTTON)]
        for index, controls.reach in enumerate([hand | 3 << BUTTON] * 6 + reaches):
            if index < 6:
                table.scene.pair, table.scene.steps = [0, 1], bytes([index % 2 * ON_SECOND] * (1 + index % 3))
                table.picture.paint()
                table.scene.clear_sum()
            targets = {target for target in range(LAST_STEP + 1) if controls.reach >> target & 1}
            leads = {target: {controls.neighbour(target, each) for each in directions} for target in targets}
            for start in targets:
                found = [start]
                for target in found:
                    found += leads[target].difference(found)
                assert set(found) == targets, (slots, rows, start, targets)


def test_a_pad_moves_as_the_table_looks(handheld):
    table = deal(handheld, BOX, "+1 +2 +3")
    visited = []
    for key in ["right", "down", "down", "left", "up", "up", "right", "right", "right", "down", "left"]:
        handheld.press(key)
        visited.append(table.controls.cursor)
    assert visited == [1, 4, 7, 6, 3, 0, 1, 2, TRAY, TRAY + 1, 5]
