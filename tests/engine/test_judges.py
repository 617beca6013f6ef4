"""What the judge of a game with unseen cards must do."""

import random
from functools import partial
from pathlib import Path

import pytest

from shortfuse.engine import games
from shortfuse.engine.game import NOBODY
from shortfuse.tools.notation import notation_for
from support.probes import probe_for
from support.random_games import moves_of, setups
from support.verdicts import LONG_GAME, cases_of, played_by, verdicts_on_unix_port

pytestmark = pytest.mark.parametrize("name", LONG_GAME)


def on_cpython(name, case):
    judge = games.part(name, "judge").Judge(bytearray(games.facts(name).scratch_bytes))
    verdict = [*judge.weigh(*case.question())][-1]
    return [list(verdict.best), verdict.loss, verdict.proven, verdict.why, verdict.value]


@pytest.fixture
def verdicts(name, micropython, tmp_path):
    return partial(verdicts_on_unix_port, micropython, tmp_path, name)


def random_cases(name, count):
    return [case for setup in setups(name, count) for case in cases_of(setup, moves_of(setup))]


def test_soak_any_action_gets_a_playable_verdict_that_has_words(name, verdicts, full):
    cases, whys = random_cases(name, 60 if full else 5), set()
    for case, (best, loss, _, why, _) in zip(cases, verdicts(cases), strict=True):
        assert (loss > 0) == (why > 0) == (bytes(best) != case.played)
        assert notation_for(name).write_action(case.game, best)
        after = case.game.copy()
        for move in best:
            assert after.to_move() != NOBODY
            after.play(move)
        assert not after.midway()
        whys.add(why)
    words = (Path(__file__).parents[2] / "firmware" / name / "review" / "words.txt").read_text()
    assert len(whys) > 5
    assert all(f"\nverdict.{why} = " in words for why in whys)


def test_soak_a_verdict_is_the_same_when_the_unseen_cards_are_dealt_again(name, verdicts, full):
    cases, rng = random_cases(name, 40 if full else 3)[::2], random.Random(4)
    others = [case._replace(game=case.game.copy()) for case in cases]
    for other in others:
        probe_for(name).scramble(other.game, other.game.to_move(), rng)
    assert sum(a.game.state != b.game.state for a, b in zip(cases, others, strict=True)) > len(cases) / 2
    assert verdicts(others) == verdicts(cases)


def test_both_runtimes_judge_alike(name, verdicts):
    cases = random_cases(name, 1)[3:60:7]
    assert verdicts(cases) == [on_cpython(name, case) for case in cases]


def test_soak_a_better_player_is_found_to_lose_less(name, verdicts, full):
    count, lost = 30 if full else 3, {}
    for level in ("easy", "normal", "hard", "expert") if full else ("easy", "expert"):
        cases = [case for game in played_by(name, (level, "normal"), count) for case in game]
        losses = [loss for _, loss, *_ in verdicts(cases)]
        lost[level] = sum(losses) / count
        faulted = sum(map(bool, losses)) / len(losses)
        print(f"{name}, {level}: loses {lost[level]:.1f} a game, in {faulted:.1%} of {len(losses)} actions")
    assert lost["expert"] < lost["easy"] / 4
