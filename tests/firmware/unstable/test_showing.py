"""What the table shows, at rest and while a move is acted out."""

import itertools
import operator
import random

import pytest

from shortfuse.engine.game import NOBODY
from shortfuse.engine.setup import NORMAL, PERSON, Setup
from shortfuse.engine.unstable import advice, rules
from shortfuse.firmware.screens.widgets.portraits import DAZED, GLAD
from shortfuse.firmware.style import INK, PAPER, RAISED, SPARK
from shortfuse.tools.assets import language_codes
from shortfuse.tools.assets.pack import split_key
from shortfuse.tools.assets.phrases import read_words
from shortfuse.tools.compiling import tree
from shortfuse.tools.gallery.unstable import dealt, fullest, moves, scenes, show
from support.frames import full_redraw
from support.handheld import PANELS
from support.random_games import latest_events
from support.unstable_keys import make_action, random_action

GOLDEN = {
    "waveshare-1.3": ("the five sticks", "scoring"),
    "pico-display": ("opening", "the five sticks", "choosing a held stack"),
    "pico-display-2": ("fullest",),
    "sprig": ("choosing a seat", "defused", "scoring"),
}
MANUAL = "../../../docs/pictures/"  # the first panel's golden pictures are the manual's
NOTES = ("waiting", "ask.", "about.", "stuck", "refusal.", "reckoning.", "event.", "task.")
EVENTS = set(range(rules.SHUFFLED, rules.ENDED + 1))


@pytest.mark.parametrize("board", GOLDEN)
def test_golden_pictures(switch_on, board):
    handheld = switch_on(board)
    handheld.checking = False
    compared = []
    for name in scenes(handheld):
        handheld.check()
        if name in GOLDEN[board]:
            stem = "unstable-" + name.replace(" ", "-")
            handheld.assert_golden(MANUAL + stem if board == PANELS[0] else f"{stem}-{board}")
            compared.append(name)
    assert sorted(compared) == sorted(GOLDEN[board])


@pytest.mark.parametrize("board", GOLDEN)
@pytest.mark.parametrize("players", range(2, 7))
def test_the_largest_figures_and_the_longest_names_fit(switch_on, board, players):
    handheld = switch_on(board)
    handheld.console.store.settings.update({f"name.{seat}": "WWWWWW" for seat in range(players)})
    show(handheld, dealt(bytes(players), "1245", target=100))
    table = handheld.match.table
    view = table.view
    view[rules.PASSER] = 1
    view[rules.SCORES : rules.SCORES + players] = [100] * players
    view[rules.DISCARDS + rules.DEFUSE : rules.ACTIVE] = (7, 4, 3)
    view[rules.ACTIVE : rules.HELD] = (0, 12, 11, 110, 9, 8)
    for stacks, sticks, aside in ((40, 110, 0), (1, 110, 4), (1, 99, 3), (2, 49, 0), (5, 19, 0)):
        view[rules.ASIDE_COUNT : rules.SCORES] = (aside, 5, 4, 2, 1)
        view[rules.HELD_COUNTS], view[rules.HELD_STICKS] = stacks, min(110, stacks * sticks)
        view[rules.HELD : rules.SEAT] = bytes((0, 1, 0, sticks, 0, 0)) * 40
        table.picture.paint()
        assert not handheld.audit().faults
    assert "100" in handheld.words()
    table.picture.is_scoring, table.picture.gains = True, [110] * players
    view[rules.SCORES : rules.SCORES + players] = [210] * players
    table.picture.paint()
    assert not handheld.audit().faults


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("board", ["pico-display", "sprig"])
def test_every_note_fits(switch_on, board, language):
    handheld = switch_on(board, language=language)
    show(handheld, *fullest())
    canvas = handheld.console.canvas
    canvas.pen.names = [b"WWWWWWWW"] * 6
    _, _, room, height = handheld.match.table.note_box
    keys = read_words(tree.source_folder("firmware") / "unstable" / "words.txt")[""]
    heights = {
        key: max(canvas.say_nth(*split_key(key), 5, 5, c).height(room) for c in (0, 1, 99))
        for key in keys
        if key.startswith(NOTES)
    }
    assert len(heights) > 40
    assert [key for key, needed in heights.items() if needed > height] == []


