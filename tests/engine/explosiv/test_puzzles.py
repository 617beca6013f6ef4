"""Every puzzle is proven again here, from what `shortfuse puzzles --json` prints, without the solver."""

import json
from collections import Counter

import pytest

from shortfuse.engine.explosiv import SCRATCH_BYTES
from shortfuse.engine.explosiv import view as table
from shortfuse.engine.explosiv.puzzles import Puzzle
from shortfuse.engine.puzzle import MISSED, REACHED, UNDECIDED
from shortfuse.engine.setup import PERSON
from shortfuse.tools.assets.english import say
from shortfuse.tools.cli import main
from shortfuse.tools.lab.puzzles.explosiv import QUOTAS, Theme, mine
from shortfuse.tools.lab.puzzles.rows import read_puzzles, read_rows
from shortfuse.tools.records import parse_record
from shortfuse.tools.records.record import start_game
from support.explosiv_plain import PlainSearch
from support.random_games import legal_moves

PUZZLES = read_puzzles("explosiv")


def position_of(puzzle):
    game = start_game(puzzle.setup)
    for move in puzzle.lead_up:
        game.play(move)
    return game


def answer(question, game):
    *pauses, last = question(game, bytearray(b"\xa5" * SCRATCH_BYTES))
    assert not any(pause is not None for pause in pauses)
    return last


def prove(listed):
    record = parse_record(listed["record"])
    game, margin = record.game, listed["margin"]
    seat = game.to_move()
    assert record.setup.decks
    assert game.state[table.ROUND] == 1
    assert game.state[table.HANDS + seat].bit_count() == listed["grade"]

    whole = parse_record(listed["record"] + "\n".join(listed["solution"]))
    solution = whole.moves[len(record.moves) :]
    plain = PlainSearch(game, seat)
    assert [move for move in legal_moves(game) if plain.forces(move, margin)] == [solution[0]], listed["id"]
    assert not plain.forces(solution[0], margin + 1), listed["id"]
    assert len(whole.moves) == 8 * game.players
    scores = [whole.game.score(each) for each in range(game.players)]
    assert scores.pop(seat) - max(scores) == margin > 0, listed["id"]


@pytest.mark.parametrize("grade", range(1, 6))
def test_one_first_move_forces_the_margin_and_none_forces_more(grade, capsys):
    assert main(["puzzles", "--game", "explosiv", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [each["id"] for each in listed] == [f"explosiv-{n + 1}" for n in range(len(PUZZLES))]
    assert list(listed[0]) == ["id", "game", "grade", "record", "margin", "solution"]
    graded = [each for each in listed if each["grade"] == grade]
    assert len(graded) >= 30
    for each in graded:
        prove(each)


def test_there_are_enough_of_each_kind_in_teaching_order():
    tables = Counter(len(puzzle.setup.seats) for puzzle in PUZZLES)
    assert tables == {players: sum(quota) for players, quota in QUOTAS.items()}
    assert tables.total() >= 240
    assert tables[2] >= 150
    assert len({(puzzle.setup.decks[0][0], puzzle.lead_up) for puzzle in PUZZLES}) == len(PUZZLES)
    order = [(each.grade, len(each.setup.seats) > 2, each.theme, each.traps) for each in PUZZLES]
    assert order == sorted(order)
    assert all(puzzle.traps for puzzle in PUZZLES if puzzle.grade > 1)
    assert {puzzle.theme for puzzle in PUZZLES} == set(Theme)
    assert all(
        say("explosiv", f"theme.{theme}") and say("explosiv", f"theme-help.{theme}") for theme in Theme
    )


def test_the_best_actions_are_the_solution_and_reach_the_goal():
    for puzzle in PUZZLES[::7]:
        game = position_of(puzzle)
        assert list(puzzle.setup.seats).index(PERSON) == game.to_move()
        for move in puzzle.solution:
            assert puzzle.outcome(game) == UNDECIDED
            assert answer(puzzle.is_within_reach, game) is True
            assert answer(puzzle.best_action, game) == bytes([move])
            game.play(move)
        assert puzzle.outcome(game) == REACHED
        assert answer(puzzle.is_within_reach, game) is True


def test_a_wrong_try_is_out_of_reach_and_is_played_out_to_a_miss():
    for puzzle in PUZZLES[3::13]:
        start = position_of(puzzle)
        for wrong in [move for move in legal_moves(start) if move != puzzle.solution[0]][:3]:
            game = start.copy()
            game.play(wrong)
            assert answer(puzzle.is_within_reach, game) is False
            while puzzle.outcome(game) == UNDECIDED:
                game.play(*answer(puzzle.best_action, game))
            assert puzzle.outcome(game) == MISSED


def test_a_later_move_is_accepted_just_when_it_still_forces_the_goal():
    other_ways = 0
    for puzzle in [puzzle for puzzle in PUZZLES if puzzle.grade == 3][::3]:
        game = position_of(puzzle)
        for move in puzzle.solution[: game.players]:
            game.play(move)
        for move in legal_moves(game):
            after = game.copy()
            after.play(move)
            accepted = answer(puzzle.is_within_reach, after)
            assert accepted == PlainSearch(game, puzzle.seat).forces(move, puzzle.target)
            other_ways += accepted and move != puzzle.solution[game.players]
    assert other_ways


def test_soak_mining_gives_sound_puzzles_and_with_seed_0_those_that_ship(full):
    if full:
        assert mine(0) == read_rows("explosiv")
    puzzles = list(map(Puzzle, mine(1, {2: (2, 2, 1), 3: (1, 1)})))
    assert [puzzle.grade for puzzle in puzzles] == [1, 1, 1, 2, 2, 2, 3]
    for puzzle in puzzles:
        game = position_of(puzzle)
        plain = PlainSearch(game, puzzle.seat)
        assert [move for move in legal_moves(game) if plain.forces(move, puzzle.target)] == [
            puzzle.solution[0]
        ]
