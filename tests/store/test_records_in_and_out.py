"""`shortfuse export`, and the import behind `shortfuse play --record`."""

from pathlib import Path

import pytest

from shortfuse.engine.games import GAMES
from shortfuse.engine.history import History
from shortfuse.engine.setup import EXPERT, HARD, NORMAL, PERSON, Setup
from shortfuse.tools.cli import main
from shortfuse.tools.errors import UserError
from shortfuse.tools.records import read_record
from shortfuse.tools.records.saved_games import import_record
from support.command import shortfuse
from support.saves import Table, boot, files_in, position, resumed_position, statistics

RECORDS = Path(__file__).parent.parent / "records"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def export(data, out):
    return main(["export", "--data", str(data), str(out)])


def typed(tmp_path, text, encoding="utf-8"):
    (tmp_path / "typed.txt").write_bytes(text.encode(encoding))
    return tmp_path / "typed.txt"


@pytest.mark.parametrize("game", GAMES)
def test_stored_games_become_records_that_replay_and_carry_on(data, out, tmp_path, game):
    store = boot(data)
    ended = Table(store, game, seed=2).play().file()
    open_game = Table(store, game, (HARD, PERSON, EXPERT)).play(5)
    before = files_in(data)
    assert export(data, out) == 0
    assert files_in(data) == before
    assert list(files_in(out)) == [f"{game}-0001.txt", f"{game}-0002-unfinished.txt"]
    assert main(["replay", *map(str, out.iterdir())]) == 0
    assert read_record(out / f"{game}-0001.txt").game.state == ended.game.state

    import_record(out / f"{game}-0002-unfinished.txt", tmp_path / "elsewhere")
    history = boot(tmp_path / "elsewhere").saves.resume(game)
    assert history.setup.seats == open_game.setup.seats
    assert position(history) == resumed_position(open_game.setup, open_game.moves)


def test_export_overwrites_nothing_and_repeats_nothing(data, out):
    table = Table(boot(data)).play(1)
    export(data, out)
    first = files_in(out)
    export(data, out)
    assert files_in(out) == first
    table.play(1)
    export(data, out)
    assert len(files_in(out)) == 2
    assert first.items() <= files_in(out).items()


def test_export_saves_what_it_can_of_damaged_games_and_says_so(data, out, capsys):
    Table(boot(data)).play(3)
    (tail,) = data.glob("*.tail")
    tail.write_bytes(tail.read_bytes()[:-1])
    (data / "playing").mkdir()
    (data / "playing/boom.save").write_bytes(b"noise")
    before = files_in(data)
    assert export(data, out) == 1
    errors = capsys.readouterr().err
    assert "explosiv is damaged; its record stops" in errors
    assert "boom.save is damaged from its start" in errors
    assert 0 < len(read_record(out / "explosiv-0001-unfinished.txt").moves) < 5
    assert files_in(data) == before


def test_export_names_a_wrong_or_empty_folder(data, out, capsys):
    assert export(data, out) == 1
    assert "there is no folder" in capsys.readouterr().err
    data.mkdir()
    out.touch()
    assert export(data, out) == 1
    assert "is a file" in capsys.readouterr().err
    out.unlink()
    assert export(data, out) == 0
    assert "No games are stored" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("comment", "encoding", "seats"),
    [
        ("", "utf-8", [PERSON, NORMAL, NORMAL]),
        ("# seats: Ann, Bo and Cy", "utf-8", [PERSON, NORMAL, NORMAL]),
        ("#  Seats:\tHard, person  PERSON \r", "utf-16", [HARD, PERSON, PERSON]),
        ("Seats\tExpert, PERSON hard", "utf-8", [EXPERT, PERSON, HARD]),
        ("# seats: hard hard hard\nseats person person person", "utf-8", [PERSON, PERSON, PERSON]),
    ],
)
def test_a_record_becomes_the_game_that_continue_offers(data, tmp_path, comment, encoding, seats):
    Table(boot(data), "boom")
    import_record(typed(tmp_path, f"{comment}\ngame explosiv\nplayers 3\n5 a\n", encoding), data)
    store = boot(data)
    assert store.saves.in_progress() == ["explosiv", "boom"]
    history = store.saves.resume("explosiv")
    assert (list(history.setup.seats), history.count) == (seats, 1)


