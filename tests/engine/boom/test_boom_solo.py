"""Boom for one: the rules of a puzzle and of a time attack."""

import random

import pytest

from shortfuse.engine import boom
from shortfuse.engine.boom import rules, solo
from shortfuse.engine.boom.sums import TIMER
from shortfuse.engine.game import NO_MOVE, NOBODY
from shortfuse.engine.history import History
from shortfuse.tools.notation import NotationError
from shortfuse.tools.notation.boom import NOTATION
from support.probes.boom import cards
from support.random_games import latest_events, legal_moves, view_of


def laid(words, *lines):
    history = History(NOTATION.read_puzzle(words.split()))
    for line in lines:
        for move in NOTATION.read_action(history.game, line.split()):
            history.play(move)
    return history


def test_a_puzzle_lies_face_up_with_no_clock_and_ends_when_it_is_cleared():
    game = laid("3 5 7 7 with +2").game
    assert view_of(game, 0)[rules.BOX : rules.BOX + 5] == bytes((3, 5, 7, 7, 0))
    assert game.interruption() == NO_MOVE
    game = laid("3 5 7 7 with +2", "match c1 a2", "match a1 +2 b1").game
    assert (game.to_move(), game.score(0), game.state[rules.IN_BOX]) == (NOBODY, 5, 0)


def test_a_dead_end_can_be_taken_back_and_nothing_is_drawn_or_dealt():
    history = laid("1 5 7 10 with +2 x2 x2 x2 /2 /2", "match b1 +2 c1")
    assert history.game.state[rules.HAND_SIZES] == 5
    assert history.game.to_move() == 0
    history.undo()
    assert history.game.state == laid("1 5 7 10 with +2 x2 x2 x2 /2 /2").game.state


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("3 with +1", "2 to 12 numbers"),
        ("1 " * 13, "2 to 12 numbers"),
        ("3 5 +2", "follow `with`"),
        ("3 dynamite", "not a number"),
        ("3 5 with timer", "neither a formula nor a wild"),
        ("3 5 with +1 +1 +1 +1", "three of `.1`"),
        ("3 5 with +1 +1 +2 +2 +3 +3 x2", "6 ignite cards at most"),
    ],
)
def test_a_puzzle_that_cannot_be_laid_is_refused(words, reason):
    with pytest.raises(NotationError, match=reason):
        laid(words)


def test_a_time_attack_is_one_timer_that_ends_the_game():
    game = rules.Rules(solo.time_attack(5))
    assert game.state[rules.SECONDS] == rules.ATTACK_SECONDS
    assert latest_events(game)[-1][0] == rules.TIMER_STARTED
    game.play(game.interruption())
    assert (game.to_move(), game.score(0)) == (NOBODY, 0)


def test_only_the_choice_of_sums_changes_a_time_attack():
    assert solo.time_attack(5, bytes((1, 1, 2))).options == bytes((3, 1, 3))


@pytest.mark.parametrize("seed", range(6))
def test_a_time_attack_keeps_the_hand_full_and_a_match_within_reach(seed):
    setup, rng = solo.time_attack(seed, bytes((3, seed & 1, 3))), random.Random(seed)
    game = rules.Rules(setup)
    state, dealt = game.state, cards(game)
    assert not dealt["ignite", TIMER]
    while game.to_move() != NOBODY:
        assert state[rules.HAND_SIZES] == 3 or not state[rules.IGNITE_PILE]
        game.play(rng.choice([move for move in legal_moves(game) if move != rules.TIME]))
    assert cards(game) == dealt
    won = len(boom.match_deck(setup.options)) - state[rules.IN_BOX]
    assert not state[rules.MATCH_PILE]
    assert game.score(0) == won + sum(state[rules.PLAYED : rules.PICKED])
