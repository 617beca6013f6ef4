"""Reviews, opened and stepped through by keys."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from shortfuse.engine import games
from shortfuse.engine.review import Review
from shortfuse.engine.setup import EASY, PERSON, Setup
from shortfuse.firmware import routes
from shortfuse.firmware.screens.review.overview import EVERY_MOVE, WHOSE
from shortfuse.hw.intents import CONFIRM
from shortfuse.tools.gallery.puzzles import best_action, wrong_action
from shortfuse.tools.gallery.tour import random_game
from support.fourth_game import lay_over_a_copy
from support.handheld import PANELS
from support.saves import Table, boot

pytestmark = pytest.mark.usefixtures("remembering_judge")

FORMAT_1 = Path(__file__).parent.parent / "store" / "format1"
OWN_SCREENS = ("shortfuse.firmware.screens.puzzles", "shortfuse.firmware.screens.review")


def set_up(game="boom", seats=(PERSON, EASY), seed=5):
    """Boom's smallest deck makes a short game."""
    options = b"\x01\x00\x02" if game == "boom" else games.default_options(game)
    return Setup(game, bytes(seats), options, seed)


def review(handheld, setup, **tags):
    """Play a game at random, and open its review as the standings do."""
    moves = random_game(setup)
    handheld.start(setup, moves, **tags)
    routes.to_review(handheld.console, handheld.match.referee)
    while handheld.screen_name != "overview":
        handheld.step()
    return handheld.screen.study, moves


def choose(handheld, button):
    while handheld.screen.study.cursor != button:
        handheld.press("right")
    handheld.press("a")


def found(study, seat):
    return [(point.start, point.played, point.best, point.loss) for point in study.points[seat]]


def judged_by_the_engine(setup, moves, seat):
    plain = Review(setup, bytearray(games.facts(setup.game).scratch_bytes))
    for action in plain.actions(moves):
        if action.seat == seat:
            list(plain.weigh(action))
    return [
        (each.start, each.moves, each.verdict.best, each.verdict.loss) for each in plain.turning_points[seat]
    ]


def state_after(setup, moves):
    game = games.part(setup.game, "rules").Rules(setup)
    for move in moves:
        game.play(move)
    return game.state


def read_cards(handheld):
    """Return all that the cards say, leaving the question that they lead to."""
    said = ""
    handheld.press("a")
    while handheld.screen.is_card:
        said += handheld.words()
        handheld.press("a")
    return said


def test_the_graph_comes_first_and_the_buttons_live_while_the_judge_works(switch_on):
    handheld = switch_on("pico-display")
    study, moves = review(handheld, set_up("explosiv"))
    while not study.is_traced:
        handheld.step()
    assert study.judged == [0, 0]
    assert study.samples[-1][0] == len(moves)
    assert f"Sunny {study.samples[-1][1]}" in handheld.words()
    handheld.press("right")
    assert "Judging move" in handheld.words()
    handheld.press("a")
    assert handheld.screen_name == "replay"


def test_judging_carries_on_after_a_look_at_the_table_and_each_person_has_their_own(switch_on):
    handheld = switch_on("pico-display")
    setup = set_up(seats=(PERSON, EASY, PERSON))
    study, moves = review(handheld, setup)
    assert study.cursor == WHOSE
    while not study.points[0]:
        handheld.step()
    study.cursor = 0
    handheld.screen.press(CONFIRM)
    handheld.wait(1)
    assert handheld.screen_name == "replay"
    assert 0 < study.judged[0] < study.action_counts[0]
    handheld.press("b")
    handheld.settle()
    choose(handheld, WHOSE)
    handheld.settle()
    handheld.check()
    for seat in (0, 2):
        assert found(study, seat) == judged_by_the_engine(setup, moves, seat)
    assert [len(points) for points in study.points] == [3, 0, 3]


