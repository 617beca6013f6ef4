"""The table on panels of any size, in motion, and under a hint or a lesson's card."""

import random
import re

import pytest

from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import NORMAL, PERSON
from shortfuse.engine.unstable import actions, rules
from shortfuse.firmware.unstable.layout import Layout
from shortfuse.hw.intents import CONFIRM
from shortfuse.tools.assets import language_codes
from shortfuse.tools.gallery.tour import lesson
from shortfuse.tools.gallery.unstable import dealt, fullest, moves, scenes, show
from support.boom_keys import board_of_size
from support.frames import every_frame_checked
from support.layouts import SIZES, assert_apart_and_within, assert_in_view, panel_of
from support.unstable_keys import make_action, random_action

BOARDS = ("waveshare-1.3", "pico-display", "sprig")


def test_there_is_room_for_everything_at_any_size():
    for panel in map(panel_of, SIZES):
        layout = Layout(panel)
        assert_apart_and_within([layout.fuse, layout.seats, layout.stack, layout.note, layout.hand], panel)
        assert layout.note[3] >= 2 * panel.line and layout.seats[3] >= panel.px(44), panel


@pytest.mark.parametrize(
    ("width", "height", "language"), [(280, 240, "es"), (320, 170, "fr"), (262, 201, "en"), (242, 224, "fr")]
)
def test_every_state_is_whole_on_an_odd_panel(switch_on, tmp_path, width, height, language):
    handheld = switch_on(board_of_size(tmp_path, width, height), language=language)
    handheld.checking = False
    handheld.console.store.settings.update(still=1)
    for _ in scenes(handheld):
        handheld.check()


@pytest.mark.parametrize("board", BOARDS[::2])
def test_every_frame_equals_a_full_redraw(switch_on, board):
    """Each card, a take with its refill, and a detonation."""
    handheld = switch_on(board)
    handheld.checking = False
    handheld.console.store.settings.update(speed=2)
    alone, jolts = bytes((PERSON, NORMAL)), []
    for setup, played, action in (
        (*fullest(), actions.play(5, 3)),
        (*fullest(), actions.swap(0, 1)),
        (*fullest(), moves("d")),
        (dealt(alone, "2dd1 5111"), moves("22 51 d"), moves("t")),
        (dealt(alone, "111x 5555"), moves("12 51"), moves("x")),
    ):
        show(handheld, setup, played)
        with every_frame_checked(handheld) as frames:
            make_action(handheld, action)
            while handheld.match.script and handheld.console.busy:
                handheld.step()
        jolts += frames
    assert len(jolts) > 50 and any(jolts)


@pytest.mark.parametrize("board", BOARDS)
def test_a_hint_never_covers_what_it_speaks_of(switch_on, board):
    handheld = switch_on(board, language="fr")
    handheld.checking = False
    setup, played = fullest()
    for count in range(len(played) - 5, len(played) + 1):
        show(handheld, setup, played[:count])
        table, advised = handheld.match.table, []
        table.advise = lambda moves, real=table.advise, advised=advised: (advised.append(moves), real(moves))
        handheld.hold("b")
        handheld.choose("pause.hint")
        handheld.pass_curtain()
        handheld.settle()
        parts = [table.layout.hand, table.layout.stack]
        if actions.card_of(advised[0]) not in (rules.TAKE, rules.DEFUSE, rules.DETONATE):
            parts.append(table.picture.seats.area(actions.recipient_of(advised[0])))
        assert_in_view(handheld, parts)


@pytest.mark.parametrize("board", BOARDS)
def test_a_lesson_never_covers_what_it_speaks_of(switch_on, board):
    handheld = switch_on(board)
    handheld.checking = False
    handheld.console.store.settings.update(still=1, speed=2)
    checked = set()
    for name in lesson(handheld, "unstable"):
        if name.startswith("lesson"):
            step, table = handheld.match.mode.step, handheld.match.table
            text = handheld.console.canvas.say_nth("lesson", step).copy().decode("latin-1")
            named = {
                r"Your cards|your \d|you drew|no card fits": table.layout.hand,
                r"on top|a 5!|Another 5|This stack": table.layout.stack,
                r"[Yy]ou (hold|are|lead)": table.picture.seats.area(0),
                r"Nutty": table.picture.seats.area(1),
                r"the fuse": table.layout.fuse,
            }
            if parts := [area for pattern, area in named.items() if re.search(pattern, text)]:
                assert_in_view(handheld, parts)
                checked.add(step)
    assert len(checked) >= 8


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("board", BOARDS[1:])
def test_a_lessons_card_takes_one_page(switch_on, board, language):
    handheld = switch_on(board, language=language)
    handheld.go("lesson", "unstable")
    console, canvas = handheld.console, handheld.console.canvas
    steps = [step for step in range(30) if canvas.has_phrase("lesson", step)]
    assert len(steps) > 10
    for step in steps:
        console.tell("lesson", step, avoid=handheld.match.table.lesson_areas(step))
        handheld.step()
        card = handheld.screen
        card.press(CONFIRM)
        assert card not in console.screens, step


def test_an_onlooker_is_told_the_last_move_from_the_position_alone(switch_on):
    handheld = switch_on()
    show(handheld, *fullest())
    handheld.match.table.tell("undone")
    handheld.match.show(NOBODY)
    assert "■Blue passes 15 sticks to ●Sunny." in handheld.words()
    assert not handheld.audit().faults


def test_any_move_can_be_shown_and_said_from_any_view(switch_on):
    handheld = switch_on("pico-display")
    setup, played = fullest()
    show(handheld, setup, played)
    table, rng = handheld.match.table, random.Random(1)
    past = rules.Rules(setup)
    for count, move in enumerate(played):
        table.seat = (NOBODY, past.to_move(), past.to_move(), 1)[count % 4]
        table.active = count % 4 == 1
        past.view(table.seat, table.view)
        table.refresh()
        action = random_action(past, rng)
        table.advise(action)
        assert table.say_action(table.canvas, action).copy() and table.advice_areas(action)
        if count % 5 == 0:
            assert not handheld.audit().faults
        past.play(move)
