"""The table on panels of any size, in motion, and under a hint or a lesson's card."""

import re

import pytest

from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import NORMAL, PERSON
from shortfuse.engine.unstable import actions, rules
from shortfuse.firmware.unstable.layout import Layout
from shortfuse.tools.gallery.unstable import dealt, fullest, moves, show
from support.frames import every_frame_checked
from support.layouts import SIZES, assert_apart_and_within, assert_in_view, hint_for, lesson_cards, panel_of
from support.unstable_keys import make_action

BOARDS = ("waveshare-1.3", "pico-display", "sprig")


def test_there_is_room_for_everything_at_any_size():
    for panel in map(panel_of, SIZES):
        layout = Layout(panel)
        assert_apart_and_within([layout.fuse, layout.seats, layout.stack, layout.note, layout.hand], panel)
        assert layout.note[3] >= 2 * panel.line and layout.seats[3] >= panel.px(44), panel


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
        advised = hint_for(handheld, setup, played[:count])
        table = handheld.match.table
        parts = [table.layout.hand, table.layout.stack]
        if actions.card_of(advised) not in (rules.TAKE, rules.DEFUSE, rules.DETONATE):
            parts.append(table.picture.seats.area(actions.recipient_of(advised)))
        assert_in_view(handheld, parts)


@pytest.mark.parametrize("board", BOARDS)
def test_a_lesson_never_covers_what_it_speaks_of(switch_on, board):
    handheld = switch_on(board)
    checked = set()
    for step, text in lesson_cards(handheld, "unstable"):
        table = handheld.match.table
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


def test_an_onlooker_is_told_the_last_move_from_the_position_alone(switch_on):
    handheld = switch_on()
    show(handheld, *fullest())
    handheld.match.table.tell("undone")
    handheld.match.show(NOBODY)
    assert "■Blue passes 15 sticks to ●Sunny." in handheld.words()
    assert not handheld.audit().faults
