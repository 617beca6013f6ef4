"""Unstable's levels, tempers and hints. Fair play and equal choices on every runtime are contract tests."""

from collections import Counter
from functools import cache

import pytest

from shortfuse.engine import unstable
from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import EASY, EXPERT, FIRST_RIVAL, HARD, NORMAL
from shortfuse.engine.unstable import advice, instinct, rules
from shortfuse.engine.unstable.computer import Computer
from shortfuse.engine.unstable.rules import DEFUSE, DETONATE, SWAP
from support.decisions import moves_on_unix_port
from support.probes.unstable import DYNAMITE, arrange, deck_slice, hand, held, stack, watched
from support.random_games import describe, legal_moves, positions, view_of

LEVELS = (EASY, NORMAL, HARD, EXPERT)
FULL = [1, 2, 4, 5]


def choose(view, known, level, seed=0):
    return [*Computer(bytearray(unstable.SCRATCH_BYTES)).think(view, known, level, seed)][-1]


def moves_chosen(game, level, known=None, seeds=5):
    view = view_of(game, game.to_move())
    return {choose(view, known or watched(game), level, seed) for seed in range(seeds)}


def test_easy_mostly_plays_low_but_sometimes_wastes_its_best_card():
    game = arrange([FULL, FULL], active=[1])
    played = Counter(choose(view_of(game, 0), watched(game), EASY, seed) >> 3 for seed in range(90))
    assert set(played) == {1, 5}
    assert played[1] > played[5]
    assert moves_chosen(game, NORMAL, seeds=30) == {1 << 3 | 1}


def test_normal_aims_at_the_leader_and_easy_at_anyone():
    game = arrange([[5], FULL, FULL, FULL], scores=[20, 30, 9, 12], holding=[[], [], [[5]]])
    assert moves_chosen(game, NORMAL) == {5 << 3 | 3}
    assert len(moves_chosen(game, EASY, seeds=20)) == 3


def test_expert_aims_at_whoever_is_winning():
    game = arrange([[5, 5], FULL, FULL, FULL, FULL], active=[2, 4], scores=[20, 45, 12, 45, 45])
    assert moves_chosen(game, EXPERT, seeds=2) == {5 << 3 | 2}


def test_expert_passes_to_the_one_who_has_shown_that_they_cannot_answer():
    for stuck, other in (1, 2), (2, 1):
        hands = {0: [5, 5, 1], stuck: [1, 1, 2, 2], other: [4, 4, 5, 5]}
        scores = [4 * (seat != stuck) for seat in range(3)]  # level, once the 4 is taken
        game = arrange(
            [hands[seat] for seat in range(3)], active=[4], scores=scores, holding=[[], [[1]], [[1]]]
        )
        game.state[rules.MOVER] = stuck
        known = watched(game, rules.TAKE, 2 << 3 | other, 4 << 3)
        assert moves_chosen(game, EXPERT, known, seeds=2) == {5 << 3 | stuck}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_detonate_that_wins_is_played_and_one_that_loses_is_kept(level):
    for score, card in (40, DETONATE), (49, 5):
        game = arrange([[5, DETONATE], FULL], active=[4], scores=[score, 46], holding=[[], [[5]]])
        assert {move >> 3 for move in moves_chosen(game, level)} == {card}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_swap_sends_out_the_largest_stack(level):
    game = arrange([[SWAP, 1], FULL], active=[1], holding=[[[2], [2, 4, 5, 5], [5]]])
    assert moves_chosen(game, level) == {rules.PICK + 1}


@pytest.mark.parametrize("level", LEVELS)
def test_any_level_can_finish_a_swap_that_another_began(level):
    game = arrange([[SWAP, 5], FULL, FULL], active=[1], holding=[[[2], [4, 5]]])
    known = watched(game, rules.PICK)
    assert moves_chosen(game, level, known) <= set(legal_moves(game))


def test_a_person_in_the_first_seat_meets_all_five_sticks():
    assert [unstable.character(seat) for seat in range(1, 6)] == list(range(5))
    game = arrange([FULL, FULL], seats=[0, NORMAL])
    assert [view_of(game, seat)[rules.CHARACTER] for seat in (0, 1)] == [rules.NO_SEAT, unstable.NUTTY]


# What an onlooker would call each stick's habit: the card, and when playing it stands out.
HABITS = {
    "Nutty": (unstable.NUTTY, DETONATE, lambda view: -12 <= instinct.lead_if_detonated(view)[0] < 0),
    "Cuddly": (unstable.CUDDLY, DEFUSE, lambda view: not view[rules.ASIDE_COUNT]),
    "Tetchy": (unstable.TETCHY, 5, lambda view: view[rules.ACTIVE + rules.STICKS] >= 5),
    "Cagey": (unstable.CAGEY, SWAP, lambda view: abs(instinct.saving(view, instinct.best_stack(view))) <= 3),
    "Weary": (unstable.WEARY, 0, lambda view: view[rules.ACTIVE + rules.STICKS] <= 4),
}


@cache
def situations(games):
    """Return views and memories from random games, where the mover has more than one kind of card."""
    found = []
    for history in positions("unstable", one_in=2, count=games):
        if history.game.to_move() != NOBODY:
            view = view_of(history.game, history.game.to_move())
            if len(instinct.playable_cards(view)) > 1:
                found.append((view, bytearray(history.memory)))
    return found


