"""The built firmware on the emulated chip, pixel for pixel against the simulator.

A second of the chip's work costs the host about 30 s, so a few boards share it between them. With --full,
each game is played to its end against an Easy computer, with all its animations at the fast speed.
"""

import random
from pathlib import Path

import pytest

from shortfuse.engine.explosiv.view import ROUND
from shortfuse.engine.setup import EASY, NORMAL, PERSON
from support import boom_keys, explosiv_keys, unstable_keys
from support.random_games import legal_moves
from support.saves import Table
from support.twins import Twins, prepare

pytestmark = pytest.mark.chip

TESTS = Path(__file__).parents[1]


def play(twins, until):
    """Make the person's moves by keys, until a condition holds or the game is over."""
    rng = random.Random(0)
    while twins.screen_name != "standings" and not until():
        match = twins.match
        if twins.screen is not match or match.script:
            twins.press("a")
        elif twins.console.game == "explosiv":
            explosiv_keys.make_move(twins, rng.choice(legal_moves(match.game)))
        elif twins.console.game == "unstable":
            unstable_keys.make_action(twins, unstable_keys.random_action(match.game, rng))
        else:
            boom_keys.act(twins, boom_keys.action_of(match, NORMAL))
    twins.assert_same_saves()


def pace(full):
    return {"speed": 2} if full else {"still": True}


def test_the_shuffle_is_frozen_in_32_bits(uf2):
    from shortfuse.tools.lab.chip import run_script

    printed = run_script(uf2, (TESTS / "unix" / "shuffles.py").read_text(), folders=["engine"])
    assert printed == (TESTS / "engine" / "shuffles.txt").read_text()


def test_a_round_of_explosiv_with_a_power_cut_in_the_middle(uf2, tmp_path, full):
    seats = [PERSON, EASY if full else NORMAL]
    prepare(tmp_path, **pace(full), **{"setup.explosiv": [seats, [0, 0]], "offered.explosiv": 1})
    twins = Twins(uf2, tmp_path, "waveshare-1.3", seed=2026)
    twins.choose("title.play")
    twins.press("a")
    twins.choose("menu.new")
    twins.choose("setup.start")
    twins.press("a")  # past the page on the longest line
    play(twins, until=lambda: twins.match.referee.history.count >= 6)

    moves = twins.match.referee.history.count
    twins.cut_power()
    twins.choose("title.continue")
    assert twins.match.referee.history.count == moves
    play(twins, until=lambda: twins.match.table.view[ROUND] == 2 and not full)


@pytest.mark.parametrize(("game", "board"), [("unstable", "pico-display"), ("boom", "pico-display-2")])
def test_a_saved_game_is_played_on_with_four_buttons(uf2, tmp_path, full, game, board):
    seats = (PERSON, EASY) if full else (PERSON, NORMAL, EASY)
    Table(prepare(tmp_path, **pace(full)), game, seats, seed=7)
    twins = Twins(uf2, tmp_path, board)
    twins.choose("title.continue")
    play(twins, until=lambda: twins.match.referee.history.count >= 10 and not full)


def test_the_picture_and_the_keys_turn_over_without_dma(uf2, tmp_path):
    prepare(tmp_path, flipped=1, dma=0, still=True)
    twins = Twins(uf2, tmp_path, "waveshare-1.14")
    twins.press("up")
    assert twins.screen.cursor == 1
