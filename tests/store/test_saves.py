"""Saving and resuming when nothing goes wrong."""

import pytest

from shortfuse.engine import modules
from shortfuse.engine.boom import rules as boom
from shortfuse.engine.games import GAMES
from shortfuse.engine.history import History
from shortfuse.engine.setup import EXPERT, NORMAL, PERSON, Setup
from support.random_games import legal_moves
from support.saves import Table, boot, files_in, position, resumed_position, save_settings


def test_a_first_boot_finds_nothing_and_writes_nothing(tmp_path):
    store = boot(tmp_path / "new")
    assert (store.saves.in_progress(), store.settings, store.notices, store.saving) == ([], {}, [], True)
    assert store.saves.resume("boom") is None
    assert list(store.saves.moves()) == []
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("game", GAMES)
def test_a_resumed_game_is_the_same_game(tmp_path, game):
    table = Table(boot(tmp_path), game, (PERSON, PERSON, NORMAL))
    for saves in (0, 1, 7, 33):
        table.play(saves)
        expected = resumed_position(table.setup, table.moves)
        copy = tmp_path.parent / f"{tmp_path.name}-{saves}"
        for name, content in files_in(tmp_path).items():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            (copy / name).write_bytes(content)
        store = boot(copy)
        assert position(store.saves.resume(game)) == expected
        assert list(store.saves.moves())[: len(table.moves)] == table.moves == list(table.store.saves.moves())
        assert not store.notices


def test_a_game_carries_on_through_many_reboots(tmp_path):
    table = Table(boot(tmp_path), seats=bytes(4))
    while not table.play(7).is_over:
        table.resume(boot(tmp_path))
        assert list(table.store.saves.moves()) == table.moves
    assert boot(tmp_path).saves.read("explosiv")[2] == bytes(table.moves)


def test_each_game_keeps_its_own_save_and_the_latest_is_offered_first(tmp_path):
    store = boot(tmp_path)
    for game in ("unstable", "explosiv", "boom"):
        Table(store, game).play(2)
    assert store.saves.in_progress() == boot(tmp_path).saves.in_progress() == ["boom", "explosiv", "unstable"]
    store.saves.resume("unstable")
    store.flush()
    assert store.saves.in_progress() == boot(tmp_path).saves.in_progress() == ["unstable", "boom", "explosiv"]


def test_a_new_game_replaces_the_old_even_with_the_same_deal(tmp_path):
    store = boot(tmp_path)
    Table(store).play(3)
    Table(store)
    Table(store)  # in the first one's page again
    store = boot(tmp_path)
    assert store.saves.resume("explosiv").count == 0
    assert not store.notices


def test_opening_a_game_writes_nothing_so_its_picture_comes_first(tmp_path):
    store = boot(tmp_path)
    Table(store, "boom").play(2)
    Table(store).play(2)
    store.close()
    before = files_in(tmp_path)
    store.settings["volume"], store.settings_due = 1, True
    store.close()
    store.saves.begin(History(Setup("explosiv", bytes(2), bytes(2), 9)))
    assert boot(tmp_path).saves.resume("boom")
    assert files_in(tmp_path) == before
    store.flush()
    assert (boot(tmp_path).saves.resume("explosiv").setup.seed, boot(tmp_path).settings) == (9, {"volume": 1})


def test_moves_after_the_last_flush_are_only_in_memory(tmp_path):
    table = Table(boot(tmp_path)).play(1)
    before = files_in(tmp_path)
    table.move()
    assert files_in(tmp_path) == before
    table.store.close()
    assert boot(tmp_path).saves.resume("explosiv").count == 2


def test_computers_among_themselves_are_saved_without_a_flush(tmp_path):
    table = Table(boot(tmp_path), "boom", [NORMAL] * 6, seed=1)
    for _ in range(600):
        table.move()
    assert table.store.saves.journal.unwritten() < 256
    assert boot(tmp_path).saves.resume("boom").count > 600 - 256


def test_the_whole_setup_and_changes_of_seat_are_kept(tmp_path):
    setup = Setup("explosiv", bytes((PERSON, PERSON, NORMAL)), b"\1\0", 0xFFFFFFF)
    setup.first = 2
    setup.decks = {0: [bytes(range(1, 9)) * 2, bytes(range(8, 0, -1)) * 2]}
    store = boot(tmp_path)
    store.saves.begin(History(setup))
    setup.seats[1] = EXPERT
    store.saves.note_seats()
    store.flush()
    assert vars(boot(tmp_path).saves.resume("explosiv").setup) == vars(setup)


