"""The title, the shelf, a game's menu and the set-up: what a first evening meets before any table."""

import shutil

import pytest

from shortfuse.engine import games, modules
from shortfuse.engine.setup import EASY, EXPERT, PERSON, Setup
from shortfuse.firmware import players
from support.family import add_player, finish, record

MUM = 7


def pictures_in(handheld, ms):
    seen, end = set(), handheld.rig.clock.ms + ms
    while handheld.rig.clock.ms < end:
        handheld.step()
        seen.add(handheld.rig.panel.digest())
    return len(seen)


@pytest.mark.parametrize("board", ["waveshare-1.3", "pico-display"])
def test_the_titles_fuse_burns_in_small_patches_and_delays_no_press(switch_on, board):
    handheld = switch_on(board)
    sent = handheld.rig.panel.bytes_received
    assert pictures_in(handheld, 3000) > 20
    assert handheld.rig.panel.bytes_received - sent < 3 * 25_000
    for _ in range(12):  # through the whole of its course
        handheld.wait(2000)
        handheld.check()
    handheld.press("a")
    assert handheld.screen_name == "games"


def test_the_fuse_obeys_motion_and_stops_when_the_panel_dims(switch_on):
    handheld = switch_on()
    handheld.wait(46_000)
    assert pictures_in(handheld, 3000) == 1
    handheld.press("down")
    assert pictures_in(handheld, 1000) > 5
    handheld.console.change_setting("still", 1)
    assert pictures_in(handheld, 3000) == 1


def test_each_game_has_a_jingle_of_its_own_on_the_shelf(switch_on):
    handheld, played = switch_on(), []
    handheld.console.sound = played.append
    handheld.press("a right right")
    assert len({notes for notes in played if len(notes) > 10}) == len(games.GAMES)


@pytest.mark.parametrize("game", games.GAMES)
def test_a_new_consoles_set_up_seats_easy(switch_on, game):
    handheld = switch_on()
    handheld.go("setup", game)
    assert list(handheld.screen.seats) == [PERSON, EASY, EASY]


def test_each_player_is_offered_the_lesson_once_wherever_they_come_in(switch_on):
    handheld = switch_on()
    handheld.press("a a b")
    for name in ("MUM", "DAD"):
        add_player(handheld, name)
    for offered in (True, False):
        handheld.go("shelf")
        handheld.press("a")
        assert ("New to this game, Dad?" in handheld.words()) == offered
        handheld.press("b" * offered)
    for name, offered in (("Sunny", False), ("Mum", True)):
        handheld.go("game_menu", "explosiv")
        handheld.choose("menu.player")
        handheld.choose("menu.ladder")
        assert (f"New to this game, {name}?" in handheld.words()) == offered
    handheld.press("b")
    assert handheld.screen_name == "challenge"


def test_the_longest_line_is_taught_before_each_players_first_game_for_two(switch_on):
    handheld = switch_on()
    for is_new in (True, False, True):
        handheld.go("setup", "explosiv")
        if len(handheld.screen.seats) == 3:
            handheld.point_at("setup.players")
            handheld.press("left")
        assert "Longest" in handheld.words() and "8th card" not in handheld.words()
        handheld.choose("setup.start")
        assert ("the longest line is the bomb" in handheld.words()) == is_new
        handheld.press("a" * is_new)
        finish(handheld, winner=0)
        if not is_new:
            add_player(handheld, "MUM")


def test_a_games_menu_shows_how_far_the_current_player_has_come(switch_on):
    handheld = switch_on()
    add_player(handheld, "MUM")
    done = {"climbed": 3, "medals": 0b1101, "rating": 1234, "rated": 5, "puzzles": {"solved": "ff03"}}
    handheld.console.store.documents.keep({(MUM, "explosiv"): done})
    handheld.go("game_menu", "explosiv")
    assert {"3/12: Penny", "1234", "10/260", "3/12", "Mum"} <= set(handheld.words().splitlines())
    handheld.choose("menu.player")
    assert {"0/12: Tiny", "0/260", "0/12", "Sunny"} <= set(handheld.words().splitlines())


