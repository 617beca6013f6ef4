"""What the computer infers, the deals that it samples, and its fast copy of the rules."""

from collections import Counter
from itertools import permutations

import pytest

from shortfuse.engine.game import NOBODY
from shortfuse.engine.native import ptr32
from shortfuse.engine.unstable import SCRATCH_BYTES, instinct, memory, playout, rules
from shortfuse.engine.unstable.rules import DEFUSE, DETONATE, SWAP
from support.probes.unstable import (
    CARDS,
    DYNAMITE,
    arrange,
    cards,
    deck_slice,
    hand,
    held,
    set_hand,
    stack,
    watched,
)
from support.random_games import describe, latest_events, positions, view_of

FULL = [1, 2, 4, 5]


def fits(known, seat, cards_in_hand):
    slots = [slot for slot in known[4 * seat : 4 * seat + 4] if slot]
    return len(slots) == len(cards_in_hand) and any(
        all(slot >> memory.RANKS[card] & 1 for slot, card in zip(slots, order, strict=True))
        for order in permutations(cards_in_hand)
    )


def open_positions(one_in, count):
    for history in positions("unstable", one_in, count):
        if history.game.to_move() != NOBODY and not history.game.midway():
            yield history


def loaded(game, known):
    sim, view = bytearray(SCRATCH_BYTES), view_of(game, game.to_move())
    playout.load_table(sim, view, 1)
    playout.load_hands(sim, view, known)
    return sim


def unpacked(word):
    return [card for rank, card in enumerate(CARDS) for _ in range(word >> 4 * rank & 15)]


def sampled(game, sim):
    """Deal, and return the real game that the deal stands for."""
    playout.deal(sim, rules.DECK_CARDS)
    words, twin = ptr32(sim), game.copy()
    for seat in range(game.players):
        set_hand(twin, seat, unpacked(words[playout._START + playout._HANDS + seat]))
    top = playout._UNSEEN + words[playout._IN_HANDS]
    twin.state[deck_slice(twin)] = bytes(CARDS[rank] for rank in words[top : top + words[playout._IN_DECK]])
    return twin


def test_the_memory_never_rules_out_the_true_hands():
    for history in open_positions(one_in=2, count=15):
        for seat in range(history.game.players):
            assert fits(history.memory, seat, hand(history.game, seat)), describe(history)


def test_one_who_could_not_play_is_dealt_the_low_cards_that_they_must_hold():
    game = arrange([[1, 2, 2], FULL], active=[4], deck=[5] * 6 + [4] * 6 + [1, 2] * 3)
    known = watched(game, rules.TAKE, 1 << 3 | 1)
    sim = loaded(game, known)
    hands = [hand(sampled(game, sim), 0) for _ in range(200)]
    assert all(sum(card in (1, 2, SWAP) for card in each) >= 2 for each in hands)
    assert any(5 in each for each in hands)  # the card drawn since


def test_a_card_won_by_a_defuse_is_always_dealt_to_its_winner():
    game = arrange([[DEFUSE, 2, 1], FULL], active=[1, 5])
    sim = loaded(game, watched(game, DEFUSE << 3, 2 << 3 | 1))
    assert all(5 in hand(sampled(game, sim), 0) for _ in range(100))


def test_one_who_played_high_is_seldom_dealt_lower_dynamite():
    def ones_dealt(card):
        game = arrange([[card, 5, 5, 5], FULL])
        sim = loaded(game, watched(game, card << 3 | 1))
        return sum(hand(sampled(game, sim), 0).count(1) for _ in range(300))

    assert 0 < 3 * ones_dealt(4) < ones_dealt(1)


def test_a_deal_keeps_every_card_and_fits_what_was_seen():
    fitting = Counter()
    for history in open_positions(one_in=11, count=15):
        game = history.game
        twin = sampled(game, loaded(game, history.memory))
        assert cards(twin) == cards(game), describe(history)
        assert view_of(twin, game.to_move()) == view_of(game, game.to_move()), describe(history)
        fitting[all(fits(history.memory, seat, hand(twin, seat)) for seat in range(game.players))] += 1
    # A deal does not go back when earlier hands have used up the cards that a later one needs.
    assert fitting[True] > 50 * fitting[False]


def playout_choice(game, ready):
    """The playouts' way of choosing, in the terms of the real rules."""
    seat = game.to_move()
    view = view_of(game, seat)
    playable, sticks = instinct.playable_cards(view), view[rules.ACTIVE + rules.STICKS]
    rivals = [other for other in range(game.players) if not rules.pass_refusal(view, 1, other)]
    rival = min(rivals, key=lambda other: instinct.total(view, other))
    card = playable[0]
    if DETONATE in playable and instinct.total(view, seat) + sticks < instinct.total(view, rival) + 3:
        card = DETONATE
    elif SWAP in playable and sum(ready[seat]) + 4 > sticks:
        card = SWAP
    elif DEFUSE in playable and rules.stack_top(view, rules.ACTIVE) == 5:
        card = DEFUSE
    elif card == DETONATE and view[rules.ASIDE_COUNT]:
        card = 0
    return card << 3 | (rival if card in (*DYNAMITE, SWAP) else 0)


def played_out(game, choice):
    """Return every seat's total where a playout should stop, and whether that is in mid-turn."""

    def largest(stacks):
        return max(stacks, key=lambda each: (sum(each), each[::-1]), default=[])

    state, mover = game.state, game.to_move()
    ready = [largest(held(state, seat)) for seat in range(game.players)]
    if ready[mover]:
        ready[mover] = held(state, mover)[instinct.best_stack(view_of(game, mover))]
    while True:
        seat, active = game.to_move(), stack(state, rules.ACTIVE)
        if choice == rules.TAKE and state[rules.DECK_LEFT] > playout._SHORT_DECK:
            totals = [instinct.total(state, each) for each in range(game.players)]
            totals[seat] += sum(active)
            return totals, True
        if choice >> 3 == SWAP:
            game.play(rules.PICK + held(state, seat).index(ready[seat]))
            ready[seat] = active
        elif choice == rules.TAKE:
            ready[seat] = largest([ready[seat], active])
        game.play(choice)
        if scores := [b for kind, _, _, b in latest_events(game) if kind == rules.SCORED]:
            return scores, False
        choice = playout_choice(game, ready)


def test_soak_playouts_agree_with_the_rules(full):
    endings = Counter()
    for history in open_positions(one_in=9, count=300 if full else 15):
        game = history.game
        sim, view = loaded(game, history.memory), view_of(game, game.to_move())
        for card in instinct.playable_cards(view):
            for choice in instinct.choices(view, card):
                twin = sampled(game, sim)
                mid_turn = playout.play_out(sim, playout.encode(choice))
                result = list(ptr32(sim)[: game.players]), mid_turn
                assert result == played_out(twin, choice), describe(history)
                endings[
                    mid_turn, any(kind == rules.DETONATED and b for kind, *_, b in latest_events(twin))
                ] += 1
    assert len(endings) == 3  # a take, a Detonate and the deck's last card
    print(f"{endings.total():,} playouts")


@pytest.mark.parametrize(
    ("scores", "share"), [([50, 52, 52], 1), ([50, 51, 60], 1 / 2), ([50, 51, 51], 1 / 3), ([50, 50, 9], 0)]
)
def test_a_finished_game_is_worth_its_share_of_the_win(scores, share):
    game = arrange([[DETONATE], FULL, FULL], active=[1], scores=scores)
    sim = loaded(game, watched(game))
    assert playout.chance(sim, playout.play_out(sim, playout.encode(DETONATE << 3))) == int(
        share * playout.WIN
    )
