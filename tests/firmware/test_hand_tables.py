"""What holds for both tables that have a hand of cards: Explosiv's and Unstable's."""

import random

import pytest

from shortfuse.engine.game import NOBODY
from shortfuse.hw.intents import CONFIRM
from shortfuse.tools.assets import language_codes
from shortfuse.tools.gallery import explosiv, unstable
from support.boom_keys import board_of_size
from support.unstable_keys import random_action

GALLERIES = {"explosiv": explosiv, "unstable": unstable}
ODD_PANELS = ((280, 240, "es"), (320, 170, "fr"), (262, 201, "en"))


@pytest.mark.parametrize(
    ("game", "width", "height", "language"),
    [
        *((game, *panel) for game in GALLERIES for panel in ODD_PANELS),
        ("explosiv", 242, 219, "fr"),
        ("unstable", 242, 224, "fr"),
    ],
)
def test_every_state_is_whole_on_an_odd_panel(switch_on, tmp_path, game, width, height, language):
    handheld = switch_on(board_of_size(tmp_path, width, height), language=language)
    assert handheld.image().size == (width, height)
    handheld.checking = False
    handheld.console.store.settings.update(still=1)
    for _ in GALLERIES[game].scenes(handheld):
        handheld.check()


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize(
    ("game", "board"), [("explosiv", "pico-display"), ("unstable", "pico-display"), ("unstable", "sprig")]
)
def test_a_lessons_card_takes_one_page_on_a_short_panel(switch_on, game, board, language):
    handheld = switch_on(board, language=language)
    handheld.go("lesson", game)
    console, canvas = handheld.console, handheld.console.canvas
    steps = [step for step in range(30) if canvas.has_phrase("lesson", step)]
    assert len(steps) > 10
    for step in steps:
        console.tell("lesson", step, avoid=handheld.match.table.lesson_areas(step))
        handheld.step()
        card = handheld.screen
        card.press(CONFIRM)
        assert card not in console.screens, step


@pytest.mark.parametrize("game", GALLERIES)
def test_any_move_can_be_shown_and_said_from_any_view(switch_on, game):
    handheld = switch_on("pico-display")
    setup, played = GALLERIES[game].fullest()
    unstable.show(handheld, setup, played)
    table, rng = handheld.match.table, random.Random(1)
    past = type(handheld.match.game)(setup)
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
