"""What holds for the tables of both Explosiv and Unstable Explosives."""

import importlib
import itertools
import random
import re
from pathlib import Path

import pytest

from shortfuse.engine.explosiv.view import line_of, move_of, number_of
from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import NORMAL, PERSON, Setup
from shortfuse.engine.unstable import actions, rules
from shortfuse.firmware.explosiv.layout import Layout as ExplosivLayout
from shortfuse.firmware.style import FOOTER
from shortfuse.firmware.unstable.layout import SLOTS
from shortfuse.firmware.unstable.layout import Layout as UnstableLayout
from shortfuse.tools.assets import language_codes
from shortfuse.tools.gallery import explosiv, unstable
from shortfuse.tools.gallery.tour import lesson
from support.frames import every_frame_checked
from support.handheld import PANELS
from support.unstable_keys import random_action

GAMES = ("explosiv", "unstable")
SIZES = list(itertools.product((240, 242, 262, 280, 318, 320), range(135, 241)))
FOUR_BUTTONS = Path(__file__).parent.parent / "hw" / "boards" / "280x240.toml"


@pytest.fixture
def board_of(tmp_path):
    def board_of(width, height):
        path = tmp_path / "odd.toml"
        text = FOUR_BUTTONS.read_text().replace("height = 240", f"height = {height}")
        path.write_text(text.replace("width = 280", f"width = {width}"))
        return str(path)

    return board_of


def corners(area):
    x, y, width, height = area
    return x, y, x + width, y + height


def assert_apart_and_within(areas, width, height):
    boxes = [corners(area) for area in areas]
    assert all(0 <= a[0] < a[2] <= width and 0 <= a[1] < a[3] <= height - FOOTER for a in boxes)
    for a, b in itertools.combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (width, height, a, b)


@pytest.mark.parametrize("players", range(2, 5))
def test_explosiv_has_room_for_everything_at_any_size(players):
    for width, height in SIZES:
        layout = ExplosivLayout(width, height, players)
        areas = [*map(layout.seat_area, range(players)), *map(layout.line_area, range(players + 1))]
        areas += [*map(layout.hand_area, range(1, 9))] + [layout.note_box] * layout.note_has_own_row
        assert_apart_and_within(areas, width, height)
        layout.fit_cards(players + 7)
        assert layout.row >= 14 and layout.pitch >= (12 if layout.large_rows else 15)
        assert layout.card_x(players + 7) <= layout.totals_x


@pytest.mark.parametrize("players", range(2, 7))
def test_unstable_has_room_for_everything_at_any_size_and_parts_the_stack_from_the_hand(players):
    for width, height in SIZES:
        layout = UnstableLayout(width, height, players)
        areas = [*map(layout.seat_area, range(players)), *map(layout.slot_area, range(SLOTS))]
        assert_apart_and_within(
            [*areas, layout.stage_area(), layout.note_box, layout.fuse_area], width, height
        )
        assert layout.hand_y - (layout.stage + layout.stage_height) >= layout.note_box[3] >= 28


@pytest.mark.parametrize(
    ("width", "height", "language"), [(280, 240, "es"), (320, 170, "fr"), (262, 201, "en"), (242, 219, "fr")]
)
@pytest.mark.parametrize("game", GAMES)
def test_every_state_is_whole_on_an_odd_panel(switch_on, board_of, game, width, height, language):
    handheld = switch_on(board_of(width, height), language=language)
    assert handheld.image().size == (width, height)
    handheld.checking = False
    handheld.console.store.settings.update(still=1)
    for _ in importlib.import_module(f"shortfuse.tools.gallery.{game}").scenes(handheld):
        handheld.check()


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


def unstable_actions():
    """Each card, a take with its refill, and a detonation with the next deal."""
    setup, played = unstable.fullest()
    yield setup, played, actions.play(5, 3)
    yield setup, played, actions.swap(0, 1)
    yield setup, played, actions.play(rules.DEFUSE)
    alone = bytes((PERSON, NORMAL))
    yield unstable.dealt(alone, "2dd1 5111"), unstable.moves("22 51 d"), actions.play(rules.TAKE)
    yield unstable.dealt(alone, "111x 5555"), unstable.moves("12 51"), actions.play(rules.DETONATE)


@pytest.mark.parametrize("board", PANELS[:2])
@pytest.mark.parametrize("cases", [explosiv_actions, unstable_actions])
def test_every_frame_equals_a_full_redraw(switch_on, board, cases):
    handheld = switch_on(board)
    handheld.checking = False
    handheld.console.store.settings.update(speed=2)
    jolts = [jolt for case in cases() for jolt in act_out(handheld, *case)]
    assert len(jolts) > 50 and any(jolts)


def parts_named_by(table, action):
    layout = table.layout
    if table.console.game == "explosiv":
        return [layout.line_area(line_of(action[0])), layout.hand_area(number_of(action[0]))]
    card = actions.card_of(action)
    parts = [
        layout.slot_area(table.view[rules.HAND :].index(card) if card else SLOTS - 1),
        layout.stage_area(),
    ]
    is_passed = card not in (rules.TAKE, rules.DEFUSE, rules.DETONATE)
    return parts + [layout.seat_area(actions.recipient_of(action))] * is_passed


