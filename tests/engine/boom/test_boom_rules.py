"""A test or more for each numbered rule of Boom."""

import random
from collections import Counter
from itertools import combinations

import pytest

from shortfuse.engine import boom
from shortfuse.engine.boom import rules, sums
from shortfuse.engine.game import NO_MOVE, NOBODY, REVEALED, SHOWN, IllegalMove
from shortfuse.engine.setup import Setup
from shortfuse.tools.notation import NotationError
from shortfuse.tools.notation.boom import IGNITE_CARDS
from support.boom_table import STANDARD, Table, brute_force_lengths

# Its pair of ones keeps it from ever being stuck.
BOX = "6 9 7  10 5 5  1 1 3"


def refused(table, line, reason):
    before = bytes(table.state)
    with pytest.raises(IllegalMove) as error:
        table.play(line)
    assert error.value.args == (reason,)
    assert table.state == before


def ignite_names(options):
    return " ".join(IGNITE_CARDS[card] for card in boom.ignite_deck(bytes(options)))


@pytest.mark.parametrize(("colours", "dynamite"), [(1, 1), (2, 2), (3, 2)])
def test_b1_each_colour_adds_two_of_each_number(colours, dynamite):
    expected = {**dict.fromkeys(range(1, 11), 2 * colours), rules.DYNAMITE: dynamite}
    assert Counter(boom.match_deck(bytes((colours, 0, 3)))) == expected


def test_b1_ignite_deck_follows_the_table():
    rows = ["timer wild +1 +2 -1 -2 x2 /2", "timer wild +1 +3 -1 -3 /2", "timer wild +2 +3 -2 -3 x2"]
    for colours in 1, 2, 3:
        assert ignite_names((colours, 0, 3)) == " ".join(rows[:colours])


def test_b1_add_only_leaves_out_doubling_and_halving():
    assert ignite_names((3, 1, 3)) == ignite_names((3, 0, 3)).replace(" x2", "").replace(" /2", "")


@pytest.mark.parametrize(
    ("hand", "hands"),
    [(3, ["+1 wild timer", "+2 -1 -2", "x2 /2 timer"]), (2, ["wild timer", "+1 +2", "-1 -2"])],
)
def test_b2_nine_cards_in_reading_order_and_whole_hands_from_the_first_player(hand, hands):
    options = bytes((3, 0, hand))
    table = Table((0, 0, 0), options)
    setup = table.game.setup
    setup.first, setup.decks = 2, {0: [boom.match_deck(options)], 1: [boom.ignite_deck(options)]}
    table.game = rules.Rules(setup)
    table.state = table.game.state
    assert table.box == "1 2 3 4 5 6 7 8 9"
    assert table.up == []
    assert table.game.to_move() == 2
    assert [table.hand(seat) for seat in (2, 0, 1)] == hands


def test_b2_any_seat_can_win_the_lot():
    starters = {rules.Rules(Setup("boom", bytes(6), STANDARD, seed)).to_move() for seed in range(60)}
    assert starters == set(range(6))


@pytest.mark.parametrize(
    ("options", "most"), [((1, 0, 3), 2), ((1, 0, 2), 4), ((1, 1, 2), 3), ((2, 1, 3), 4), ((3, 1, 3), 6)]
)
def test_b2_ignite_deck_must_fill_every_hand(options, most):
    assert [count for count in range(9) if boom.playable(count, bytes(options))] == list(range(2, most + 1))


def test_b2_hands_are_secret():
    one, other = Table.laid(BOX, "+1", "wild x2"), Table.laid(BOX, "+1", "-3 timer")
    assert one.view(0) == other.view(0)
    assert one.view(NOBODY) == other.view(NOBODY)
    assert one.view(1) != other.view(1)


def test_b3_equal_numbers_match_by_themselves():
    table = Table.laid(BOX, "wild")
    assert table.play("flip b2") == REVEALED
    assert table.view(1)[rules.BOX + 4] == 5
    table.play("flip c2")
    assert table.events == [(rules.TURNED, 0, 5, 5), (rules.MATCHED, 0, 0x54, 0x55)]
    assert (table.scores, table.hand(0)) == ([2, 0], "wild")


