"""The states of Boom's table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...engine import boom
from ...engine.boom import rules, solo
from ...engine.boom.rules import DYNAMITE, MISS, START
from ...engine.boom.sums import ON_SECOND
from ...engine.setup import FIRST_RIVAL, PERSON, Setup
from ...firmware import players
from ...firmware.boom.layout import BUTTON, LAST_STEP, NONE, TRAY
from ...firmware.boom.time_attack import open_mode
from ...hw import intents
from ..notation.boom import IGNITE_CARDS
from .pilot import Pilot

_OPTIONS = bytes((3, 0, 3))
_KEYS = {"left": intents.PREVIOUS, "right": intents.NEXT, "up": intents.UP, "down": intents.DOWN}
_ROUNDS_OF_MISSES = 3
_MOST_STEPS = 1000
_SIX_HANDS = "timer timer wild  +1 +2 +3  -1 -2 -3  x2 /2 wild  +1 -1 /2  +2 -2 x2"


def stacked(seats: bytes, box: Sequence[int], hands: str) -> Setup:
    """Return a game that seat 0 starts, with these cards on top of its decks and the rest in order."""
    setup = Setup("boom", seats, _OPTIONS, 0)
    setup.first = 0
    tops = (list(box), [IGNITE_CARDS.index(name) for name in hands.split()])
    for pile, deck in enumerate((boom.match_deck(_OPTIONS), boom.ignite_deck(_OPTIONS))):
        rest = sorted(deck)
        for card in tops[pile]:
            rest.remove(card)
        setup.decks[pile] = [bytes(tops[pile] + rest)]
    return setup


def fullest() -> tuple[Setup, bytes]:
    """Six players have missed until a fourth row was dealt."""
    setup = stacked(bytes(6), (10, 9, 8, 7, 6, 5, 4, 3, 2, 10, 1, 10), _SIX_HANDS)
    return setup, bytes((0, 1, MISS)) * 6 * _ROUNDS_OF_MISSES


def _against_the_clock() -> tuple[Setup, bytes]:
    setup, played = fullest()
    return setup, played + bytes((START + 9, *range(11)))


def all_shared() -> tuple[Setup, bytes]:
    """Six players, who have spent no ignite card, have missed the last four cards until hands were shared."""
    setup = stacked(bytes(6), (1, 1, 2, 2, DYNAMITE, 9, 9, 10, 10, 5, 5, DYNAMITE, 6, 6), _SIX_HANDS)
    game = rules.Rules(setup)
    deck = iter(setup.decks[0][0])
    box: dict[int, int] = {}
    moves = bytearray()
    while True:
        for kind, _, place, _ in map(game.events.get, range(game.events.first, game.events.end)):
            if kind == rules.DEALT:
                box[place] = next(deck)
        middle = [place for place in (1, 3, 4, 5, 7) if game.state[rules.BOX + place]]
        if not middle:
            return setup, bytes(moves) + bytes((0, 2, MISS)) * 6 * _ROUNDS_OF_MISSES
        pairs = ((a, b) for a in middle for b in middle if a < b and box[a] == box[b])
        for move in (4,) if box[4] == DYNAMITE else next(pairs):
            game.play(move)
            moves.append(move)


def route(pilot: Pilot, target: int) -> str:
    """Return the fewest directions that take the cursor to a target."""
    controls = pilot.match.table.controls
    found = [(controls.cursor, "")]
    for here, keys in found:
        if here == target:
            return keys
        for key, intent in _KEYS.items():
            there = controls.neighbour(here, intent)
            if all(there != each for each, _ in found):
                found.append((there, f"{keys} {key}"))
    raise ValueError(f"the cursor cannot reach target {target}")


def slot(pilot: Pilot, card: str) -> int:
    """Return the target of an ignite card in the tray."""
    return TRAY + int(pilot.match.table.scene.kinds.index(IGNITE_CARDS.index(card)))


def choose(pilot: Pilot, *targets: int | str) -> None:
    """Go to each place, button or named ignite card in turn, and confirm."""
    for target in targets:
        pilot.press(route(pilot, slot(pilot, target) if isinstance(target, str) else target) + " a")
        if pilot.match.table.scene.turning == target and pilot.match.script:
            pilot.wait(250)


def put(pilot: Pilot, card: str, on_second: bool) -> None:
    """Add a formula to one side of the sum."""
    choose(pilot, card)
    if (pilot.match.table.scene.steps[-1] >= ON_SECOND) != on_second:
        choose(pilot, LAST_STEP)


def sit_down(pilot: Pilot, setup: Setup, moves: bytes = b"") -> None:
    """Start a game, and come through the curtain if there is one."""
    pilot.start(setup, moves)
    if pilot.screen_name == "curtain":
        pilot.pause_taps()
        pilot.press("a")


def _wait_until(pilot: Pilot, condition: Callable[[], bool]) -> None:
    for _ in range(_MOST_STEPS):
        if condition():
            return
        pilot.step()
    raise TimeoutError("the table never came to the state that is to be shown")


def scenes(pilot: Pilot) -> Iterator[str]:
    pair = stacked(bytes(2), (7, 10, 4, 6, DYNAMITE, 9, 4, 2, 8), "-2 /2 timer  +1 +3 wild")
    sit_down(pilot, pair)
    yield "opening"
    choose(pilot, 0, 1)
    yield "two cards up"
    choose(pilot, "/2")
    pilot.press(route(pilot, LAST_STEP))
    yield "changing a side"
    choose(pilot, BUTTON)
    yield "a wrong sum"
    put(pilot, "-2", False)
    pilot.press("a")
    pilot.wait(300)
    yield "a right sum"
    pilot.settle()
    choose(pilot, 4)
    _wait_until(pilot, lambda: pilot.match.table.scene.burst != NONE)
    yield "blast"
    pilot.wait(1600)
    yield "what the blast took"
    sit_down(pilot, pair)
    choose(pilot, 0, 1, BUTTON)
    pilot.settle()
    pilot.press("a")
    choose(pilot, 2, 5, BUTTON)
    _wait_until(pilot, lambda: pilot.screen_name == "curtain")
    yield "curtain"
    _wait_until(pilot, lambda: pilot.match.table.view[rules.BOX + 5] != rules.FACE_DOWN)
    pilot.wait(900)
    yield "what was missed"

    helpers = f"helpers.{players.current(pilot.console)}"
    pilot.console.change_setting(helpers, players.DOTS | players.NUMBER_LINE)
    rivals = bytes((PERSON, FIRST_RIVAL, FIRST_RIVAL + 1))
    box = (7, 10, 4, 6, DYNAMITE, 9, 4, 2, 8, 1, 1, 3, 3, 5, 5, 6)
    sit_down(pilot, stacked(rivals, box, "-2 /2 timer"), bytes((2, 6, 2, 6, 2, 6)))
    choose(pilot, 0, 1, "/2", BUTTON)
    yield "the number line"
    put(pilot, "-2", False)
    pilot.press("a")
    pilot.settle()
    choose(pilot, 4)
    _wait_until(pilot, lambda: pilot.match.table.view[rules.SCORES] == pilot.match.game.score(0))
    yield "a rival's line"
    sit_down(pilot, *_against_the_clock())
    yield "dots on four rows"
    pilot.console.change_setting(helpers, 0)

    setup, played = fullest()
    sit_down(pilot, setup, played[:-1])
    choose(pilot, BUTTON)
    pilot.settle()
    yield "stuck"
    sit_down(pilot, setup, played)
    yield "fullest"
    choose(pilot, "timer", "timer", "wild")
    yield "cards for a timer"
    sit_down(pilot, *_against_the_clock())
    pilot.wait(8000)
    yield "against the clock"
    choose(pilot, 4)
    yield "a chosen card"

    setup, played = all_shared()
    sit_down(pilot, setup, played[:-1])
    choose(pilot, BUTTON)
    pilot.settle()
    yield "hands are shared"
    sit_down(pilot, setup, played + bytes((START + 4, 6, 8)))
    choose(pilot, 6, 8)
    for card in ("+2", "x2", "-3"):
        put(pilot, card, False)
    yield "the longest sum"

    pilot.start(solo.puzzle(bytes((3, 5, 7, 7, 10, 2)), bytes((1, 2, 3, 6, 7))))
    choose(pilot, 2)
    yield "puzzle"
    choose(pilot, 4, "+3")
    yield "a sum in a puzzle"

    pilot.go("mode", "boom", "time_attack")
    yield "before a time attack"
    pilot.press("a")
    yield "time attack"
    for cards in (12, 31, 18):
        pilot.console.go(partial(open_mode, pilot.console, cards))
        pilot.wait(1)
    yield "best scores"
