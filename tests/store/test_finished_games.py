"""Filing a game, giving one up, the past games, and removing a player."""

from shortfuse.engine.setup import NORMAL, PERSON
from support.saves import Table, boot, contents, files_in, save_settings

WON = {"levels": {"2": [1, 1, 9, 1, 1]}}
EVERYONE = [[1, "Dad", 0], [7, "Mum", 1], [17, "Al", 2]]


def test_a_game_that_is_over_waits_in_its_slot_until_it_is_filed(tmp_path):
    table = Table(boot(tmp_path)).play()
    table.store.close()
    assert table.resume(boot(tmp_path)).is_over
    table.file({0: WON, 7: WON})
    store = boot(tmp_path)
    assert (store.saves.in_progress(), store.saves.finished()) == ([], ["000001-explosiv"])
    assert [store.documents.progress(player, "explosiv") for player in (0, 1, 7)] == [
        WON,
        {"levels": {}},
        WON,
    ]
    assert list(store.saves.read("000001-explosiv")[2]) == table.moves == list(table.store.saves.moves())


def test_nothing_but_a_move_brings_a_filed_game_back(tmp_path):
    table = Table(boot(tmp_path)).play().file()
    before = files_in(tmp_path)
    table.store.saves.journal.tags["seen"] = 1
    table.store.saves.note_tag("seen")
    table.file({0: WON}).store.close()
    assert files_in(tmp_path) == before


def test_a_game_played_on_leaves_the_past_game_as_it_was(tmp_path):
    table = Table(boot(tmp_path)).play().file({0: WON})
    counted = bytes(table.moves)
    table.play_on().play(2).resume(boot(tmp_path)).play().file(keep=False)
    saves, journal = table.store.saves, table.store.saves.journal
    assert list(saves.moves()) == table.moves
    table.store.close()
    assert list(saves.read(journal.key)[2]) == table.moves
    assert [saves.read(key)[2] for key in saves.finished()] == [counted]
    assert saves.in_progress() == []


def test_a_reopened_game_takes_its_moves_with_no_further_flush(tmp_path):
    table = Table(boot(tmp_path)).play().file()
    table.store.saves.reopen()
    table.store.flush()
    table.move(table.game.PLAY_ON)
    table.store.saves.keep_moves()
    assert boot(tmp_path).saves.resume("explosiv").count == len(table.moves)


def test_giving_up_counts_and_leaves_no_past_game(tmp_path):
    store = Table(boot(tmp_path), slot="explosiv-even-7").play(2).store
    assert store.saves.remove("explosiv-even-7", {7: WON})
    store.close()
    assert contents(files_in(tmp_path)) == {"settings": {}, "order": [], "=explosiv-7": (WON, True)}


def test_ten_past_games_are_kept_and_one_game_never_pushes_out_anothers_last(tmp_path):
    store = boot(tmp_path)
    Table(store, "unstable").file()
    for _ in range(11):
        Table(store).file()
    assert store.saves.finished() == [f"{number:06}-explosiv" for number in range(12, 3, -1)] + [
        "000001-unstable"
    ]
    assert store.saves.finished("unstable") == ["000001-unstable"]


def test_several_records_change_in_one_commit_and_only_if_they_differ(tmp_path):
    documents = boot(tmp_path).documents
    documents.keep_progress(1, "boom", "rating", 900)
    changes = {(1, "boom"): WON, (1, "explosiv"): WON}
    assert documents.keep(changes)
    before = files_in(tmp_path)
    assert documents.keep(changes) and files_in(tmp_path) == before
    assert boot(tmp_path).documents.progress(1, "boom") == WON | {"rating": 900}


def test_removing_a_player_takes_all_that_was_theirs_alone(tmp_path):
    store = boot(tmp_path)
    save_settings(store, players=EVERYONE)
    alone, together = (PERSON, NORMAL), (PERSON, PERSON)
    for seats, players in ((alone, [7, 0]), (together, [7, 1]), (together, [0, 7]), (alone, [17, 0])):
        Table(store, seats=seats, players=players).file(dict.fromkeys(players, WON))
    Table(store, "boom", together, players=[1, 7])
    Table(store, slot="explosiv-ladder-17", players=[17, 0])
    Table(store, slot="explosiv-ladder-7", players=[7, 0])
    Table(store, "unstable", together, players=[7, 0]).play(1)
    assert store.documents.remove_player(7, {"players": EVERYONE[::2]})
    store.close()
    found = contents(files_in(tmp_path))
    assert found.pop("settings") == store.settings == {"players": EVERYONE[::2]}
    assert found.pop("order") == ["explosiv-ladder-17", "boom"]
    records = ["=explosiv-0", "=explosiv-1", "=explosiv-17"]
    assert sorted(found) == ["000002-explosiv", "000004-explosiv", *records, "boom", "explosiv-ladder-17"]