def test_b3_two_different_cards_and_no_more():
    table = Table.laid(BOX)
    refused(table, "flip a4", rules.EMPTY_PLACE)
    table.play("flip a1")
    refused(table, "flip a1", rules.ALREADY_UP)
    refused(table, "miss", rules.NOT_NOW)
    table.play("flip b1")
    refused(table, "flip c1", rules.TWO_UP)


@pytest.mark.parametrize(
    ("hand", "line", "score"),
    [
        ("+3", "match a1 +3 b1", 3),
        ("-2 /2", "match c1 -2 a2 /2", 4),
        ("wild", "match a1 b1 wild", 3),
        ("+1 x2", "match c3 x2 +1 c1", 4),
        ("+1 +2 +2", "match b1 +2 a2 +1", 4),  # above ten
        ("-1 -3", "match a3 -1 c3 -3", 4),  # zero
        ("-2 -1 -3", "match a3 -2 c3 -1 -3", 5),  # below zero
        ("+1 -1 +3", "match a1 +1 -1 +3 b1", 5),  # more than are needed
        ("+1 +1", "match b2 +1 +1 c1", 4),
    ],
)
def test_b4_right_sums_score_every_card(hand, line, score):
    table = Table.laid(BOX, hand)
    flips = [f"flip {word}" for word in line.split() if word[0] in "abc"]
    assert table.play(*flips, line) == SHOWN
    assert table.scores == [score, 0]
    assert len(table.hand(0).split()) == len(hand.split()) - (score - 2)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("match c3 +1 x2 c1", "8 does not equal 7"),
        ("match c3 c1", "3 does not equal 7"),
        ("match c3 c1 /2", "only an even number can be halved"),
        ("match c3 +1 c1 wild", "a wild is played alone"),
        ("match c3 +2 +2 c1", "seat 1 holds only 1 `\\+2`"),
        ("match c3 +3 +1 c1", "seat 1 holds no `\\+3`"),
        ("match c3 x2 +2 +1 c1 +1", "three formulas at most"),
        ("match c3 timer c1", "a timer card cannot be part"),
        ("match c3 +1 c3", "two different cards"),
        ("match c3 x2 a1", "a1 is face down"),
    ],
)
def test_b4_wrong_sum_is_refused_and_costs_nothing(line, reason):
    table = Table.laid(BOX, "+1 +1 +2 x2 /2 wild timer")
    table.play("flip c3", "flip c1")
    before = bytes(table.state)
    with pytest.raises(NotationError, match=reason):
        table.play(line)
    assert table.state == before
    table.play("match c3 x2 +1 c1")


def test_b4_events_spell_out_the_sum_whatever_the_order_of_its_moves():
    table = Table.laid(BOX, "-2 -1 -3")
    table.play("flip a3", "flip c3")
    table.events = []
    for move in (
        rules.PICK + 6,
        rules.PICK + 8,
        rules.IGNITE + 16 + 5,
        rules.IGNITE + 4,
        rules.IGNITE + 16 + 3,
    ):
        table.move(move)
    assert table.events == []
    assert table.game.midway()
    assert table.view(1)[rules.PICKED : rules.HAND] == bytes(7)
    table.move(rules.MATCH)
    assert table.events == [
        (rules.IGNITED, 0, 0x46, 64 + 1),
        (rules.IGNITED, 0, 0x58, 64 + 3),
        (rules.IGNITED, 0, 0x38, 64 + 0),
        (rules.MATCHED, 0, 0x16, 0x38),
    ]


def test_b5_refill_takes_the_first_empty_place_and_the_turn_goes_on():
    table = Table.laid(BOX, "+3", pile="2 4 8", ignite="wild")
    assert table.play("flip b1", "flip a1", "match a1 +3 b1") == REVEALED | SHOWN
    assert table.box == "2 4 7 10 5 5 1 1 3"
    assert (table.game.to_move(), table.hand(0)) == (0, "")
    table.play("flip c2", "flip b2")
    assert table.box == "2 4 7 10 8 . 1 1 3"
    assert table.scores == [5, 0]


def test_b5_a_fourth_row_is_refilled_only_to_nine():
    table = Table.laid("1 1 2 3 4 5 6 6 7 8 9 9", pile="10 10 2")
    table.play("flip a1", "flip b1")
    assert table.box == ". . 2 3 4 5 6 6 7 8 9 9"
    table.play("flip b4", "flip c4")
    assert table.box == "10 . 2 3 4 5 6 6 7 8"


