"""What every game must do. A game in GAMES gets all of this by adding its module to support/probes."""

import itertools
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from shortfuse.engine import games
from shortfuse.engine.game import MOST_MOVES, NO_MOVE, NOBODY, REVEALED, SHOWN, IllegalMove
from shortfuse.engine.history import History
from shortfuse.engine.setup import EASY, EXPERT, FIRST_RIVAL, HARD, NORMAL, Setup
from shortfuse.tools.notation import notation_for
from shortfuse.tools.records import parse_record, read_record, write_record
from support.probes import probe_for
from support.random_games import (
    describe,
    latest_events,
    legal_moves,
    moves_of,
    positions,
    setups,
    steps,
    tables,
    view_of,
)

TESTS = Path(__file__).parents[1]
LEVELS = [EASY, NORMAL, HARD, EXPERT]
MOST_STATE_BYTES = 512
MOST_EVENTS = 63  # of one move
MOST_COMPUTER_MOVES = 5_000  # in a game that has not stalled
EVERYBODY_AND_NOBODY = {*range(6), 255}

pytestmark = pytest.mark.parametrize("name", games.GAMES)


def rivals_of(name):
    return list(range(FIRST_RIVAL, FIRST_RIVAL + games.facts(name).rivals))


def job(setup, **details):
    decks = [[pile, [list(deck) for deck in each]] for pile, each in setup.decks.items()]
    table = {"game": setup.game, "seats": list(setup.seats), "options": list(setup.options)}
    return {**table, "seed": setup.seed, "first": setup.first, "decks": decks, **details}


def question(history, game, levels, garbage):
    position = {"state": list(game.state), "memory": list(history.memory)}
    return job(history.setup, **position, levels=levels, garbage=garbage)


@pytest.fixture
def ask(request, tmp_path):
    """Return a function that has a contract script answer some jobs, on the unix port or on CPython."""

    def run(script, jobs, on_cpython=False):
        path = tmp_path / "jobs.jsonl"
        path.write_text("".join(json.dumps(each) + "\n" for each in jobs))
        if on_cpython:
            output = subprocess.check_output([sys.executable, TESTS / "unix" / script, path], text=True)
        else:
            output = request.getfixturevalue("micropython")(script, path, folders=["engine"])
        answers = [json.loads(line) for line in output.splitlines()]
        assert len(answers) == len(jobs) > 0
        return answers

    return run


def open_positions(name, count, one_in=23):
    """Yield `count` positions where the mover has a choice."""
    found = (each for each in positions(name, one_in, count=10**6) if len(legal_moves(each.game)) > 1)
    return itertools.islice(found, count)


def test_every_player_count_is_playable_and_a_position_is_small(name):
    facts = games.facts(name)
    assert {players for players, _ in tables(name)} == {*range(facts.fewest_players, facts.most_players + 1)}
    assert facts.playable(facts.fewest_players, games.default_options(name))
    for setup in setups(name):
        game = History(setup).game
        assert len(game.state) == game.STATE_BYTES <= MOST_STATE_BYTES


def test_soak_random_games_end_with_their_cards_conserved(name, full):
    cards = probe_for(name).cards
    played = moves = 0
    for setup in setups(name, 10_000 if full else None):
        dealt = None
        for history, _ in steps(setup):
            game = history.game
            found = cards(game)
            dealt = dealt or found
            assert dict(+found) == dict(+dealt), describe(history)
            assert game.events.end - game.events.first <= MOST_EVENTS, describe(history)
        assert dealt
        assert len(game.state) == game.STATE_BYTES
        assert game.winners() == sum(1 << seat for seat in range(game.players) if game.place(seat) == 1) > 0
        played, moves = played + 1, moves + history.count
    print(f"{name}: {played:,} random games over {len(tables(name))} set-ups, {moves:,} moves")


