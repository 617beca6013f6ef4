"""What makes the table easy at seven: a player's own helpers, the cursor, the pile and the cheering."""

import itertools

import pytest
from PIL import Image, ImageChops

from shortfuse.engine.boom import rules
from shortfuse.engine.setup import FIRST_RIVAL
from shortfuse.firmware import players, sounds
from shortfuse.firmware.boom.layout import BUTTON
from shortfuse.firmware.boom.pointing import select, spots
from shortfuse.tools.gallery.boom import choose
from support.boom_keys import deal, wait_for
from support.layouts import corners

BOX = "7 10 4 6 3 9 4 2 8"
BOARDS = ("waveshare-1.3", "pico-display", "sprig")


def helped(handheld, helpers):
    handheld.console.change_setting(f"helpers.{players.current(handheld.console)}", helpers)
    return handheld


def picture_of(handheld, area):
    return handheld.image().convert("RGB").crop(corners(area))


def blobs(image, colour):
    """Count the patches of a colour, by their top left corners."""
    found = {
        point
        for point in itertools.product(range(image.width), range(image.height))
        if max(abs(a - b) for a, b in zip(image.getpixel(point), colour, strict=True)) < 8
    }
    return sum((x - 1, y) not in found and (x, y - 1) not in found for x, y in found)


@pytest.mark.parametrize("board", BOARDS)
def test_each_number_has_as_many_dots_for_the_player_who_asked_and_no_other(switch_on, board):
    handheld = helped(switch_on(board), players.DOTS)
    box, red = "1 2 3 4 5 6 8 9 10", (0xA4, 0x1E, 0x20)
    table = deal(handheld, box, "timer +1 +2", moves=(rules.START + 4, *range(9)))
    dots = [blobs(picture_of(handheld, area), red) for area in table.layout.boxes[:9]]
    assert dots == list(map(int, box.split()))
    table = deal(handheld, box, "+1 +2 +3", moves=(0, 8, rules.MISS, 8))
    assert (table.seat, blobs(picture_of(handheld, table.layout.boxes[8]), red)) == (1, 0)


def test_more_time_doubles_a_players_own_timer_and_never_a_time_attack(switch_on):
    handheld = helped(switch_on(), players.MORE_TIME)
    hands = "timer +1 +2 timer +3 -1"
    deal(handheld, BOX, hands)
    choose(handheld, "timer")
    assert "20 seconds" in handheld.words()
    choose(handheld, BUTTON)
    assert handheld.match.table.scene.fuse.seconds == 20
    assert deal(handheld, BOX, hands, moves=(0, 1, rules.MISS, rules.START + 4)).scene.fuse.seconds == 10
    handheld.go("mode", "boom", "time_attack")
    handheld.pause_taps()
    handheld.press("a")
    assert handheld.match.table.scene.fuse.seconds == 90


def numbers_in_the_note(handheld):
    audit, note = handheld.audit(), corners(handheld.match.table.note_box)
    assert not audit.faults
    return [int(text.words) for text in audit.texts if text.is_within(*note)]


def test_a_wrong_sum_is_shown_on_a_number_line_until_it_is_changed(switch_on):
    handheld = helped(switch_on(), players.NUMBER_LINE)
    table = deal(handheld, BOX, "+1 +3 timer", moves=(0, 1))
    choose(handheld, "+1", BUTTON)
    assert numbers_in_the_note(handheld) == list(range(4, 15))
    assert blobs(picture_of(handheld, table.note_box), (0xFF, 0xAE, 0x22)) == 10 - 8
    handheld.press("b")
    assert "Make them equal" in handheld.words() and "14" not in handheld.words()


@pytest.mark.parametrize("board", BOARDS)
def test_the_number_line_holds_any_two_results(switch_on, board):
    handheld = switch_on(board)
    table = deal(handheld, BOX, "+1 +3 timer", moves=(0, 1))
    table.tell("")
    for sides in itertools.combinations((-7, -6, 0, 1, 10, 11, 20, 52), 2):
        if sides[1] - sides[0] <= 51:  # (10 +3) x2 x2, against a 1
            table.picture.paint(sides)
            assert set(sides) <= set(numbers_in_the_note(handheld)), sides


@pytest.mark.parametrize("board", BOARDS)
def test_whatever_is_under_the_cursor_changes_colour_all_over(switch_on, board):
    handheld = switch_on(board)
    table = deal(handheld, BOX, "+1 +3 timer")
    for target, area in list(spots(table))[1:]:
        before = picture_of(handheld, area)
        assert not select(table, target)
        handheld.wait(1)
        gaps = ImageChops.difference(before, picture_of(handheld, area)).split()
        changed = sum(Image.merge("RGB", gaps).convert("L").histogram()[10:])
        assert changed > area[2] * area[3] // 2, target
        assert select(table, target)


@pytest.mark.parametrize("others", [1, 2, 5])
@pytest.mark.parametrize("board", BOARDS)
def test_winnings_grow_as_a_pile(switch_on, board, others):
    handheld = switch_on(board)
    table = deal(handheld, BOX, "+1 +2 +3", others=[0] * others)
    seats, edges = table.picture.seats, []
    x, y, width, height = seats.area(1)
    wide = table.picture.piles_width
    place = (x + width - 1 - wide, y + height - 12, wide, 12) if wide else (x, y + height - 2, width, 1)
    for score in (0, 1, 9, 17, 25):
        seats.show([0, score] + [0] * others, 0)
        handheld.wait(1)
        edges.append(blobs(picture_of(handheld, place), (0xFF, 0xF6, 0xE0)))
    assert edges[:2] == [0, 1] and edges == sorted(edges) and edges[-1] >= 4


def test_a_streak_rises_in_pitch_and_a_rival_remarks_on_it(switch_on):
    handheld = switch_on()
    heard = []
    handheld.console.sound = heard.append
    deal(handheld, "1 1 2 2 3 3 7 8 9", "+1 +2 +3", others=(FIRST_RIVAL,))
    for first in (0, 2, 4):
        assert "Hey!" not in handheld.words()
        handheld.settle()
        choose(handheld, first, first + 1)
    wait_for(handheld, lambda: handheld.match.table.speech.is_up, 3000)
    assert "Hey! That was mine!" in handheld.words()
    rising = [sounds.streak(before) for before in range(3)]
    assert [sound for sound in heard if sound in rising] == rising