def test_b6_miss_turns_the_cards_down_draws_and_passes_on():
    table = Table.laid(BOX, "+3", "", "", ignite="wild x2 -1")
    assert table.miss("a1", "b1") == REVEALED  # though +3 would have matched them
    assert table.kinds() == [rules.MISSED, rules.TURNED_DOWN, rules.TURNED_DOWN, rules.DREW, rules.TURN]
    assert (table.up, table.hand(0), table.game.to_move()) == ([], "+3 x2 wild", 1)
    table.miss("a1", "b1")
    assert table.hand(1) == "-1"
    assert table.miss("a1", "b1") == 0
    assert (table.hand(2), table.game.to_move()) == ("", 0)


def test_b6_miss_is_the_only_move_when_nothing_ignites():
    table = Table.laid(BOX, "+1 timer")
    table.play("flip a1", "flip b1")
    assert table.legal() == [rules.MISS]


@pytest.mark.parametrize(
    ("box", "place", "after"),
    [
        ("1 2 1  3 * 4  5 6 7", "b2", "1 . 1 . . . 5 . 7"),
        ("1 2 *  1 3 4  5 6 7", "c1", "1 . . 1 3 . 5 6 7"),
        ("1 2 1  * 3 4  5 6 7", "a2", ". 2 1 . . 4 . 6 7"),
        ("1 2 1  3 4 5  6 * .  7 8 9", "b3", "1 2 1 3 . 5 . . . 7 . 9"),
        ("* * 1  2 3 1  4 5 6", "a1", ". . 1 . 3 1 4 5 6"),  # the second one does not go off
    ],
)
def test_b7_blast_takes_the_cards_that_share_an_edge(box, place, after):
    table = Table.laid(box, "+1 +2")
    table.play(f"flip {place}")
    assert table.box == after
    taken = after.count(".") - box.count(".")
    assert (table.scores, table.game.to_move()) == ([taken, 0], 0)
    assert table.kinds() == [rules.TURNED, rules.BLAST] + [rules.BLOWN] * (taken - 1)


def test_b7_all_see_the_blast_and_a_first_card_left_is_turned_down():
    table = Table.laid("* 2 3 4 5 6 7 8 8", pile="9 9 10 1")
    table.play("flip c3", "flip a1")
    assert table.events[2:5] == [(rules.BLOWN, 0, 1, 2), (rules.BLOWN, 0, 3, 4), (rules.TURNED_DOWN, 0, 8, 8)]
    assert (table.box, table.up) == ("9 9 3 10 5 6 7 8 8", [])


def test_b7_blast_can_take_the_first_card():
    table = Table.laid("* 2 3 4 5 6 7 8 8")
    table.play("flip b1", "flip a1", "flip b3", "flip c3")
    assert table.scores == [5, 0]


@pytest.mark.parametrize(
    ("line", "seconds"), [("timer", 10), ("timer wild", 15), ("timer timer", 20), ("wild timer timer", 25)]
)
def test_b8_ten_seconds_a_timer_and_five_a_wild(line, seconds):
    table = Table.laid(BOX, "timer timer wild")
    assert table.game.interruption() == NO_MOVE
    assert table.play(line) == SHOWN
    assert table.view(1)[rules.SECONDS] == seconds
    assert table.game.interruption() == rules.TIME
    assert table.scores == [0, 0]


def test_b8_only_with_no_card_up_and_never_twice():
    table = Table.laid(BOX, "timer timer wild")
    start = rules.START + 4
    assert table.game.refusal(start + 8) == table.game.refusal(start + 2) == rules.NOT_HELD
    assert rules.timer_refusal(table.view(), 0, 1) == rules.NO_TIMER
    table.play("flip b2")
    assert table.game.refusal(start) == rules.TOO_LATE
    table.play("flip c2", "timer")
    assert table.game.refusal(start) == rules.TOO_LATE


def test_b9_cards_stay_up_and_any_two_can_be_matched():
    table = Table.laid(BOX, "timer +3 wild", pile="2 4 8 8 2 2")
    table.play("timer", "flip b2", "flip c2", "flip a1", "flip c1", "flip b1", "flip a2", "flip c3")
    assert table.scores == [0, 0]
    refused(table, "miss", rules.NOT_NOW)
    with pytest.raises(NotationError, match="equal numbers match with no ignite cards"):
        table.play("match b2 c2 wild")
    table.play("match c2 b2", "match a1 +3 b1", "match c3 c1 wild")
    assert (table.scores, table.up, table.box) == ([8, 0], ["a2"], "8 8 2 10 2 4 1 1 2")


