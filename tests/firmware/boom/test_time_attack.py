"""The solo game against the fuse, and its best scores."""

import pytest

from shortfuse.engine.boom import rules
from shortfuse.engine.setup import EXPERT
from shortfuse.firmware.boom.layout import BUTTON
from shortfuse.firmware.boom.time_attack import open_mode
from support.boom_keys import act, action_of, wait_for
from support.handheld import PANELS


def start(handheld):
    handheld.go("mode", "boom", "time_attack")
    handheld.press("a")
    wait_for(handheld, lambda: not handheld.match.script)
    return handheld.match


def score(handheld, cards):
    handheld.console.go(lambda: open_mode(handheld.console, cards))
    handheld.pause_taps()
    handheld.check()


def best(handheld):
    return [row[1] for row in handheld.screen.own]


def test_it_is_played_from_the_menu_and_its_score_outlasts_a_power_cut(switch_on):
    handheld = switch_on(PANELS[1], seed=4)
    handheld.checking = False
    handheld.go("game_menu", "boom")
    handheld.choose("mode")
    assert "No score yet" in handheld.words()
    handheld.press("a")
    attack = handheld.match
    assert "90 seconds" in handheld.words()
    while attack.game.score(0) < 12:
        wait_for(handheld, lambda: not attack.script)
        act(handheld, action_of(attack, EXPERT))
        handheld.check()
    wait_for(handheld, lambda: not attack.script)
    assert sum(attack.table.scene.counts) == 3
    assert not attack.table.controls.reach >> BUTTON
    handheld.press("b")
    handheld.choose("attack.stop")
    won = attack.game.score(0)
    assert f"New best: {won} cards!" in handheld.words()
    assert not handheld.console.store.saves.in_progress()
    handheld = switch_on(data=handheld.data)
    handheld.go("mode", "boom", "time_attack")
    assert best(handheld) == [won]


def test_it_lasts_the_same_for_everyone_and_late_taps_start_no_new_game(switch_on):
    handheld = switch_on(PANELS[1])
    handheld.checking = False
    handheld.console.store.settings["timer"] = 3
    attack = start(handheld)
    lasted = wait_for(handheld, lambda: attack.table.scene.fuse.left_ms <= 0, 100_000)
    assert abs(lasted - 1000 * rules.ATTACK_SECONDS) < 200
    for _ in range(15):
        handheld.press("a")
        handheld.wait(150)
    assert (handheld.screen_name, best(handheld)) == ("scores", [])
    assert "You won 0 cards" in handheld.words()


def test_the_five_best_are_kept_and_only_a_higher_one_is_a_new_best(switch_on):
    handheld = switch_on()
    news = []
    for cards in (10, 14, 14, 3, 9, 12, 2):
        score(handheld, cards)
        news.append("New best" in handheld.words())
    assert news == [True, True, False, False, False, False, False]
    assert best(handheld) == [14, 14, 12, 10, 9]


@pytest.mark.parametrize(("board", "language"), [(PANELS[0], "fr"), (PANELS[1], "es"), (PANELS[1], "fr")])
def test_each_player_and_each_kind_of_sums_has_its_own_scores(switch_on, board, language):
    handheld = switch_on(board, language=language)
    settings = handheld.console.store.settings
    settings["players"] = [[1, "Mum", 0], [2, "WMWMWM", 1], [3, "Zed", 2]]
    for settings["player"], cards in ((1, 20), (2, 81), (1, 7)):
        score(handheld, cards)
    assert best(handheld) == [20, 7]
    assert [row[:2] for row in handheld.screen.everyone] == [(b"WMWMWM", 81), (b"Mum", 20)]
    handheld.press("right")
    assert (best(handheld), handheld.screen.everyone) == ([], [])
    attack = start(handheld)
    assert attack.referee.history.setup.options[1] == 1
    assert handheld.console.canvas.pen.names[0] == b"Mum"


def test_the_pause_menu_starts_again_or_leaves_without_a_score(switch_on):
    handheld = switch_on()
    first = start(handheld)
    handheld.wait(3000)
    handheld.press("b")
    handheld.choose("attack.restart")
    assert handheld.match is not first
    assert handheld.match.table.scene.fuse.seconds == rules.ATTACK_SECONDS
    handheld.match.game.state[rules.SCORES] = 5
    handheld.press("b")
    handheld.choose("pause.quit")
    assert (handheld.screen_name, best(handheld)) == ("scores", [])
    handheld.press("b")
    assert handheld.screen_name == "game_menu"
