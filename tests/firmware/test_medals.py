"""Medals are earned through play, kept through power cuts, and shown on every panel."""

import json
import random
import sys

import pytest

from shortfuse.engine import games, modules
from shortfuse.engine.boom import rules as boom
from shortfuse.engine.game import MOST_MOVES, NOBODY
from shortfuse.engine.setup import EASY, PERSON, Setup
from shortfuse.hw.intents import BACK
from shortfuse.tools.assets import language_codes
from shortfuse.tools.checking.text_audit import decode
from shortfuse.tools.gallery.medals import scenes
from shortfuse.tools.gallery.tour import random_game
from support.feats import FEATS
from support.handheld import PANELS

# Games of random moves in which every medal is earned, and also narrowly missed.
SEEDS = {
    "explosiv": (280, 604, 772, 1112, 1637, 1289),
    "unstable": (90, 130, 290, 673),
    "boom": (47, 54, 57, 99),
}
# Chance never empties Boom's matchbox in a timer, so these games keep their timers for the last cards.
PATIENT_SEEDS = (60, 61)
FAMILY = [[number, name, number] for number, name in enumerate(("Ann", "Bob", "Cy", "WWWWWWWW"), 1)]


def random_play(game, seed):
    setup = Setup(game, bytes(2 + seed % 3), games.default_options(game), seed)
    return setup, random_game(setup)


def patient_play(seed):
    setup = Setup("boom", bytes(2), bytes((1, 0, 3)), seed)
    game, chance = boom.Rules(setup), random.Random(seed)
    legal, played = bytearray(MOST_MOVES), bytearray()
    while game.to_move() != NOBODY:
        moves = legal[: game.legal_moves(legal)]
        patient = [
            move
            for move in moves
            if move < boom.TIME or (move > boom.TIME and not game.state[boom.MATCH_PILE])
        ]
        played.append(chance.choice(patient or moves))
        game.play(played[-1])
    return setup, bytes(played)


def feats_in(setup, moves):
    """Return the (seat, medal) pairs that are done, and those that are only nearly done."""
    feats = list(FEATS[setup.game](games.part(setup.game, "rules").Rules(setup), moves))
    done = {(seat, medal) for seat, medal, is_done in feats if is_done}
    return done, {(seat, medal) for seat, medal, _ in feats} - done


def held(handheld, game):
    """Return (seat, medal) pairs, where the family sits in order."""
    records = [
        handheld.console.store.documents.progress(seat + 1, game).get("medals", 0) for seat in range(4)
    ]
    return {(seat, medal) for seat in range(4) for medal in range(30) if records[seat] >> medal & 1}


def finish(handheld, setup, moves, **tags):
    handheld.start(setup, moves, **{"players": [1, 2, 3, 4][: len(setup.seats)], **tags})
    handheld.wait(100)
    assert handheld.screen_name == "standings"


def play_last(handheld, moves):
    handheld.match.play(moves[-1:])
    handheld.match.finish_animation()
    handheld.wait(100)


def watch_moments(handheld):
    """Tap through each moment until the console rests, and return the medals that were shown."""
    shown = []
    while handheld.console.busy:
        if handheld.screen_name == "moment":
            shown.append(handheld.screen.medal)
            handheld.screen.finish_animation()
        handheld.step()
    return shown


def medal_code():
    return [name for name in sys.modules if ".medals" in name and ".tools." not in name]


@pytest.fixture
def family(switch_on):
    def family(*arguments, **options):
        handheld = switch_on(*arguments, **options)
        handheld.console.change_setting("players", FAMILY)
        handheld.console.change_setting("still", 1)
        handheld.console.store.flush()
        return handheld

    return family


@pytest.mark.parametrize("game", games.GAMES)
def test_each_medal_is_earned_through_play_and_a_near_miss_earns_nothing(family, game):
    handheld = family()
    plays = [random_play(game, seed) for seed in SEEDS[game]]
    plays += [patient_play(seed) for seed in PATIENT_SEEDS if game == "boom"]
    earned, missed = set(), set()
    for setup, moves in plays:
        for player in range(1, 5):
            handheld.console.store.documents.keep_progress(player, game, "medals", 0)
        done, nearly = feats_in(setup, moves)
        finish(handheld, setup, moves)
        assert watch_moments(handheld) == [medal for _, medal in sorted(done)]
        assert held(handheld, game) == done
        earned |= {medal for _, medal in done}
        missed |= {medal for _, medal in nearly}
    assert earned == missed == set(range(games.facts(game).medals))
    assert len(games.part(game, "medals").NEEDED) == len(earned)


def test_a_medal_is_new_only_once_and_later_ones_join_it(family):
    first, second = (random_play("explosiv", seed) for seed in SEEDS["explosiv"][:2])
    had, more = feats_in(*first)[0], feats_in(*second)[0]
    for name in medal_code():  # as at power-on
        del sys.modules[name]
    handheld = family()
    for play, new in ((first, had), (first, set()), (second, more - had)):
        finish(handheld, *play)
        assert len(watch_moments(handheld)) == len(new)
        assert not medal_code()
    assert held(handheld, "explosiv") == had | more != more


@pytest.mark.parametrize("tags", [{"helped": 1}, {"players": [0, 0, 0]}, {"players": None}])
def test_a_helped_game_or_one_without_players_earns_nothing(family, tags):
    handheld = family()
    finish(handheld, *random_play("explosiv", 280), **tags)
    assert not watch_moments(handheld)
    assert not held(handheld, "explosiv")
    assert "medals" not in handheld.console.store.documents.progress(0, "explosiv")


