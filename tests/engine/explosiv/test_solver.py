"""The solver has its own copy of the rules, so it is checked against a plain search over the real ones."""

import functools

import pytest

from shortfuse.engine.explosiv import SCRATCH_BYTES, solver
from shortfuse.engine.explosiv import view as table
from shortfuse.engine.explosiv.choices import as_searched, distinct_moves
from shortfuse.engine.explosiv.solver import Solver
from shortfuse.engine.game import NO_MOVE
from shortfuse.engine.native import ptr16
from support.explosiv_plain import PlainSearch, endings, finish
from support.random_games import legal_moves, view_of


def solver_of(game, hero, budget=0):
    return Solver(bytearray(b"\xa5" * SCRATCH_BYTES), view_of(game, 0), hero, budget)


@pytest.mark.parametrize(("turns", "count"), [(1, 40), (2, 40), (3, 30), (4, 24), (5, 24), (6, 12), (7, 4)])
def test_soak_the_margin_and_the_move_are_those_of_a_plain_search(turns, count, full):
    for number, game in enumerate(endings(turns)[: None if full else count]):
        hero = (game.to_move() + number % 3 // 2) % game.players  # sometimes the mover is defending
        solving, plain = solver_of(game, hero), PlainSearch(game, hero)
        move = finish(solving.best_move())
        margin = solving.margin
        assert move in legal_moves(game)
        assert plain.forces(move, margin)
        assert not plain.forces(move, margin + 1)
        if hero == game.to_move():
            assert not any(plain.forces(other, margin + 1) for other in legal_moves(game))
        else:
            assert all(plain.forces(other, margin) for other in legal_moves(game))
        assert finish(solving.can_force(margin))
        assert not finish(solving.can_force(margin + 1))
        assert finish(solving.move_that_holds(margin)) != NO_MOVE


def test_every_legal_move_is_listed_once():
    for game in (game for turns in (1, 3, 6, 11) for game in endings(turns)[:24]):
        listed = distinct_moves(game.state)
        searched = functools.partial(as_searched, game.state)
        assert set(listed) <= set(legal_moves(game))
        assert sorted(map(searched, listed)) == sorted(set(map(searched, legal_moves(game))))


def test_the_table_saves_work_and_changes_no_margin(monkeypatch):
    duels = [game for game in endings(9) if game.players == 2 and not game.state[table.STRICT]][:6]

    def solve_all():
        solvers = [solver_of(game, game.to_move()) for game in duels]
        for each in solvers:
            finish(each.best_move())
        return [each.margin for each in solvers], sum(each.ticks for each in solvers)

    margins, ticks = solve_all()
    recall = solver._recall
    monkeypatch.setattr(solver, "_recall", lambda cells, frame: recall(cells, frame) * 0)
    forgetful_margins, forgetful_ticks = solve_all()
    assert margins == forgetful_margins
    assert ticks < 0.85 * forgetful_ticks


def test_the_table_never_takes_one_position_for_another(monkeypatch):
    recall, positions = solver._recall, {}

    def watch(scratch, frame):
        result, cells = recall(scratch, frame), ptr16(scratch)
        key = tuple(cells[frame + solver._KEY :][: solver._KEY_CELLS])
        position = (*cells[: cells[solver._LINES_END]], *cells[solver._HANDS : solver._FLIPS])
        if cells[solver._LINES_END] == solver._DUEL_LINES_END:
            position = tuple(cell for at, cell in enumerate(position) if at >= 24 or at % 8 != solver._LEAD)
        assert positions.setdefault(key, position) == position
        return result

    monkeypatch.setattr(solver, "_recall", watch)
    for game in endings(10)[:12]:
        positions.clear()
        finish(solver_of(game, 0, 25_000).best_move())
        assert positions


def test_an_answer_is_the_same_however_it_is_sliced(monkeypatch):
    def answers():
        return [finish(solver_of(game, 0).best_move()) for game in endings(6)[:12]]

    whole = answers()
    monkeypatch.setattr(solver, "_SLICE_TICKS", 1)
    assert answers() == whole


def test_a_solver_that_runs_out_says_so_and_is_no_worse_than_its_first_move():
    cut_short = 0
    for game in [game for game in endings(8) if game.players == 2][:4]:
        hero, first = game.to_move(), distinct_moves(game.state)[0]
        exact = solver_of(game, hero)
        finish(exact.best_move())
        for budget in (1, exact.ticks // 2, exact.ticks * 9 // 10):
            solving = solver_of(game, hero, budget)
            move = finish(solving.best_move())
            cut_short += solving.has_run_out and move != first
            assert solving.ticks < budget + 5_000
            assert finish(exact.margin_after(move)) >= finish(exact.margin_after(first))
    assert cut_short


def test_a_round_that_is_too_long_for_a_key_is_refused():
    game = endings(solver.MOST_TURNS + 1)[0]
    assert table.turns_left(game.state) > solver.MOST_TURNS
    with pytest.raises(ValueError, match="too many turns"):
        finish(solver_of(game, 0).best_move())