def assert_in_view(handheld, parts):
    """Fail if the card on top changes a pixel of these parts of the table."""
    covered = handheld.image()
    canvas, card = handheld.console.canvas, handheld.screen
    assert card.is_card and parts
    canvas.mark_all()
    canvas.flush(handheld.match)
    bare = handheld.image()
    canvas.mark_all()
    canvas.flush(card)
    assert covered.tobytes() != bare.tobytes()
    for part in map(corners, parts):
        assert covered.crop(part).tobytes() == bare.crop(part).tobytes(), (part, handheld.words())


@pytest.mark.parametrize("board", PANELS[:2])
@pytest.mark.parametrize("game", GAMES)
def test_a_hint_never_covers_what_it_speaks_of(switch_on, game, board):
    handheld = switch_on(board, language="fr")
    handheld.checking = False
    setup, played = importlib.import_module(f"shortfuse.tools.gallery.{game}").fullest()
    if game == "explosiv":  # late in the round, where the Expert answers at once
        played += explosiv.moves("4e 5e 6e")
        # Upside down, so that the open lines are at the top, where a card would go by default.
        played = bytes(move_of(4 - line_of(move), number_of(move)) for move in played)
    for count in range(len(played) - 5, len(played) + 1):
        unstable.show(handheld, setup, played[:count])
        table, advised = handheld.match.table, []
        table.advise = lambda moves, real=table.advise, advised=advised: (advised.append(moves), real(moves))
        handheld.hold("b")
        handheld.choose("pause.hint")
        handheld.pass_curtain()
        handheld.settle()
        assert_in_view(handheld, parts_named_by(table, advised[0]))


def parts_in_words(table, text):
    """Return the parts of the table that the English of a lesson's card names."""
    layout = table.layout
    if table.console.game == "explosiv":
        parts = [layout.line_area("ABCD".index(line)) for line in re.findall(r"\b([A-D])\b(?! number)", text)]
        return parts + [
            layout.hand_area(int(card)) for card in re.findall(r"(?:[Yy]our|add the|Try the) (\d)", text)
        ]
    named = {
        r"Your cards|your \d|you drew|no card fits": layout.slot_area(0, SLOTS - 1),
        r"on top|a 5!|Another 5|This stack": layout.stage_area(),
        r"[Yy]ou (hold|are|lead)": layout.seat_area(0),
        r"Nutty": layout.seat_area(1),
        r"the fuse": layout.fuse_area,
    }
    return [area for pattern, area in named.items() if re.search(pattern, text)]


@pytest.mark.parametrize("board", PANELS[:2])
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_never_covers_what_it_speaks_of(switch_on, game, board):
    handheld = switch_on(board)
    handheld.checking = False
    handheld.console.store.settings.update(still=1, speed=2)
    checked = set()
    for name in lesson(handheld, game):
        if name.startswith("lesson"):
            step = handheld.match.mode.step
            text = handheld.console.canvas.say_nth("lesson", step).copy().decode("latin-1")
            if parts := parts_in_words(handheld.match.table, re.sub(r"[^ -~]", " ", text)):
                assert_in_view(handheld, parts)
                checked.add(step)
    assert len(checked) >= 8


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("game", GAMES)
def test_a_lessons_card_takes_one_page_on_the_shortest_panel(switch_on, game, language):
    handheld = switch_on("pico-display", language=language)
    handheld.go("lesson", game)
    console, canvas = handheld.console, handheld.console.canvas
    steps = [step for step in range(30) if canvas.has_phrase("lesson", step)]
    assert len(steps) > 10
    for step in steps:
        console.tell("lesson", step, avoid=handheld.match.table.lesson_areas(step))
        handheld.step()
        assert not handheld.screen._has_next_page(), step
        console.close()


@pytest.mark.parametrize("game", GAMES)
def test_an_onlooker_is_told_the_last_move_from_the_position_alone(switch_on, game):
    handheld = switch_on()
    unstable.show(handheld, *importlib.import_module(f"shortfuse.tools.gallery.{game}").fullest())
    table = handheld.match.table
    table.tell("undone")
    table.seat, table.active = NOBODY, False
    handheld.match.game.view(NOBODY, table.view)
    table.refresh()
    told = {"explosiv": "◆Green plays 3 on line D", "unstable": "■Blue passes 15 sticks to ●Red."}
    assert told[game] in handheld.words()
    assert not handheld.audit().faults


@pytest.mark.parametrize("game", GAMES)
def test_any_move_can_be_shown_and_said_from_any_view(switch_on, game):
    handheld = switch_on("pico-display")
    setup, played = importlib.import_module(f"shortfuse.tools.gallery.{game}").fullest()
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


def test_a_hint_leaves_in_view_the_bomb_that_it_would_rid_you_of(switch_on):
    handheld = switch_on()
    handheld.start(Setup("explosiv", bytes(2), bytes(2), 5), explosiv.moves("8a 1a 2b 3b"))
    table = handheld.match.table
    handheld.console.tell("reason", 6, 0, avoid=table.advice_areas(explosiv.moves("5b")))
    handheld.step()
    assert "line A is no longer a bomb" in handheld.words()
    assert_in_view(handheld, [table.layout.line_area(0), table.layout.line_area(1)])
