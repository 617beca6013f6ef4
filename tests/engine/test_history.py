import random

import pytest

from shortfuse.engine import games
from shortfuse.engine.boom import rules as boom
from shortfuse.engine.game import NOBODY, REVEALED, SHOWN, IllegalMove
from shortfuse.engine.history import REACH, History
from shortfuse.engine.setup import HARD, NORMAL, PERSON, Setup
from support.random_games import legal_moves, moves_of, setups


def start(game, seats, seed=1):
    return History(Setup(game, bytes(seats), games.default_options(game), seed))


def play_any(history, count=1):
    for _ in range(count):
        history.play(legal_moves(history.game)[0])


def snapshot(history):
    events = history.game.events
    parts = history.game.state, history.memory, events.ring
    return *map(bytes, parts), events.first, events.end, history.count, history.acted_at[:], history.seed()


def test_undo_takes_back_a_move_and_the_replies_again_and_again():
    history = start("explosiv", (PERSON, NORMAL, NORMAL))
    assert not history.can_undo()
    earlier = []
    for _ in range(4):
        earlier.append(snapshot(history))
        play_any(history, 3)
    while earlier:
        history.undo()
        assert snapshot(history) == earlier.pop()
    with pytest.raises(ValueError, match="nothing to undo"):
        history.undo()


def test_undo_stops_at_another_persons_move():
    history = start("explosiv", (PERSON, PERSON))
    play_any(history, 3)
    history.undo()
    assert history.count == 2
    assert not history.can_undo()


def test_a_seat_handed_to_the_computer_has_no_undo():
    history = start("explosiv", (PERSON, NORMAL))
    play_any(history, 2)
    history.setup.seats[0] = HARD
    assert not history.can_undo()


def test_neither_the_end_nor_playing_on_is_undone():
    history = start("explosiv", (PERSON, PERSON))
    for move in moves_of(history.setup):
        history.play(move)
    assert not history.can_undo()
    history.play(history.game.PLAY_ON)
    assert not history.can_undo()


def test_time_that_has_run_out_is_not_given_back():
    timer = boom.START + 4
    deals = (start("boom", (PERSON, PERSON), seed) for seed in range(100))
    history = next(each for each in deals if timer in legal_moves(each.game))
    history.play(timer)
    assert history.can_undo()
    history.play(boom.TIME)
    assert not history.can_undo()


def test_a_refused_move_changes_nothing():
    history = start("explosiv", (PERSON, PERSON))
    opening = snapshot(history)
    play_any(history)
    before = snapshot(history)
    with pytest.raises(IllegalMove):
        history.play(255)
    assert snapshot(history) == before
    history.undo()
    assert snapshot(history) == opening


def test_a_run_of_moves_longer_than_its_memory_ends_undo_and_nothing_else():
    history = start("explosiv", (PERSON, NORMAL))
    history.game.play = lambda move: 0  # no real game goes so long without turning up a card
    history.play(0)
    history.game.midway = lambda: True
    for _ in range(REACH - 1):
        history.play(0)
    assert history.can_undo()
    history.play(0)
    assert not history.can_undo()
    assert history.count == REACH + 1


@pytest.mark.parametrize("name", games.GAMES)
def test_undo_agrees_with_a_model_that_keeps_every_position(name):
    rng, undos = random.Random(name), 0
    for setup in setups(name, 8):
        setup.seats[1:] = bytes(rng.choice((PERSON, NORMAL, NORMAL)) for _ in setup.seats[1:])
        history, ways_back, person = History(setup), [], None
        game = history.game
        while (seat := game.to_move()) != NOBODY and history.count < 300:
            assert history.can_undo() == bool(ways_back)
            if ways_back and rng.random() < 0.15:
                history.undo()
                assert snapshot(history) == ways_back.pop()
                undos += 1
                continue
            move = rng.choice(legal_moves(game))
            if setup.seats[seat] == PERSON and not game.midway():
                ways_back = [*(ways_back if seat == person else ()), snapshot(history)]
                person = seat
            gave_away = game.copy().play(move)
            if gave_away & REVEALED or (gave_away & SHOWN and seat != person) or move == game.interruption():
                ways_back = []
            history.play(move)
            assert history.acted_at[seat] == game.events.end
    assert undos > 5
