"""Proves Boom's puzzles over the real rules, and their pitfalls by ordinary arithmetic."""

import json
from collections import Counter
from functools import cache
from itertools import combinations, islice

import pytest

from shortfuse.engine.boom import rules
from shortfuse.engine.boom.puzzles import Puzzle
from shortfuse.engine.game import NOBODY
from shortfuse.engine.puzzle import MISSED, REACHED, UNDECIDED
from shortfuse.tools.lab.puzzles import boom as miner
from shortfuse.tools.lab.puzzles.rows import read_rows
from shortfuse.tools.notation.boom import IGNITE_CARDS, NOTATION, PLACES
from shortfuse.tools.records import parse_record, write_record
from support.boom_table import brute_force_lengths
from support.decisions import SCRIPT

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


def play_best(puzzle, game):
    while puzzle.outcome(game) == UNDECIDED:
        for move in answer(puzzle.best_action(game, bytearray())):
            game.play(move)
    return puzzle.outcome(game)


def test_there_are_enough_and_they_grow_harder():
    assert len({tuple(map(without, cards_of(puzzle))) for puzzle in PUZZLES}) == len(PUZZLES) >= 100
    grades = [puzzle.grade for puzzle in PUZZLES]
    assert grades == sorted(grades)
    assert set(grades) == {1, 2, 3, 4, 5}
    assert {puzzle.theme for puzzle in PUZZLES} == set(miner.Theme)
    box, (card,) = cards_of(PUZZLES[0])
    assert min(box) + int(card) == max(box)


def test_each_record_reads_and_its_solution_clears_the_box():
    for puzzle in PUZZLES:
        opening = write_record(puzzle.setup, puzzle.lead_up)
        assert puzzle.outcome(parse_record(opening).game) == UNDECIDED
        whole = write_record(puzzle.setup, puzzle.solution)
        game = parse_record(whole).game
        assert whole.startswith(opening)
        assert (game.to_move(), game.state[rules.IN_BOX], puzzle.outcome(game)) == (NOBODY, 0, REACHED)
        assert puzzle.target == len(cards_of(puzzle)[0])


def test_the_harder_ones_have_a_tempting_match_that_spoils_them_and_the_first_have_none():
    for puzzle in PUZZLES:
        spoilers = [words for words, sound in plain_matches(puzzle) if not sound]
        assert bool(spoilers) == (puzzle.grade > 2) or puzzle.grade == 2, cards_of(puzzle)
        if puzzle.theme == miner.Theme.SPLIT_PAIR:
            assert any(len(words) == 3 for words in spoilers)


def test_soak_the_device_knows_which_matches_spoil_and_plays_each_to_its_end(full):
    for puzzle in PUZZLES if full else PUZZLES[::5]:
        assert play_best(puzzle, rules.Rules(puzzle.setup)) == REACHED
        for words, sound in plain_matches(puzzle):
            game = after(puzzle, words)
            assert answer(puzzle.is_within_reach(game, bytearray())) == sound, (cards_of(puzzle), words)
            assert play_best(puzzle, game) == (REACHED if sound else MISSED)


def test_giving_up_misses_the_goal():
    game = after(PUZZLES[0], ["time"])
    assert PUZZLES[0].outcome(game) == MISSED
    assert answer(PUZZLES[0].is_within_reach(game, bytearray())) is False


def test_soak_the_rows_are_what_the_miner_makes(full):
    count = None if full else 48
    assert list(islice(miner.mine(0), count)) == ROWS[:count]


@pytest.mark.chip
def test_chip_finds_the_same_action_after_a_wrong_try(uf2):
    from shortfuse.tools.lab.chip import run_script

    questions, expected = [], []
    for row, puzzle in list(zip(ROWS, PUZZLES, strict=True))[-24::6]:
        words = next(words for words, sound in plain_matches(puzzle) if not sound)
        start = rules.Rules(puzzle.setup)
        for moves, game in ([], start), (NOTATION.read_action(start, words), after(puzzle, words)):
            questions.append(json.dumps(["boom", list(row), moves]))
            expected.append(list(answer(puzzle.best_action(game, bytearray()))))
    files = {"decisions.jsonl": "\n".join(questions).encode()}
    output = run_script(uf2, SCRIPT.read_text(), files, folders=["engine"])
    answers = [json.loads(line) for line in output.splitlines()]
    print({key: max(each[key] for each in answers) for key in ("us", "slice us")})
    assert [each["best"] for each in answers] == expected
