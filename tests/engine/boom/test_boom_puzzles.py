"""Proves Boom's puzzles over the real rules, and their pitfalls by ordinary arithmetic."""

from itertools import islice

from shortfuse.engine.boom import rules
from shortfuse.engine.game import NOBODY
from shortfuse.engine.puzzle import MISSED, REACHED, UNDECIDED
from shortfuse.tools.lab.puzzles import boom as miner
from shortfuse.tools.records import parse_record, write_record
from support.boom_puzzles import PUZZLES, ROWS, after, answer, cards_of, plain_matches, without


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
