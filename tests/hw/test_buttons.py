"""The button driver, worked through bouncing contacts."""

import random
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shortfuse.hw.buttons import Buttons
from shortfuse.hw.intents import BACK, CONFIRM, DOWN, HINT, MENU, NEXT, PREVIOUS, UP
from shortfuse.sim.clock import TICKS_PERIOD
from shortfuse.tools.boards import BOARD_NAMES
from support.wired import intents_until_done, rig_for

ERASE_MS = 45
WITH_PAD = {"left": PREVIOUS, "right": NEXT, "up": UP, "down": DOWN, "press": CONFIRM}
WITH_PAD |= {"a": CONFIRM, "b": BACK, "x": MENU, "y": HINT}
FOUR_BUTTONS = {"a": CONFIRM, "b": BACK, "x": PREVIOUS, "y": NEXT}
OPPOSITES = {PREVIOUS: NEXT, NEXT: PREVIOUS, UP: DOWN, DOWN: UP}


def wired(board="waveshare-1.3", **details):
    rig = rig_for(board, **details)
    buttons = Buttons(rig.system)
    rig.wait(100)
    intents_until_done(rig, buttons)
    return rig, buttons


def erase(rig, ms=ERASE_MS):
    rig.system.buttons.set_writing(True)
    rig.circuit.stall(ms)
    rig.system.buttons.set_writing(False)


def intents(rig, buttons):
    return [intent for intent, _ in intents_until_done(rig, buttons)]


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("board", BOARD_NAMES)
def test_each_key_gives_its_intent_once(board, flipped):
    rig, buttons = wired(board)
    buttons.set_flipped(flipped)
    for key in rig.board.keys:
        rig.press(key)
    expected = [(WITH_PAD if "up" in rig.board.keys else FOUR_BUTTONS)[key] for key in rig.board.keys]
    assert intents(rig, buttons) == [OPPOSITES.get(each, each) if flipped else each for each in expected]
    assert {PREVIOUS, NEXT, CONFIRM, BACK} <= set(expected)


@pytest.mark.parametrize(
    ("board", "flipped", "labels"),
    [
        ("waveshare-1.3", False, ["", "", "A", "B", "X"]),
        ("pico-gameboy", False, ["", "", "A", "B", ""]),
        ("pico-display", False, ["X", "Y", "A", "B", ""]),
        ("pico-display", True, ["Y", "X", "A", "B", ""]),
    ],
)
def test_labels_are_the_boards_own(board, flipped, labels):
    _, buttons = wired(board)
    buttons.set_flipped(flipped)
    assert [buttons.label(intent) for intent in (PREVIOUS, NEXT, CONFIRM, BACK, MENU)] == labels


def test_y_is_the_menu_on_a_pad_that_has_no_x():
    rig = rig_for("picosystem")
    rig.board.keys, rig.board.key_pins = (
        ["up", "down", "left", "right", "a", "b", "y"],
        [23, 20, 22, 21, 18, 19, 16],
    )
    buttons = Buttons(rig.system)
    assert (buttons.label(MENU), buttons.label(HINT)) == ("Y", "")


def test_a_press_acts_on_its_leading_edge_and_ends_a_long_rest():
    rig, buttons = wired()
    pressed_at = rig.clock.us + 300_000
    rig.set_key("a", True, 300_000)
    rig.system.idle(10_000)
    assert (rig.clock.us, buttons.poll()) == (pressed_at, CONFIRM)


def test_a_held_direction_repeats_after_a_pause_until_it_is_let_go():
    rig, buttons = wired()
    start = rig.clock.ms
    rig.press("right", 700, gap_ms=1000)
    found = intents_until_done(rig, buttons)
    assert {intent for intent, _ in found} == {NEXT}
    assert [at - start for _, at in found] == pytest.approx([0, 350, 440, 530, 620], abs=12)


@pytest.mark.parametrize(("key", "expected"), [("a", [CONFIRM]), ("b", [BACK, MENU])])
def test_holding_back_is_menu_and_confirm_never_repeats(key, expected):
    rig, buttons = wired("pico-display")
    rig.press(key, 3000)
    assert intents(rig, buttons) == expected


