"""Boom's verdicts. That they owe nothing to unseen cards is in tests/engine/test_judges.py."""

import random

import pytest

from shortfuse.engine import boom
from shortfuse.engine.boom import judge, rules
from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import EASY, EXPERT
from shortfuse.tools.notation.boom import NOTATION
from support.boom_table import Table
from support.probes.boom import scramble

BOX = "1 2 3  4 5 6  7 8 8"
PILE = "9 9 10 10 9 9"


def weigh(view, memory, moves, seed=0):
    return [*judge.Judge(bytearray(boom.SCRATCH_BYTES)).weigh(view, memory, bytes(moves), seed)][-1]


def verdict_on(table, line):
    verdict = weigh(table.view(), table.memory, NOTATION.read_action(table.game, line.split()))
    return (
        NOTATION.write_action(table.game, verdict.best),
        verdict.loss,
        verdict.proven,
        verdict.why,
        verdict.value,
    )


@pytest.mark.parametrize(
    ("hand", "seen", "before", "line", "expected"),
    [
        ("", "a1 b3", ["flip c3"], "flip a1", ("flip b3", 2, True, judge.FORGOT_PARTNER, 8)),
        ("", "b3", ["flip c3"], "flip a1", ("flip b3", 2, False, judge.FORGOT_PARTNER, 8)),
        ("+1", "a1 a3", ["flip c3"], "flip a1", ("flip a3", 2, True, judge.FORGOT_SUM, 7)),
        ("", "b3 c3", [], "flip a1", ("flip b3", 2, False, judge.FORGOT_PAIR, 8)),
        ("+1", "b3 c3", ["flip a1", "flip b1"], "miss", ("match a1 +1 b1", 4, True, judge.MISSED_SUM, 3)),
        ("+3", "", ["flip a1", "flip b1"], "miss", ("miss", 0, True, judge.SOUND, 0)),
        ("timer", "", ["timer", "flip b3", "flip c3"], "time", ("match b3 c3", 2, False, judge.LEFT_UP, 2)),
        ("", "", ["flip c3"], "flip a1", ("flip a1", 0, False, judge.SOUND, 0)),  # b3 was never seen
    ],
)
def test_a_slip_is_named_with_its_cost(hand, seen, before, line, expected):
    table = Table.laid(BOX, hand, pile=PILE).show(*seen.split())
    if before:
        table.play(*before)
    assert verdict_on(table, line) == expected


def test_a_card_known_not_to_match_is_worse_than_a_guess_that_may():
    table = Table.laid(BOX, "+1 +2 +3", pile=PILE).show("c3")
    table.play("flip a1")
    assert verdict_on(table, "flip c3")[1:] == (1, False, judge.KNOWN_MISS, 8)


def test_the_last_match_should_use_every_card_that_it_can():
    table = Table.laid("3 6", "+3 +1 -1")
    table.play("flip a1", "flip b1")
    best, *rest = verdict_on(table, "match a1 +3 b1")
    assert rest == [2, True, judge.SHORT_SUM, 2]
    assert verdict_on(table, best)[1:3] == (0, True)


def test_a_match_that_spoils_a_puzzle_is_proven_wrong():
    table = Table()
    table.game = rules.Rules(NOTATION.read_puzzle(["3", "3", "4", "6", "with", "+1", "x2"]))
    assert verdict_on(table, "match a1 b1") == ("match a1 +1 c1", 2, True, judge.SPOILED, 0)
    assert verdict_on(table, "match b1 x2 a2")[1:3] == (0, True)


def test_what_expert_does_is_never_a_mistake_while_it_has_time():
    for seed in range(3):
        table = Table((EXPERT, EXPERT), seed=seed)
        while table.game.to_move() != NOBODY:
            view, memory, seed = table.view(), table.memory[:], table.game.setup.computer_seed(table.count)
            moves, line, _ = table.act(EXPERT)
            assert view[rules.SECONDS] or not weigh(view, memory, moves, seed).loss, line


def cards_won(table, moves):
    """Play some moves, finish the match that they begin, and take every pair that has been seen."""
    state, seat = table.state, table.game.to_move()
    before = state[rules.MATCH_PILE] + state[rules.IN_BOX]
    for move in moves:
        table.move(move)
    if state[rules.UP] == 2:
        table.act(EXPERT)
    while table.game.to_move() == seat:
        seen = [place for place in range(12) if state[rules._SEEN + place]]
        pairs = [
            (a, b) for a in seen for b in seen if a < b and state[rules._CARDS + a] == state[rules._CARDS + b]
        ]
        if not pairs:
            break
        for place in pairs[0]:
            table.move(rules.FLIP + place)
    return before - state[rules.MATCH_PILE] - state[rules.IN_BOX]


def test_a_proven_loss_holds_however_the_unseen_cards_lie():
    rng, proofs = random.Random(0), 0
    for seed in range(3):
        table, twin = Table((EASY, EASY), seed=seed), Table()
        while (seat := table.game.to_move()) != NOBODY:
            view, memory, state = table.view(), table.memory[:], bytes(table.state)
            played = table.act(EASY)[0]
            verdict = weigh(view, memory, played)
            if verdict.proven and verdict.loss and verdict.why != judge.SHORT_SUM:
                proofs += 1
                won = []
                for moves in verdict.best, played:
                    twin.state[:], twin.memory[:] = state, memory
                    scramble(twin.game, seat, rng)
                    won.append(cards_won(twin, moves))
                assert won[0] >= verdict.loss
                assert won[1] == 0
    assert proofs > 10
