"""What the judge of a game with unseen cards must do. `-m chip -rP` shows the costs in the docs."""

import json
import random
from pathlib import Path
from typing import NamedTuple

import pytest

from shortfuse.engine import games
from shortfuse.engine.game import NOBODY, Game
from shortfuse.engine.history import History
from shortfuse.engine.setup import Setup
from shortfuse.tools.arena.match import Match, outcomes
from shortfuse.tools.arena.worker import numbered_setup
from shortfuse.tools.compiling import unix_port
from shortfuse.tools.notation import notation_for
from support.decisions import SCRIPT
from support.probes import probe_for
from support.random_games import copy_of, moves_of, setups, view_of

LONG_GAME = {"unstable": bytes([100]), "boom": bytes([3, 0, 3])}

pytestmark = pytest.mark.parametrize("name", LONG_GAME)


class Case(NamedTuple):
    game: Game
    memory: bytearray
    played: bytes
    seed: int

    def question(self):
        return view_of(self.game, self.game.to_move()), self.memory, self.played, self.seed


def cases_of(setup: Setup, moves):
    history, action = History(setup), b""
    for move in moves:
        if not action:
            before = copy_of(history.game), history.memory[:]
            seed = history.seed()
        action += bytes([move])
        history.play(move)
        if not history.game.midway():
            yield Case(*before, action, seed)
            action = b""


def played_by(name, entries, count, options=None):
    """Return the actions of the first entry in each game of a match."""
    match = Match(name, entries, options or games.default_options(name), count, seed=5)
    found = []
    for outcome in sorted(outcomes(match, 1, unix_port.find())):
        setup = numbered_setup(name, match.levels(), match.options, match.seed, outcome.number)
        seat = outcome.number % len(entries)
        found.append([case for case in cases_of(setup, outcome.moves) if case.game.to_move() == seat])
    return found


def as_text(name, cases):
    questions = (case.question() for case in cases)
    return "\n".join(json.dumps([name, *map(list, parts), seed]) for *parts, seed in questions)


def on_cpython(name, case):
    judge = games.part(name, "judge").Judge(bytearray(games.facts(name).scratch_bytes))
    verdict = [*judge.weigh(*case.question())][-1]
    return [list(verdict.best), verdict.loss, verdict.proven, verdict.why, verdict.value]


@pytest.fixture
def verdicts(name, micropython, tmp_path):
    def run(cases):
        path = tmp_path / "actions.jsonl"
        path.write_text(as_text(name, cases))
        lines = micropython(SCRIPT.name, path, folders=["engine"]).splitlines()
        assert len(lines) == len(cases) > 0
        return [json.loads(line)["verdict"] for line in lines]

    return run


def random_cases(name, count):
    return [case for setup in setups(name, count) for case in cases_of(setup, moves_of(setup))]


def test_soak_any_action_gets_a_playable_verdict_that_has_words(name, verdicts, full):
    cases, whys = random_cases(name, 60 if full else 5), set()
    for case, (best, loss, _, why, _) in zip(cases, verdicts(cases), strict=True):
        assert (loss > 0) == (why > 0) == (bytes(best) != case.played)
        assert notation_for(name).write_action(case.game, best)
        after = copy_of(case.game)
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
    others = [case._replace(game=copy_of(case.game)) for case in cases]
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


@pytest.mark.chip
@pytest.mark.parametrize("players", [2, 6])
def test_chip_judges_a_long_game_as_micropython_does(name, players, uf2, verdicts):
    from shortfuse.tools.lab.chip import run_script

    cases = max(played_by(name, ("easy",) * players, 20, LONG_GAME[name]), key=len)
    sample = cases[::3]
    output = run_script(
        uf2, SCRIPT.read_text(), {"decisions.jsonl": as_text(name, sample).encode()}, folders=["engine"]
    )
    answers = [json.loads(line) for line in output.splitlines()]
    times = [answer["us"] / 1000 for answer in answers]
    longest = max(answer["slice us"] for answer in answers) / 1000
    print(
        f"{name}, {players} players: {len(cases)} actions at {sum(times) / len(times):.0f} ms,",
        f"slowest {max(times):.0f} ms, longest slice {longest:.1f} ms",
    )
    assert [answer["verdict"] for answer in answers] == verdicts(sample)