def test_undo_is_saved_and_still_works_after_a_resume(tmp_path):
    table = Table(boot(tmp_path))
    for _ in range(30):  # enough to reach across folds of the tail
        table.play(3).undo()
        table.undo()
        table.undo()
    table.play(3).undo()
    store = boot(tmp_path)
    history = store.saves.resume("explosiv")
    assert position(history) == position(table.history)
    assert list(store.saves.moves()) == table.moves
    history.undo()
    store.saves.note_undo()
    store.flush()
    assert position(boot(tmp_path).saves.resume("explosiv")) == resumed_position(table.setup, table.moves[:2])


def test_after_a_resume_undo_does_not_cross_a_person_who_has_left(tmp_path):
    table = Table(boot(tmp_path), seats=(PERSON, PERSON)).play(2)
    table.setup.seats[1] = NORMAL
    table.store.saves.note_seats()
    table.store.flush()
    assert not boot(tmp_path).saves.resume("explosiv").can_undo()


def test_a_timer_cut_short_keeps_its_matches_and_is_over(tmp_path):
    store = boot(tmp_path)
    for seed in range(200):
        game = History(Setup("boom", bytes(2), b"\3\0\3", seed)).game
        if boom.START + 4 in legal_moves(game):
            table = Table(store, "boom", bytes(2), seed=seed)
            seat = table.game.to_move()
            table.move(boom.START + 4)
            while table.game.interruption() >= 0 or table.game.midway():
                moves = [move for move in legal_moves(table.game) if move != boom.TIME]
                if not moves or (table.game.score(seat) and not table.game.midway()):
                    break
                table.move(moves[-1])
            if table.game.score(seat) and table.game.interruption() >= 0:
                break
    store.flush()
    history = boot(tmp_path).saves.resume("boom")
    assert history.game.score(seat) >= table.game.score(seat) > 0
    assert history.game.to_move() != seat
    assert not history.can_undo()


def test_every_byte_can_be_a_move(tmp_path):
    store = Table(boot(tmp_path)).store
    moves = [*range(256), 255, 0, 255]
    for move in moves:
        store.saves.note(move)
    store.close()
    assert list(boot(tmp_path).saves.read("explosiv")[2]) == moves


def test_power_on_and_listing_load_no_rules(tmp_path, monkeypatch):
    Table(boot(tmp_path), rung=3).play(2)
    loaded, load = [], modules.load
    monkeypatch.setattr(modules, "load", lambda name: loaded.append(name) or load(name))
    saves = boot(tmp_path).saves
    assert [saves.describe(slot).tags for slot in saves.in_progress()] == [{"rung": 3}]
    assert not any("rules" in name for name in loaded)


def test_a_game_that_waits_keeps_its_latest_moves_and_tags(tmp_path):
    store = boot(tmp_path)
    first = Table(store, slot="explosiv-solo-7", players=[7, 0]).play(3)
    store.saves.journal.tags["helped"] = 1
    store.saves.note_tag("helped")
    for player in range(8, 40):
        Table(store, "unstable", slot=f"unstable-solo-{player}").play(1)
    saves = boot(tmp_path).saves
    assert saves.in_progress("explosiv") == ["explosiv-solo-7"] and len(saves.in_progress()) == 33
    assert saves.describe("explosiv-solo-7").tags == {"players": [7, 0], "helped": 1}
    assert position(saves.resume("explosiv-solo-7")) == position(first.history)
    assert len(files_in(tmp_path)) < 8


def test_a_player_is_offered_their_own_slots_and_the_shared_ones(tmp_path):
    store = boot(tmp_path)
    for slot in (
        "explosiv-even-7",
        "explosiv",
        "explosiv-even-17",
        "explosiv-retry",
        "snap",
        "explosiv-solo-1",
    ):
        Table(store, slot=slot, players=[7, 17])
    assert store.saves.in_progress(player=7) == ["explosiv-retry", "explosiv", "explosiv-even-7"]
    assert store.saves.in_progress("boom", 7) == []
    assert (store.saves.players_in("explosiv"), store.saves.players_in("boom")) == ([7, 17], None)


def test_a_game_longer_than_a_page_waits_like_any_other(tmp_path):
    table = Table(boot(tmp_path), seats=(NORMAL,) * 4)
    while len(table.moves) < 4500:
        table.play().play_on()
    table.move()
    Table(table.store, "boom")
    assert position(boot(tmp_path).saves.resume("explosiv")) == position(table.history)


def test_settings_persist_and_are_written_only_when_changed(tmp_path):
    store = boot(tmp_path)
    store.settings.update(names=["Zoë", 'a"b'], last={"boom": (2, 3)})
    save_settings(store)
    assert boot(tmp_path).settings == {"names": ["Zoë", 'a"b'], "last": {"boom": [2, 3]}}
    before = files_in(tmp_path)
    save_settings(store)
    assert files_in(tmp_path) == before
