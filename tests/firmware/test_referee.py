"""The referee, with no display."""

import pytest

from shortfuse.engine import games
from shortfuse.engine.game import IllegalMove
from shortfuse.engine.puzzle import REACHED, UNDECIDED, Goal
from shortfuse.engine.setup import EASY, NORMAL, PERSON, Setup
from shortfuse.firmware.referee import new_game, saved_game, unsaved_game
from shortfuse.firmware.screens.play.lesson import Script
from support.random_games import legal_moves
from support.saves import boot, position


def setup_of(game="explosiv", seats=(PERSON, EASY), seed=1):
    return Setup(game, bytes(seats), games.default_options(game), seed)


def play(referee, count=10_000):
    """Play so many moves, and return the position before each."""
    positions = []
    while len(positions) < count and not referee.is_over():
        positions.append(position(referee.history))
        moves = bytes(legal_moves(referee.game)[:1]) if referee.is_person(referee.game.to_move()) else None
        while not moves:
            moves = referee.think()
        referee.play(moves)
    return positions


@pytest.mark.parametrize("is_saved", [False, True])
@pytest.mark.parametrize("game", games.GAMES)
def test_it_gives_the_events_of_any_earlier_time(tmp_path, game, is_saved):
    referee = new_game(boot(tmp_path), setup_of(game)) if is_saved else unsaved_game(setup_of(game))
    play(referee, 5)
    ring, end = bytes(referee.game.events.ring), referee.game.events.end
    play(referee, 35)
    now = position(referee.history)
    earlier = referee.events_until(end)
    assert (earlier.ring, earlier.end) == (ring, end) != (referee.game.events.ring, referee.game.events.end)
    assert position(referee.history) == now


def test_slots_keep_games_of_one_kind_apart(tmp_path):
    store = boot(tmp_path)
    left = {}
    for seed, slot in enumerate(("explosiv", "explosiv-ladder-1", "explosiv-retry")):
        referee = new_game(store, setup_of(seed=seed), slot, {"note": seed})
        play(referee, 3 + 2 * seed)
        referee.save()
        left[slot] = position(referee.history), {"note": seed}
    store = boot(tmp_path)
    assert store.saves.in_progress() == list(reversed(left))
    for slot, expected in left.items():
        referee = saved_game(store, slot)
        assert (position(referee.history), referee.tags) == expected


def test_a_goal_ends_play_from_a_start_position_that_undo_cannot_pass():
    class SixMoves(Goal):
        def outcome(self, game):
            return REACHED if referee.history.count == 6 else UNDECIDED

    lead = unsaved_game(setup_of())
    play(lead, 2)
    referee = unsaved_game(setup_of(), bytes(lead.moves()), SixMoves())
    assert lead.history.can_undo() and not referee.history.can_undo()
    assert len(play(referee)) == 4
    assert referee.outcome() == REACHED


def test_who_controls_a_seat_is_apart_from_its_strength():
    script = Script(lambda: bytes(legal_moves(referee.game)[-1:]))
    referee = unsaved_game(setup_of(seats=(NORMAL, PERSON)), stand_in=script)
    assert referee.controllers == [script, None]
    assert referee.think() == bytes(legal_moves(referee.game)[-1:])
    assert list(referee.setup.seats) == [NORMAL, PERSON]


def test_an_illegal_move_changes_and_saves_nothing(tmp_path):
    referee = new_game(boot(tmp_path), setup_of())
    with pytest.raises(IllegalMove):
        referee.play(b"\xfe")
    assert not list(referee.moves())