def test_a_player_has_one_name_and_face_in_any_seat_and_game(switch_on):
    handheld = switch_on()
    add_player(handheld, "MUM")
    canvas, face = handheld.console.canvas, players.face_of(handheld.console, MUM)
    for game in games.GAMES:
        for seated in ([MUM, 1, 0], [0, MUM, 1]):
            seats = bytes(PERSON if number else EASY for number in seated)
            handheld.start(Setup(game, seats, games.default_options(game), 1), players=seated)
            own = [(canvas.pen.names[seat], canvas.faces[seat]) for seat in range(3) if seated[seat]]
            assert own == [(b"Mum", face), (b"Sunny", 0)]


def test_a_shared_deal_brings_its_table_and_shows_that_it_came(switch_on):
    handheld = switch_on()
    handheld.go("setup", "explosiv", 42, bytes((EXPERT, PERSON, EASY, EASY)), b"\1\0")
    assert "Start deal 42" in handheld.words()
    handheld.press("a")
    setup = handheld.match.referee.setup
    assert (setup.seed, list(setup.seats), setup.options) == (42, [EXPERT, PERSON, EASY, EASY], b"\1\0")


@pytest.mark.parametrize(("board", "is_refused"), [("sprig", True), ("pico-display", False)])
def test_a_game_not_made_for_the_smallest_panel_says_so_there(switch_on, monkeypatch, board, is_refused):
    handheld = switch_on(board)
    handheld.press("a")
    monkeypatch.delattr(modules.load("engine.unstable"), "FITS_SMALL_PANEL")
    handheld.press("right")
    assert ("not made for so small a screen" in handheld.words()) == is_refused
    handheld.press("a")
    assert (handheld.screen_name == "games") == is_refused


def test_a_page_has_no_settings_for_a_panel(switch_on):
    handheld = switch_on()
    handheld.console.system.has_panel = False
    handheld.choose("title.settings")
    names = [item.key.removeprefix("setting.") for item in handheld.screen.items]
    assert names == ["language", "speed", "still", "timer"]


@pytest.mark.parametrize("board", ["picosystem", "sprig"])
def test_micropython_draws_all_these_screens_without_allocating(switch_on, run_compiled, tmp_path, board):
    before = switch_on(board)
    before.checking = False
    add_player(before, "MUM")
    before.start(Setup("explosiv", bytes(2), bytes(2), 1), players=[1, MUM])
    finish(before, winner=0)
    before.console.store.documents.keep({(MUM, "explosiv"): {"climbed": 2, "rating": 900, "rated": 5}})
    before.go("title")
    assert record(before)["beat"]
    shutil.copytree(before.data, tmp_path / "unix")

    handheld = switch_on(board, data=before.data)
    handheld.checking = False
    handheld.wait(500)
    handheld.choose("title.players")
    handheld.choose("player.leaders")
    handheld.press("right b")
    handheld.choose("player", 1)
    for key in ("player.name", "player.face", "player.helpers", "title.statistics", "player.remove"):
        handheld.choose(key)
        handheld.press("down b")
    handheld.press("b b")
    handheld.choose("title.play")
    handheld.press("a")
    for key in ("menu.review", "menu.medals", "menu.even", "menu.new", "setup.rules"):
        handheld.choose(key)
        handheld.press("right b")
    handheld.choose("menu.ladder")
    handheld.press("right left left a")
    assert handheld.screen_name == "briefing"
    (tmp_path / "keys.txt").write_text("\n".join(handheld.keys))
    pictures = run_compiled("firmware_keys.py", board, keys=tmp_path / "keys.txt").split()
    assert not [crash.read_text() for crash in (tmp_path / "unix").glob("crash.txt")]
    assert pictures[-1] == handheld.rig.panel.digest()
