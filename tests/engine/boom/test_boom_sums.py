"""Sums are judged in three places: the search, the moves and the table's check. They must agree."""

import random
from itertools import product

import pytest

from shortfuse.engine import boom
from shortfuse.engine.boom import actions, rules, sums
from shortfuse.tools.notation import NotationError
from shortfuse.tools.notation.boom import IGNITE_CARDS, NOTATION
from support.boom_table import STANDARD, Table, brute_force_lengths


def random_hand(rng, most):
    return rng.sample(list(boom.ignite_deck(STANDARD)), rng.randint(1, most))


def test_search_agrees_with_brute_force():
    rng = random.Random(4)
    for _ in range(600):
        hand = random_hand(rng, 7)
        first, second = rng.sample(range(1, 11), 2)
        held = sums.pack(bytes(map(hand.count, range(10))), 0)
        expected = brute_force_lengths(first, second, [IGNITE_CARDS[n] for n in hand if n < sums.WILD])
        assert {length for length in (1, 2, 3) if sums.solve(first, second, held, length) >= 0} == expected


def every_way_on(table, begun=()):
    """Yield each whole match that legal moves lead to."""
    before = bytes(table.state)
    moves = [move for move in table.legal() if move != rules.MISS]
    assert moves or not begun, "a dead end"
    for move in moves:
        table.game.play(move)
        if table.game.midway():
            yield from every_way_on(table, (*begun, move))
        else:
            yield (*begun, move)
        table.state[:] = before


def test_moves_reach_just_the_matches_that_the_table_accepts():
    rng = random.Random(5)
    moves, total = bytearray(6), 0
    for _ in range(40):
        hand = random_hand(rng, 6)
        box = " ".join(map(str, rng.sample(range(1, 11), 2)))
        table = Table.laid(box + " *", " ".join(IGNITE_CARDS[card] for card in hand))
        table.play("flip a1", "flip b1")
        view = table.view()
        steps = {card + side for card in hand for side in (0, sums.ON_SECOND)}
        accepted = {
            tuple(moves[: actions.match_moves(*places, proposal, count, moves)])
            for count in range(4)
            for proposal in product(steps, repeat=count)
            for places in ((0, 1), (1, 0))
            if not actions.match_refusal(view, *places, proposal, count)
        }
        assert set(every_way_on(table)) == accepted
        total += len(accepted)
    assert total > 200


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("flip", "takes one place"),
        ("flip a1 b1", "takes one place"),
        ("flip d1", "`d1` is not a place"),
        ("match a1", "needs two places"),
        ("match a1 b1 c1", "needs two places"),
        ("match +1 a1 b1", "must follow the card"),
        ("match a1 +4 b1", "`\\+4` is neither"),
        ("match a4 b1", "a4 is empty"),
        ("timer +1", "only timers and wilds"),
        ("timer timer", "holds only 1 `timer`"),
        ("timer wild wild wild wild", "holds only 1 `wild`"),
        ("wild", "a wild needs a timer or a match"),
        ("miss a1", "nothing may follow"),
        ("pass", "`pass` is not a move"),
    ],
)
def test_words_that_are_no_move_get_a_reason(line, reason):
    with pytest.raises(NotationError, match=reason):
        Table.laid("1 2 3 3", "timer wild +1").play(line)


def test_a_turn_is_told_in_full():
    table = Table.laid("7 10 1 9", "-2 /2", "+1")
    table.play("flip a1", "flip b1", "match a1 -2 b1 /2")
    assert [NOTATION.tell(*event) for event in table.events] == [
        "Seat 1 ignites a1: 7 -2 = 5.",
        "Seat 1 ignites b1: 10 /2 = 5.",
        "Seat 1 matches the 7 at a1 and the 10 at b1.",
        "The matchbox is stuck: all hands go face up for anyone to use.",
        "Seat 2 lays open +1.",
        "The game ends with 2 cards left over.",
    ]


def test_moves_decode_to_what_they_were_made_from():
    for steps in b"", bytes([sums.WILD]), bytes([0, sums.ON_SECOND + sums.HALVE]):
        moves = bytearray(6)
        count = actions.match_moves(7, 2, steps, len(steps), moves)
        assert actions.sum_of(bytes(moves[:count])) == (7, 2, steps)
    cards = bytes([sums.TIMER, sums.TIMER, sums.WILD])
    assert actions.timer_cards(actions.start_timer(cards)) == cards
    assert actions.timer_seconds(cards) == 25
