"""Unstable's verdicts. That they owe nothing to unseen cards is in tests/engine/test_judges.py."""

from shortfuse.engine import unstable
from shortfuse.engine.unstable import actions, judge
from shortfuse.engine.unstable.rules import DETONATE, SWAP
from support.probes.unstable import arrange, watched
from support.random_games import view_of

FULL = [1, 2, 4, 5]


def weigh(game, played):
    weighing = judge.Judge(bytearray(unstable.SCRATCH_BYTES)).weigh(
        view_of(game, 0), watched(game), played, 1
    )
    return [*weighing][-1]


def test_a_forced_move_and_a_winning_detonate_are_proven_sound():
    stuck = arrange([[1, 2], FULL], active=[5])
    winning = arrange([[5, DETONATE], FULL], active=[4], scores=[40, 46], holding=[[], [[5]]])
    for game, played in (stuck, actions.play(0)), (winning, actions.play(DETONATE)):
        verdict = weigh(game, played)
        assert (verdict.best, verdict.loss, verdict.proven) == (played, 0, True)


def test_a_win_that_was_passed_up_is_named():
    game = arrange([[1, DETONATE], FULL], active=[1], scores=[48, 46], holding=[[], [[5]]])
    verdict = weigh(game, actions.play(1, 1))
    assert (verdict.best, verdict.why, verdict.value) == (actions.play(DETONATE), judge.MISSED_WIN, 49)
    assert verdict.loss > 5


def test_a_detonate_that_loses_the_game_is_named():
    game = arrange([[5, DETONATE], FULL], active=[4], scores=[49, 46], holding=[[], [[5]]])
    verdict = weigh(game, actions.play(DETONATE))
    assert (verdict.best, verdict.why, verdict.value) == (actions.play(5, 1), judge.LOST_GAME, 53)


def test_swapping_the_wrong_stack_costs_about_the_sticks_between_them():
    game = arrange([[SWAP], FULL], active=[2], holding=[[[5], [2, 4, 5, 5]]], scores=[0, 10])
    verdict = weigh(game, actions.swap(0, 1))
    assert (verdict.best, verdict.why, verdict.value) == (actions.swap(1, 1), judge.MISSED_SWAP, 16)
    assert 6 <= verdict.loss <= 22
    assert not verdict.proven
    assert weigh(game, verdict.best).loss == 0


def test_passing_to_one_who_is_far_behind_is_named():
    game = arrange([[5, 5], FULL, FULL], active=[2, 4, 4], scores=[10, 40, 10])
    verdict = weigh(game, actions.play(5, 1))
    assert (verdict.why, verdict.value) == (judge.WRONG_SEAT, 2)