def test_a_forgotten_key_gives_no_more_however_long_it_is_held():
    rig, buttons = wired()
    rig.press("b", 2000)
    rig.system.idle(100)
    assert buttons.poll() == BACK
    buttons.forget_held()
    assert intents(rig, buttons) == []


def test_a_key_that_is_down_at_power_on_is_no_press():
    rig = rig_for()
    rig.set_key("a", True)
    rig.system.sleep_ms(20)
    buttons = Buttons(rig.system)
    assert buttons.is_down(rig.board.keys.index("a"))
    rig.set_key("a", False, 200_000)
    rig.wait(500)
    assert intents(rig, buttons) == []


def test_presses_wait_in_order_for_a_busy_loop_and_a_flood_drops_only_the_latest():
    rig, buttons = wired()
    for key in ["left", "a", "up", "b"] * 5:
        rig.press(key)
    rig.system.sleep_ms(2500)
    assert list(iter(buttons.poll, 0)) == ([PREVIOUS, CONFIRM, UP, BACK] * 5)[:15]


def test_a_tap_that_begins_and_ends_inside_a_flash_erase_is_a_press():
    rig, buttons = wired()
    rig.wait(5)
    rig.press("a", 25)
    erase(rig)
    assert intents(rig, buttons) == [CONFIRM]


def test_a_press_counts_after_a_tap_that_an_erase_cut_short_though_the_loop_is_too_busy_to_poll():
    rig, buttons = wired()
    rig.wait(20)
    rig.press("a", 30, 70)  # seen only for its last 5 ms
    rig.press("a")
    erase(rig)
    rig.system.sleep_ms(200)
    assert list(iter(buttons.poll, 0)) == [CONFIRM, CONFIRM]


def test_a_press_counts_after_a_hidden_tap_though_the_loop_is_too_busy_to_poll():
    rig, buttons = wired()
    rig.press("a", 25, gap_ms=75)
    rig.press("a", 25)
    erase(rig)
    rig.system.sleep_ms(200)
    assert list(iter(buttons.poll, 0)) == [CONFIRM, CONFIRM]


@pytest.mark.parametrize("erases", [(45, 45, 45), (400, 45), (45, 400)])
def test_a_tap_inside_one_erase_of_several_counts_though_the_write_began_with_the_key_down(erases):
    rig, buttons = wired()
    rig.set_key("a", True)
    rig.system.sleep_ms(15)
    buttons.set_writing(True)
    rig.set_key("a", False, 15_000)
    for ms in erases[:-1]:
        rig.circuit.stall(ms)
    rig.system.sleep_ms(15)
    rig.press("a", 30)
    rig.circuit.stall(erases[-1])
    buttons.set_writing(False)
    rig.wait(100)
    assert intents(rig, buttons) == [CONFIRM, CONFIRM]


@pytest.mark.parametrize("announced", [True, False])
@pytest.mark.parametrize("erase_ms", [45, 56, 120, 400])
@pytest.mark.parametrize("released_ms", [-20, -0.5, 0.5], ids=["inside", "as it ends", "after"])
def test_an_erase_of_any_length_from_the_bounce_of_a_press_adds_no_press(released_ms, erase_ms, announced):
    rig, buttons = wired()
    start, pin = rig.clock.us, rig.board.key_pins[rig.board.keys.index("a")]
    release = round(1000 * (1 + erase_ms + released_ms))
    for number, after_us in enumerate((0, 500, 2_000, release, release + 1_500, release + 2_500)):
        rig.circuit.schedule(start + after_us, pin, number % 2 == 0)
    rig.system.sleep_ms(1)
    erase(rig, erase_ms) if announced else rig.circuit.stall(erase_ms)
    rig.wait(100)
    assert list(iter(buttons.poll, 0)) + intents(rig, buttons) == [CONFIRM]
    rig.press("a")
    assert intents(rig, buttons) == [CONFIRM]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    hold_us=st.integers(30_000, 450_000),
    bounces=st.lists(st.lists(st.integers(1, 1200), min_size=4, max_size=4), min_size=2, max_size=2),
    erase_at=st.tuples(st.sampled_from(["press", "release"]), st.integers(-6, 6), st.booleans()),
    erase_ms=st.integers(1, 400),
    erases=st.integers(1, 3),
)
def test_one_press_counts_once_wherever_an_erase_begins_or_ends(hold_us, bounces, erase_at, erase_ms, erases):
    rig, buttons = wired("pico-display")
    start = rig.clock.us + 500_000
    for at, down, gaps in ((start, True, bounces[0]), (start + hold_us, False, bounces[1])):
        for flips, after in enumerate(accumulate(gaps, initial=0)):
            rig.circuit.schedule(at + after, rig.board.key_pins[0], down != flips % 2)
    edge, shift_ms, ends_there = erase_at
    rig.circuit.run_until(start + hold_us * (edge == "release") + 1000 * (shift_ms - erase_ms * ends_there))
    buttons.set_writing(True)
    for _ in range(erases):
        rig.circuit.stall(erase_ms)
    buttons.set_writing(False)
    rig.wait(1000)
    assert intents(rig, buttons) == [CONFIRM]


