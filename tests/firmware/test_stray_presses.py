"""A press that was meant for something else makes no move and loses nothing."""

import pytest

from shortfuse.engine import games
from shortfuse.engine.boom.rules import TIME
from shortfuse.engine.setup import EASY, NORMAL, PERSON, Setup
from shortfuse.firmware.screen import UNTIL_CONFIRMED
from shortfuse.tools.gallery.tour import random_game
from support.handheld import PANELS
from support.random_games import legal_moves
from support.saves import statistics


def waiting_for_rivals(switch_on, game, seed=1):
    handheld = switch_on("pico-display")
    handheld.checking = False
    handheld.start(Setup(game, bytes((PERSON, NORMAL, NORMAL)), games.default_options(game), seed))
    match = handheld.match
    while match.game.to_move() == 0:
        match.play(bytes(legal_moves(match.game)[:1]))
    return handheld


@pytest.mark.parametrize("taps_a_second", range(2, 11))
@pytest.mark.parametrize("game", games.GAMES)
def test_tapping_to_hurry_never_runs_on_into_a_move(switch_on, game, taps_a_second):
    handheld = waiting_for_rivals(switch_on, game, seed=taps_a_second)
    match, taken = handheld.match, []
    match.table.press = taken.append
    taps_in_own_turn = 0
    while taps_in_own_turn < 6:
        taps_in_own_turn += match.table.active
        handheld.rig.press("a", 40, 1000 // taps_a_second - 40)
        handheld.rig.run(handheld.step)
    assert not taken
    handheld.pause_taps()
    handheld.press("a")
    assert taken


def tap(handheld, taps_a_second, key="a"):
    handheld.rig.press(key, 40, 1000 // taps_a_second - 40)
    handheld.rig.run(handheld.step)


@pytest.mark.parametrize("taps_a_second", [2, 3, 5, 8])
def test_taps_that_begin_late_are_answered_and_wait_only_for_a_while(switch_on, taps_a_second):
    for late_ms in range(0, 600, 110):
        handheld = waiting_for_rivals(switch_on, "explosiv")
        match, taken = handheld.match, []
        match.table.press = taken.append
        while not match.table.active:
            handheld.wait(10)
        started = handheld.rig.clock.us
        handheld.wait(late_ms)
        before = handheld.image()
        tap(handheld, taps_a_second)
        assert not taken and handheld.image() != before
        while not taken:
            tap(handheld, taps_a_second)
        assert 3.9 < (handheld.rig.clock.us - started) / 1e6 < 5.1


def test_a_direction_shows_that_the_player_is_looking(switch_on):
    handheld = waiting_for_rivals(switch_on, "explosiv")
    match, taken = handheld.match, []
    match.table.press = taken.append
    while not match.table.active:
        handheld.wait(10)
    handheld.press("right a")
    assert len(taken) == 2


@pytest.mark.parametrize("taps_a_second", [2, 4, 9])
def test_taps_leave_scores_up(switch_on, taps_a_second):
    handheld = switch_on("pico-display")
    handheld.start(Setup("unstable", bytes((PERSON, EASY)), games.default_options("unstable"), 1))
    match = handheld.match
    while match.wait != UNTIL_CONFIRMED:
        if match.is_choosing():
            match.choose(bytes(legal_moves(match.game)[:1]))
        tap(handheld, taps_a_second)
    for _ in range(3 * taps_a_second):
        tap(handheld, taps_a_second)
        assert handheld.match.wait == UNTIL_CONFIRMED
    handheld.pause_taps()
    handheld.press("a")
    assert handheld.match.wait != UNTIL_CONFIRMED


@pytest.mark.parametrize("keys", ["a", "right a", "left b a"])
@pytest.mark.parametrize("taps_a_second", [2, 7])
def test_presses_that_run_past_the_end_of_a_race_leave_its_result_up(switch_on, keys, taps_a_second):
    handheld = switch_on("pico-display")
    handheld.go("mode", "boom", "time_attack")
    handheld.press("a")
    handheld.wait(3000)
    handheld.match.choose(bytes((TIME,)))
    while handheld.screen_name != "scores":
        handheld.wait(10)
    result, settings = handheld.screen, dict(handheld.console.store.settings)
    for key in (keys.split() * 30)[: 3 * taps_a_second]:
        tap(handheld, taps_a_second, key)
    assert (handheld.screen, handheld.console.store.settings) == (result, settings)


@pytest.mark.parametrize("game", games.GAMES)
def test_hurrying_gives_the_same_moves_sooner(switch_on, game):
    results = []
    for keys in ("", "a"):
        handheld = waiting_for_rivals(switch_on, game)
        started = handheld.rig.clock.us
        handheld.press(keys)
        while not handheld.match.table.active:
            handheld.wait(50)
        results.append((bytes(handheld.match.referee.moves()), handheld.rig.clock.us - started))
    (patient_moves, patient_us), (hurried_moves, hurried_us) = results
    assert hurried_moves == patient_moves
    assert hurried_us < min(patient_us, 5_000_000)


def test_tapping_through_an_ending_starts_no_rematch(switch_on):
    handheld = switch_on()
    setup = Setup("explosiv", bytes((PERSON, EASY)), bytes(2), 5)
    handheld.start(setup, random_game(setup))
    handheld.press("a " * 10)
    assert handheld.screen_name == "standings"


@pytest.mark.parametrize("keys", ["a " * 6, "a b " * 3, "a right b", "a a right a"])
def test_statistics_are_erased_only_on_purpose(switch_on, keys):
    handheld = switch_on()
    setup = Setup("explosiv", bytes((PERSON, EASY)), bytes(2), 5)
    handheld.start(setup, random_game(setup))
    handheld.settle()
    handheld.go("title")
    handheld.choose("title.statistics")
    handheld.press(keys)
    assert statistics(handheld.console.store, "explosiv")[EASY][0] == 1


def test_back_leaves_a_lesson_only_after_asking_and_never_from_a_correction(switch_on):
    handheld = switch_on()
    handheld.go("lesson", "explosiv")
    lesson = handheld.match
    handheld.wait(10)
    first_card = handheld.words()
    handheld.press("b a")
    assert handheld.words() == first_card
    while not (lesson.mode.is_coached() and handheld.screen is lesson):
        handheld.press("a")
    wanted = lesson.mode.plan.STEPS[lesson.mode.step]
    lesson.choose(bytes([move for move in legal_moves(lesson.game) if move not in wanted][:1]))
    handheld.wait(10)
    assert "Not that one" in handheld.words()
    handheld.press("b")
    assert handheld.screen is lesson
    handheld.go("lesson", "explosiv")
    handheld.press("b")
    handheld.agree()
    assert handheld.screen_name == "game_menu"


@pytest.mark.parametrize("board", PANELS)
def test_leaving_is_never_alone_on_a_page_of_the_pause_menu(switch_on, board):
    handheld = switch_on(board)
    handheld.start(Setup("explosiv", bytes(2), bytes(2), 5))
    for _ in range(2):  # without undo, and with it
        handheld.hold("b")
        handheld.point_at("pause.quit")
        assert "Rules\nSettings\nLeave the table" in handheld.words()
        handheld.press("b")
        handheld.match.play(bytes(legal_moves(handheld.match.game)[:1]))
        handheld.settle()


def test_y_is_hint_where_x_opens_the_menu(switch_on):
    handheld = switch_on()
    handheld.start(Setup("unstable", bytes((PERSON, EASY)), games.default_options("unstable"), 5))
    handheld.settle()
    handheld.press("x")
    assert handheld.screen_name == "pause"
    handheld.press("b y")
    assert handheld.screen_name == "hint"
