"""Taps, swipes and typing."""

import random
from itertools import cycle

import pytest

from shortfuse.engine import games
from shortfuse.engine.setup import EASY, HARD, PERSON, Setup
from shortfuse.hw.intents import BACK, CONFIRM
from shortfuse.tools.gallery.tour import tour
from shortfuse.tools.images import image
from support.finger import Finger, LabelTapper
from support.handheld import Handheld

pytestmark = pytest.mark.usefixtures("remembering_judge")

BOARDS = ("waveshare-1.3", "pico-display", "sprig")
A, B = ("key", CONFIRM), ("key", BACK)
SHORT = {"boom": bytes((1, 0, 3))}
NOWHERE = (1, 1) * 2


def duel(finger, game, seats=(PERSON, EASY)):
    setup = Setup(game, bytes(seats), SHORT.get(game) or games.default_options(game), 5)
    setup.first = 0
    finger.start(setup)
    finger.settle()
    return finger.match


def tap_label(finger, name):
    """A label can be found only while the picture is drawn."""
    stand_in = vars(finger.console.canvas).pop("flush")
    finger.tap(name)
    finger.console.canvas.flush = stand_in


def try_each_place(finger):
    """A tap puts the cursor on any place in view, and goes no further."""
    screen, first = finger.screen, finger.screen.cursor
    places = [name for name in finger.above_footer() if isinstance(name, int)]
    for place in places:
        if place != screen.cursor and place in finger.spots():
            finger.tap(place)
            assert finger.screen is screen and screen.cursor == place
    while screen.cursor != first:
        finger.press("down" if hasattr(screen, "items") else "right")


@pytest.mark.parametrize(("game", "board"), list(zip(("", *games.GAMES), cycle(BOARDS))))
def test_every_screen_of_the_gallery_can_be_worked_by_taps(tmp_path, board, game):
    finger, tried = LabelTapper(tmp_path, board), set()
    finger.console.change_setting("still", 1)
    for name in tour(finger, game):
        screen = finger.screen
        if name == "crash" or screen.script:  # the console is gone; a tap anywhere skips
            continue
        spots = finger.spots()
        assert A in spots or B in spots or finger.above_footer(), f"{name} is a dead end"
        if hasattr(screen, "cursor") or (
            screen is finger.match and hasattr(screen, "table") and screen.table.active
        ):
            assert finger.above_footer(), f"{name} has a cursor, and nothing to tap"
        if type(screen) not in tried or hasattr(screen, "table"):
            for spot in spots:
                x, y = finger.place_of(spot) or (-1, -1)
                assert 0 <= x < finger.rig.board.width and 0 <= y < finger.rig.board.height, (name, spot)
        if type(screen) not in tried and hasattr(screen, "cursor") and finger.screen_name != "keyboard":
            try_each_place(finger)
        tried.add(type(screen))


@pytest.mark.parametrize("game", games.GAMES)
def test_a_whole_game_needs_no_key_and_no_single_tap_makes_a_move(tmp_path, game):
    finger, luck = Finger(tmp_path), random.Random(1)
    finger.console.change_setting("still", 1)
    stage = duel(finger, game, (PERSON, HARD))
    own_moves = 0
    finger.console.canvas.flush = lambda shown: False  # drawing would take most of the time
    for _ in range(3000):
        if stage.referee.is_over():
            break
        if finger.screen is not stage:
            finger.pause_taps()
            tap_label(finger, A)
        elif stage.script or not stage.table.active:
            finger.touch(NOWHERE)
            finger.wait(700)
        elif finger.console.guard.left_ms:
            finger.pause_taps()
        elif stage.table.keys[2] == "key.back" and luck.random() < 0.4:
            finger.tap(B)
        else:
            finger.touch((70, 60, 10, 60))  # a swipe, so that no tap before this one counts
            name, before = luck.choice(finger.above_footer() or [None]), stage.referee.history.count
            if name is None:
                continue  # the clock has run out
            finger.tap(name)
            assert stage.referee.history.count == before or stage.table.timed, name
            if finger.screen is stage and name in finger.spots():
                finger.tap(name)
            own_moves += stage.referee.history.count > before
    assert stage.referee.is_over() and own_moves > 5


@pytest.mark.parametrize("game", games.GAMES)
def test_a_tables_footer_confirms_and_opens_the_menu(tmp_path, game):
    finger = Finger(tmp_path)
    duel(finger, game)
    before = finger.image()
    finger.tap(B)
    assert finger.screen_name == "pause"
    finger.tap(A)
    finger.settle()
    finger.tap(A)
    finger.settle()
    assert finger.screen is finger.match and finger.image() != before


def test_a_menus_item_is_selected_by_one_tap_and_chosen_by_the_next(tmp_path):
    finger = Finger(tmp_path)
    settings = [item.key for item in finger.screen.items].index("title.settings")
    finger.tap(settings)
    assert finger.screen_name == "title"
    finger.tap(settings)
    assert finger.screen_name == "settings"
    finger.tap(B)
    assert finger.screen_name == "title"


def test_a_tap_follows_a_picture_that_is_turned_over(tmp_path):
    finger = Finger(tmp_path)
    finger.console.change_setting("flipped", 1)
    finger.console.apply_settings()
    x, y = finger.place_of(2)
    finger.touch((239 - x, 239 - y) * 2)
    assert finger.screen.cursor == 2


def test_drumming_to_hurry_chooses_nothing(tmp_path):
    finger = Finger(tmp_path)
    stage = duel(finger, "boom")
    place = finger.place_of(finger.above_footer()[0])
    finger.touch(place * 2)
    finger.console.guard.hold()
    for _ in range(6):
        finger.touch(place * 2)
    assert not stage.referee.history.count


def test_one_tap_does_not_lift_the_curtain(tmp_path):
    finger = Finger(tmp_path)
    duel(finger, "unstable", (PERSON, PERSON))
    finger.tap("enter")
    assert finger.screen_name == "curtain"
    finger.tap("enter")
    assert finger.screen is finger.match


@pytest.mark.parametrize("board", BOARDS[:2])
def test_a_name_is_typed_or_tapped(tmp_path, board):
    finger = Finger(tmp_path, board)
    assert not finger.touches.wants_text
    finger.choose("title.players")
    finger.choose("player.new")
    assert finger.touches.wants_text
    finger.tap(finger.screen.keys.index(b"M"))
    for character in "aЖxß":
        finger.touch(character)
    assert finger.screen.text == b"MAX"
    finger.press("a")
    assert finger.screen_name == "faces" and not finger.touches.wants_text


def test_a_puzzle_is_picked_by_its_grade_theme_and_tile(tmp_path):
    finger = Finger(tmp_path)
    finger.go("puzzle", "explosiv")
    catalogue = finger.screen.catalogue
    finger.tap((0, 3))
    theme = catalogue.themes[catalogue.chosen]
    finger.tap("on", (2, 1))
    chosen = catalogue.chosen
    assert (catalogue.grades[chosen], catalogue.place) == (3, 1) and catalogue.themes[chosen] != theme
    finger.tap((2, 1))
    assert finger.match.mode.index == chosen


def test_a_board_has_no_pointer(tmp_path):
    assert Handheld(tmp_path).console.pointer is None
    code = image.device_files(Handheld(tmp_path).rig.board)[image.CODE]
    assert b"pointing" not in code and b"wants_text" not in code
