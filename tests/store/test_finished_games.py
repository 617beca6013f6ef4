"""Statistics, and the last ten games."""

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.setup import EASY, EXPERT, HARD, NORMAL, PERSON
from support.saves import Table, boot, files_in, statistics

NOTHING = (0, 0, None, 0, 0)


def finished(folder):
    return list(files_in(folder / "finished"))


@pytest.mark.parametrize("game", GAMES)
def test_statistics_follow_the_results(tmp_path, game):
    store, wins, scores = boot(tmp_path), "", []
    for seed in range(7):
        table = Table(store, game, (EASY, PERSON, HARD), b"\1\0\2" if game == "boom" else None, seed).play()
        wins += "w" if table.game.winners() & 2 else " "
        scores.append(table.game.score(1))
    assert 0 < wins.count("w") < 7
    best = min(scores) if game == "unstable" else max(scores)
    streaks = [len(run) for run in wins.split(" ")]
    row = (7, wins.count("w"), best, streaks[-1], max(streaks))
    assert statistics(boot(tmp_path), game) == [NOTHING, NOTHING, NOTHING, row, NOTHING, NOTHING, NOTHING]


def test_people_among_themselves_have_their_own_row(tmp_path):
    table = Table(boot(tmp_path), seats=(PERSON, PERSON)).play()
    assert statistics(table.store, "explosiv")[0] == (1, 1, max(map(table.game.score, (0, 1))), 1, 1)


def test_computers_among_themselves_count_for_nothing(tmp_path):
    table = Table(boot(tmp_path), seats=(EASY, NORMAL)).play()
    assert statistics(table.store, "explosiv") == [NOTHING] * 7


def test_a_seat_handed_to_the_computer_wins_nothing(tmp_path):
    table = Table(boot(tmp_path), seats=(PERSON, PERSON)).play(3)
    table.setup.seats[:] = bytes((EXPERT, EXPERT))
    table.store.note_seats()
    assert statistics(table.play().store, "explosiv")[0] == (1, 0, None, 0, 0)


def test_finishing_again_changes_nothing(tmp_path):
    store = Table(boot(tmp_path)).play().store
    before = files_in(tmp_path)
    store.finish()
    store.close()
    store.finish()
    assert files_in(tmp_path) == before
    assert store.in_progress() == boot(tmp_path).in_progress() == []


def test_a_game_played_on_is_counted_once_and_its_record_grows(tmp_path):
    table = Table(boot(tmp_path)).play()
    counted = statistics(table.store, "explosiv")
    (first,) = files_in(tmp_path / "finished").values()
    table.play_on().play(2)
    table.store = boot(tmp_path)
    table.history = table.store.resume("explosiv")
    table.game = table.history.game
    table.play()
    assert statistics(table.store, "explosiv") == counted
    assert list(table.store.moves()) == table.moves
    (second,) = files_in(tmp_path / "finished").values()
    assert second.startswith(first)
    assert len(second) > len(first)


def test_a_reset_clears_every_game_and_brings_none_back(tmp_path):
    table = Table(boot(tmp_path)).play()
    table.store.reset_statistics()
    table.play_on().play()
    assert statistics(boot(tmp_path), "explosiv") == [NOTHING] * 7
    assert statistics(Table(table.store).play().store, "explosiv")[NORMAL][0] == 1


def test_the_ten_that_finished_last_are_kept(tmp_path):
    store = boot(tmp_path)
    parked = Table(store, "unstable").play(2)
    for _ in range(11):
        Table(store).play()
    parked.history = store.resume("unstable")
    parked.game = parked.history.game
    parked.play()
    expected = [f"{number:06}-explosiv-{number + 1}.save" for number in range(3, 12)]
    assert finished(tmp_path) == [*expected, "000012-unstable-1.save"]
    assert statistics(store, "explosiv")[NORMAL][0] == 11