def shown(view):
    """Return the parts of a view that are drawn."""
    return (
        view[: rules.PICKED] + view[rules.DECK_LEFT : rules.HELD_COUNTS],
        view[rules.HELD_STICKS : rules.STACK_COUNT] + view[rules.DISCARDS + 1 : rules.ACTIVE],
        view[rules.ACTIVE + 1 : rules.HELD],
        sorted(view[rules.HAND :]),
    )


def test_acting_out_a_move_arrives_at_the_next_view(switch_on):
    handheld = switch_on()
    seen = set()
    for seed in (0, 1, 2, 3, 4, 11, 103, 176):  # the last three have a change of hand, or a pass that lapses
        handheld.start(Setup("unstable", bytes(2 + seed % 5), bytes((50,)), seed), open=1)
        game, table, rng = handheld.match.game, handheld.match.table, random.Random(seed)
        table.seat = seed % 3 - 1
        handheld.match.skipping = True
        while game.to_move() != NOBODY:
            game.view(table.seat, table.view)
            for move in random_action(game, rng):
                game.play(move)
            game.view(table.seat, table.next_view)
            for event in latest_events(game):
                seen.add(event[0])
                list(table.animate(*event))
            if game.to_move() != NOBODY:
                assert shown(table.view) == shown(table.next_view), latest_events(game)
    assert seen == EVENTS


def drawn_with(handheld, changes, ink):
    """Return, row by row, where a colour is in the table drawn from a changed view."""
    view = handheld.match.table.view
    own = bytes(view)
    for at, value in changes.items():
        view[at] = value
    handheld.match.table.picture.paint()
    handheld.match.table.catch_up()
    image = full_redraw(handheld.console)
    view[:] = own
    colour = bytes(handheld.console.canvas.palette[3 * ink : 3 * ink + 3])
    pixels = image.tobytes()
    found = [pixels[at : at + 3] == colour for at in range(0, len(pixels), 3)]
    return [found[at : at + image.width] for at in range(0, len(found), image.width)]


def height_of_change(handheld, at, values, ink, also=()):
    """Return how tall the figure is that changes with one byte of the view."""
    before, after = (drawn_with(handheld, {**dict(also), at: value}, ink) for value in values)
    runs = itertools.groupby(map(operator.ne, before, after))
    return max((len(list(rows)) for differs, rows in runs if differs), default=0)


def test_whatever_decides_a_move_is_14_pixels_tall(switch_on):
    handheld = switch_on()
    show(handheld, *fullest())
    deciding = {
        "sticks held": (rules.HELD_STICKS + 3, (4, 7), PAPER),
        "score": (rules.SCORES + 3, (4, 7), PAPER),
        "sticks in the stack": (rules.ACTIVE + rules.STICKS, (14, 17), SPARK),
        "top card": (rules.ACTIVE + 5, (0, 1), INK),
        "cards under the top": (rules.ACTIVE + 1, (0, 1), RAISED),
        "own card": (rules.HAND, (4, 5), INK),
        "defused card": (rules.ASIDE, (4, 5), INK, {rules.ASIDE_COUNT: 1, rules.HAND_SIZES: 3}),
    }
    heights = {name: height_of_change(handheld, *case) for name, case in deciding.items()}
    handheld.checking = False
    handheld.press("left left a")
    own_stack = rules.held_stack(handheld.match.table.view, 0, 0) + rules.STICKS
    heights["own held stack"] = height_of_change(handheld, own_stack, (4, 7), PAPER)
    assert {name: height for name, height in heights.items() if height < 14} == {}


def test_six_seats_show_few_numbers_and_the_rest_is_told_under_the_cursor(switch_on):
    handheld = switch_on()
    show(handheld, *fullest())
    numbers = [int(text.words) for text in handheld.audit().texts if text.words.isdigit()]
    deck, target, scores, held = [13], [50], [4, 13, 15, 0, 34, 0], [18, 14, 3]
    assert sorted(numbers) == sorted(deck + target + scores + held)
    handheld.press("right right")
    assert "Defuse the 4 (6 of 7 used)" in handheld.words()
    handheld.press("left a right")
    assert "◆Green has 1 card left." in handheld.words()


