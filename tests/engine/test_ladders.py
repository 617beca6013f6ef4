"""Each game's ladder: its rungs, its ratings, and the even matches that they give."""

import random
import zlib
from itertools import pairwise
from types import SimpleNamespace

import pytest

from shortfuse.engine import games, rating
from shortfuse.engine.setup import EASY, EXPERT, FIRST_RIVAL
from shortfuse.tools.arena.even_matches import settled_share
from shortfuse.tools.arena.match import Match, outcomes, play
from shortfuse.tools.arena.ratings import rivals_of
from shortfuse.tools.arena.shares import shares
from shortfuse.tools.compiling import unix_port

LADDERS = [name for name in games.GAMES if rivals_of(name)]
LADDER = SimpleNamespace(RATINGS=(800, 1000, 1200, 1400, 1600), LEVEL_RATINGS=(800, 1100, 1400, 1600))


def chance(mine, theirs):
    return 1 / (1 + 10 ** ((theirs - mine) / 400))


@pytest.mark.parametrize("name", LADDERS)
def test_each_rung_is_a_playable_table_with_its_own_rival_first(name):
    facts, ladder = games.facts(name), games.part(name, "ladder")
    assert len(ladder.RUNGS) == len(ladder.RATINGS) == facts.rivals
    for level, (opponents, options) in enumerate(ladder.RUNGS, FIRST_RIVAL):
        assert opponents[0] == level == max(opponents)
        assert len(set(opponents)) == len(opponents)
        assert all(value in values for value, (_, values) in zip(options, facts.options, strict=True))
        assert facts.playable(1 + len(opponents), options)
    assert any(len(opponents) > 1 for opponents, _ in ladder.RUNGS)
    assert len({options for _, options in ladder.RUNGS}) > 1


@pytest.mark.parametrize("name", LADDERS)
def test_ratings_rise_with_the_rungs_and_the_levels(name):
    ladder = games.part(name, "ladder")
    for ratings in ladder.RATINGS, ladder.LEVEL_RATINGS:
        assert all(below < above for below, above in pairwise(ratings))
    assert rating.of_level(ladder, FIRST_RIVAL) <= rating.of_level(ladder, EASY) == rating.FIRST_RATING


@pytest.mark.parametrize(("name", "least", "most"), [("unstable", 0.53, 0.70), ("boom", 0.55, 0.80)])
@pytest.mark.usefixtures("micropython")
def test_soak_each_rival_is_a_step_above_the_one_below(name, least, most, full):
    def share(*entries):
        match = Match(name, entries, games.default_options(name), 2000 if full else 40, seed=2026)
        return shares(play(match, 1, unix_port.find()), 2)[0]

    rivals = rivals_of(name)
    for below, above in pairwise(rivals):
        step = share(above, below)
        assert (least <= step.share <= most) if full else (step.high > least and step.low < most), above
    assert share(rivals[0], "easy").low < 0.5 < share(rivals[-1], "expert").high


@pytest.mark.parametrize(("name", "count", "crc"), [("unstable", 8, 3112637962), ("boom", 24, 2077867094)])
@pytest.mark.usefixtures("micropython")
def test_the_four_levels_make_the_moves_that_they_always_have(name, count, crc):
    match = Match(name, ("easy", "normal", "hard", "expert"), games.default_options(name), count, seed=0)
    assert zlib.crc32(b"".join(game.moves for game in outcomes(match, 1, unix_port.find()))) == crc


def test_the_chance_of_a_win_is_elos():
    for gap in range(-1200, 1200, 7):
        assert rating.expected(1500 + gap, 1500) == pytest.approx(1000 * chance(gap, 0), abs=11)


def test_a_rating_moves_quickly_at_first_and_with_the_surprise():
    gains = [rating.moved(LADDER, 1000, played, [(1000, 2)]) - 1000 for played in (0, 5, 20, 100, 60000)]
    assert gains == [150, 67, 25, 16, 16]
    assert rating.moved(LADDER, 1000, 50, [(1000, 0)]) == 984
    assert rating.moved(LADDER, 1000, 50, [(1000, 1)]) == 1000
    assert rating.moved(LADDER, 1000, 50, [(1400, 2)]) == 1029
    assert rating.moved(LADDER, 2400, 50, [(800, 2)]) == 2400
    assert rating.moved(LADDER, 100, 0, [(100, 0)]) == 100


def test_a_larger_table_counts_as_one_game_against_each_opponent():
    game = SimpleNamespace(players=4, place=(2, 1, 2, 4).__getitem__)
    results = rating.results_of(game, 0, [1000, 900, 1000, 1100])
    assert results == [(900, 0), (1000, 1), (1100, 2)]
    assert rating.moved(LADDER, 1000, 50, results) == 1000
    assert rating.moved(LADDER, 1000, 50, [(1000, 2)] * 5) == 1016


def test_an_even_match_is_with_a_neighbour_and_mostly_the_nearer():
    def picks(mine):
        return [rating.even_match(LADDER, mine, seed) - FIRST_RIVAL for seed in range(400)]

    assert (set(picks(100)), set(picks(1200)), set(picks(3000))) == ({0}, {2}, {4})
    assert set(picks(1050)) == {1, 2}
    assert 70 < picks(1050).count(2) < 130


@pytest.mark.parametrize("name", LADDERS)
def test_players_of_five_strengths_win_about_half_of_their_even_matches(name):
    """Games are decided by lot here, as the ratings say. `shortfuse ratings --even-matches` plays them."""
    ladder, rng = games.part(name, "ladder"), random.Random(0)
    weakest, strongest = rating.of_level(ladder, EASY), rating.of_level(ladder, EXPERT)
    for quarters in range(5):
        strength = weakest + (strongest - weakest) * quarters / 4

        def game(level, strength=strength):
            return 2 * (rng.random() < chance(strength, rating.of_level(ladder, level)))

        share = settled_share(ladder, game, careers=60, seed=0)
        assert 0.35 < share.low < share.high < 0.65, (strength, share)
