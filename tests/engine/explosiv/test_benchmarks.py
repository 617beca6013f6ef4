"""The rivals that Expert is measured against. OpenSpiel is an extra, and is checked by `random-sim`."""

import pytest

from shortfuse.engine.explosiv import view as table
from shortfuse.engine.explosiv.rules import Rules
from shortfuse.engine.game import NOBODY
from shortfuse.engine.native import ptr32
from shortfuse.engine.setup import Setup
from shortfuse.tools.benchmarks import main
from shortfuse.tools.lab.baselines import plain_uct, rounds
from support.random_games import legal_moves, steps, view_of


def at_random(game, seed):
    moves = legal_moves(game)
    return moves[seed % len(moves)]


def test_plain_uct_lists_and_scores_as_the_rules_do():
    for seed in range(12):
        cells, banked = None, 0
        for history, move in steps(Setup("explosiv", bytes(2), bytes(2), seed)):
            game = history.game
            if game.to_move() == NOBODY or not game.state[table.TURNS]:
                lead = game.score(0) - game.score(1)
                assert cells is None or plain_uct._first_seats_lead(cells) == lead - banked
                cells, banked = plain_uct._load(view_of(game, 0), plain_uct._TABLES), lead
            if move is not None:
                count = plain_uct._list_moves(cells)
                assert list(ptr32(cells)[plain_uct._MOVES :][:count]) == legal_moves(game)
                plain_uct._play(cells, move)


def test_plain_uct_beats_random_play():
    def uct(game, seed):
        return plain_uct.choose(view_of(game, 0), 150, seed)

    assert sum(rounds.play(uct, at_random, deals=5, seed=0)) >= 9


def test_a_script_answers_as_its_function_does():
    game = Rules(Setup("explosiv", bytes(2), bytes(2), 3))
    assert rounds.script("plain_uct.py", 300)(game, 5) == plain_uct.choose(view_of(game, 0), 300, 5)


def test_each_deal_is_played_from_both_seats():
    seen = []

    def player(game, seed):
        if game.state[table.TURNS] < 2:
            seen.append((game.setup.seed, game.to_move()))
        return at_random(game, seed)

    results = list(rounds.play(player, at_random, deals=3, seed=0))
    deals = [deal for deal, _ in seen[::2]]
    assert len(set(deals)) == 3
    assert seen == [(deal, seat) for deal in deals for seat in (0, 1)]
    assert [first + second for first, second in zip(results[::2], results[1::2], strict=True)] == [1, 1, 1]


@pytest.mark.usefixtures("micropython")
def test_the_command_reports_experts_share(capsys):
    main(["uct", "--deals", "1", "--playouts", "10"])
    first, second, both = capsys.readouterr().out.splitlines()
    assert first.startswith("Expert, first seat: ")
    assert second.startswith("Expert, second seat: 100.0% of 1 rounds")
    assert " of 2 rounds " in both


def test_the_command_refuses_a_count_out_of_range(capsys):
    with pytest.raises(SystemExit):
        main(["uct", "--deals", "0"])
    assert "expected a whole number from 1 to" in capsys.readouterr().err


@pytest.mark.usefixtures("micropython")
def test_the_solver_finds_points_given_away_by_easy_and_none_late_in_a_round_by_hard(capsys):
    main(["given-away", "--level", "easy", "--games", "1", "--from-turn", "9"])
    assert "turn 9: " in capsys.readouterr().out
    main(["given-away", "--level", "hard", "--games", "1", "--from-turn", "11"])
    assert capsys.readouterr().out.startswith("hard, both seats, from turn 11: 0.00 points a round")
