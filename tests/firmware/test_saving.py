"""Saves, undo, the log and statistics, as a player meets them. tests/store cuts the power underneath."""

import importlib

import pytest

from shortfuse.engine import games
from shortfuse.engine.explosiv.rules import AGAIN
from shortfuse.engine.setup import EASY, NORMAL, PERSON, Setup
from shortfuse.tools.gallery.explosiv import moves
from shortfuse.tools.gallery.tour import random_game
from support.explosiv_keys import make_move


def against_one(seed=5):
    return Setup("explosiv", bytes((PERSON, NORMAL)), bytes(2), seed)


def after_one_move(switch_on):
    handheld = switch_on()
    handheld.start(against_one())
    make_move(handheld, moves("5a")[0])
    handheld.settle()
    return handheld


def test_a_move_is_saved_unasked_and_continue_comes_first(switch_on):
    handheld = after_one_move(switch_on)
    again = switch_on(data=handheld.data)
    assert again.screen.items[0].key == "title.continue"
    again.press("a")
    again.settle()
    assert again.match.referee.history.count == 2
    assert again.match.game.state == handheld.match.game.state


@pytest.mark.parametrize("game", games.GAMES)
def test_each_game_resumes_as_it_was_and_behind_its_curtain(switch_on, game):
    handheld = switch_on()
    handheld.start(*importlib.import_module(f"shortfuse.tools.gallery.{game}").fullest())
    handheld.console.store.flush()
    again = switch_on(data=handheld.data)
    again.press("a")
    assert again.match.game.state == handheld.match.game.state
    assert again.match.referee.history.memory == handheld.match.referee.history.memory
    assert again.screen_name == ("curtain" if games.facts(game).secret_hands else "match")


def test_starting_anew_asks_first(switch_on):
    handheld = switch_on()
    handheld.go("new_match", against_one(), "explosiv-solo-1", {"players": [1, 0]}, moves("5a"))
    handheld.go("setup", "explosiv")
    handheld.choose("setup.start")
    assert "Throw it away" in handheld.words()
    handheld.press("b")
    handheld.go("game_menu", "explosiv")
    handheld.choose("menu.continue")
    assert handheld.match.referee.history.count
    handheld.go("setup", "explosiv")
    handheld.choose("setup.start")
    handheld.agree()
    assert handheld.match.referee.history.count == 0


def test_the_last_set_up_is_kept(switch_on):
    handheld = switch_on()
    handheld.go("setup", "explosiv")
    handheld.choose("setup.players")
    handheld.choose("option", 1)
    handheld.choose("setup.start")
    again = switch_on(data=handheld.data)
    again.go("setup", "explosiv")
    assert again.point_at("setup.players").value == 4
    assert again.point_at("option", 1).value == 1


def test_undo_takes_back_a_move_and_the_reply_for_good(switch_on):
    handheld = after_one_move(switch_on)
    handheld.press("b")
    handheld.choose("pause.undo")
    handheld.wait(1100)
    assert handheld.match.referee.history.count == 0
    assert "taken back" in handheld.words()
    handheld.press("b")
    assert "Undo" not in handheld.words()
    again = switch_on(data=handheld.data)
    again.press("a")
    assert again.match.referee.history.count == 0


def test_a_seat_handed_to_the_computer_loses_its_hint_and_its_undo_at_once(switch_on):
    handheld = after_one_move(switch_on)
    handheld.press("b")
    assert {"Hint", "Undo"} <= set(handheld.words().split())
    handheld.choose("pause.seats")
    handheld.press("right b")
    assert not {"Hint", "Undo"} & set(handheld.words().split())
    handheld.press("a left b")  # the cursor has stayed on its item
    assert {"Hint", "Undo"} <= set(handheld.words().split())


def test_a_seat_handed_to_the_computer_plays_on_and_stays_so(switch_on):
    handheld = after_one_move(switch_on)
    handheld.press("b")
    handheld.choose("pause.seats")
    handheld.press("a b b")
    handheld.wait(3000)
    assert handheld.match.referee.history.count > 3
    again = switch_on(data=handheld.data)
    again.press("a")
    assert list(again.match.seats) == [EASY, NORMAL]


def test_undo_outlasts_a_change_of_seats_and_a_restart(switch_on):
    handheld = after_one_move(switch_on)
    handheld.press("b")
    handheld.choose("pause.seats")
    handheld.press("down a b")
    handheld.choose("pause.quit")
    handheld.press("a b")
    handheld.choose("pause.undo")
    assert handheld.match.referee.history.count == 0


def test_continue_names_its_game_and_the_shelf_remembers_the_last(switch_on):
    handheld = switch_on()
    handheld.press("a right right a b a")
    handheld.wait(1500)
    again = switch_on(data=handheld.data)
    assert "Boom Goes the Dynamite" in again.words()
    again.choose("title.play")
    assert again.console.game == "boom"


def test_the_log_scrolls_back_to_the_first_move_and_forward_again(switch_on):
    handheld = switch_on()
    handheld.checking = False
    setup = Setup("explosiv", bytes(4), bytes(2), 3)
    played = random_game(setup)
    handheld.start(setup, played + bytes((AGAIN,)))
    handheld.press("b")
    handheld.choose("pause.log")
    latest = handheld.words()
    handheld.press("up " * 150)
    first = f"●Sunny plays {played[0] % 8 + 1} on line {'ABCDE'[played[0] // 8]}"
    assert f"Round 1: ●Sunny starts\n{first}" in handheld.words()
    handheld.press("down " * 150)
    assert handheld.words() == latest


def test_a_finished_game_is_counted_once_and_the_count_can_be_erased(switch_on):
    handheld = switch_on()
    handheld.start(against_one(), random_game(against_one()))
    handheld.settle()
    again = switch_on(data=handheld.data)
    assert again.screen.items[0].key == "title.play"
    again.choose("title.statistics")
    assert "Normal\n1\n" in again.words()
    again.press("a b")
    assert "Normal\n1\n" in again.words()
    again.press("a")
    again.agree()
    assert "No games yet" in again.words()


def test_a_damaged_save_is_told_of(switch_on):
    handheld = after_one_move(switch_on)
    for page in handheld.data.glob("*.page"):
        page.write_bytes(b"rubbish")
    again = switch_on(data=handheld.data)
    if again.screen_name == "title":
        again.press("a")
    assert "A save of Explosiv was damaged" in again.words()
    again.press("a")
    assert again.screen_name == "title"


def test_play_goes_on_without_storage_and_says_so(switch_on, tmp_path):
    (tmp_path / "file").write_text("in the way")
    handheld = switch_on(data=tmp_path / "file" / "data")
    assert "being saved" in handheld.words()
    handheld.press("a")
    handheld.start(against_one())
    make_move(handheld, moves("5a")[0])
    handheld.settle()
    handheld.press("b")
    assert handheld.match.referee.history.count == 2
    assert "Not saving" in handheld.words()
