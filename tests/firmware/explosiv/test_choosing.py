"""Explosiv's table, worked by its keys."""

import re

import pytest

from shortfuse.engine.explosiv import view
from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import EASY, NORMAL, PERSON, Setup
from shortfuse.firmware.explosiv.controls import CHOOSING_CARD, CHOOSING_LINE, WATCHING
from shortfuse.tools.assets import language_codes
from shortfuse.tools.boards import BOARD_NAMES
from shortfuse.tools.gallery.explosiv import fullest, moves
from support.explosiv_keys import SIZES, make_move, play_out
from support.random_games import positions, view_of


def people(count, longest_line=0, strict=0):
    return Setup("explosiv", bytes(count), bytes((longest_line, strict)), 5)


@pytest.mark.parametrize(("board", "players"), list(zip(SIZES, (2, 4, 3, 4), strict=True)))
def test_a_whole_game_from_the_title_to_a_rematch(switch_on, board, players):
    handheld = switch_on(board, seed=players)
    handheld.press("a a b")
    while handheld.point_at("setup.players").value != players:
        handheld.press("a")
    handheld.choose("setup.start")
    if handheld.screen_name == "briefing":
        handheld.pause_taps()
        handheld.press("a")
    game = handheld.match.game
    play_out(handheld)
    assert handheld.screen_name == "standings"
    assert game.to_move() == NOBODY
    assert {str(game.score(seat)) for seat in range(players)} <= set(handheld.words().split("\n"))

    handheld.press("a")
    assert handheld.screen_name == "match"
    assert handheld.match.referee.history.count == 0
    assert sorted(handheld.match.seats) == [PERSON] + [EASY] * (players - 1)
    assert handheld.match.game.setup.seed != game.setup.seed


@pytest.mark.parametrize("board", BOARD_NAMES)
def test_every_board_plays_a_move_with_its_own_keys(switch_on, board):
    handheld = switch_on(board)
    handheld.start(people(2))
    make_move(handheld, moves("6c")[0])
    handheld.settle()
    assert "plays 6 on line C" in handheld.words() or not handheld.match.table.layout.note_has_own_row
    assert view_of(handheld.match.game, 0)[view.LAST_MOVE] == moves("6c")[0]


@pytest.mark.parametrize(
    ("played", "tried", "reason"),
    [("3a 4b", "5a", "The last card in line A is yours"), ("3a 4b", "4b", "Line B has its 4 already")],
)
def test_a_shut_line_says_why_and_costs_nothing(switch_on, played, tried, reason):
    handheld = switch_on()
    handheld.start(people(2), moves(played))
    make_move(handheld, moves(tried)[0])
    assert reason in handheld.words()
    handheld.press("a b")
    assert handheld.match.referee.history.count == 2
    assert handheld.match.table.controls.step == CHOOSING_CARD


def test_under_the_strict_option_a_slip_loses_the_card(switch_on):
    handheld = switch_on()
    handheld.start(people(2, strict=1), moves("3a 4b"))
    make_move(handheld, moves("5a")[0])
    assert "loses the 5" in handheld.words()
    assert view_of(handheld.match.game, 0)[view.SET_ASIDE] == 1 << 4


def test_a_player_with_no_move_sets_a_card_aside(switch_on):
    for history in positions("explosiv", one_in=1, count=40):
        seat = history.game.to_move()
        if seat != NOBODY and view.is_stuck(history.game.state, seat):
            break
    handheld = switch_on()
    handheld.start(history.setup)
    handheld.match.game.state[:] = history.game.state
    handheld.match.show(seat, handheld.match.game.to_move() == seat)
    handheld.wait(1)
    assert "No card fits" in handheld.words()
    handheld.press("a")
    assert "aside" in handheld.words()


def test_scoring_waits_at_each_line_and_says_who_takes_it(switch_on):
    handheld = switch_on()
    setup, played = fullest()
    handheld.start(setup, played + moves("4e 5e 6e"))
    make_move(handheld, moves("7e")[0])
    told = []
    for _ in range(5):
        handheld.settle()
        handheld.pause_taps()
        told += [line for line in handheld.words().split("\n") if re.search("takes [-+]", line)]
        handheld.press("a")
    assert [line[-1] for line in told] == list("ABCDE")
    assert told[0] == "▲Yellow takes -6 on line A"
    handheld.settle()
    assert "2/3" in handheld.words()


def test_playing_on_keeps_the_scores(switch_on):
    handheld = switch_on()
    handheld.checking = False
    handheld.start(Setup("explosiv", bytes([NORMAL] * 4), bytes(2), 1))
    game = handheld.match.game
    while handheld.screen_name == "match":
        handheld.press("a")
    scores = [game.score(seat) for seat in range(4)]
    handheld.settle()
    handheld.press("right a")
    assert handheld.screen_name == "match"
    assert game.to_move() != NOBODY
    assert handheld.match.table.scene.points == scores


def test_the_hint_leaves_the_cursor_on_its_move(switch_on):
    handheld = switch_on()
    handheld.start(*fullest())
    handheld.hold("b")
    handheld.choose("pause.hint")
    handheld.settle()
    advice = next(line for line in handheld.words().split("\n") if line.startswith("Play the"))
    handheld.press("a a a")
    played = view_of(handheld.match.game, 0)[view.LAST_MOVE]
    assert advice.startswith(f"Play the {played % 8 + 1} on line {'ABCDE'[played // 8]}. ")


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("board", ["pico-display", "sprig"])
def test_every_note_fits_the_smallest_panels(switch_on, board, language):
    handheld = switch_on(board, language=language)
    handheld.console.store.settings["name.0"] = "Wmmmmm"
    handheld.start(people(4))
    handheld.press("a")
    table = handheld.match.table
    notes = [("event", kind, 0, 4, 8) for kind in (1, 3, 4, 5, 6, 9)] + [("stuck", 0), ("undone", 0)]
    notes += [("refusal", 1), ("refusal", 2, 4, 7)] + [("scored", reason, 0, 4, -8) for reason in range(5)]
    previews = [("preview", who, 0, -8, warning) for who in range(3) for warning in range(3)]
    for note in [*notes, *previews, ("nowhere", 0, 8)]:
        table.scene.scoring = 0 if note[0] == "scored" else -1
        table.controls.step = CHOOSING_LINE if note[0] in ("preview", "refusal") else WATCHING
        table.tell(*note)
        table.picture.show_band()
        assert not handheld.audit().faults


def test_the_lesson_corrects_a_wrong_move_and_can_be_left(switch_on):
    handheld = switch_on()
    handheld.press("a a a")
    while handheld.settle() or handheld.screen_name == "card":
        handheld.pause_taps()
        handheld.press("a")
    make_move(handheld, moves("1b")[0])
    assert "Not that one" in handheld.words()
    handheld.press("a")
    assert "Play your 5 on line A" in handheld.words()
    handheld.press("a a")
    handheld.settle()
    assert handheld.match.referee.history.count == 3
    handheld.press("b")
    handheld.agree()
    assert handheld.screen_name == "game_menu"
    assert not handheld.console.store.saves.in_progress()


def test_the_whole_table_follows_a_change_of_language(switch_on):
    def table_in(language, changed_to=""):
        handheld = switch_on(language=language)
        handheld.start(people(3), moves("3a 4b"))
        if changed_to:
            handheld.match.pause()
            handheld.console.change_setting("language", changed_to)
            handheld.console.apply_settings()
            handheld.press("down b")
        handheld.settle()
        return handheld.words(), handheld.rig.panel.digest()

    assert table_in("es", "fr") == table_in("fr")
