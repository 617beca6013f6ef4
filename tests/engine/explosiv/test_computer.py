"""The search has its own copy of the rules, so much of this checks it against the real ones."""

import functools
import itertools

import pytest

from shortfuse.engine.explosiv import SCRATCH_BYTES, search
from shortfuse.engine.explosiv import view as table
from shortfuse.engine.explosiv.computer import Computer, look_ahead
from shortfuse.engine.explosiv.rules import Rules
from shortfuse.engine.explosiv.search import Search
from shortfuse.engine.game import NO_MOVE, NOBODY
from shortfuse.engine.native import ptr16
from shortfuse.engine.setup import EASY, EXPERT, HARD, NORMAL, Setup
from shortfuse.tools.arena import match
from shortfuse.tools.arena.shares import shares
from shortfuse.tools.benchmarks import UCT_PLAYOUTS
from shortfuse.tools.compiling import unix_port
from shortfuse.tools.notation.explosiv import NOTATION
from support.explosiv_plain import finish
from support.random_games import legal_moves, positions, view_of

ENOUGH = 10**9


def search_of(game):
    return Search(bytearray(b"\xa5" * SCRATCH_BYTES), view_of(game, game.to_move()))


def choice(game, level, seed=0):
    return [*Computer(bytearray(SCRATCH_BYTES)).think(view_of(game, 0), bytearray(), level, seed)][-1]


def turns_left(game):
    return 8 * game.players - game.state[table.TURNS]


@functools.cache
def random_positions():
    """Scores stay within the range that the search tells apart."""
    games = [history.game.copy() for history in positions("explosiv", one_in=1, count=24)]
    return [
        game for game in games if game.to_move() != NOBODY and max(margins(game)) - min(margins(game)) < 23
    ]


def margins(game):
    scores = [game.score(seat) for seat in range(game.players)]
    return [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]


def after(game, move):
    twin = Rules.__new__(Rules)
    vars(twin).update(vars(game), state=bytearray(game.state))
    twin.play(move)
    return twin


def outcomes(game, turns):
    """Return every set of margins that best play can end in. There are several when a seat is indifferent."""
    if not turns:
        return {tuple(margins(game))}
    seat = game.to_move()
    options = [outcomes(after(game, move), turns - 1) for move in legal_moves(game)]
    sure_of = max(min(outcome[seat] for outcome in option) for option in options)
    return {outcome for option in options for outcome in option if outcome[seat] >= sure_of}


def as_listed(game, move):
    """The search lists a forfeit as setting the card aside."""
    line, bit = divmod(move, 8)
    forfeit = line != table.ASIDE and table.obstacle(game.state, game.to_move(), bit + 1, line)
    return table.ASIDE << 3 | bit if forfeit else move


def position(players, fronts, moves, rounds=5, strict=0):
    game = Rules(Setup("explosiv", bytes(players), bytes((0, strict)), 0))
    game.state[table.FRONTS : table.FRONTS + players + 1] = bytes(fronts)
    game.state[table.ROUNDS] = min(rounds, game.state[table.ROUNDS])
    for words in filter(None, moves.split(",")):
        game.play(*NOTATION.read_action(game, words.split()))
    return game


def test_the_tree_lists_the_legal_moves():
    for game in random_positions()[::3]:
        looking = search_of(game)
        finish(looking._lay_out(1))
        cells = ptr16(looking.cells)
        cells[search._FREE] = search._ROOT
        first = search._grow(looking.cells, game.to_move())
        listed = [move & 63 for move in cells[first : cells[search._FREE] : search._NODE_CELLS]]
        assert sorted(listed) == sorted({as_listed(game, move) for move in legal_moves(game)})


@pytest.mark.parametrize(("turns", "one_in"), [(1, 1), (2, 1), (3, 1), (4, 3), (5, 16)])
def test_the_solver_agrees_with_trying_every_move_under_the_rules(turns, one_in):
    endings = [game for game in random_positions() if turns_left(game) == turns][::one_in]
    assert len(endings) > 3
    for game in endings:
        seat, solver = game.to_move(), search_of(game)
        move = finish(solver.solve(ENOUGH))
        played = next(each for each in legal_moves(game) if as_listed(game, each) == move)
        reached = {outcome[seat] for outcome in outcomes(after(game, played), turns - 1)}
        assert solver.margin in reached & {outcome[seat] for outcome in outcomes(game, turns)}


