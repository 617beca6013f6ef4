"""What Explosiv's table tells before a move is made."""

import itertools
from types import SimpleNamespace

import pytest

from shortfuse.engine.explosiv import view
from shortfuse.engine.setup import FIRST_RIVAL, NORMAL, PERSON, Setup
from shortfuse.firmware.explosiv import pointing
from shortfuse.firmware.explosiv.layout import Layout
from shortfuse.firmware.screens.widgets.portraits import CALM, CROSS, DAZED, GLAD, RIVAL_FACE, WORRIED
from shortfuse.firmware.style import SEATS
from shortfuse.tools.gallery.explosiv import fullest, moves, two_players
from support.explosiv_keys import SIZES, make_move


def people(count):
    return Setup("explosiv", bytes(count), bytes(2), 5)


def totals(handheld, line):
    """Read the figures at the right of a line."""
    layout = handheld.match.table.layout
    texts = [text for text in handheld.audit().texts if text.left >= layout.totals_x]
    texts.sort(key=lambda text: text.left)
    return [text.words for text in texts if (text.top - layout.top) // layout.row == line]


def colours(handheld, area):
    """Return the palette slots that show in a part of the panel."""
    x, y, width, height = area
    palette = handheld.console.canvas.palette
    slots = {tuple(value >> 3 for value in palette[3 * slot : 3 * slot + 3]): slot for slot in range(16)}
    image = handheld.image().convert("RGB").crop((x, y, x + width, y + height))
    return {slots[tuple(value >> 3 for value in rgb)] for _, rgb in image.getcolors()}


@pytest.mark.parametrize("board", SIZES)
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


@pytest.mark.parametrize("board", SIZES[:2])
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
    y = layout.row_y(line) + layout.row // 2
    places = range(table.view[view.LENGTHS + line], (layout.totals_x - layout.left) // layout.pitch)
    leather = 13
    return sum(
        leather in colours(handheld, (layout.left + (place + 1) * layout.pitch - 3, y, 1, 1))
        for place in places
    )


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
    assert list(handheld.match.table.picture.seats.moods) == [CROSS, GLAD, CALM]
    setup, played = fullest()
    handheld.start(setup, played[:7])
    make_move(handheld, moves("8a")[0])
    handheld.wait(600)
    table = handheld.match.table
    assert list(table.picture.seats.moods) == [GLAD] * 3 + [DAZED]
    handheld.settle()
    assert table.picture.seats.moods[3] == WORRIED


@pytest.mark.parametrize("board", SIZES[:2])
def test_each_face_and_each_mood_looks_different(switch_on, board):
    handheld = switch_on(board)
    setup, played = two_players()
    handheld.start(Setup("explosiv", bytes((NORMAL, PERSON)), setup.options, setup.seed), played)
    table = handheld.match.table
    looks = set()
    for face, mood in itertools.product([*range(14), *range(RIVAL_FACE, RIVAL_FACE + 12)], range(6)):
        table.canvas.faces[0] = face
        table.picture.seats.set_mood(0, mood)
        table.picture.seats.repaint(0)
        handheld.step()
        looks.add(handheld.rig.panel.digest())
    assert len(looks) == 26 * 6
    assert all(table.canvas.has_sprite("rival", rung) for rung in range(12))


def held(handheld):
    """Read what is under the faces."""
    layout = handheld.match.table.layout
    return [text for text in handheld.audit().texts if 0 < layout.top - text.top <= layout.held_height + 1]


@pytest.mark.parametrize("board", SIZES[:2])
def test_the_cards_still_held_are_in_large_figures(switch_on, board):
    handheld = switch_on(board)
    handheld.start(people(4), moves("4a 2b 8c"))
    assert [text.words for text in held(handheld)] == ["1-3 5-8", "1 3-8", "1-7", "1-8"]
    handheld.start(people(4), moves("4a 2b 8c 1d  1b 3a 7b 2a  2c 4b 6a 3b  3d"))
    assert [text.words for text in held(handheld)] == ["5 6 7 8", "15678", "12345", "45678"]
    assert all(text.bottom - text.top >= 14 for text in held(handheld))  # 1.3 mm on a 23 mm panel


def test_scoring_shows_one_line_in_its_true_colours_and_each_total_in_it(switch_on):
    handheld = switch_on()
    setup, played = fullest()
    handheld.start(setup, played + moves("4e 5e 6e"))
    make_move(handheld, moves("7e")[0])
    handheld.settle()
    layout = handheld.match.table.layout
    rows = [(layout.left, layout.row_y(line), layout.totals_x - layout.left, layout.row) for line in range(5)]
    assert colours(handheld, rows[0]) >= set(range(SEATS, SEATS + 4))
    assert [len(colours(handheld, row)) for row in rows[1:]] == [1] * 4
    assert [text.words for text in held(handheld)] == ["14", "16", "18+2=20", "12"]


def test_a_rival_who_is_blown_up_has_a_word_to_say_until_the_next_press(switch_on):
    handheld = switch_on()
    seats = bytes((PERSON, PERSON, FIRST_RIVAL + 1, PERSON))
    handheld.start(Setup("explosiv", seats, bytes(2), 5), moves("1a 2a 8a 3a  4a 5a 7a"))
    make_move(handheld, moves("6a")[0])
    handheld.wait(2000)
    assert not handheld.match.script
    assert "My diamonds!" in handheld.words()
    handheld.press("right")
    assert "My diamonds!" not in handheld.words()


def test_taps_on_a_card_and_a_line_lead_to_the_move(switch_on):
    handheld = switch_on()
    handheld.start(people(2))
    table = handheld.match.table
    assert len(list(pointing.spots(table))) == 8 + 3
    taps = [("card", 7), ("card", 7), ("line", 1), ("card", 2), ("line", 2), ("line", 2)]
    assert [pointing.select(table, spot) for spot in taps] == [False, True, False, False, False, True]
    handheld.pause_taps()
    handheld.press("a")
    assert handheld.match.game.state[view.LAST_MOVE] == moves("2c")[0]


@pytest.mark.parametrize("players", range(2, 5))
def test_there_is_room_for_everything_at_any_size(players):
    for width, height in itertools.product((240, 242, 262, 280, 318, 320), range(135, 241)):
        canvas = SimpleNamespace(width=width, height=height, tiny=False, px=int, line=14, footer=16)
        layout = Layout(canvas, players)
        assert layout.row >= 12 and layout.band <= layout.hand_y - 14 * layout.note_has_own_row
        layout.fit_cards(players + 7, 8)
        assert layout.pitch >= 12 and layout.left + (players + 7) * layout.pitch <= layout.totals_x
