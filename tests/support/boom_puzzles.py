"""Boom's puzzles, and what ordinary arithmetic says of them."""

from collections import Counter
from functools import cache
from itertools import combinations

from shortfuse.engine.boom import rules
from shortfuse.engine.boom.puzzles import Puzzle
from shortfuse.tools.lab.puzzles.rows import read_rows
from shortfuse.tools.notation.boom import IGNITE_CARDS, NOTATION, PLACES
from support.boom_table import brute_force_lengths

ROWS = read_rows("boom")
PUZZLES = list(map(Puzzle, ROWS))


def cards_of(puzzle):
    return tuple(puzzle.setup.decks[0][0]), tuple(IGNITE_CARDS[card] for card in puzzle.setup.decks[1][0])


def without(things, *gone):
    return tuple(sorted((Counter(things) - Counter(gone)).elements()))


@cache
def uses_all(first, second, cards):
    if first == second or not cards:
        return first == second and not cards
    return cards == ("wild",) if "wild" in cards else len(cards) in brute_force_lengths(first, second, cards)


@cache
def can_clear(numbers, hand):
    return not numbers or any(
        uses_all(numbers[0], other, cards)
        and can_clear(without(numbers, numbers[0], other), without(hand, *cards))
        for other in set(numbers[1:])
        for size in range(4)
        for cards in set(combinations(hand, size))
    )


def plain_matches(puzzle):
    """Yield each pair and one-formula sum as a line, and whether the box can be cleared after it."""
    box, hand = cards_of(puzzle)
    for a, b in combinations(range(len(box)), 2):
        for cards in [(), *((card,) for card in sorted(set(hand) - {"wild"}))]:
            if uses_all(box[a], box[b], cards):
                on_first = cards and result_of(box[a], cards[0]) == box[b]
                words = [PLACES[a], *cards, PLACES[b]] if on_first else [PLACES[a], PLACES[b], *cards]
                yield ["match", *words], can_clear(without(box, box[a], box[b]), without(hand, *cards))


def result_of(number, card):
    return number * 2 if card == "x2" else number / 2 if card == "/2" else number + int(card)


def after(puzzle, words):
    game = rules.Rules(puzzle.setup)
    for move in NOTATION.read_action(game, words):
        game.play(move)
    return game


def answer(search):
    return next(each for each in search if each is not None)
