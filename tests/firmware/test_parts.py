"""Layers, and the parts that tables are made of."""

import random
from types import SimpleNamespace

import pytest

from shortfuse.firmware.chrome import ACROSS
from shortfuse.firmware.layer import Layer
from shortfuse.firmware.parts.cards import FACE_DOWN, NO_CARD, Flying, Grid, Hand, Pile, playing_card
from shortfuse.firmware.parts.note import Note
from shortfuse.firmware.parts.seats import Seats
from shortfuse.firmware.screen import Screen
from shortfuse.firmware.screens.table import Table
from shortfuse.firmware.screens.widgets.portraits import CROSS, GLAD, RIVAL_FACE
from shortfuse.firmware.style import BACKDROP, LARGE
from support.frames import every_frame_checked, full_redraw

BOARDS = ["sprig", "pico-display", "waveshare-1.3", "pico-display-2"]
NAMES = [b"Sunny", b"Goldie", b"WWWWWW", b"Jo", b"Maximilian", b"Doc"]


class Bench(Screen):
    """Shows a bare table."""

    def __init__(self, console, players=4):
        super().__init__(console)
        console.load_theme("explosiv")
        self.canvas.pen.names[:] = NAMES
        self.canvas.faces[:] = bytes((2, RIVAL_FACE + 1, 12, 13, RIVAL_FACE + 8, 3))
        self.table = Table(SimpleNamespace(console=console, canvas=self.canvas, tween=self.tween), players, 1)
        console.screens.append(self)

    def catch_up(self):
        self.table.catch_up()

    def draw(self, canvas):
        self.table.draw(canvas)


def sent_by(handheld, change):
    """Return the rectangles that a change sends to the panel."""
    handheld.step()
    display, sent = handheld.console.display, []
    display.send = lambda *area: (sent.append(area[:4]), type(display).send(display, *area))
    change()
    handheld.step()
    del display.send
    return sent


def random_calls(chance):
    def place():
        return chance.randrange(-30, 250), chance.randrange(-30, 140)

    def size():
        return chance.randrange(5, 60), chance.randrange(5, 40)

    kinds = {
        "fill": lambda: (*place(), *size()),
        "box": lambda: (*place(), *size()),
        "frame": lambda: (*place(), *size()),
        "sprite": lambda: (*chance.choice([("cover", 0), ("digit", 4), ("face", 2)]), *place()),
        "letter": lambda: (chance.randrange(33, 141), *place()),
        "figure": lambda: (chance.randrange(-9999999, 9999999), *place()),
        "numeral": lambda: (chance.randrange(120), *place()),
    }
    names = chance.choices(list(kinds), k=chance.randrange(6))
    return [(name, (*kinds[name](), chance.randrange(16))) for name in names]


@pytest.mark.parametrize("board", ["sprig", "pico-display"])
def test_a_layer_shows_what_the_canvas_would_however_it_is_repainted(switch_on, board):
    handheld = switch_on(board)
    bench = Bench(handheld.console)
    layer, cells, chance = Layer(bench.table, 3, items=1), [[], [], []], random.Random(1)

    def draw_plainly(canvas):
        canvas.clear(BACKDROP)
        for calls in cells:
            for name, arguments in calls:
                getattr(canvas, name)(*arguments)

    for _ in range(40):
        cell = chance.randrange(3)
        cells[cell] = cells[cell][: chance.randrange(4)] + random_calls(chance)
        layer.begin(cell)
        for name, arguments in cells[cell]:
            getattr(layer, name)(*arguments)
        layer.end()
        with every_frame_checked(handheld):
            handheld.step()
        remembered = full_redraw(handheld.console)
        bench.draw = draw_plainly
        assert full_redraw(handheld.console).tobytes() == remembered.tobytes()
        del bench.draw


def test_a_layer_marks_only_what_differs(switch_on):
    handheld = switch_on()
    layer = Layer(Bench(handheld.console).table, 1)

    def paint(colour):
        layer.begin(0)
        layer.box(0, 0, 200, 70, 11)
        layer.fill(20, 30, 10, 8, colour)
        layer.write(layer.canvas.say(b"Unchanged"), 60, 10, 120, 1, LARGE)
        layer.end()

    paint(4)
    assert sent_by(handheld, lambda: paint(4)) == []
    assert sent_by(handheld, lambda: paint(5)) == [(20, 30, 10, 8)]
    with pytest.raises(IndexError):
        layer.begin(1)


def test_the_audit_reads_text_on_a_layer(switch_on):
    handheld = switch_on()
    table = Bench(handheld.console).table
    Note(table, (0, 0, 110, 60))
    table.tell("stuck")
    assert handheld.words() == "No card fits. Set one aside."
    assert not handheld.audit().faults
    table.note_part.place((0, 0, 20, 200))
    assert "wider than its room" in handheld.audit().faults[0]