@pytest.mark.parametrize("busy", [False, True], ids=["at rest", "in a long refresh"])
@pytest.mark.parametrize("spike_us", [1, 10])
def test_a_spike_is_no_press_and_hides_none(spike_us, busy):
    rig, buttons = wired()
    pin = rig.board.key_pins[rig.board.keys.index("a")]
    for at in range(rig.clock.us + 100, rig.clock.us + 900_000, 7_000):
        rig.circuit.schedule(at, pin, True)
        rig.circuit.schedule(at + spike_us, pin, False)
    rig.wait(900)
    rig.system.sleep_ms(900 * busy)
    assert list(iter(buttons.poll, 0)) + intents(rig, buttons) == []
    rig.press("a")
    assert intents(rig, buttons) == [CONFIRM]


def test_a_handler_sets_no_new_attribute_even_before_the_first_poll():
    """On the chip a new attribute may allocate, and MicroPython then turns the handler off."""
    rig = rig_for()
    buttons = Buttons(rig.system)
    holders = [rig.system, buttons, *buttons.keys]
    before = [set(vars(each)) for each in holders]
    for key in rig.board.keys:
        rig.press(key)
    rig.system.sleep_ms(1000)
    assert len(buttons.presses) == len(rig.board.keys)
    assert [set(vars(each)) for each in holders] == before


def test_a_repeat_is_told_from_a_fresh_press():
    rig, buttons = wired()
    rig.press("right", 500)
    rig.press("right")
    found = []
    while rig.pending:
        if buttons.poll():
            found.append(buttons.is_repeat)
        rig.system.idle(50)
    assert found == [False, True, True, False]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("board", ["waveshare-1.3", "pico-display"])
def test_soak_1000_bouncing_presses_across_refreshes_and_erases_each_count_once(board, seed, full):
    """A person at their quickest: down for 30 to 200 ms, up for 80 to 200. The clock wraps on the way."""
    rng = random.Random(seed)
    rig, buttons = wired(board, start_ticks=TICKS_PERIOD - 60_000)
    meaning = WITH_PAD if buttons.has_pad else FOUR_BUTTONS
    keys, found, erases = [], [], 0
    for _ in range(20 if full else 1):
        for _ in range(1000):
            keys.append(keys[-1] if keys and rng.random() < 0.6 else rng.choice(rig.board.keys))
            rig.press(keys[-1], rng.randrange(30, 200), rng.randrange(80, 200))
        while rig.pending:
            found += iter(buttons.poll, 0)
            chore = rng.randrange(3)
            if chore == 0:
                rig.system.idle(rng.randrange(100))
            elif chore == 1:
                rig.system.sleep_ms(rng.randrange(50))  # a refresh: interrupts are on, but nothing polls
            else:
                for _ in range(rng.choice((1, 1, 2))):
                    erase(rig)
                    erases += 1
    found += iter(buttons.poll, 0)
    assert found == [meaning[key] for key in keys]
    assert erases > len(keys)
