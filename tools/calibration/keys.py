"""Learns each key's pin, and whether it closes to ground or to 3.3 V, by watching the pins as inputs."""

from ...hw.boards import Board
from ..boards.values import DIRECTIONS, KEY_NAMES, PANEL_PINS
from ..errors import UserError
from .questions import confirm
from .remote import Remote
from .stick import learn_stick

_GPIOS = range(29)  # GP29 measures a Pico's supply, and reads either way
_RADIO_PINS = (23, 24, 25, 29)
_LOOKS_AT_REST = 10
_MOST_LOOKS = 300  # for one press: 15 seconds or more
_CALLED = {name: name.upper() for name in KEY_NAMES} | {"press": "the stick, straight in"}


def learn_keys(remote: Remote, board: Board, has_radio: bool) -> None:
    """Fill in the board's keys."""
    names, is_analogue = _fitted_keys()
    taken = {getattr(board, name) for name in PANEL_PINS} | set(_RADIO_PINS * has_radio)
    if is_analogue:
        learn_stick(remote, board, taken)
        names = [name for name in names if name not in DIRECTIONS]
        for pin in board.key_pins:
            _drop_extra_on(board, pin)
    watch = _Watch(remote, [pin for pin in _GPIOS if pin not in taken and pin not in board.key_pins])
    for name in names:
        pin, is_high = _learn(watch, name, dict(zip(board.key_pins, board.keys, strict=True)))
        print(f"  GP{pin}, to {'3.3 V' if is_high else 'ground'}.")
        board.keys.append(name)
        board.key_pins.append(pin)
        board.active_high_keys += [name] * is_high
        _drop_extra_on(board, pin)
        watch.wait_for_release()


def _fitted_keys() -> tuple[list[str], bool]:
    """Return the keys' names, and whether the directions are an analogue stick's."""
    has_pad = confirm("Is there a stick or a pad with four directions?")
    is_analogue = has_pad and confirm("Is it an analogue stick, which leans smoothly and does not click?")
    names = {"a", "b", *DIRECTIONS * has_pad}
    if has_pad and confirm("Can it be pressed in, as a fifth button?"):
        names.add("press")
    if not has_pad or confirm("Are there four buttons beside it, not just two?"):
        names |= {"x", "y"}
    print(
        "A confirms and B goes back." + ("" if has_pad else " X moves to the one before, and Y to the next.")
    )
    return [name for name in KEY_NAMES if name in names], is_analogue


def _learn(watch: "_Watch", name: str, known: dict[int, str]) -> tuple[int, bool]:
    while True:
        print(f"Hold {_CALLED[name]} for a moment.")
        pressed = watch.wait_for_press()
        new = [(pin, is_high) for pin, is_high in pressed.items() if pin not in known]
        if len(new) == 1:
            return new[0]
        if new:
            print(f"  That moved {' and '.join(f'GP{pin}' for pin, _ in new)}. Press just the one.")
        elif pressed:
            print(f"  That one is {_CALLED[known[min(pressed)]]} already.")
        elif not confirm("  No pin moved. A button must join a GPIO to ground or to 3.3 V. Try again?"):
            raise UserError(f"no pin was found for {_CALLED[name]}.")
        watch.wait_for_release()


def _drop_extra_on(board: Board, pin: int) -> None:
    extras = {"buzzer": [board.buzzer], "battery": [board.battery], "led": board.led, "cable": board.cable}
    for extra, pins in extras.items():
        if pins and pin in pins:
            print(f"  So the {extra} is not on GP{pin}, and is left out.")
            setattr(board, extra, None)


class _Watch:
    """The pins that keep still while nothing is pressed."""

    def __init__(self, remote: Remote, pins: list[int]) -> None:
        self._remote = remote
        first, *later = (remote.read_pins(pins) for _ in range(_LOOKS_AT_REST))
        self._at_rest = {pin: first[pin] for pin in pins if all(look[pin] == first[pin] for look in later)}

    def wait_for_press(self) -> dict[int, bool]:
        """Return the pins that are held over two looks, and whether each is high. In the end, give up."""
        before: dict[int, bool] = {}
        for _ in range(_MOST_LOOKS):
            pressed = self._pressed()
            if pressed and pressed == before:
                return pressed
            before = pressed
        return {}

    def wait_for_release(self) -> None:
        for _ in range(_MOST_LOOKS):
            if not self._pressed():
                return

    def _pressed(self) -> dict[int, bool]:
        """A key that is down overcomes both pulls."""
        levels = self._remote.read_pins(list(self._at_rest))
        moved = (pin for pin, (up, down) in levels.items() if up == down and (up, down) != self._at_rest[pin])
        return {pin: bool(levels[pin][0]) for pin in moved}