def test_scores_count_up_and_a_rival_has_a_word_to_say_that_goes_by_itself(switch_on):
    handheld = switch_on()
    seats = bytes((PERSON, NORMAL, NORMAL, NORMAL))
    show(handheld, dealt(seats, "152x 2455 1245 1245"), moves("12 23 44 51 52 53 54 t 11"))
    make_action(handheld, moves("x"))
    shown_seats, counted = handheld.match.table.picture.seats, set()
    while not handheld.match.table.speech.is_up or shown_seats.scores[3] < 27:
        assert handheld.rig.clock.ms < 60_000
        handheld.step()
        counted.add(shown_seats.scores[3])
    assert len(counted) > 10
    assert list(shown_seats.moods) == [DAZED, GLAD, GLAD, DAZED]
    assert "Grr! Not fair!" in handheld.words()
    handheld.wait(3000)
    assert "Grr!" not in handheld.words()


def test_a_detonation_shows_who_scored_what_and_waits(switch_on):
    handheld = switch_on()
    show(handheld, dealt(bytes((PERSON, NORMAL, NORMAL)), "122x 1115 2222"), moves("12 53 t 21"))
    make_action(handheld, moves("x"))
    handheld.wait(30_000)
    gains = [text for text in handheld.audit().texts if 75 < text.top < 95]
    assert [(text.words, text.left // 80) for text in gains] == [("+2", 0), ("0", 1), ("+6", 2)]
    assert "The game ends past 50" in handheld.words()
    handheld.press("a")
    assert "A new deal. ●Sunny starts." in handheld.words()


def test_the_fuse_is_as_long_as_the_deck(switch_on):
    handheld = switch_on()
    lengths = {}
    for setup, played in ((dealt(bytes(2), "1"), b""), fullest()):
        show(handheld, setup, played)
        image = handheld.image().convert("RGB")
        backdrop = image.getpixel((0, 175))
        end = next(x for x in range(20, 240) if image.getpixel((x, 5)) == backdrop)
        lengths[handheld.match.game.state[rules.DECK_LEFT]] = end
    assert set(lengths) == {46, 13}
    assert lengths[46] - lengths[13] == pytest.approx(180 * (46 - 13) / 54, abs=3)


@pytest.mark.parametrize("seats", [(PERSON, PERSON, PERSON), (PERSON, NORMAL, NORMAL)])
def test_unseen_cards_change_no_frame_of_a_move_and_its_refill(switch_on, seats):
    def frames(cards):
        handheld = switch_on()
        handheld.checking = False
        show(handheld, dealt(bytes(seats), cards), moves("12 51"))
        handheld.press("a")
        digests = []
        while handheld.match.script:
            handheld.wait(30)
            digests.append(handheld.rig.panel.digest())
        return digests

    usual = frames("1122 5111 2244 4 4")
    assert len(set(usual)) > 10
    assert frames("1122 5dsx 5ddx 4 s") == usual
    assert frames("1122 5111 2244 d 4") != usual


def test_a_hand_turns_face_down_as_soon_as_the_device_is_to_be_passed(switch_on):
    def after_passing(seats, cards):
        handheld = switch_on()
        show(handheld, dealt(bytes(seats), cards))
        handheld.press("a a")
        assert handheld.match.script
        return handheld.rig.panel.digest()

    assert after_passing((PERSON, PERSON), "1245") == after_passing((PERSON, PERSON), "1dsx")
    assert after_passing((PERSON, NORMAL), "1245") != after_passing((PERSON, NORMAL), "1dsx")


def test_there_are_words_for_every_event_and_reason(switch_on):
    handheld = switch_on()
    show(handheld, *fullest())
    canvas, table = handheld.console.canvas, handheld.match.table
    assert {kind for kind in EVENTS if not table.say_event(canvas, kind, 0, 1, 1)} == {rules.DREW}
    assert all(canvas.has_phrase("reason", code) for code in range(advice.FORCED, advice.PASSES_ON + 2))


def test_the_computers_are_the_five_sticks(switch_on):
    handheld = switch_on()
    show(handheld, dealt(bytes([PERSON] + [NORMAL] * 5), "1"))
    names = "".join(text.words for text in handheld.audit().texts if 13 < text.top < 20)
    assert names == "Sunny" + "Nutty" + "Cuddly" + "Tetchy" + "Cagey" + "Weary"
    image = handheld.image().convert("RGB")
    outlines = {image.crop((x, 27, x + 40, 68)).point(lambda v: v < 20).tobytes() for x in range(0, 240, 40)}
    assert len(outlines) == 6
