"""Explosiv's table in motion, and under a hint or a lesson's card."""

import re

import pytest

from shortfuse.engine.explosiv.view import line_of, move_of, number_of
from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import Setup
from shortfuse.tools.gallery import explosiv, unstable
from support.frames import every_frame_checked
from support.handheld import PANELS
from support.layouts import assert_in_view, hint_for, lesson_cards


def act_out(handheld, setup, played, action):
    """Make an action by CONFIRM alone, and watch all that follows it."""
    unstable.show(handheld, setup, played)
    match = handheld.match
    match.table.advise(action)
    handheld.pause_taps()
    count = match.referee.history.count
    with every_frame_checked(handheld) as jolts:
        while match.referee.history.count == count:
            handheld.press("a")
        while match.script:
            handheld.pause_taps()
            if not handheld.console.busy and match.script:
                handheld.press("a")
    return jolts


def explosiv_actions():
    """A blast, a lost card, and a round's end under each rule for bombs."""
    setup, played = explosiv.fullest()
    yield setup, played[:7], explosiv.moves("8a")
    yield Setup("explosiv", bytes(2), b"\0\1", 5), explosiv.moves("3a 4b"), explosiv.moves("5a")
    yield setup, played + explosiv.moves("4e 5e 6e"), explosiv.moves("7e")
    yield *explosiv.two_players(), explosiv.moves("5b")


@pytest.mark.parametrize("board", PANELS[:2])
def test_every_frame_equals_a_full_redraw(switch_on, board):
    handheld = switch_on(board)
    handheld.checking = False
    handheld.console.store.settings.update(speed=2)
    jolts = [jolt for case in explosiv_actions() for jolt in act_out(handheld, *case)]
    assert len(jolts) > 50 and any(jolts)


def parts_named_by(table, action):
    layout = table.layout
    return [layout.line_area(line_of(action[0])), layout.hand_area(number_of(action[0]))]


@pytest.mark.parametrize("board", PANELS[:2])
def test_a_hint_never_covers_what_it_speaks_of(switch_on, board):
    handheld = switch_on(board, language="fr")
    handheld.checking = False
    setup, played = explosiv.fullest()
    played += explosiv.moves("4e 5e 6e")  # late in the round, where the Expert answers at once
    # Upside down, so that the open lines are at the top, where a card would go by default.
    played = bytes(move_of(4 - line_of(move), number_of(move)) for move in played)
    for count in range(len(played) - 5, len(played) + 1):
        advised = hint_for(handheld, setup, played[:count])
        table = handheld.match.table
        assert_in_view(handheld, parts_named_by(table, advised))


def parts_in_words(table, text):
    """Return the parts of the table that the English of a lesson's card names."""
    layout = table.layout
    parts = [layout.line_area("ABCD".index(line)) for line in re.findall(r"\b([A-D])\b(?! number)", text)]
    return parts + [
        layout.hand_area(int(card)) for card in re.findall(r"(?:[Yy]our|add the|Try the) (\d)", text)
    ]


@pytest.mark.parametrize("board", PANELS[:2])
def test_a_lesson_never_covers_what_it_speaks_of(switch_on, board):
    handheld = switch_on(board)
    checked = set()
    for step, text in lesson_cards(handheld, "explosiv"):
        if parts := parts_in_words(handheld.match.table, re.sub(r"[^ -~]", " ", text)):
            assert_in_view(handheld, parts)
            checked.add(step)
    assert len(checked) >= 8


def test_an_onlooker_is_told_the_last_move_from_the_position_alone(switch_on):
    handheld = switch_on()
    unstable.show(handheld, *explosiv.fullest())
    table = handheld.match.table
    table.tell("undone")
    table.seat, table.active = NOBODY, False
    handheld.match.game.view(NOBODY, table.view)
    table.refresh()
    assert "◆Green plays 3 on line D" in handheld.words()
    assert not handheld.audit().faults


def test_a_hint_leaves_in_view_the_bomb_that_it_would_rid_you_of(switch_on):
    handheld = switch_on()
    handheld.start(Setup("explosiv", bytes(2), bytes(2), 5), explosiv.moves("8a 1a 2b 3b"))
    table = handheld.match.table
    handheld.console.tell("reason", 6, 0, avoid=table.advice_areas(explosiv.moves("5b")))
    handheld.step()
    assert "line A is no longer a bomb" in handheld.words()
    assert_in_view(handheld, [table.layout.line_area(0), table.layout.line_area(1)])
