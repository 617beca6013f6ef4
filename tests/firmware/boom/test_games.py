"""Whole games, hints and the lesson, by key presses."""

import pytest

from shortfuse.engine.boom import rules
from shortfuse.engine.setup import EASY, EXPERT, HARD, NORMAL, PERSON, Setup
from shortfuse.tools.gallery.boom import choose
from support.boom_keys import act, action_of, deal, play_out
from support.frames import full_redraw
from support.handheld import PANELS

SHORT = bytes((1, 0, 2))


def test_from_the_set_up_to_the_standings(switch_on):
    handheld = switch_on(seed=3)
    handheld.checking = False
    handheld.go("setup", "boom")
    handheld.point_at("option")
    handheld.press("left")
    handheld.point_at("option", 2)
    handheld.press("a")
    handheld.choose("setup.start")
    assert handheld.match.referee.history.setup.options == SHORT
    play_out(handheld, HARD)
    game = handheld.match.game
    assert game.score(0) > 0
    assert sum(game.state[rules.TAKEN + 1 : rules.TAKEN + 12]) + game.state[rules.IN_BOX] == 21


@pytest.mark.parametrize(
    ("board", "seats"),
    [(PANELS[1], (PERSON, PERSON, NORMAL, PERSON)), (PANELS[2], (EXPERT, PERSON))],
)
def test_soak_of_whole_games_with_four_buttons(switch_on, board, seats, full):
    handheld = switch_on(board)
    handheld.checking = full
    for seed in range(8 if full else 1):
        handheld.start(Setup("boom", bytes(seats), bytes((3, 0, 3)) if seed else SHORT, seed))
        play_out(handheld, EXPERT - seed % 4)
        assert handheld.match.game.winners()


def test_computers_alone_finish_without_a_press(switch_on):
    handheld = switch_on(PANELS[1])
    handheld.console.store.settings.update(speed=2, still=1)
    handheld.start(Setup("boom", bytes((EASY, EXPERT)), SHORT, 1))
    handheld.settle()
    assert handheld.screen_name == "standings"


def assert_clear_of(handheld, areas):
    """The areas look just as they do without the card."""
    assert areas
    screens = handheld.console.screens
    with_card = full_redraw(handheld.console)
    card = screens.pop()
    without = full_redraw(handheld.console)
    screens.append(card)
    for x, y, width, height in areas:
        box = (x, y, x + width, y + height)
        assert with_card.crop(box).tobytes() == without.crop(box).tobytes(), (box, handheld.words())


@pytest.mark.parametrize("board", PANELS)
@pytest.mark.parametrize(
    ("hand", "moves", "words"),
    [
        ("+1 +2 +3", (), "Turn up row"),
        ("+1 +2 +3 -1 -2 -3", (6, 7, rules.MISS, 0, 1, rules.MISS, 2), "Turn up row 3, left"),
        ("-2 /2 timer", (0, 1), "Match the 7 and the 10. The sum wins 4 cards"),
        ("wild timer timer", (0, 1), "The wild wins"),
        ("+1 timer timer", (0, 1), "End your turn"),
        ("timer timer timer", (), "Start the timer"),
    ],
)
def test_a_hint_leaves_its_subject_in_view_and_is_taken_with_one_press(switch_on, board, hand, moves, words):
    handheld = switch_on(board)
    deal(handheld, "7 10 4 6 3 9 4 2 8", hand, moves=moves)
    match = handheld.match
    advised = action_of(match, EXPERT)
    handheld.press("b")
    handheld.choose("pause.hint")
    handheld.pass_curtain()
    handheld.settle()
    assert words in handheld.words()
    table = match.table
    assert_clear_of(handheld, [*table.advice_areas(advised), table.layout.boxes[table.controls.cursor]])
    while handheld.screen is not match:
        handheld.press("a")
    handheld.press("a")
    assert bytes(handheld.console.store.saves.moves()) == bytes(moves) + advised


def follow_lesson(handheld, answer):
    """Return how many cards the coach showed."""
    handheld.go("lesson", "boom")
    lesson, cards = handheld.match, set()
    while handheld.match is lesson:
        assert handheld.rig.clock.ms < 600_000
        if handheld.screen_name == "card":
            cards.add(lesson.mode.step)
            handheld.check()
            assert_clear_of(handheld, lesson.table.lesson_areas(lesson.mode.step))
            handheld.press("a")
        elif lesson.table.has_task and not lesson.script:
            answer(handheld, lesson.mode.plan.STEPS[lesson.mode.step])
        handheld.wait(50)
    assert (lesson.mode.step, lesson.game.score(0)) == (len(lesson.mode.plan.STEPS), 14)
    return len(cards)


@pytest.mark.parametrize(("board", "language"), [(PANELS[0], "es"), (PANELS[1], "fr"), (PANELS[2], "en")])
def test_the_lesson_takes_about_two_minutes_and_never_covers_what_it_speaks_of(switch_on, board, language):
    handheld = switch_on(board, language=language)
    handheld.checking = False
    cards = follow_lesson(handheld, act)
    reading_s = 4 * cards
    assert 60 < handheld.rig.clock.us / 1e6 + reading_s < 150
    assert not handheld.console.store.saves.in_progress()


def test_the_lesson_sets_a_wrong_card_right(switch_on):
    handheld = switch_on()
    handheld.go("lesson", "boom")
    handheld.settle()
    handheld.press("a")
    choose(handheld, 8)
    assert "Not that one" in handheld.words()
    handheld.press("a a")
    assert handheld.match.game.state[rules.BOX] == 4


def test_the_fuse_of_the_lesson_waits_for_a_slow_learner(switch_on):
    def dawdle(handheld, moves):
        if handheld.match.table.timed:
            handheld.settle()
            assert handheld.match.table.scene.fuse.seconds == 1
        act(handheld, moves)

    handheld = switch_on(PANELS[1])
    handheld.checking = False
    handheld.console.store.settings.update(speed=2, still=1)
    assert follow_lesson(handheld, dawdle) == 10