def test_a_computers_feats_are_nobodys(family):
    handheld = family()
    setup, moves = random_play("explosiv", 280)
    setup.seats[:] = bytes((EASY, PERSON, EASY))
    done = feats_in(setup, moves)[0]
    finish(handheld, setup, moves)
    watch_moments(handheld)
    assert held(handheld, "explosiv") == {(seat, medal) for seat, medal in done if seat == 1} != done


def test_leaving_at_once_waits_for_the_medals_and_shows_them(family):
    handheld = family()
    setup, moves = random_play("boom", 54)
    finish(handheld, setup, moves)
    standings = handheld.screen
    standings.finish_animation()
    standings.press(BACK)
    assert len(watch_moments(handheld)) == len(feats_in(setup, moves)[0])
    assert handheld.screen_name == "title"
    assert held(handheld, "boom") == feats_in(setup, moves)[0]


def test_no_medal_code_is_loaded_before_the_end_or_after_the_standings_rest(family):
    handheld = family()
    setup, moves = random_play("explosiv", 280)
    handheld.start(setup, moves[:-1], players=[1, 2, 3])
    assert not medal_code()
    play_last(handheld, moves)
    assert watch_moments(handheld)
    assert handheld.screen_name == "standings"
    assert not medal_code()
    assert handheld.console.canvas.pen.names[:3] == [b"Ann", b"Bob", b"Cy"]


def test_a_power_cut_at_the_end_leaves_the_medals_to_the_standings(family, switch_on):
    before = family()
    setup, moves = random_play("explosiv", 280)
    before.start(setup, moves[:-1], players=[1, 2, 3])
    before.match.referee.play(moves[-1:])
    before.console.suspend()
    handheld = switch_on(data=before.data)
    assert not held(handheld, "explosiv")
    handheld.choose("title.continue")
    done = feats_in(setup, moves)[0]
    assert len(watch_moments(handheld)) == len(done)
    assert held(handheld, "explosiv") == done
    handheld.go("title")
    handheld.choose("title.players")
    handheld.choose("player", 1)
    handheld.choose("menu.medals")
    assert f"Bob {sum(seat == 1 for seat, _ in done)}/12" in handheld.words()
    handheld.press("a")
    assert "Bob 0/12" in handheld.words()
    handheld.press("b")
    assert (handheld.screen_name, handheld.console.game) == ("profile", "")


def test_medals_that_the_flash_refuses_are_given_the_next_time(family, switch_on, monkeypatch):
    handheld = family()
    setup, moves = random_play("explosiv", 280)
    with monkeypatch.context() as patch:
        store = handheld.console.store
        patch.setattr(store.saves, "file", lambda *_: store.report_failure())
        finish(handheld, setup, moves)
        assert not watch_moments(handheld)
        assert handheld.screen_name == "notice"
        store.flush()
    handheld = switch_on(data=handheld.data)
    handheld.choose("title.continue")
    assert watch_moments(handheld)
    assert held(handheld, "explosiv") == feats_in(setup, moves)[0]


def test_a_game_without_medals_still_ends(family, monkeypatch):
    handheld = family()
    setup, moves = random_play("explosiv", 280)
    handheld.start(setup, moves[:-1], players=[1, 2, 3])
    monkeypatch.delattr(modules.load("engine.explosiv"), "MEDALS")
    play_last(handheld, moves)
    assert not watch_moments(handheld)
    assert handheld.screen_name == "standings"


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("board", PANELS)
def test_every_medal_fits_the_shelf_and_its_moment(family, board, language):
    from shortfuse.firmware.screens.medals.moment import Moment
    from shortfuse.firmware.screens.medals.shelf import Shelf

    handheld = family(board, language=language)
    console, faults = handheld.console, []
    for game in games.GAMES:
        console.store.documents.keep_progress(4, game, "medals", 0xFFE)
        shelf = Shelf(console, 4, game)
        for shelf.cursor in range(games.facts(game).medals):
            for screen in (shelf, Moment(console, 4, shelf.cursor)):
                screen.finish_animation()
                console.screens[-1] = screen
                faults += handheld.audit().faults
    assert not faults


@pytest.mark.parametrize("board", PANELS)
def test_the_shelfs_cursor_goes_round_and_marks_what_it_changes(family, board):
    handheld = family(board)
    handheld.go("game_menu", "boom")
    handheld.choose("menu.medals")
    handheld.press("left")
    assert "Top of the heap" in handheld.words()
    handheld.press("right right b")
    assert handheld.screen_name == "game_menu"


@pytest.mark.parametrize("game", games.GAMES)
def test_micropython_finds_the_same_medals_and_draws_them_without_allocating(run_compiled, game):
    setup, moves = random_play(game, SEEDS[game][-1])
    table = [game, list(setup.seats), list(setup.options), setup.seed]
    seen = json.loads(run_compiled("firmware_medals.py", table=table, moves=list(moves)))
    assert seen["shown"] == sorted(medal for seat, medal in feats_in(setup, moves)[0] if seat == 1) != []
    assert seen["shelf"] == sum(1 << medal for medal in seen["shown"])


def test_the_shelf_looks_as_the_manual_shows_it(switch_on):
    handheld = switch_on()
    next(scenes(handheld, "explosiv"))
    handheld.assert_golden("medals-shelf")


@pytest.mark.parametrize("language", language_codes())
def test_the_words_give_the_figure_that_is_needed(switch_on, language):
    console = switch_on(language=language).console
    for game in games.GAMES:
        console.load_theme(game)
        for medal, needed in enumerate(games.part(game, "medals").NEEDED):
            words = decode(console.canvas.say_nth("medal-help", medal).copy(), language)
            assert needed <= 5 or str(needed) in words  # the smaller ones may be spelled out