def test_a_playout_ends_in_a_position_that_the_rules_reach_with_its_moves():
    for seed, game in enumerate(each for each in random_positions()[::11] if turns_left(each) > 1):
        sampler = search_of(game)
        finish(sampler.sample(1, 1, seed))
        cells, reached = ptr16(sampler.cells), game
        root = search._FRAMES + (turns_left(game) - 1) * search._FRAME
        search._play_out(sampler.cells, root)
        for frame in range(root, search._FRAMES, -search._FRAME):
            move = (cells[frame + search._HABIT] - search._HABITS) % 48
            reached = after(reached, next(m for m in legal_moves(reached) if as_listed(reached, m) == move))
        expected = search_of(reached)
        finish(expected._lay_out(1))
        for cell in (*range(8 * game.players + 8), *range(search._HANDS, search._POSITION)):
            assert cells[cell] == ptr16(expected.cells)[cell]


def test_a_solution_is_the_same_however_it_is_sliced(monkeypatch):
    endings = [game for game in random_positions() if turns_left(game) == 6][:12]
    whole = [finish(search_of(game).solve(ENOUGH)) for game in endings]
    monkeypatch.setattr(search, "_SLICE_TICKS", 1)
    assert [finish(search_of(game).solve(ENOUGH)) for game in endings] == whole


def test_a_search_that_cannot_solve_in_time_goes_on_to_sample():
    game = position(2, (7, 3, 5), "")
    looking = search_of(game)
    assert finish(looking.solve(3_000)) == NO_MOVE
    assert finish(looking.sample(6_000, 3, 1)) in legal_moves(game)
    assert 6_000 <= looking.ticks < 8_000


def test_a_score_far_out_of_reach_does_not_disturb_the_search():
    for game in [game for game in random_positions() if turns_left(game) == 3 and game.players == 2]:
        best = outcomes(game, 3)
        for lead in (-70_000, 70_000):
            lopsided = game.copy()
            table.add_points(lopsided.state, 0, lead)
            assert outcomes(after(game, choice(lopsided, EXPERT)), 2) == best


def test_the_last_card_is_played_against_whoever_leads_the_game():
    """The same table calls for different moves as the scores change."""
    changed = 0
    for game in [game for game in random_positions() if turns_left(game) == 1 and game.players > 2]:
        moves = set()
        for leader in set(range(game.players)) - {game.to_move()}:
            chasing = game.copy()
            for seat in range(game.players):
                table.add_points(chasing.state, seat, 20 * (seat == leader) - game.score(seat))
            best = max(margins(after(chasing, move))[game.to_move()] for move in legal_moves(game))
            moves.add(move := choice(chasing, HARD))
            assert margins(after(chasing, move))[game.to_move()] == best
        changed += len(moves) > 1
    assert changed


def test_a_card_is_forfeited_when_that_is_best_and_instinct_never_does_it():
    forfeits = 0
    for game in [game for game in random_positions() if game.state[table.STRICT] and turns_left(game) < 4]:
        for level in (EASY, NORMAL, HARD):
            move = choice(game, level)
            assert move in legal_moves(game)
            forfeits += (forfeited := as_listed(game, move) != move)
            assert level == HARD or not forfeited
    assert forfeits


def test_easy_walks_into_a_bomb_that_normal_sees():
    game = position(3, (3, 1, 1, 1), "7 a, 1 a, 2 a, 6 a, 3 a, 4 a, 1 b, 5 a, 1 c")

    def eighth_cards(level):
        return sum(choice(game, level, seed) >> 3 == 0 for seed in range(20))

    assert eighth_cards(EASY) > eighth_cards(NORMAL) == 0


def test_easy_prefers_the_big_suitcase():
    game = position(3, (1, 8, 2, 1), "")
    assert sum(choice(game, EASY, seed) >> 3 == 1 for seed in range(20)) >= 18


def test_plain_uct_is_given_more_playouts_than_expert_runs():
    looking = search_of(position(2, (7, 3, 5), ""))
    finish(look_ahead(looking, False, 1))
    assert 0 < 2 * looking.playouts < UCT_PLAYOUTS


@pytest.mark.usefixtures("micropython")
@pytest.mark.parametrize(("weaker", "stronger"), list(itertools.pairwise(match.LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    games = 60 if stronger == "easy" else 4
    results = match.play(match.Match("explosiv", (stronger, weaker), bytes(2), games, 1), 1, unix_port.find())
    assert shares(results, 2)[0].share > 0.6
