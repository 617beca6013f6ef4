"""What every way to play has from the stage."""

import pytest

from shortfuse.engine import games, modules
from shortfuse.engine.setup import EASY, PERSON, Setup
from support.random_games import legal_moves


def test_a_table_cannot_reach_the_position(switch_on):
    handheld = switch_on()
    handheld.start(Setup("unstable", bytes((PERSON, EASY)), games.default_options("unstable"), 1))
    stage = handheld.match
    held = list(vars(stage.table.match).values())
    assert not any(
        each is secret for each in held for secret in (stage, stage.game, stage.referee, stage.mode)
    )


@pytest.mark.parametrize("game", games.GAMES)
def test_going_out_of_sight_keeps_a_lessons_card(switch_on, game):
    handheld = switch_on()
    handheld.go("lesson", game)
    handheld.settle()
    card = handheld.screen
    handheld.console.suspend()
    handheld.wait(100)
    assert card.is_card and handheld.screen is card


def test_the_log_names_the_seats_in_the_language_that_was_just_chosen(switch_on):
    handheld = switch_on()
    handheld.start(Setup("explosiv", bytes((EASY, PERSON)), bytes(2), 1))
    handheld.settle()
    handheld.press("x")
    handheld.choose("pause.settings")
    while handheld.console.setting("language") != "fr":
        handheld.choose("setting.language")
    handheld.press("b")
    handheld.choose("pause.log")
    assert "Rouge" in handheld.words() and "Red" not in handheld.words()


def test_the_pause_menu_shows_that_a_game_is_helped(switch_on):
    handheld = switch_on()
    handheld.start(Setup("explosiv", bytes(2), bytes(2), 1))
    handheld.match.choose(bytes(legal_moves(handheld.match.game)[:1]))
    handheld.settle()
    handheld.press("x")
    assert "Paused" in handheld.words()
    handheld.choose("pause.undo")
    handheld.press("x")
    assert "Helped game" in handheld.words()


def test_a_puzzle_from_a_link_names_its_game_and_b_leaves_it(switch_on):
    handheld = switch_on()
    handheld.go("puzzle", "explosiv", 7, True)
    assert "Explosiv: Puzzle 7" in handheld.words()
    handheld.press("b")
    assert handheld.screen_name == "chooser"


@pytest.mark.parametrize("route", ["game_menu", "new_match"])
def test_a_game_that_was_not_written_for_the_smallest_panel_says_so(switch_on, monkeypatch, route):
    monkeypatch.delattr(modules.load("engine.explosiv"), "FITS_SMALL_PANEL")
    handheld = switch_on("sprig")
    handheld.go(route, "explosiv" if route == "game_menu" else Setup("explosiv", bytes(2), bytes(2), 1))
    assert "not written for a panel" in handheld.words()
    handheld.press("a")
    assert handheld.screen_name == "title"


@pytest.mark.parametrize("keys", ["", "b"])
def test_a_hint_looks_the_same_on_a_small_heap_which_puts_the_table_away_to_think(switch_on, keys):
    pictures = []
    for is_roomy in (True, False):
        handheld = switch_on()
        handheld.checking = False
        handheld.rig.system.is_roomy = is_roomy
        handheld.start(Setup("unstable", bytes(2), games.default_options("unstable"), 5), open=1)
        handheld.settle()
        handheld.console.buttons.push(handheld.console.buttons.names.index("y"))
        for _ in range(3):
            handheld.step()
        assert handheld.match.table.is_put_away != is_roomy
        pictures.append(handheld.image().tobytes())
        handheld.press(keys)
        handheld.settle()
        pictures.append(handheld.image().tobytes())
    assert pictures[:2] == pictures[2:]
