"""The habit of each friend on Boom's ladder, as someone at the table would notice it."""

from shortfuse.engine.boom import rules
from shortfuse.engine.boom.recall import recall
from shortfuse.engine.setup import EXPERT, FIRST_RIVAL, HARD, NORMAL
from support.boom_table import Table

PIP, LULU, BRUNO, ZOE, HUGO, NINA, OSCAR, ADA = range(FIRST_RIVAL, FIRST_RIVAL + 8)
BOX = "1 2 3  4 5 6  7 8 8"
PILE = "9 9 10 10 9 9"


def choices(table, level):
    return {table.choose(level, seed) for seed in range(40)}


def test_pip_starts_at_the_top_left():
    assert choices(Table.laid(BOX), PIP) == {0}
    assert choices(Table.laid(BOX).show("a1"), PIP) == {1}
    assert len(choices(Table.laid(BOX), NORMAL)) == 9


def test_lulu_tries_the_card_next_door():
    table = Table.laid(BOX)
    table.play("flip b2")
    assert choices(table, LULU) == {1, 3, 5, 7}


def test_bruno_remembers_only_his_own_cards():
    table = Table.laid(BOX).show("c3")
    assert [recall(table.view(seat), table.memory, BRUNO)[8] for seat in (0, 1)] == [8, rules.FACE_DOWN]


def test_zoe_starts_a_timer_at_once_with_her_wild():
    table = Table.laid(BOX, "timer wild", pile=PILE).show("b3", "c3")
    assert table.act(ZOE)[1] == "timer wild"


def test_zoe_sometimes_takes_a_card_to_lie_next_to_where_it_does():
    table = Table.laid(BOX)
    places = [recall(table.show("b2").view(), table.memory, ZOE).index(5) for _ in range(60)]
    assert set(places) == {3, 4}
    assert 10 < places.count(3) < 30


def test_hugo_forgets_only_small_numbers():
    table = Table.laid(BOX).show("b2", "c2", *["a1"] * 50)
    assert list(recall(table.view(), table.memory, HUGO)[4:6]) == [rules.FACE_DOWN, 6]


def test_nina_makes_the_longest_sum():
    for level, score in (NINA, 5), (EXPERT, 3):
        table = Table.laid("3 6 8 8", "+3 +1 -1", pile=PILE)
        table.play("flip a1", "flip b1")
        table.act(level)
        assert table.scores[0] == score


def test_oscar_and_ada_forget_nothing_and_show_no_new_card_on_a_likely_miss():
    table = Table.laid("1 2 3 4 5 6 7 9 9").show("a1", "b1", "c1", "a2", "b2", *["c2"] * 300)
    table.play("flip a3")
    assert max(choices(table, OSCAR) | choices(table, ADA)) < 6 < max(choices(table, HARD))


def test_only_ada_sees_a_sum_of_three():
    for level, word in (OSCAR, "miss"), (ADA, "match"):
        table = Table.laid(BOX, "+1 +1 +1")
        table.play("flip c1", "flip c2")
        assert table.act(level)[1].startswith(word)
