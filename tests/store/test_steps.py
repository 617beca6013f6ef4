"""A long write goes in steps, between which anything may happen."""

from itertools import count

from support.saves import Table, boot, position, resumed_position, statistics


def games_counted(store):
    return sum(row[0] for row in statistics(store, "explosiv"))


def stopped_after(store, steps):
    """Begin a flush, and tell whether it is still under way after so many steps."""
    store.start_flush()
    for _ in range(steps):
        store.work()
    return bool(store.job)


def test_a_move_in_the_middle_of_a_first_save_is_kept(tmp_path):
    for steps in count():
        store = boot(tmp_path / str(steps))
        table = Table(store)
        store.begin(table.history)
        is_under_way = stopped_after(store, steps)
        table.move()
        store.flush()
        resumed = boot(tmp_path / str(steps)).resume("explosiv")
        assert position(resumed) == resumed_position(table.setup, table.moves)
        if not is_under_way:
            break
    assert steps > 3


def test_a_game_counts_once_wherever_its_filing_is_cut_short_or_overtaken(tmp_path):
    for steps in count():
        for is_cut in (True, False):
            folder = tmp_path / f"{steps}-{is_cut}"
            store = boot(folder)
            table = Table(store).play(2)
            while not table.is_over:
                table.move()
            store.keep_moves()
            is_under_way = stopped_after(store, steps)
            if is_cut:
                store = boot(folder)
                if store.in_progress():
                    assert store.resume("explosiv").count == len(table.moves)
                    store.flush()
            assert games_counted(store) == 1
            assert not store.in_progress() and not store.notices
        if not is_under_way:
            break
    assert steps > 10
