"""The judge's proofs against a plain search over the real rules, and its estimates against its proofs."""

import pytest

from shortfuse.engine.explosiv import SCRATCH_BYTES, judge
from shortfuse.engine.explosiv import view as table
from shortfuse.engine.explosiv.judge import Judge
from shortfuse.tools.assets.english import say
from support.explosiv_plain import PlainSearch, endings
from support.random_games import legal_moves, view_of


def verdict_on(game, move):
    weighing = Judge(bytearray(b"\xa5" * SCRATCH_BYTES)).weigh(
        view_of(game, 0), bytearray(), bytes([move]), 3
    )
    *pauses, verdict = weighing
    assert not any(pauses)
    assert verdict.best[0] in legal_moves(game)
    assert (verdict.loss == 0) == (verdict.best[0] == move) == (verdict.why == judge.NONE_BETTER)
    assert say("explosiv", f"verdict.{verdict.why}", verdict.value)
    return verdict


def test_a_proven_loss_is_the_margin_that_a_plain_search_finds_given_away():
    reasons = set()
    for number, game in enumerate(game for turns in (1, 2, 3, 4, 5) for game in endings(turns)[:20]):
        plain, moves = PlainSearch(game, game.to_move()), legal_moves(game)
        played = moves[number % len(moves)]
        verdict = verdict_on(game, played)
        best = plain.margin_after(verdict.best[0])
        assert verdict.proven
        assert verdict.loss == best - plain.margin_after(played)
        assert not any(plain.forces(move, best + 1) for move in moves)
        reasons.add(verdict.why)
    assert reasons == {judge.NONE_BETTER, *range(judge.LOSES_SUITCASE, judge.RIVAL_ESCAPES_BOMB + 1)}


def test_the_reason_of_a_last_move_is_what_the_rules_then_do():
    for game in [game for game in endings(1) if game.players == 2]:
        for move in legal_moves(game):
            verdict, ending = verdict_on(game, move), view_of(game, 0)
            table.make_move(ending, move)
            mine = table.leader(ending, verdict.value) == game.to_move()
            bomb = table.is_bomb(ending, verdict.value)
            better = view_of(game, 0)
            table.make_move(better, verdict.best[0])
            was_mine = table.leader(better, verdict.value) == game.to_move()
            assert {
                judge.NONE_BETTER: True,
                judge.LOSES_SUITCASE: was_mine and not mine,
                judge.SUITCASE_EXPLODES: was_mine and mine and bomb,
                judge.GETS_BOMB: not was_mine and mine and bomb,
                judge.RIVAL_GETS_SUITCASE: not mine and not bomb,
                judge.RIVAL_ESCAPES_BOMB: mine or not bomb,
            }[verdict.why]


@pytest.mark.parametrize("strict", [0, 1])
def test_the_last_ten_turns_of_a_duel_are_proven_whatever_the_budget(strict, monkeypatch):
    monkeypatch.setattr(judge, "_TICKS", (2_000,) * 3)
    monkeypatch.setattr(judge, "_ESTIMATE_TICKS", (2_000,) * 3)
    for turns, proven in ((10, True), (11, False)):
        game = next(
            each for each in endings(turns) if (each.players, each.state[table.STRICT]) == (2, strict)
        )
        assert verdict_on(game, legal_moves(game)[0]).proven == proven


def test_earlier_rounds_change_no_verdict(monkeypatch):
    monkeypatch.setattr(judge, "_ESTIMATE_TICKS", (20_000,) * 3)
    for game in (*endings(4)[:6], *endings(14)[:6]):
        behind = game.copy()
        table.add_points(behind.state, game.to_move(), -15)
        move = legal_moves(game)[0]
        assert vars(verdict_on(game, move)) == vars(verdict_on(behind, move))


def test_an_estimate_sees_a_blunder_and_does_not_claim_a_proof(monkeypatch):
    blunders = 0
    for game in [game for game in endings(10) if game.players == 2 and not game.state[table.STRICT]][:4]:
        move = legal_moves(game)[0]
        proof = verdict_on(game, move)
        with monkeypatch.context() as patch:
            patch.setattr(judge, "ALWAYS_PROVEN", 0)
            patch.setattr(judge, "_PROVABLE", (0, 0, 0))
            estimate = verdict_on(game, move)
        assert not estimate.proven
        assert abs(estimate.loss - proof.loss) <= 4
        blunders += proof.loss > 4
    assert blunders