@pytest.mark.parametrize("game", games.GAMES)
def test_a_turning_point_is_explained_and_played_on_beside_the_game_in_progress(switch_on, game):
    handheld = switch_on("pico-display")
    setup = set_up(game)
    moves = random_game(setup)
    handheld.start(setup, moves, players=[1, 0])
    handheld.settle()
    handheld.start(set_up(game, seed=6))
    handheld.go("past_games", game)
    record = handheld.console.store.documents.progress(1, game)
    handheld.press("a")
    while not handheld.screen.study.points[0]:
        handheld.step()
    handheld.press("a")
    point = handheld.match.mode.study.points[0][0]
    assert handheld.match.game.state == state_after(setup, moves[: point.start])
    said = read_cards(handheld)
    assert "You chose:" in said and "Better:" in said
    assert ("estimate" in said) != point.is_proven
    assert "unrated" in handheld.words()
    handheld.agree()
    referee = handheld.match.referee
    assert referee.game.state == state_after(setup, moves[: point.start])
    assert referee.tags == {"players": [1, 0], "helped": 1, "retry": 1}
    assert referee.setup.seats == setup.seats
    handheld.go("game_menu", game)
    saves = handheld.console.store.saves
    assert [saves.describe(slot).setup.seed for slot in saves.in_progress(game)] == [5, 6]
    assert handheld.console.store.documents.progress(1, game) == record


def test_an_earlier_retry_is_replaced_only_when_that_is_agreed(switch_on):
    handheld = switch_on()
    handheld.go("new_match", set_up(seed=9), "boom-retry-1")
    review(handheld, set_up())
    handheld.settle()
    handheld.press("a")
    read_cards(handheld)
    assert "earlier retry" in handheld.words()
    handheld.press("a")
    assert handheld.screen_name == "replay"
    assert handheld.console.store.saves.describe("boom-retry-1").setup.seed == 9
    read_cards(handheld)
    handheld.agree()
    assert handheld.match.referee.setup.seed == 5


@pytest.mark.parametrize("game", games.GAMES)
def test_stepping_through_the_whole_game_and_back(switch_on, game):
    handheld = switch_on("pico-display")
    setup = set_up(game, (PERSON, PERSON))
    study, moves = review(handheld, setup)
    handheld.wait(400)
    choose(handheld, EVERY_MOVE)
    replay, counts = handheld.match, [0]
    while counts[-1] < len(moves):
        handheld.checking = len(counts) < 8
        handheld.press("right")
        counts += [replay.referee.count] * (replay.referee.count != counts[-1])
        assert replay.table.seat == study.seat
    assert replay.game.state == state_after(setup, moves)
    for count in counts[-2:-30:-1]:
        handheld.press("left")
        assert replay.referee.count == count
        assert replay.game.state == state_after(setup, moves[:count])


@pytest.mark.parametrize("game", games.GAMES)
def test_a_replay_can_step_to_and_fro_over_the_same_moves(switch_on, game):
    handheld = switch_on("pico-display")
    setup = set_up(game, (PERSON,) * 4)
    _, moves = review(handheld, setup)
    handheld.wait(400)
    choose(handheld, EVERY_MOVE)
    handheld.checking = False
    replay = handheld.match
    handheld.press("left " * 3 + "left left left right right " * 5)  # from the end
    assert 0 < replay.referee.count < len(moves)
    assert replay.game.state == state_after(setup, moves[: replay.referee.count])


def test_a_timer_does_not_run_in_a_replay(switch_on):
    handheld = switch_on()
    _, moves = review(handheld, set_up(seed=1))
    handheld.settle()
    choose(handheld, EVERY_MOVE)
    replay = handheld.match
    while not replay.table.timed:
        assert replay.referee.count < len(moves)
        handheld.press("right")
    handheld.settle()
    left_ms = replay.table.scene.fuse.left_ms
    handheld.wait(60_000)
    assert replay.table.scene.fuse.left_ms == left_ms


def test_moves_that_a_computer_made_in_a_persons_seat_are_not_theirs(switch_on):
    handheld = switch_on()
    setup = set_up()
    moves = random_game(setup)
    handheld.start(setup)
    referee = handheld.match.referee
    referee.reseat(bytes((EASY, EASY)))
    referee.play(moves[referee.history.count :])
    routes.to_review(handheld.console, referee)
    handheld.wait(1)
    handheld.settle()
    assert "No mistakes found" in handheld.words()
    assert handheld.screen.study.cursor == EVERY_MOVE