def test_b9_blast_leaves_other_cards_up():
    table = Table.laid("* 2 3 4 5 6 7 8 8", "timer", pile="9 9 10")
    table.play("timer", "flip c3", "flip b1", "flip a1")
    assert (table.scores, table.up, table.view()[rules.SECONDS]) == ([3, 0], ["c3"], 10)


@pytest.mark.parametrize(
    ("lines", "score"), [((), 0), (("flip b2", "flip c2", "match b2 c2"), 4), (("flip a1",), 5)]
)
def test_b10_timer_cards_score_only_after_a_match_or_a_blast(lines, score):
    table = Table.laid("* 9 7 10 5 5 1 1 3", "timer wild", ignite="+1 +2 +3 -1")
    table.play("timer wild", *lines, "flip c3")
    assert table.scores[0] == max(0, score - 2)
    table.play("time")
    assert table.events[:2] == [(rules.TIMER_ENDED, 0, 2, score > 0), (rules.TURNED_DOWN, 0, 8, 3)]
    assert (table.scores, table.hand(0), table.game.to_move()) == ([score, 0], "+1 +2 +3", 1)
    refused(table, "time", rules.NO_TIMER)


def test_b10_a_match_before_the_timer_does_not_count_for_it():
    table = Table.laid(BOX, "timer")
    table.play("flip b2", "flip c2", "timer", "time")
    assert table.scores == [2, 0]


def test_b11_stuck_matchbox_gets_a_fourth_row():
    table = Table.laid("1 1 3 4 5 6 7 8 9", "timer", pile="2 10 2 3 4 5")
    table.play("flip a1", "flip b1")
    assert table.events[4:] == [(rules.STUCK, 255, 3, 0)] + [(rules.DEALT, 255, n, 0) for n in (9, 10, 11)]
    assert table.box == "2 10 3 4 5 6 7 8 9 2 3 4"


def test_b11_never_beyond_twelve_cards():
    table = Table.laid("1 1 1 2 3 4 5 6 7 8 9 10", pile="2 3 4")
    table.play("flip a1", "flip b1")
    assert table.events[2] == (rules.STUCK, 255, 2, 0)
    assert table.box == "2 3 1 2 3 4 5 6 7 8 9 10"


@pytest.mark.parametrize(("last", "hand"), [("*", ""), ("9", "+1"), ("9", "wild")])
def test_b11_dynamite_or_any_players_hand_keeps_it_going(last, hand):
    table = Table.laid(f"1 1 3 4 5 6 7 8 {last}", "", hand, pile="2 10 2 3 4")
    table.play("flip a1", "flip b1")
    assert rules.STUCK not in table.kinds()


def test_b11_hands_are_not_pooled_until_they_are_shared():
    table = Table.laid("5 5 1 6", "+2", "+3", ignite="wild")
    assert table.play("flip a1", "flip b1") == REVEALED
    assert table.events[2:] == [
        (rules.HANDS_SHARED, 255, 2, 0),
        (rules.LAID_OPEN, 0, 1, 1),
        (rules.LAID_OPEN, 1, 2, 1),
    ]
    assert table.hand(0) == table.hand(1) == table.hand(NOBODY) == "+2 +3"
    table.miss("c1", "a2")
    assert table.hand(0) == "+2 +3"  # nobody draws
    assert table.play("flip c1", "flip a2", "match c1 +2 +3 a2") == 0
    assert table.scores == [2, 4]


@pytest.mark.parametrize("players", [2, 5])
def test_b11_secret_hands_are_left_out_after_three_turns_each(players):
    table = Table.laid("1 1 3 4 5 6 7 8 9", *["wild"] + [""] * (players - 1), pile="2 10 2 3 4")
    table.miss("c1", "a2")
    table.play("flip a1", "flip b1")  # a match starts the count again
    for _ in range(3 * players - 1):
        table.miss("a1", "b1")
        assert rules.STUCK not in table.kinds()
    table.miss("a1", "b1")
    assert (rules.STUCK, 255, 3, 1) in table.events


