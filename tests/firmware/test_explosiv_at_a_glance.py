"""What Explosiv's table tells before a move is made."""

import itertools

import pytest

from shortfuse.engine.explosiv import view
from shortfuse.engine.setup import FIRST_RIVAL, NORMAL, PERSON, Setup
from shortfuse.firmware.explosiv import scene
from shortfuse.firmware.style import SEATS
from shortfuse.tools.gallery.explosiv import fullest, moves, two_players
from support.explosiv_keys import make_move
from support.handheld import PANELS


def people(count):
    return Setup("explosiv", bytes(count), bytes(2), 5)


def totals(handheld, line):
    """Read the figures at the right of a line."""
    layout = handheld.match.table.layout
    texts = [text for text in handheld.audit().texts if text.left >= layout.totals_x]
    return [text.words for text in texts if (text.top - layout.top) // layout.row == line]


def colours(handheld, area):
    """Return the palette slots that show in a part of the panel."""
    x, y, width, height = area
    palette = handheld.console.canvas.palette
    slots = {tuple(value >> 3 for value in palette[3 * slot : 3 * slot + 3]): slot for slot in range(16)}
    image = handheld.image().convert("RGB").crop((x, y, x + width, y + height))
    return {slots[tuple(value >> 3 for value in rgb)] for _, rgb in image.getcolors()}


@pytest.mark.parametrize("board", PANELS)
def test_a_line_shows_your_total_beside_the_strongest_rival(switch_on, board):
    handheld = switch_on(board)
    handheld.start(*fullest())
    assert [totals(handheld, line) for line in range(5)] == [
        ["14", "▲", "20"],
        ["8", "■", "12"],
        ["3", "◆", "10"],
        ["7", "◆", "5"],
        [],
    ]


@pytest.mark.parametrize("board", PANELS[:2])
@pytest.mark.parametrize(
    ("players", "played", "move", "figures", "note"),
    [
        (3, "1b 6a 2c", "5a", ["7", "■", "6"], "You would lead for +3"),
        (3, "1b 6a 2c", "3a", ["5", "■", "6"], "■Blue would lead for +3"),
        (3, "1b 8a 8a  2c 1c 2b", "3a", ["5", "■", "8"], "Nobody would lead"),
        (4, "1a 2a 3a 4a  5a 6a 7a", "8a", ["14", "▲", "10"], "Boom! You would lead for -6"),
        (2, "1a 2a 3b 4c", "5c", ["7", "■", "4"], "Bomb! You would lead for -7"),
    ],
)
def test_the_preview_gives_the_totals_the_leader_and_the_blast(
    switch_on, board, players, played, move, figures, note
):
    handheld = switch_on(board)
    handheld.start(people(players), moves(played))
    table, line = handheld.match.table, view.line_of(moves(move)[0])
    before = bytes(table.view)
    table.advise(moves(move))
    handheld.press("a")
    assert totals(handheld, line) == figures
    assert note in handheld.words()
    assert table.view == before
    handheld.press("down up b")
    assert totals(handheld, line) != figures


def test_a_card_that_fits_nowhere_is_grey_and_the_cursor_starts_beside_it(switch_on):
    handheld = switch_on()
    handheld.start(people(3), moves("1a 4a 4b  2c 1b 2a  3d 5a 6a"))
    table = handheld.match.table
    assert [card for card in range(4, 9) if SEATS not in colours(handheld, table.layout.hand_area(card))] == [
        4
    ]
    assert table.controls.card == 5
    handheld.press("left")
    assert "Your 4 fits nowhere" in handheld.words()
    handheld.press("right")
    assert "plays 6 on line A" in handheld.words()


def test_confirm_twice_is_always_a_legal_move_whatever_the_suitcases_are_worth(switch_on):
    handheld = switch_on()
    handheld.checking = False
    rounds = []
    for seed in (1, 2):
        handheld.start(Setup("explosiv", bytes(3), bytes(2), seed))
        match, made = handheld.match, []
        for count in range(23):
            while match.referee.history.count == count:
                handheld.press("a")
                assert handheld.screen is match
            match.skip()
            handheld.wait(700)
            made.append(match.game.state[view.LAST_MOVE])
        rounds.append((made, match.game.state[view.FRONTS : view.LENGTHS]))
    assert rounds[0][0] == rounds[1][0] and rounds[0][1] != rounds[1][1]


def lengths_of_rope(handheld, line):
    table = handheld.match.table
    layout = table.layout
    y = layout.card_y(line) + layout.card_height // 2
    places = range(table.view[view.LENGTHS + line], (layout.totals_x - layout.left) // layout.pitch)
    leather = 13
    return sum(leather in colours(handheld, (layout.card_x(place + 1) - 4, y, 1, 1)) for place in places)


def test_a_fuse_has_a_length_of_rope_for_each_card_to_the_blast(switch_on):
    handheld = switch_on()
    handheld.start(people(3), moves("1a 2a 3a  5b 6a 7a"))
    while handheld.match.table.controls.card != 8:
        handheld.press("right")
    assert [lengths_of_rope(handheld, line) for line in (0, 2, 3)] == [3, 8, 8]
    handheld.start(people(2), moves("1a 2a 3a 4b"))
    handheld.press("right")
    assert [lengths_of_rope(handheld, line) for line in range(3)] == [0, 2, 3]


def test_faces_react_to_a_stolen_lead_a_blast_and_a_bomb_in_hand(switch_on):
    handheld = switch_on()
    handheld.start(people(3), moves("3a 5a"))
    assert list(handheld.match.table.scene.moods) == [scene.CROSS, scene.GLAD, scene.CALM]
    setup, played = fullest()
    handheld.start(setup, played[:7])
    make_move(handheld, moves("8a")[0])
    handheld.wait(600)
    table = handheld.match.table
    assert list(table.scene.moods) == [scene.GLAD] * 3 + [scene.DAZED]
    handheld.settle()
    assert table.scene.moods[3] == scene.WORRIED


@pytest.mark.parametrize("board", PANELS[:2])
def test_each_gangster_and_each_mood_looks_different(switch_on, board):
    handheld = switch_on(board)
    setup, played = two_players()
    handheld.start(Setup("explosiv", bytes((NORMAL, PERSON)), setup.options, setup.seed), played)
    table = handheld.match.table
    looks = set()
    levels = [PERSON, *range(FIRST_RIVAL, FIRST_RIVAL + 12)]
    for level, mood in itertools.product(levels, range(5)):
        table.scene.cast(bytes((level, PERSON)))
        table.scene.moods[0] = mood
        table.canvas.mark(*table.layout.seat_area(0))
        handheld.step()
        looks.add(handheld.rig.panel.digest())
    assert len(looks) == 13 * 5
    assert all(table.canvas.has_sprite("rival", rung) for rung in range(12))