def test_a_mistyped_seats_comment_is_warned_of_and_a_remark_is_not(data, tmp_path, capsys):
    import_record(typed(tmp_path, "# seats: Ann and Bo\ngame boom\nplayers 3\n"), data)
    assert not capsys.readouterr().err
    import_record(typed(tmp_path, "game boom\n# seats: human expert hard\nplayers 3\n"), data)
    assert "line 2: this comment is ignored" in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/stdin").exists(), reason="NOT TESTED: no name for standard input")
@pytest.mark.parametrize("seats", ["seats", "# seats:"])
def test_a_record_from_a_pipe_keeps_who_plays(data, seats):
    record = f"{seats} person expert\ngame explosiv\nplayers 2\n"
    assert (
        shortfuse("play", "--headless", "--data", data, "--record", "/dev/stdin", input=record).returncode
        == 0
    )
    assert list(boot(data).saves.resume("explosiv").setup.seats) == [PERSON, EXPERT]


def test_export_covers_every_slot(data, out):
    store = boot(data)
    Table(store).play(2)
    store.saves.begin(History(Setup("explosiv", bytes((PERSON, HARD)), bytes(2), 5)), "explosiv-ladder")
    store.flush()
    assert export(data, out) == 0
    assert [list(read_record(path).setup.seats) for path in sorted(out.iterdir())] == [
        [PERSON, NORMAL],
        [PERSON, HARD],
    ]


def test_export_passes_over_files_that_are_not_the_stores(data, out):
    Table(boot(data), seed=2).play().file()
    for stray in ("finished/²-x.save", "finished/._000001-boom-1.save", "playing/._boom.save"):
        (data / stray).parent.mkdir(exist_ok=True)
        (data / stray).write_bytes(b"stray")
    assert export(data, out) == 0
    assert list(files_in(out)) == ["explosiv-0001.txt"]


def test_a_zip_of_saves_is_played_on_and_exported(tmp_path, out, capsys):
    archive = tmp_path / "Saves.ZIP"
    for text in ("game explosiv\nplayers 2\n5 a\n", "game boom\nplayers 2\n", "game boom\nplayers 3\n"):
        assert (
            main(["play", "--headless", "--data", str(archive), "--record", str(typed(tmp_path, text))]) == 0
        )
    assert f".txt in {archive}" in capsys.readouterr().err
    before = archive.read_bytes()
    assert export(archive, out) == 0
    assert [name.split("-")[0] for name in files_in(out)] == ["boom", "explosiv"]
    assert archive.read_bytes() == before


def test_a_game_that_a_record_replaces_is_kept(data, tmp_path):
    table = Table(boot(data)).play(4)
    record = typed(tmp_path, "game explosiv\nplayers 2\n")
    kept = import_record(record, data)
    assert import_record(record, data) is None
    assert list((data / "replaced").iterdir()) == [kept]
    import_record(kept, data)
    assert position(boot(data).saves.resume("explosiv")) == position(table.history)


@pytest.mark.parametrize("name", ["boom-short-game", "explosiv-two-players", "unstable-last-card"])
def test_a_finished_record_opens_at_its_end_and_is_not_counted(data, name):
    record = read_record(RECORDS / f"{name}.txt")
    import_record(RECORDS / f"{name}.txt", data)
    store = boot(data)
    assert store.saves.resume(record.setup.game).game.state == record.game.state
    store.saves.file({0: {"levels": {"0": [1, 1, 0, 1, 1]}}})
    assert not any(row[0] for row in statistics(store, record.setup.game))


def test_a_record_that_cannot_be_taken_changes_nothing(data, tmp_path):
    Table(boot(data)).play(2)
    before = files_in(data)
    with pytest.raises(UserError, match="line 5"):
        import_record(RECORDS / "explosiv-number-taken.txt", data)
    deck = "deck" + " 1 2 3 4 5 6 7 8" * 2 + "\n"
    with pytest.raises(UserError, match="too many to save"):
        import_record(typed(tmp_path, "game explosiv\nplayers 2\n" + deck * 1300), data)
    assert files_in(data) == before
    import_record(typed(tmp_path, "game explosiv\nplayers 2\n" + deck * 1250), data)
    assert len(boot(data).saves.resume("explosiv").setup.decks[0]) == 1250