def habit_shares(micropython, tmp_path, full, character, card, stands_out, level):
    """Return how often a card is played when it stands out, with a stick's temper and with none."""
    chances = [
        (view, known)
        for view, known in situations(300 if full else 30)
        if card in instinct.playable_cards(view) and stands_out(view)
    ]
    chances = chances[:: len(chances) // (300 if full else 40) or 1]

    decisions = [
        (view[: rules.CHARACTER] + bytes([who]) + view[rules.HAND :], known, level, seed)
        for seed, (view, known) in enumerate(chances)
        for who in (character, rules.NO_SEAT)
    ]
    moves = moves_on_unix_port(micropython, tmp_path, "unstable", decisions)
    played = [SWAP if move >= rules.PICK else move >> 3 for move in moves]
    return [played[first::2].count(card) / len(chances) for first in (0, 1)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", HABITS)
def test_soak_each_stick_has_a_habit_that_shows_at_every_level(name, level, micropython, tmp_path, full):
    own, plain = habit_shares(micropython, tmp_path, full, *HABITS[name], level)
    print(f"{name} at level {level}: {own:.0%}, against {plain:.0%} with no temper")
    assert own > plain + 0.15


@pytest.mark.parametrize("rival", range(FIRST_RIVAL, FIRST_RIVAL + unstable.RIVALS))
def test_soak_a_rival_shows_its_habit_in_any_seat(rival, micropython, tmp_path, full):
    game = arrange([FULL] * 3, seats=[rival] * 3)
    (stick,) = {view_of(game, seat)[rules.CHARACTER] for seat in range(3)}
    ((name, card, stands_out),) = [(name, *rest) for name, (who, *rest) in HABITS.items() if who == stick]
    own, plain = habit_shares(micropython, tmp_path, full, stick, card, stands_out, rival)
    print(f"{name} as a rival: {own:.0%}, against {plain:.0%} with no temper")
    assert own > max(plain + 0.15, 0.5)


def test_weary_passes_to_the_next_seat_and_tetchy_passes_back():
    game = arrange([[5], FULL, FULL], active=[1], scores=[20, 9, 30], passer=2)
    assert moves_chosen(game, FIRST_RIVAL, seeds=20) == moves_chosen(game, NORMAL) == {5 << 3 | 1}
    game = arrange([[5], FULL, FULL], active=[1], scores=[20, 19, 21], passer=2)
    back = [choose(view_of(game, 0), watched(game), FIRST_RIVAL + 3, seed) & 7 for seed in range(40)]
    assert back.count(2) > 30


def is_true(code, number, game, moves):
    """Judge a reason by the position itself, secrets and all."""
    state, seat, card, to = game.state, game.to_move(), moves[-1] >> 3, moves[-1] & 7
    active, mine = stack(state, rules.ACTIVE), hand(game, seat)
    rivals = [other for other in range(game.players) if other != seat]
    after = game.copy()
    for move in moves:
        after.play(move)

    match code:
        case advice.FORCED:
            walk = game.copy()
            return all(legal_moves(walk) == [move] and walk.play(move) >= 0 for move in moves)
        case advice.WINS_GAME:
            return after.winners() >> seat & 1 and after.score(seat) == number
        case advice.BANKS_LEAD:
            return card == DETONATE and min(map(after.score, rivals)) - after.score(seat) == number > 0
        case advice.CAPS_LOSS:
            return card == DETONATE and number == sum(active)
        case advice.GAINS_CARD:
            return card == DEFUSE and number == active[-1]
        case advice.MAKES_ROOM:
            fitting = {move >> 3 for move in legal_moves(after)} - {move >> 3 for move in legal_moves(game)}
            return card == DEFUSE and number == min(fitting & set(DYNAMITE))
        case advice.TAKES_SMALL:
            return card == 0 and number == sum(active)
        case advice.SHEDS_STICKS:
            return sum(held(state, seat)[moves[0] - rules.PICK]) - sum(active) == number > 0
        case advice.REFILLS_HAND:
            return sum(held(state, seat)[moves[0] - rules.PICK]) == number
        case advice.CANNOT_ANSWER:
            return number == to and legal_moves(after) == [rules.TAKE]
        case advice.AIMS_AT_LEADER:
            return number == to and all(instinct.total(state, to) <= instinct.total(state, r) for r in rivals)
        case advice.KEEPS_HIGH:
            return number in hand(after, seat) and card < number == max(set(mine) & set(DYNAMITE))
        case advice.HARD_TO_FOLLOW:
            unseen = [*state[deck_slice(game)], *(each for other in rivals for each in hand(game, other))]
            return number == sum(card <= each <= 5 for each in unseen)
        case advice.STARTS_SMALL:
            return not active and number == card <= 2
    return code == advice.PASSES_ON and active and number == sum(stack(after.state, rules.ACTIVE))


def test_the_reason_for_any_action_is_true():
    codes = set()
    for history in positions("unstable", one_in=7, count=15):
        game = history.game
        if game.to_move() == NOBODY or game.midway():
            continue
        view = view_of(game, game.to_move())
        for move in legal_moves(game):
            moves = bytes([move, instinct.choices(view, SWAP)[0]] if move >= rules.PICK else [move])
            code, number = advice.reason(view, history.memory, moves)
            assert is_true(code, number, game, moves), (describe(history), moves, code, number)
            codes.add(code)
    assert codes >= set(range(1, 16)) - {advice.WINS_GAME}


def test_a_detonate_that_shares_the_game_counts_as_winning_it():
    game = arrange([[5, DETONATE], FULL, FULL], active=[4], scores=[30, 34, 47], holding=[[], [], [[5]]])
    moves = bytes([DETONATE << 3])
    assert advice.reason(view_of(game, 0), watched(game), moves) == (advice.WINS_GAME, 34)
    assert is_true(advice.WINS_GAME, 34, game, moves)
