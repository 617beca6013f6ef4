import json
import random
import re

import pytest

from shortfuse.engine import games
from shortfuse.engine.history import History
from shortfuse.engine.setup import EASY, HARD
from shortfuse.tools.arena import worker
from shortfuse.tools.arena.match import Match, play
from shortfuse.tools.arena.shares import share_of, shares
from shortfuse.tools.cli import main
from shortfuse.tools.compiling import unix_port
from shortfuse.tools.errors import UserError
from shortfuse.tools.records import parse_record


def arena(capsys, line):
    status = main(["arena", "--jobs", "1", *line.split()])
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    ("wins", "count", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, count, interval):
    share = share_of(wins, count)
    assert (share.low, share.high) == pytest.approx(interval, abs=5e-5)
    assert 0 <= share.low <= share.share <= share.high <= 1


def test_the_interval_holds_the_truth_19_times_in_20():
    rng = random.Random(0)
    trials = [share_of(sum(rng.random() < 0.7 for _ in range(200)), 200) for _ in range(2000)]
    assert 0.93 < sum(each.low <= 0.7 <= each.high for each in trials) / len(trials) < 0.97


def test_shared_wins_are_split():
    assert [each.wins for each in shares([0b001, 0b011, 0b111, 0b111, 0b111], 3)] == [2.5, 1.5, 1]


def test_entries_take_each_seat_in_turn_and_keep_their_own_wins():
    levels = bytes([EASY, HARD, worker.RANDOM])
    setups = [worker.numbered_setup("explosiv", levels, bytes(2), 0, number) for number in range(3)]
    winners = []
    for number, setup in enumerate(setups):
        history = History(setup)
        history.game.winners = lambda: 1
        winners.append(worker.winning_entries(history, number))
    assert [1 << levels.index(setup.seats[0]) for setup in setups] == winners
    assert all({setup.seats[seat] for setup in setups} == set(levels) for seat in range(3))
    assert len({setup.seed for setup in setups}) == 3


def test_a_stalled_game_is_an_error(monkeypatch):
    monkeypatch.setattr(worker, "LONGEST_GAME", 10)
    with pytest.raises(RuntimeError, match="stalled"):
        worker.main("explosiv", "0101", "0000", "0", "1")


@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.usefixtures("micropython")
def test_the_runtime_and_the_jobs_change_nothing(game):
    match = Match(game, ("easy", "random", "learner"), games.default_options(game), games=6, seed=3)
    results = list(play(match, 1, None))
    assert list(play(match, 1, unix_port.find())) == results
    assert sorted(play(match, 4, unix_port.find())) == sorted(results)


def test_a_worker_that_fails_is_reported():
    with pytest.raises(UserError, match="no_such_game"):
        list(play(Match("no_such_game", ("random", "random"), b"", games=2, seed=0), 2, None))


def test_json_goes_to_the_output_and_progress_does_not(capsys):
    status, out, err = arena(capsys, "Explosiv --seats random,Easy --games 60 --json")
    result = json.loads(out)
    weak, strong = result["seats"]
    assert (status, result["games"], list(weak)) == (0, 60, ["level", "share", "low", "high"])
    assert (weak["level"], strong["level"]) == ("random", "easy")
    assert weak["low"] < weak["share"] < weak["high"] < strong["low"]
    assert weak["share"] + strong["share"] == pytest.approx(1)
    assert "60/60" in err


def test_the_seed_and_the_options_reach_the_games(capsys, monkeypatch):
    monkeypatch.setattr(unix_port, "find", lambda: None)
    line = "unstable --seats random,random,random,random --games 30"
    extras = ("", "--seed 0 --option target=50", "--seed 1", "--option target=100")
    plain, same, seeded, longer = (arena(capsys, f"{line} {extra}")[1].splitlines() for extra in extras)
    assert plain == same
    assert seeded[1:] != plain[1:] != longer[1:]
    assert longer[0] == "Unstable Explosives: 30 games, seed 0, target 100"


@pytest.mark.parametrize("game", games.GAMES)
def test_records_tell_the_games_that_were_counted_and_owe_nothing_to_their_seed(game, capsys, tmp_path):
    line = f"{game} --seats easy,random,random --games 4 --json"
    out = arena(capsys, f"{line} --records {tmp_path / 'new'}")[1]
    assert out == arena(capsys, line)[1]
    wins = []
    for path in (tmp_path / "new").iterdir():
        text = path.read_text()
        played = parse_record(text).game
        assert parse_record(re.sub(r"(?m)^seed .*", "seed 1", text)).game.state == played.state
        easy = int(re.search(r"# Seat (\d): easy", text)[1]) - 1
        wins.append((played.winners() >> easy & 1) / played.winners().bit_count())
    assert len(wins) == 4
    assert sum(wins) / 4 == pytest.approx(json.loads(out)["seats"][0]["share"])


def test_records_of_another_match_are_not_replaced(capsys, tmp_path):
    for extra in "", "--seed 1", "--option target=75":
        arena(capsys, f"unstable --seats easy,easy --games 1 --records {tmp_path} {extra}")
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("chess --seats easy,easy", "no game `chess`"),
        ("boom --seats easy,genius", "no level `genius`"),
        ("boom --seats easy,rival-9", "no level `rival-9`"),
        (f"boom --seats easy,easy --records {__file__}", "is a file"),
        ("boom --seats easy", "2 to 6 players, not 1"),
        ("explosiv --seats easy,easy,easy,easy,easy", "2 to 4 players, not 5"),
        ("boom --seats easy,easy --games 0", "--games takes a number from 1"),
        ("boom --seats easy,easy --jobs 0", "--jobs takes a number from 1"),
        ("boom --seats easy,easy --seed -4", "from 0 up"),
        ("boom --seats easy,easy --option strict", "no option `strict`"),
        ("boom --seats easy,easy --option hand=9", "takes 2 or 3"),
        ("boom --seats easy,easy,easy --option colours=1", "ignite"),
    ],
)
def test_a_bad_match_is_refused_with_its_cause(capsys, line, reason):
    status, out, err = arena(capsys, line)
    assert (status, out) == (1, "")
    assert reason in err