@pytest.mark.parametrize("board", BOARDS)
def test_seats_fit_any_strip(switch_on, board):
    handheld = switch_on(board)
    canvas = handheld.console.canvas
    for players in range(2, 7):
        seats = Seats(Bench(handheld.console, players).table, (0, 0, canvas.width, 20))
        seats.show([7, -12, 0, 45, 9, 88], 1)
        for height in (21, 28, 36, 50, 70):
            seats.place((0, 0, canvas.width, canvas.px(height)))
            handheld.step()
            handheld.check()
            assert "-12" in handheld.words()
            assert height < 36 or "Sunny" in handheld.words()
            assert [seats.at(*seats.middle(seat)) for seat in range(players)] == list(range(players))
            assert seats.at(5, canvas.px(height)) == -1


def test_a_score_counts_up_and_a_rival_speaks_without_holding_play(switch_on):
    handheld = switch_on()
    bench = Bench(handheld.console)
    seats = Seats(bench.table, (0, 0, 240, 48))
    seats.show([0, 3, 0, 0], 0)
    scores = [seats.scores[1] for _ in seats.count_up(1, 11)]
    assert scores == sorted(scores) and len(set(scores)) > 5 and scores[-1] == 11
    quiet = handheld.words()
    seats.react(0, CROSS)
    assert handheld.words() == quiet  # no words are put in a person's mouth
    seats.react(1, GLAD)
    assert len(handheld.audit().phrases) == len(quiet.split("\n")) + 1
    assert not bench.script
    with every_frame_checked(handheld):
        handheld.wait(3300)
    assert handheld.words() == quiet


@pytest.mark.parametrize("board", BOARDS)
def test_a_hand_of_any_size_stays_in_its_place_and_each_card_can_be_found(switch_on, board):
    handheld = switch_on(board)
    table = Bench(handheld.console).table
    canvas = table.canvas
    hand = Hand(table, (4, 60, canvas.width - 8, canvas.px(54)), 20)
    for count in (20, 7, 1):
        hand.hold([index % 4 << 4 | index % 13 + 1 for index in range(count)], 0b10)
        for _ in range(count):
            hand.step(1)
            x, y, width, _ = hand.area(hand.cursor)
            assert x >= 4 and x + width <= canvas.width - 4
            assert hand.at(x, y) == hand.cursor
        hand.step(-1)
        with every_frame_checked(handheld):
            handheld.step()
    hand.hold([])
    assert hand.card == NO_CARD and hand.at(canvas.width // 2, 70) == -1
    with pytest.raises(ValueError, match="more cards"):
        hand.hold([1] * 21)


def test_a_cursor_move_sends_two_places(switch_on):
    handheld = switch_on()
    grid = Grid(Bench(handheld.console).table, (0, 0, 120, 80), 6, playing_card, across=3)
    for index in range(6):
        grid.set(index, index + 1)
    grid.point(0)
    assert sorted(sent_by(handheld, lambda: grid.point(5))) == [grid.area(0), grid.area(5)]


def whole_table(handheld):
    bench = Bench(handheld.console)
    table, canvas = bench.table, bench.canvas
    px, width = canvas.px, canvas.width
    top, card = px(24 if canvas.compact else 50), px(38 if canvas.compact else 56)
    hand_y = canvas.height - canvas.footer - card
    Seats(table, (0, 0, width, top)).show([7, -12, 0, 145], 1)
    Pile(table, (width // 2 - card, top, card * 3 // 4, card)).show(FACE_DOWN, 31)
    Pile(table, (width // 2 + 4, top, card * 3 // 4, card)).show(0x1A)
    Note(table, (0, top + card, width, hand_y - top - card))
    Hand(table, (0, hand_y, width, card), 9).hold(b"\x01\x1c\x2a\x37\x0d\x12\x23\x34\x05", 0b110)
    table.tell("stuck")
    table.show_keys(ACROSS, "key.choose", "key.menu")
    return bench, Flying(table, playing_card, card * 3 // 4, card)


@pytest.mark.parametrize("board", BOARDS)
def test_a_table_of_parts_needs_no_drawing_of_its_own(switch_on, board):
    handheld = switch_on(board)
    bench, flying = whole_table(handheld)
    bench.run(flying.fly(0x25, (5, 5), (150, 120), 150))
    with every_frame_checked(handheld) as frames:
        handheld.wait(300)
    assert len(frames) > 4
    handheld.assert_golden(f"parts-{board}")


def test_a_new_word_for_confirm_sends_only_that_word(switch_on):
    handheld = switch_on()
    table = Bench(handheld.console).table
    table.show_keys(ACROSS, "key.choose", "key.menu")
    [(_, _, width, _)] = sent_by(handheld, lambda: table.show_keys(ACROSS, "key.play", "key.menu"))
    assert width < 50
    assert set(handheld.audit().phrases) == {"Play", "Menu"}