def test_every_listed_move_plays_and_any_other_byte_changes_nothing(name):
    notation = notation_for(name)
    for history in positions(name, one_in=97, count=12):
        game, listed = history.game, legal_moves(history.game)
        assert len(set(listed)) == len(listed) <= MOST_MOVES
        before = bytes(game.state), bytes(game.events.ring), game.events.first, game.events.end
        for move in range(256):
            if move in listed:
                assert game.copy().play(move) & ~(REVEALED | SHOWN) == 0
                continue
            with pytest.raises(IllegalMove) as refused:
                game.play(move)
            assert refused.value.args == (game.refusal(move),)
            assert notation.explain_refusal(game, move)
        assert (game.state, game.events.ring, game.events.first, game.events.end) == before, describe(history)


def test_the_end_and_interruptions_are_as_the_interface_says(name):
    for history in positions(name, one_in=3, count=8):
        game = history.game
        if game.to_move() == NOBODY:
            assert legal_moves(game) == ([] if game.PLAY_ON == NO_MOVE else [game.PLAY_ON])
            assert not game.midway()
            assert game.interruption() == NO_MOVE
        else:
            assert 0 <= game.to_move() < game.players
            assert game.winners() == 0
            assert game.PLAY_ON not in legal_moves(game)
            assert game.interruption() in [NO_MOVE, *legal_moves(game)], describe(history)


def test_copying_the_state_copies_the_game(name):
    for setup in setups(name, 4):
        twin = History(setup).game
        for history, move in steps(setup, play_on=1):
            game = history.game
            assert (twin.state, latest_events(twin)) == (game.state, latest_events(game)), describe(history)
            twin = game.copy()
            assert legal_moves(twin) == legal_moves(game), describe(history)
            if move is not None:
                twin.play(move)


def test_every_event_has_a_kind_a_seat_and_words(name):
    notation, events = notation_for(name), set()
    for setup in setups(name, 12):
        for history, _ in steps(setup, play_on=1):
            events.update(latest_events(history.game))
    assert all(kind >= 1 and seat in EVERYBODY_AND_NOBODY for kind, seat, _, _ in events)
    told = {notation.tell(*event) for event in events} - {None}
    assert told
    assert all(words and words.isprintable() for words in told)


def test_a_view_fills_its_whole_buffer(name):
    for history in positions(name, one_in=29, count=8):
        for seat in (NOBODY, *range(history.game.players)):
            assert view_of(history.game, seat, filling=0xA5) == view_of(history.game, seat), describe(history)


def test_what_a_seat_cannot_know_changes_nothing_that_it_sees(name):
    probe, rng, changed = probe_for(name), random.Random(1), 0
    for history in positions(name, one_in=31, count=20):
        game = history.game
        for seat in range(game.players):
            other = game.copy()
            probe.scramble(other, seat, rng)
            changed += other.state != game.state
            assert +probe.cards(other) == +probe.cards(game), describe(history)
            for viewer in (seat, NOBODY):
                assert view_of(other, viewer) == view_of(game, viewer), describe(history)
            if seat == game.to_move():
                assert legal_moves(other) == legal_moves(game), describe(history)
                assert [*map(other.refusal, range(256))] == [*map(game.refusal, range(256))]
    assert changed


def test_a_move_that_reveals_nothing_teaches_the_mover_nothing(name):
    """Otherwise an undo would let a person peek."""
    probe, rng, compared = probe_for(name), random.Random(2), 0
    for history in open_positions(name, 150, one_in=7):
        seat, move = history.game.to_move(), rng.choice(legal_moves(history.game))
        game, other = history.game.copy(), history.game.copy()
        probe.scramble(other, seat, rng)
        if not (game.play(move) | other.play(move)) & REVEALED:
            assert view_of(other, seat) == view_of(game, seat), describe(history)
            assert latest_events(other) == latest_events(game), describe(history)
            compared += 1
    assert compared


def test_a_written_record_reads_back_as_the_same_game(name):
    for setup in setups(name, 12):
        moves = moves_of(setup, play_on=1)
        text = write_record(setup, moves)
        record = parse_record(text)
        history = History(setup)
        for move in moves:
            history.play(move)
        assert record.game.state == history.game.state, describe(history)
        assert write_record(record.setup, record.moves) == text


def test_micropython_plays_alike_and_allocates_nothing(name, ask):
    jobs = [job(setup, moves=list(moves_of(setup, play_on=1))) for setup in setups(name, 8)]
    assert ask("contract_rules.py", jobs) == ask("contract_rules.py", jobs, on_cpython=True)


