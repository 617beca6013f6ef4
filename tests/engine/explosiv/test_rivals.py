"""The gangsters keep their habits and the rules. `shortfuse ratings explosiv` measures their strength."""

import pytest

from shortfuse.engine import explosiv
from shortfuse.engine.explosiv import ladder, rivals
from shortfuse.engine.explosiv import view as table
from shortfuse.engine.explosiv.computer import Computer
from shortfuse.engine.explosiv.rules import Rules
from shortfuse.engine.setup import FIRST_RIVAL, Setup
from support.decisions import choices_on_cpython, moves_on_unix_port
from support.explosiv_plain import PlainSearch, endings
from support.random_games import legal_moves, view_of

TINY, GOLDIE, SHADOW, PENNY, MOUSE, SPARKY, POLLY, CRUMBS, BRUNO, ACE, DOC, NONNA = range(
    FIRST_RIVAL, FIRST_RIVAL + 12
)


def choice(game, level, seed=0):
    return [*Computer(bytearray(explosiv.SCRATCH_BYTES)).think(view_of(game, 0), bytearray(), level, seed)][
        -1
    ]


@pytest.fixture
def hasty(monkeypatch):
    """Habits do not depend on the effort."""
    styles = [
        (cards, min(effort, 3_000), min(turns, 5), lapses) for cards, effort, turns, lapses in rivals.STYLES
    ]
    monkeypatch.setattr(rivals, "STYLES", styles)


def opening(*moves):
    game = Rules(Setup("explosiv", bytes(2), bytes(2), 0))
    game.state[table.FRONTS : table.FRONTS + 3] = bytes((4, 7, 2))
    for move in moves:
        game.play(table.move_of("abc".index(move[1]), int(move[0])))
    return game


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize(
    ("level", "moves", "numbers", "lines"),
    [
        (TINY, ["8a", "3b"], "7", "bc"),
        (GOLDIE, ["3a"], "12345678", "b"),
        (SHADOW, ["3c"], "1245678", "c"),
        (PENNY, ["8b"], "1", "abc"),
        (MOUSE, ["1a", "8b"], "2345678", "c"),
        (SPARKY, ["1c", "8c"], "2345678", "c"),
        (POLLY, ["3b"], "3", "ac"),
        (CRUMBS, ["3b"], "12345678", "c"),
        (BRUNO, ["5b"], "1234678", "b"),
        (ACE, ["7b"], "1234567", "abc"),
        (DOC, ["3b"], "12345678", "ac"),
    ],
)
def test_a_gangster_opens_by_habit(level, moves, numbers, lines):
    for seed in range(8):
        move = choice(opening(*moves), level, seed)
        assert str(table.number_of(move)) in numbers
        assert "abc"[table.line_of(move)] in lines


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("level", range(TINY, NONNA + 1))
def test_a_gangster_moves_legally_at_every_table(level):
    for game in (game for turns in (1, 2, 7, 14, 16, 23) for game in endings(turns)[:12]):
        assert choice(game, level) in legal_moves(game)


def test_the_boss_plays_the_end_of_a_duel_perfectly():
    for game in [game for turns in (1, 4, 7) for game in endings(turns)[:12] if game.players == 2]:
        plain = PlainSearch(game, game.to_move())
        margin = plain.margin_after(choice(game, NONNA))
        assert not any(plain.forces(move, margin + 1) for move in legal_moves(game))


def test_gangsters_choose_alike_on_both_runtimes(micropython, tmp_path):
    duel = next(game for game in endings(11) if game.players == 2 and not game.state[table.STRICT])
    decisions = [
        (view_of(duel, 0), bytearray(), level, 7) for level in range(TINY, NONNA + 1) if level != DOC
    ]
    on_cpython = [move for move, _ in choices_on_cpython("explosiv", decisions)]
    assert moves_on_unix_port(micropython, tmp_path, "explosiv", decisions) == on_cpython


def test_each_rung_seats_its_own_gangster_with_those_below_it():
    assert len(ladder.RUNGS) == len(ladder.RATINGS) == len(rivals.STYLES) == explosiv.RIVALS
    assert list(ladder.RATINGS) == sorted(set(ladder.RATINGS))
    for level, (opponents, options) in enumerate(ladder.RUNGS, FIRST_RIVAL):
        assert opponents[0] == level
        assert all(FIRST_RIVAL <= other < level for other in opponents[1:])
        assert explosiv.playable(1 + len(opponents), options)
    assert {len(opponents) for opponents, _ in ladder.RUNGS} == {1, 2, 3}
    assert any(options[0] and len(opponents) > 1 for opponents, options in ladder.RUNGS)
