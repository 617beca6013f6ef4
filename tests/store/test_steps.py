"""A long write goes in steps, between which anything may happen."""

from itertools import count

from support.saves import Table, boot


def test_a_game_counts_once_wherever_its_filing_is_cut_short_or_overtaken(tmp_path):
    def file(store):
        store.saves.file(
            {0: {"levels": {}, "rated": store.documents.progress(0, "boom").get("rated", 0) + 1}}
        )

    for steps in count():
        for is_cut in (True, False):
            folder = tmp_path / f"{steps}-{is_cut}"
            store = Table(boot(folder), "boom").play(1).store
            file(store)
            for _ in range(steps):
                store.work()
            is_under_way = bool(store.job)
            if is_cut:
                store = boot(folder)
                store.saves.resume("boom")
            file(store)
            assert store.documents.progress(0, "boom")["rated"] == 1
            assert (store.saves.in_progress(), len(store.saves.finished()), store.notices) == ([], 1, [])
        if not is_under_way:
            break
    assert steps > 5


def test_a_setting_that_changes_during_a_write_is_still_due(tmp_path):
    for steps in count():
        store = boot(tmp_path / str(steps))
        Table(store)
        store.settings["volume"], store.settings_due = 1, True
        store.saves.file({})
        for _ in range(steps):
            store.work()
        is_under_way = bool(store.job)
        store.settings["volume"], store.settings_due = 2, True
        store.flush()
        assert boot(tmp_path / str(steps)).settings == {"volume": 2}
        if not is_under_way:
            break
    assert steps