def test_the_ten_kept_games_are_listed_latest_first_without_a_damaged_one(switch_on, tmp_path):
    store = boot(tmp_path / "kept")
    for seed in range(12):
        Table(store, "unstable", seed=seed, mark="ten" * (seed == 10)).play().file()
    store.close()
    for page in (tmp_path / "kept").glob("*.page"):
        page.write_bytes(page.read_bytes().replace(b"ten", b"TEN"))
    handheld = switch_on(data=tmp_path / "kept")
    seeds = []
    for nth in range(9):
        handheld.go("past_games", "unstable")
        handheld.settle()
        if handheld.screen_name == "notice":
            handheld.press("a")
        assert len(handheld.screen.items) == 9
        handheld.choose("review.game", nth)
        seeds.append(handheld.screen.study.setup.seed)
    assert seeds == [11, 9, 8, 7, 6, 5, 4, 3, 2]
    handheld.press("b")
    assert handheld.screen_name == "past_games"
    handheld.go("past_games", "boom")
    assert "No finished game yet" in handheld.words()
    handheld.press("a")
    assert handheld.screen_name == "game_menu"


def test_a_game_kept_in_format_1_is_reviewed(switch_on, tmp_path):
    kept = next(FORMAT_1.rglob("finished/*.save"))
    shutil.copytree(kept.parent.parent, tmp_path / "old")
    handheld = switch_on(data=tmp_path / "old")
    handheld.go("past_games", kept.name.split("-")[1])
    handheld.press("a")
    handheld.wait(1000)
    assert handheld.screen.study.samples[-1][0] == len(handheld.screen.study.moves) > 0


STICKS = """
import pathlib, sys
from shortfuse.engine.setup import Setup
from shortfuse.tools.gallery.review import scenes
from support.handheld import Handheld
handheld = Handheld(pathlib.Path(sys.argv[1]), "pico-display")
for _ in scenes(handheld, Setup("sticks", b"\\0\\1", b"\\x0b", 0), bytes((1, 2, 1, 3, 1, 3))):
    print(handheld.words())
"""


def test_a_game_from_outside_with_no_judge_is_reviewed_by_its_expert(tmp_path):
    lay_over_a_copy(tmp_path)
    path = os.pathsep.join(map(str, (tmp_path, Path(__file__).parent.parent)))
    command = [sys.executable, "-c", STICKS, tmp_path / "data"]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": path}, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    for words in ("You chose: Take 1.", "Better: Take 3.", "That leaves 8.", "By estimate"):
        assert words in done.stdout


def test_a_game_that_was_played_on_past_its_end_is_stepped_through(switch_on, tmp_path):
    store = boot(tmp_path / "kept")
    table = Table(store, "explosiv").play().play_on().play().file()
    store.close()
    handheld = switch_on(data=tmp_path / "kept")
    handheld.checking = False
    handheld.go("past_games", "explosiv")
    handheld.press("a")
    choose(handheld, EVERY_MOVE)
    while handheld.match.referee.count < len(table.moves):
        handheld.press("right")
    assert handheld.match.game.state == table.game.state


@pytest.mark.parametrize("game", games.GAMES)
def test_random_presses_in_puzzles_and_reviews_leave_no_stale_picture(switch_on, request, game):
    for seed in range(12 if request.config.getoption("--full") else 2):
        rng = random.Random(seed)
        handheld = switch_on(PANELS[seed // 2 % 2 - 1])
        if seed % 2 and game != "unstable":
            handheld.go("puzzle", game, rng.randrange(1, 120))
        else:
            review(handheld, set_up(game, seed=seed))
        for _ in range(200 if request.config.getoption("--full") else 40):
            handheld.press(rng.choice(["a"] * 6 + ["left", "right", "right", "down", "up", "b"]))
            handheld.wait(rng.choice((1, 1, 700)))
            if rng.random() < 0.03:
                handheld.console.suspend()
            if not type(getattr(handheld.match, "mode", handheld.match)).__module__.startswith(OWN_SCREENS):
                break


@pytest.mark.parametrize("game", games.GAMES)
def test_on_micropython_cursors_allocate_nothing_and_the_heap_holds(
    run_compiled, switch_on, game, pytestconfig
):
    job = {"puzzle": 0}
    if games.facts(game).has_puzzles:
        handheld = switch_on()
        handheld.go("puzzle", game, 1)
        job["first"] = len(best_action(handheld))
        handheld.go("puzzle", game, 80)
        job.update(puzzle=80, wrong=list(wrong_action(handheld)))
    setup = set_up(game, (PERSON, EASY, EASY, EASY)[: 2 if game == "boom" else 4])
    table = game, list(setup.seats), list(setup.options), setup.seed, list(random_game(setup))
    result = json.loads(run_compiled("firmware_puzzles.py", table=table, **job))
    assert not any(result["allocated"].values()), result["allocated"]
    assert {"past_games", "overview", "replay", "card"} <= set(result["heap"])
    assert not result["together"]