def test_b11_shared_cards_count_however_long_nobody_uses_them():
    table = Table.laid("1 6", "wild")
    for _ in range(20):
        table.miss("a1", "b1")
    assert table.view()[rules.SHARED]
    assert table.game.to_move() == 0


def test_b11_check_comes_after_the_draw_and_waits_for_a_timer():
    for draw, stuck in ("x2", True), ("wild", False):
        table = Table.laid("5 5 1 9", "timer", ignite=draw)
        table.play("timer", "flip a1", "flip b1", "match a1 b1")
        assert table.kinds() == [rules.MATCHED]
        table.play("time")
        assert (rules.HANDS_SHARED in table.kinds()) == stuck


def test_b11_check_at_the_start():
    class Stacked(Setup):
        def shuffle(self, cards, start, count, number, pile=0):
            cards[start : start + count] = self.decks[pile][0][:count]

    setup = Stacked("boom", bytes(2), bytes((3, 0, 2)), 0)
    timers_first = bytes(sorted(boom.ignite_deck(STANDARD), key=lambda card: card not in (9, 6)))
    no_doubles = bytes((1, 3, 4, 5, 6, 7, 8, 9, 10)) + bytes(53 * [2])
    setup.decks = {0: [no_doubles], 1: [timers_first]}
    assert rules.Rules(setup).state[rules.IN_BOX] == 9  # x2 makes 3 into 6
    setup.decks[1] = [bytes(22 * [sums.TIMER])]
    assert rules.Rules(setup).state[rules.IN_BOX] == 12


def test_b11_game_ends_when_even_the_shared_cards_cannot_help():
    table = Table.laid("5 5 1 9", "+1 timer", "+3")
    table.play("flip a1", "flip b1")
    assert table.events[-1] == (rules.ENDED, 255, 2, 0)
    assert (table.game.to_move(), table.scores, table.legal()) == (NOBODY, [2, 0], [])


def test_b11_agrees_with_brute_force():
    rng = random.Random(11)
    outcomes = Counter()
    for _ in range(400):
        numbers = rng.sample([1, 2, 3, 4, 6, 7, 8, 9, 10], rng.randint(1, 3))
        cards = rng.sample(ignite_names((3, 0, 3)).split(), rng.randint(0, 5))
        hands = [cards[:3], cards[3:]]

        def helps(hand, numbers=numbers):
            formulas = [card for card in hand if card not in ("wild", "timer")]
            return any(
                "wild" in hand or brute_force_lengths(*two, formulas) for two in combinations(numbers, 2)
            )

        expected = "on" if any(map(helps, hands)) else "shared" if helps(cards) else "over"
        table = Table.laid(" ".join(map(str, [5, 5, *numbers])), *map(" ".join, hands))
        table.play("flip a1", "flip b1")
        found = "over" if table.game.to_move() == NOBODY else "shared" if table.state[rules.SHARED] else "on"
        assert found == expected, (numbers, hands)
        outcomes[found] += 1
    assert len(outcomes) == 3


def test_b12_game_ends_with_the_last_card_and_hands_count_for_nobody():
    table = Table.laid("1 2 5 5", "", "+1 wild timer", "wild")
    table.play("flip c1", "flip a2")
    table.miss("a1", "b1")
    assert table.game.winners() == 0
    table.play("flip a1", "flip b1", "match a1 +1 b1")
    assert table.events[-1] == (rules.ENDED, 255, 0, 0)
    assert (table.scores, table.game.winners()) == ([2, 3, 0], 0b010)
    assert table.game.refusal(rules.FLIP) == rules.GAME_OVER


def test_b12_running_timer_ends_with_the_game_and_scores():
    table = Table.laid("5 5", "timer wild")
    table.play("timer wild", "flip a1", "flip b1", "match a1 b1")
    assert table.kinds() == [rules.MATCHED, rules.TIMER_ENDED, rules.ENDED]
    assert (table.scores, table.game.interruption()) == ([4, 0], NO_MOVE)


def test_b12_level_piles_share_the_win():
    table = Table.laid("5 5 1 1 2 9")
    table.play("flip a1", "flip b1")
    table.miss("b2", "c2")
    table.play("flip c1", "flip a2")
    assert table.game.winners() == 0b11
