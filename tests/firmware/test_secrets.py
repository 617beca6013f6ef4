"""The curtain between people, and that the screen knows no more than its seat."""

import importlib
import random

import pytest

from shortfuse.engine import games
from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import EASY, PERSON, Setup
from shortfuse.firmware.screen import UNTIL_CONFIRMED
from support.probes import probe_for
from support.random_games import legal_moves, moves_of, setups

SECRET_GAMES = [game for game in games.GAMES if games.facts(game).secret_hands]


def fullest(game):
    return importlib.import_module(f"shortfuse.tools.gallery.{game}").fullest()


@pytest.mark.parametrize("game", games.GAMES)
def test_what_a_seat_may_not_know_changes_no_pixel(switch_on, game):
    handheld = switch_on()
    rng = random.Random(game)
    changed = 0
    for setup in setups(game, 3):
        handheld.start(setup)
        match, canvas = handheld.match, handheld.console.canvas
        for move in moves_of(setup)[:-1]:
            match.referee.history.play(move)
            if rng.randrange(25):
                continue
            seat = rng.choice([NOBODY, match.game.to_move(), rng.randrange(match.game.players)])
            truth = bytes(match.game.state)
            pictures = set()
            for _ in range(3):
                match.show(seat, match.game.to_move() == seat)
                canvas.mark_all()
                canvas.flush(match)
                pictures.add(handheld.rig.panel.digest())
                probe_for(game).scramble(match.game, seat, rng)
                changed += match.game.state != truth
            match.game.state[:] = truth
            assert len(pictures) == 1
    assert changed


def watch_for_leaks(handheld):
    """From now on, fail whenever the table is drawn from a hand that is not straight from its curtain."""
    match, console = handheld.match, handheld.console
    table, draw = match.table, match.table.draw
    seen = {"holder": NOBODY, "curtains": 0}
    close = console.close

    def close_and_note():
        if handheld.screen_name == "curtain" and handheld.keys[-1] == "a":
            seen.update(holder=match.game.to_move(), curtains=seen["curtains"] + 1)
        close()

    def checked_draw(canvas):
        onlookers = bytearray(len(table.view))
        match.game.view(NOBODY, onlookers)
        if match.wait == UNTIL_CONFIRMED and len(match.secrecy.people()) > 1:
            seen["scores"] = True
        elif not match.script:
            if seen.pop("scores", False):
                seen["holder"] = NOBODY  # everyone has leaned in
            if table.has_secrets(onlookers) and table.seat != NOBODY:
                assert table.seat == seen["holder"]
            elif table.seat == NOBODY and handheld.screen is match:
                assert table.view == onlookers
        draw(canvas)

    console.close, table.draw = close_and_note, checked_draw
    return seen


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", SECRET_GAMES)
def test_with_several_people_a_hand_appears_only_straight_after_its_curtain(switch_on, game, seed):
    handheld = switch_on("pico-display")
    handheld.checking = False
    handheld.console.store.settings["still"] = 1
    rng = random.Random(seed)
    handheld.start(Setup(game, bytes((PERSON, PERSON, EASY)), games.default_options(game), seed))
    match, seen = handheld.match, watch_for_leaks(handheld)
    while seen["curtains"] < 8 and not match.referee.is_over():
        handheld.wait(100)
        if handheld.screen is not match or match.script:
            handheld.pause_taps()
            handheld.press(rng.choice("aaax"))
        elif match.table.active and not match.table.timed and not rng.randrange(6):
            handheld.hold("b")
            key = rng.choice([item.key for item in handheld.screen.items[:-1] if item.key != "pause.hint"])
            handheld.choose(key)
            if key == "pause.seats":  # the next person takes this seat's place, or the computer does
                handheld.point_at("seat", match.table.seat if len(match.secrecy.people()) > 1 else 2)
                handheld.press("a" if len(match.secrecy.people()) > 1 else "a a a a")
            while handheld.screen_name not in ("match", "curtain"):
                handheld.press("b")
        elif match.table.active:
            match.play(bytes((rng.choice(legal_moves(match.game)),)))
        elif all(match.seats):
            break
    assert seen["curtains"] > 2


