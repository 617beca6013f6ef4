"""Making each kind of move by the keys, backing out of it, and being refused."""

import pytest

from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import EASY, NORMAL, PERSON, Setup
from shortfuse.engine.unstable import rules
from shortfuse.tools.checking.text_audit import decode
from shortfuse.tools.gallery.unstable import dealt, fullest, moves, show
from support.handheld import PANELS
from support.random_games import latest_events
from support.unstable_keys import make_action, play_out

ALONE = bytes((PERSON, NORMAL, NORMAL, NORMAL))


@pytest.fixture
def full_table(switch_on):
    """Seat 1 has 4, 5, Defuse and Swap, and stacks of 8 and 10. Seat 2 passed it 15 sticks."""
    handheld = switch_on()
    show(handheld, *fullest())
    return handheld


@pytest.mark.parametrize(
    ("board", "seats"),
    list(
        zip(
            PANELS,
            ([PERSON, EASY], [PERSON, EASY, EASY, PERSON], [EASY, PERSON], [PERSON, EASY]),
            strict=True,
        )
    ),
)
def test_a_whole_game_by_keys(switch_on, board, seats):
    handheld = switch_on(board)
    handheld.checking = False
    handheld.console.store.settings.update(speed=2, still=1)
    handheld.start(Setup("unstable", bytes(seats), bytes((50,)), len(seats)))
    game = handheld.match.game
    play_out(handheld)
    handheld.settle()
    assert game.to_move() == NOBODY
    assert {str(game.score(seat)) for seat in range(len(seats))} <= set(handheld.words().split("\n"))


@pytest.mark.parametrize(
    ("keys", "played"),
    [
        ("a a", (rules.PLAYED, 0, 4, 19)),
        ("right a left left a", (rules.PASSED, 0, 5, 20)),
        ("right right a a", (rules.DEFUSED, 0, 4, 11)),
        ("left left a a left a", (rules.SWAPPED, 0, 15, 10)),
    ],
)
def test_each_action_takes_a_few_presses_and_only_the_last_counts(full_table, keys, played):
    *choosing, last = keys.split()
    match = full_table.match
    before = match.referee.history.count
    full_table.press(" ".join(choosing))
    assert match.referee.history.count == before
    full_table.press(last)
    assert played in latest_events(match.game)


@pytest.mark.parametrize(("slot", "depth"), [(0, 1), (2, 1), (3, 2)])
def test_back_retraces_each_step_and_then_pauses(full_table, slot, depth):
    full_table.press("right " * slot)
    pictures = []
    for _ in range(depth):
        pictures.append(full_table.image().tobytes())
        full_table.press("a")
        assert "Back" in full_table.words()
    while pictures:
        full_table.press("b")
        assert full_table.image().tobytes() == pictures.pop()
    full_table.press("b")
    assert full_table.screen_name == "pause"


@pytest.mark.parametrize(
    ("cards", "played", "keys", "note", "card"),
    [
        ("1124 4555", "12 41", "right right", "A 1 is too low to go on a 4", "A 1 cannot go on a 4"),
        ("124d", "", "left left", "Dynamite goes first", "cannot go on an empty stack"),
        ("124s 1555", "12 11", "right right", "You hold no stack", "you hold none"),
        ("111x 5555", "12 51", "right", "You can play, so you must", "even if it is Detonate"),
        ("1245 1555", "12 13 14 11", "a left", "Not straight back", "four or more players"),
    ],
)
def test_a_refused_choice_says_why_and_costs_nothing(switch_on, cards, played, keys, note, card):
    handheld = switch_on()
    show(handheld, dealt(ALONE if played.count(" ") > 1 else ALONE[:2], cards), moves(played))
    handheld.press(keys)
    assert note in handheld.words()
    handheld.press("a")
    assert card in handheld.words()
    handheld.press("a")
    assert handheld.screen_name == "match"
    assert handheld.match.referee.history.count == len(played.split())


def test_the_cursor_starts_on_a_legal_card_and_a_legal_seat(switch_on):
    handheld = switch_on()
    show(handheld, dealt(ALONE, "1125 4444 1122 1122"), moves("13 12 41"))
    handheld.press("a a")
    assert latest_events(handheld.match.game) == [(rules.PLAYED, 0, 5, 11), (rules.PASSED, 0, 2, 11)]


