"""Checks where a table's parts lie, on panels of every size."""

import itertools
from types import SimpleNamespace

from shortfuse.tools.gallery.tour import lesson
from shortfuse.tools.gallery.unstable import show

SIZES = [(160, 128), *itertools.product((240, 242, 262, 280, 318, 320), range(135, 241))]


def panel_of(size):
    """Return as much of a canvas as a layout reads."""
    width, height = size
    if size == (160, 128):
        return SimpleNamespace(width=width, height=height, footer=11, line=10, px=lambda n: (2 * n + 1) // 3)
    return SimpleNamespace(width=width, height=height, footer=16, line=14, px=int)


def corners(area):
    x, y, width, height = area
    return x, y, x + width, y + height


def assert_apart_and_within(areas, panel):
    boxes = [corners(area) for area in areas]
    assert all(
        0 <= a[0] < a[2] <= panel.width and 0 <= a[1] < a[3] <= panel.height - panel.footer for a in boxes
    )
    for a, b in itertools.combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (panel, a, b)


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


def hint_for(handheld, setup, played):
    """Ask for a hint in this position, and return the action that its card speaks of."""
    show(handheld, setup, played)
    table, advised = handheld.match.table, []
    advise = table.advise
    table.advise = lambda moves: (advised.append(moves), advise(moves))
    handheld.hold("b")
    handheld.choose("pause.hint")
    handheld.pass_curtain()
    handheld.settle()
    return advised[0]


def lesson_cards(handheld, game):
    """Take a lesson, and yield the number and the text of each card while it is up."""
    handheld.checking = False
    handheld.console.store.settings.update(still=1, speed=2)
    for name in lesson(handheld, game):
        if name.startswith("lesson"):
            step = handheld.match.mode.step
            yield step, handheld.console.canvas.say_nth("lesson", step).copy().decode("latin-1")