def test_micropython_gives_the_example_records_their_results(name, ask):
    folder = TESTS / "records"
    expected = [json.loads(line) for line in (folder / "expected.jsonl").read_text().splitlines()]
    expected = [each for each in expected if each.get("game") == name]
    assert expected, f"add a record of {name} to {folder}, and its result to expected.jsonl"
    records = [read_record(folder / each["file"]) for each in expected]
    answers = ask("contract_rules.py", [job(record.setup, moves=list(record.moves)) for record in records])
    for answer, result in zip(answers, expected, strict=True):
        assert (answer["scores"], answer["winners"]) == (result["scores"], result["winners"])


def test_soak_a_choice_is_legal_and_owes_nothing_to_secrets_or_the_scratch(name, ask, full):
    probe, rng = probe_for(name), random.Random(3)
    jobs, legal, levels = [], [], rivals_of(name) + LEVELS
    for history in open_positions(name, 1_000 if full else 20):
        other = history.game.copy()
        probe.scramble(other, other.to_move(), rng)
        jobs.append(question(history, history.game, levels, garbage=0))
        jobs.append(question(history, other, levels, garbage=rng.choice([1, rng.randrange(2, 999)])))
        legal.append(legal_moves(other))
    answers = ask("contract_choices.py", jobs)
    assert answers[::2] == answers[1::2]
    for answer, moves in zip(answers[::2], legal, strict=True):
        assert {move for move, _ in answer} <= set(moves)
    print(f"{name}: {len(legal):,} positions, each scrambled, at every level and for every rival")


@pytest.mark.parametrize(("level", "sample"), [(EASY, 20), (NORMAL, 8), (HARD, 2), (EXPERT, 1)])
def test_soak_both_runtimes_choose_alike(name, level, sample, ask, full):
    count = sample * (20 if full else 1)
    jobs = [question(history, history.game, [level], garbage=2) for history in open_positions(name, count)]
    assert ask("contract_choices.py", jobs) == ask("contract_choices.py", jobs, on_cpython=True)
    print(f"{name}: {count} positions at level {level}")


def test_soak_both_runtimes_choose_alike_for_every_rival(name, ask, full):
    """A game's last moves are the quickest to search."""
    positions_of = (
        [
            question(history, history.game, rivals_of(name), 2)
            for history, _ in steps(setup)
            if len(legal_moves(history.game)) > 1
        ]
        for setup in setups(name, 4)
    )
    jobs = [each for questions in positions_of for each in (questions[::30] if full else questions[-1:])]
    assert ask("contract_choices.py", jobs) == ask("contract_choices.py", jobs, on_cpython=True)


def test_soak_every_rival_finishes_a_game_against_itself(name, ask, full):
    rivals = rivals_of(name) or [EASY]
    jobs = []
    for rival, setup in zip(itertools.cycle(rivals), setups(name, len(rivals) * (10 if full else 1))):
        players = len(setup.seats) if full else 2
        table = Setup(name, bytes([rival] * players), setup.options, setup.seed)
        jobs.append(job(table, most_moves=MOST_COMPUTER_MOVES))
    assert all(answer["over"] for answer in ask("contract_computers.py", jobs))


def test_soak_computers_finish_their_games_and_expert_can_say_why(name, ask, full):
    jobs = []
    for number, setup in enumerate(setups(name, 240 if full else 6)):
        # A table of one level is the likeliest to stall, so each level gets one; two in six are mixed.
        alike = number % 6 < len(LEVELS)
        setup.seats[:] = bytes(
            LEVELS[number % 6 if alike else (number + seat) % len(LEVELS)] for seat in range(len(setup.seats))
        )
        jobs.append(job(setup, most_moves=MOST_COMPUTER_MOVES))
    answers = ask("contract_computers.py", jobs)
    assert [each for each, answer in zip(jobs, answers, strict=True) if not answer["over"]] == []
    reasons = [reason for answer in answers for reason in answer["reasons"]]
    assert all(type(code) is int and 0 <= code < 256 and isinstance(number, int) for code, number in reasons)
    assert len({code for code, _ in reasons}) > 1
    print(f"{name}: {len(jobs)} games between computers, {len(reasons):,} reasons")