def test_with_no_card_that_fits_one_press_takes_the_stack(switch_on):
    handheld = switch_on()
    show(handheld, dealt(ALONE[:2], "1122 2455"), moves("12 51"))
    assert "You must take 6 sticks" in handheld.words()
    handheld.press("a")
    assert (rules.TOOK, 0, 6, 6) in latest_events(handheld.match.game)


def test_a_chain_of_defuses_down_to_an_empty_stack(switch_on):
    handheld = switch_on()
    show(handheld, dealt(ALONE[:2], "2dd1 5111"), moves("22 51"))
    for aside in ([5], [5, 2]):
        make_action(handheld, moves("d"))
        handheld.settle()
        assert list(handheld.match.table.picture.hand.cards[4 - 1 - len(aside) : 4 - 1]) == aside
    handheld.press("left a")
    assert "Take 0 sticks?" in handheld.words()
    handheld.press("a")
    assert "takes the empty stack" in handheld.words()


def test_held_stacks_beyond_the_first_five_can_be_sent_out(switch_on):
    handheld = switch_on("pico-display")
    show(handheld, *fullest())
    state = handheld.match.game.state
    for sticks in range(1, 6):
        at = rules.HELD + rules.STACK_BYTES * state[rules.STACK_COUNT]
        state[at : at + rules.STACK_BYTES] = bytes((0, sticks, 0, sticks, 0, 0))
        for count, more in ((rules.STACK_COUNT, 1), (rules.HELD_COUNTS, 1), (rules.HELD_STICKS, sticks)):
            state[count] += more
    handheld.match.show(0, handheld.match.game.to_move() == 0)
    handheld.press("left left a left left")
    assert "Stack 7 of 7: send 5 sticks?" in handheld.words()
    handheld.press("a a")
    assert (rules.SWAPPED, 0, 15, 5) in latest_events(handheld.match.game)


def test_a_game_saved_half_way_through_a_swap_asks_only_for_the_seat(switch_on):
    handheld = switch_on()
    setup, played = fullest()
    show(handheld, setup, played + bytes((rules.PICK + 1,)))
    assert "▲Yellow has 3 cards" in handheld.words()
    handheld.press("b")
    assert handheld.screen_name == "pause"
    handheld.press("b")
    handheld.pass_curtain()
    handheld.press("a")
    handheld.settle()
    assert (rules.SWAPPED, 0, 15, 10) in latest_events(handheld.match.game)


@pytest.mark.parametrize(("slot", "name"), [(0, "Play dynamite"), (2, "Defuse"), (3, "Swap"), (4, "Taking")])
def test_every_card_can_explain_itself(full_table, slot, name):
    full_table.press("right " * slot + "b")
    full_table.choose("pause.explain")
    full_table.pass_curtain()
    full_table.wait(100)
    assert any(line.startswith(name) and len(line) > 70 for line in full_table.words().split("\n"))


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (moves("55"), "Play the 5, and pass to ★Purple."),
        (moves("d"), "Play Defuse."),
        (bytes((rules.PICK + 1, rules.SWAP << 3 | 1)), "Swap, and send your stack of 10 to ■Blue."),
    ],
)
def test_advice_is_followed_by_confirm_alone(full_table, action, words):
    match = full_table.match
    full_table.press("a")
    match.table.advise(action)
    match.table.say_action(match.canvas, action)
    assert decode(match.canvas.pen.copy(), "en") == words
    full_table.press("a " * (len(action) + 1))
    full_table.settle()
    assert bytes(full_table.console.store.saves.moves()) == fullest()[1] + action


def test_a_hint_gives_an_action_and_a_reason(switch_on):
    handheld = switch_on()
    show(handheld, dealt(ALONE[:2], "111x 5555"), moves("12 51"))
    handheld.press("b")
    handheld.choose("pause.hint")
    handheld.pass_curtain()
    handheld.settle()
    assert "Detonate. There is nothing else to do." in handheld.words()


def test_undo_says_so_and_puts_the_card_back(full_table):
    full_table.press("right right a a")
    full_table.settle()
    full_table.press("b")
    full_table.choose("pause.undo")
    full_table.pass_curtain()
    assert "Move taken back." in full_table.words()
    assert list(full_table.match.table.view[rules.HAND :]) == [4, 5, rules.DEFUSE, rules.SWAP]
