"""The kit's piles against plain lists, and what its helpers tell and keep secret."""

import random
from collections import Counter

import pytest

from shortfuse.engine.cards import piles
from shortfuse.engine.cards.game import NO_SUCH_ACTION, NOT_ALLOWED, NOT_IN_HAND, CardGame
from shortfuse.engine.cards.piles import ACTION, DISCARD, HAND, HIDDEN, MIDDLE, PILES, STOCK, WON
from shortfuse.engine.game import NOBODY, REVEALED, SHOWN
from shortfuse.engine.setup import Setup
from support.random_games import latest_events, legal_moves, view_of


class Sandbox(CardGame):
    DECK = piles.deck(range(1, 7), copies=2)
    ACTIONS = ("draw", "never")

    def start(self):
        self.deal_hands(5)

    def allows(self, seat, move):
        return move != ACTION + 1

    def make(self, seat, move):
        self.deed(seat)


def dealt(seed=1, decks=()):
    setup = Setup("sandbox", bytes(3), b"", seed)
    setup.first, setup.decks = 0, {0: list(decks)}
    return Sandbox(setup)


def contents(state):
    return [
        [piles.card_at(state, pile, at) for at in range(piles.count(state, pile))] for pile in range(PILES)
    ]


def outcome(game, deed):
    game.deed = deed
    return game.play(ACTION), latest_events(game)[1:]


def test_cards_move_between_piles_as_between_lists():
    game, rng = dealt(), random.Random(1)
    model = contents(game.state)
    for _ in range(2000):
        source, target, count = rng.randrange(PILES), rng.randrange(PILES), rng.randrange(4)
        if rng.randrange(2) and model[source]:
            card = rng.choice(model[source])
            game.put(card, source, target)
            model[target].append(model[source].pop(-1 - model[source][::-1].index(card)))
        elif count and source != target:
            game.take(source, target, count)
            model[target] += model[source][-count:]
            del model[source][-count:]
        if HAND <= target < WON:
            model[target].sort()
        assert contents(game.state) == model


def test_a_card_that_is_not_there_is_an_error():
    game = dealt()
    with pytest.raises(IndexError):
        game.card(MIDDLE)
    with pytest.raises(IndexError):
        game.card(HAND, 5)
    with pytest.raises(ValueError, match="does not hold"):
        game.put(1, MIDDLE, DISCARD)


def test_a_seat_sees_its_own_hand_and_the_open_piles_alone():
    game = dealt()
    game.take(STOCK, MIDDLE, 2)
    truth = contents(game.state)
    for seat in (NOBODY, 0, 1, 2):
        known = (MIDDLE, HAND + seat) if seat != NOBODY else (MIDDLE,)
        expected = [cards if pile in known else [HIDDEN] * len(cards) for pile, cards in enumerate(truth)]
        assert contents(view_of(game, seat)) == expected


def test_imagining_fits_the_view_and_puts_each_unseen_card_everywhere_alike():
    game, twin, tops = dealt(), dealt(2), Counter()
    game.take(STOCK, MIDDLE, 3)
    view = view_of(game, 1)
    for key in range(0, 1 << 28, 67_003):
        twin.imagine(view, key)
        found = contents(twin.state)
        assert view_of(twin, 1) == view
        assert sorted(card for pile in found for card in pile) == sorted(game.DECK)
        assert found[HAND] == sorted(found[HAND])
        tops[twin.card(STOCK)] += 1
    unseen = Counter(game.DECK) - Counter(view[piles.FIRST_CARD :])
    for card, copies in unseen.items():
        assert tops[card] == pytest.approx(tops.total() * copies / unseen.total(), rel=0.35)


def test_an_event_names_a_card_only_if_it_was_or_is_face_up_and_undo_is_told_what_was_learned():
    game = dealt()
    assert outcome(game, lambda seat: game.take(STOCK, HAND + seat)) == (
        REVEALED,
        [(piles.CARD_MOVED + STOCK, 0, HIDDEN, HAND)],
    )
    card = game.card(HAND)
    assert outcome(game, lambda seat: game.put(card, HAND, MIDDLE)) == (
        SHOWN,
        [(piles.CARD_MOVED + HAND, 0, card, MIDDLE)],
    )
    assert outcome(game, lambda seat: game.take(MIDDLE, HAND + 1)) == (
        0,
        [(piles.CARD_MOVED + MIDDLE, 0, card, HAND + 1)],
    )
    assert outcome(game, lambda seat: game.take(HAND + 1, HAND, 2)) == (
        REVEALED,
        [(piles.CARDS_MOVED + HAND + 1, 0, 2, HAND)],
    )


def test_each_card_is_listed_once_and_a_refusal_says_why():
    game = dealt(decks=[Sandbox.DECK])
    assert legal_moves(game) == [1, 2, 3, ACTION]
    assert [*map(game.refusal, (4, ACTION + 1, ACTION + 2))] == [NOT_IN_HAND, NOT_ALLOWED, NO_SUCH_ACTION]


def test_a_score_stays_within_a_byte():
    game = dealt()
    assert outcome(game, lambda seat: (game.award(1, 300), game.award(1, -5), game.award(2, -5)))[1] == [
        (piles.SCORED, 1, 255, 0),
        (piles.LOST, 1, 5, 0),
    ]


def test_restocking_keeps_the_top_card_and_gathering_keeps_none():
    game = dealt()
    game.take(STOCK, DISCARD, 99)
    *under, top = contents(game.state)[DISCARD]
    game.restock()
    assert contents(game.state)[DISCARD] == [top]
    assert under != contents(game.state)[STOCK]
    assert sorted(under) == sorted(contents(game.state)[STOCK])
    game.gather()
    assert sorted(contents(game.state)[STOCK]) == sorted(game.DECK)


@pytest.mark.parametrize("spelled", [b"\x01\x02", b"\x01\x02\x03\x04", b"\x03\x03\x01"])
def test_a_spelled_out_shuffle_of_other_cards_changes_no_card(spelled):
    setup, cards = Setup("sandbox", bytes(2), b"", 1), bytearray(b"\x09\x01\x02\x03\x09")
    setup.decks[0] = [spelled]
    setup.shuffle(cards, 1, 3, 0)
    assert (cards[0], sorted(cards[1:4]), cards[4]) == (9, [1, 2, 3], 9)
