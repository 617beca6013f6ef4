"""What can be tapped on each kind of screen, above its footer. A cursor is steered there by presses.

Screens go by their classes' names, as importing them here would keep their code loaded.
"""

from ...engine.native import const
from ...hw.intents import CONFIRM, DOWN, NEXT, PREVIOUS, UP
from .spot import Spot

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

    from ..screen import Area, Screen

_MOST_STEPS = const(500)
_EVENTS_A_SWIPE = const(4)
# The puzzle chooser's bands.
_GRADE = const(0)
_THEME = const(1)
_PUZZLE = const(2)


def kinds_of(screen: object) -> "list[str]":
    """Return the names of a screen's class and of those that it is built on."""
    classes = [type(screen)]
    for each in classes:
        classes += each.__bases__
    return [each.__name__ for each in classes]


def screen_spots(screen: "Screen") -> "list[Spot]":
    finders = [_FINDERS[kind] for kind in kinds_of(screen) if kind in _FINDERS]
    return finders[0](screen) if finders else []


def swipe(screen: "Any", intent: int) -> int:
    """Turn a list by a page. Return what is left to press."""
    kinds = kinds_of(screen)
    if intent >= UP and "Menu" in kinds:
        first = screen.first_shown + screen.rows if intent == DOWN else screen.first_shown - 1
        _steer(screen, intent, lambda: screen.cursor == max(0, min(first, len(screen.items) - 1)))
        return 0
    if "Log" in kinds:
        for _ in range(_EVENTS_A_SWIPE - 1):
            screen.press(intent)
    return intent


def _steer(screen: "Screen", intent: int, is_there: "Callable[[], object]") -> bool:
    """Press until the cursor is there. Return whether it was already."""
    steps = 0
    while not is_there() and steps < _MOST_STEPS:
        screen.press(intent)
        steps += 1
    return not steps


def _places(screen: "Any", indexes: "Iterable[int]", intent: int = NEXT) -> "list[Spot]":
    """For a screen with a `cursor`, and an `area` for each place that it can be in."""

    def spot(index: int) -> Spot:
        return Spot(
            index, screen.area(index), select=lambda: _steer(screen, intent, lambda: screen.cursor == index)
        )

    return [spot(index) for index in indexes]


def _picture(screen: "Screen") -> "Area":
    canvas = screen.canvas
    return 0, 0, canvas.width, canvas.height - canvas.footer


def _carousel(area: "Area", middle: int = CONFIRM) -> "list[Spot]":
    """For one thing at a time: its ends lead to the others."""
    x, y, width, height = area
    end = width // 5
    ends = [Spot("back", (x, y, end, height), PREVIOUS), Spot("on", (x + width - end, y, end, height), NEXT)]
    return [Spot("middle", area, middle)] + ends


def _reading(screen: "Screen") -> "list[Spot]":
    return [Spot("read", _picture(screen))]


def _card(card: "Any") -> "list[Spot]":
    """One that offers a choice is answered in its footer."""
    return [] if card.back else _reading(card)


def _threshold(screen: "Screen") -> "list[Spot]":
    """What lies beyond, such as a hand of cards, must not come of a finger that only holds the phone."""
    return [Spot("enter", _picture(screen), is_weighty=True)]


def _menu(menu: "Any") -> "list[Spot]":
    return _places(menu, range(menu.first_shown, menu.first_shown + menu.rows), DOWN)


def _question(question: "Any") -> "list[Spot]":
    return _places(question, range(2))


def _keyboard(keyboard: "Any") -> "list[Spot]":
    """A letter takes one tap, as it can be erased."""

    def spot(key: int) -> Spot:
        def select() -> bool:
            keyboard.cursor, keyboard.picks_group = key, False
            return True

        return Spot(key, keyboard.area(key), select=select)

    return [spot(key) for key in range(len(keyboard.keys) + 1)]


def _grid(screen: "Any") -> "list[Spot]":
    return _places(screen, screen.shown())


def _ladder(ladder: "Any") -> "list[Spot]":
    return _threshold(ladder) + _places(ladder, ladder.shown())


def _standings(standings: "Any") -> "list[Spot]":
    if standings.area(0) == standings.area(1):
        return _carousel(standings.area(0))
    return _places(standings, range(len(standings.choices)))


def _overview(overview: "Any") -> "list[Spot]":
    study = overview.study

    def spot(button: int) -> Spot:
        return Spot(
            button,
            overview.area(button),
            select=lambda: _steer(overview, NEXT, lambda: study.cursor == button),
        )

    return [spot(button) for button in overview.buttons()]


def _chooser(chooser: "Any") -> "list[Spot]":
    catalogue = chooser.catalogue

    def spot(band: int, index: int, now: "Callable[[], int]") -> Spot:
        def select() -> bool:
            was_in_band, chooser.band = chooser.band == band, band
            chooser.canvas.mark_all()
            return _steer(chooser, NEXT, lambda: now() == index) and was_in_band

        return Spot((band, index), chooser.area(band, index), select=select)

    def turn_to_themes() -> bool:
        chooser.band = _THEME
        chooser.canvas.mark_all()
        return True

    while not catalogue.is_whole():
        chooser.work(0)
    grades = range(1, catalogue.top_grade + 1)
    spots = [spot(_GRADE, grade, lambda: catalogue.grades[catalogue.chosen]) for grade in grades]
    for end in _carousel(chooser.area(_THEME, 0), NEXT):
        spots.append(Spot(end.name, end.area, end.intent, turn_to_themes))
    return spots + [spot(_PUZZLE, place, lambda: catalogue.place) for place in chooser.places_shown()]


def _self_test(test: "Screen") -> "list[Spot]":
    """It is left by holding B, which a tap cannot do."""

    def leave() -> bool:
        test.console.close()
        return False

    return [Spot("leave", _picture(test), select=leave)]


_FINDERS: "dict[str, Callable[[Any], list[Spot]]]" = {
    "Briefing": _reading,
    "Card": _card,
    "Challenge": _threshold,
    "Chooser": _chooser,
    "Curtain": _threshold,
    "FaceChoice": _grid,
    "Games": lambda games: _carousel(_picture(games)),
    "Keyboard": _keyboard,
    "Ladder": _ladder,
    "Menu": _menu,
    "Overview": _overview,
    "Pages": lambda pages: _carousel(_picture(pages), NEXT),
    "Question": _question,
    "Rules": lambda rules: _carousel(_picture(rules)),
    "SelfTest": _self_test,
    "Shelf": _grid,
    "Standings": _standings,
    "Success": _reading,
}