def test_scores_lead_to_a_curtain_even_for_the_person_who_set_them_off(switch_on):
    for seed in range(200):
        setup = Setup("unstable", bytes(3), games.default_options("unstable"), seed)
        game, played = games.part("unstable", "rules").Rules(setup), b""
        for move in moves_of(setup):
            seat, scores = game.to_move(), [game.score(each) for each in range(3)]
            game.play(move)
            if game.to_move() == seat and scores != [game.score(each) for each in range(3)]:
                handheld = switch_on()
                handheld.start(setup, played)
                handheld.settle()
                handheld.press("a")
                handheld.match.play(bytes((move,)))
                while handheld.match.script:
                    handheld.press("a")
                assert (handheld.screen_name, handheld.match.table.seat) == ("curtain", NOBODY)
                return
            played += bytes((move,))
    pytest.fail("no game had such a round")


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_handing_a_seat_to_the_computer_leaves_the_other_hand_behind_its_curtain(switch_on, game):
    handheld = switch_on()
    handheld.start(Setup(game, bytes(2), games.default_options(game), 1))
    handheld.settle()
    handheld.press("a")
    handheld.hold("b")
    handheld.choose("pause.seats")
    handheld.choose("seat", handheld.match.table.seat)
    handheld.press("b b")
    while handheld.screen_name != "curtain":
        assert handheld.match.table.seat == NOBODY
        handheld.wait(50)


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_the_curtain_withstands_a_held_or_tapped_key(switch_on, game):
    handheld = switch_on()
    handheld.start(*fullest(game))
    handheld.rig.press("a", 3000)
    handheld.rig.run(handheld.step)
    assert handheld.screen_name == "curtain"

    handheld.start(*fullest(game))
    handheld.press("a " * 12)
    assert handheld.screen_name == "curtain"
    handheld.pause_taps()
    handheld.press("a")
    assert handheld.screen_name == "match"


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_the_curtain_plays_what_was_missed_on_the_table_and_again_when_asked(switch_on, game):
    handheld = switch_on()
    handheld.start(Setup(game, bytes(2), games.default_options(game), 1))
    match = handheld.match
    handheld.settle()
    handheld.press("a")
    first, seat = match.game.events.end, match.game.to_move()
    while match.game.to_move() == seat:
        match.play(bytes(legal_moves(match.game)[:1]))
    match.finish_animation()
    missed = [match.game.events.get(number) for number in range(first, match.game.events.end)]
    shown, animate = [], match.table.animate
    match.table.animate = lambda *event: shown.append(event) or animate(*event)
    handheld.wait(10)
    handheld.settle()
    assert (handheld.screen_name, shown) == ("curtain", missed)
    handheld.press("right")
    handheld.settle()
    assert shown == 2 * missed


@pytest.mark.parametrize(("game", "is_usual"), [("unstable", False), ("boom", True)])
def test_open_hands_need_no_curtain_and_are_usual_in_boom(switch_on, game, is_usual):
    handheld = switch_on()
    handheld.go("setup", game)
    for seat in (1, 2):
        handheld.point_at("seat", seat)
        handheld.press("left")  # from Easy
    assert handheld.point_at("setup.hands").value == is_usual
    handheld.press("a" * (not is_usual))
    handheld.choose("setup.start")
    match, seats = handheld.match, set()
    for _ in range(40):
        if len(seats) == 3:
            break
        assert handheld.screen is match and match.table.seat == match.game.to_move()
        seats.add(match.table.seat)
        match.play(bytes(legal_moves(match.game)[:1]))
        match.finish_animation()
        handheld.wait(10)
    assert len(seats) == 3
    again = switch_on(data=handheld.data)
    again.press("a")
    assert again.screen_name == "match"


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_going_out_of_sight_hides_the_hand_until_its_curtain(switch_on, game):
    handheld = switch_on()
    handheld.start(*fullest(game))
    handheld.settle()
    handheld.press("a")
    handheld.console.suspend()
    handheld.wait(10)
    assert handheld.screen_name == "pause"
    handheld.press("a")
    assert handheld.screen_name == "curtain"


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_one_person_meets_no_curtain(switch_on, game):
    handheld = switch_on()
    setup, moves = fullest(game)
    setup.seats[:] = [PERSON] + [EASY] * (len(setup.seats) - 1)
    handheld.start(setup, moves)
    assert handheld.screen_name == "match"
    assert handheld.match.table.active


@pytest.mark.parametrize("away", ["pause", "pause and sleep", "sleep"])
@pytest.mark.parametrize("game", SECRET_GAMES)
def test_whoever_picks_the_console_up_meets_the_curtain(switch_on, game, away):
    handheld = switch_on()
    handheld.start(Setup(game, bytes(2), games.default_options(game), 1))
    handheld.pass_curtain()
    match = handheld.match
    while not match.table.has_secrets(onlookers_view(match.game)):
        match.choose(bytes(legal_moves(match.game)[:1]))
        match.finish_animation()
        handheld.settle()
        handheld.pass_curtain()
    assert match.table.seat != NOBODY
    if "pause" in away:
        handheld.press("x")
    if "sleep" in away:
        handheld.wait(160_000)
        handheld.press("b")
    if "pause" in away:
        handheld.press("b")
    assert (handheld.screen_name, match.table.seat) == ("curtain", NOBODY)


def onlookers_view(game):
    game.view(NOBODY, view := bytearray(game.VIEW_BYTES))
    return view
