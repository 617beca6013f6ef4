"""Finds an analogue stick's two pins, which way round each is, where it rests and how far it goes."""

from statistics import mean

from ...hw.boards import Board
from ..boards.values import DIRECTIONS
from ..errors import UserError
from .questions import confirm
from .remote import Remote

_ADC_PINS = range(26, 30)
_LOOKS_AT_REST = 10
_MOST_LOOKS = 300  # for one push: 15 seconds or more
# In percent of the supply.
_LEAST_TRAVEL = 12
_LOWEST_REST, _HIGHEST_REST = 30, 70
_NO_STICK = (
    "no stick was found. Its two outputs go to GP26, GP27 or GP28, and it must be fed from 3V3, even if it "
    "is marked 5V."
)


def learn_stick(remote: Remote, board: Board, taken: set[int]) -> None:
    """Fill in the board's stick and its four directions."""
    print("Let go of the stick.")
    looks = [
        remote.read_voltages([pin for pin in _ADC_PINS if pin not in taken]) for _ in range(_LOOKS_AT_REST)
    ]
    rest = {pin: mean(look[pin] for look in looks) for pin in looks[0]}
    rest = {pin: level for pin, level in rest.items() if _LOWEST_REST <= level <= _HIGHEST_REST}
    if len(rest) < 2:
        raise UserError(_NO_STICK)
    while not _make_a_stick(pushes := [_push(remote, rest, name) for name in DIRECTIONS]):
        if not confirm("  Those were not four different directions. Try again?"):
            raise UserError(_NO_STICK)
    pins = [pin for pin, _ in pushes]
    board.keys += DIRECTIONS
    board.key_pins += pins
    board.active_high_keys += [
        name for name, (_, travel) in zip(DIRECTIONS, pushes, strict=True) if travel > 0
    ]
    # The dead zone is in percent of half the supply, so this is half of the shortest way.
    dead_zone = round(min(abs(travel) for _, travel in pushes))
    board.stick = [round(rest[pins[2]]), round(rest[pins[0]]), dead_zone]
    print(f"  Left and right are on GP{pins[2]}, up and down on GP{pins[0]}.")


def _push(remote: Remote, rest: dict[int, float], name: str) -> tuple[int, float]:
    """Return the pin that moves the furthest before the stick comes back, and how far."""
    print(f"Hold {name.upper()} for a moment, as far as it goes.")
    furthest = (0, 0.0)
    for _ in range(_MOST_LOOKS):
        moves = [(pin, level - rest[pin]) for pin, level in remote.read_voltages(list(rest)).items()]
        now = max(moves, key=lambda move: abs(move[1]))
        furthest = max(furthest, now, key=lambda move: abs(move[1]))
        if abs(furthest[1]) >= _LEAST_TRAVEL and abs(dict(moves)[furthest[0]]) < _LEAST_TRAVEL / 2:
            return furthest
    raise UserError(_NO_STICK)


def _make_a_stick(pushes: list[tuple[int, float]]) -> bool:
    up, down, left, right = pushes
    are_two_axes = up[0] == down[0] != left[0] == right[0]
    return are_two_axes and up[1] * down[1] < 0 and left[1] * right[1] < 0
