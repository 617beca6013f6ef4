"""An analogue stick, as four keys. It gives one direction at a time, until it is let back."""

from ..engine.native import const, micropython

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .buttons import Buttons

_SAMPLE_MS = const(8)
_FULL_SCALE = const(65536)
# A board lists these keys first, in this order.
_UP = const(0)
_LEFT = const(2)
_CENTRED = const(4)


class Direction:
    """What `Buttons` needs of a key. This one never bounces."""

    def __init__(self, index: int) -> None:
        self.index = index
        self.is_down = False
        self.edge_at = self.calm_since = 0


class Stick:
    def __init__(self, buttons: "Buttons", facts: "list[int]") -> None:
        from machine import ADC, Pin, Timer

        board = buttons.system.board
        self._buttons = buttons
        self.keys = [Direction(index) for index in range(_CENTRED)]
        self._x, self._y = ADC(Pin(board.key_pins[_LEFT])), ADC(Pin(board.key_pins[_UP]))
        self._x_sign = -1 if "left" in board.active_high_keys else 1
        self._y_sign = -1 if "up" in board.active_high_keys else 1
        self._x_centre, self._y_centre = facts[0] * _FULL_SCALE // 100, facts[1] * _FULL_SCALE // 100
        self._dead_zone = facts[2] * _FULL_SCALE // 200
        self._held = self._seen = _CENTRED
        self._timer = Timer(-1)  # so that a busy loop misses no flick
        self._timer.init(period=_SAMPLE_MS, callback=self._sample)

    @micropython.viper
    def _sample(self, timer: object):
        """As viper it takes little time and stack, and swallows no Ctrl-C."""
        x = (int(self._x.read_u16()) - int(self._x_centre)) * int(self._x_sign)
        y = (int(self._y.read_u16()) - int(self._y_centre)) * int(self._y_sign)
        held = int(self._held)
        dead_zone = int(self._dead_zone)
        if held != _CENTRED:
            lean = x if held >= _LEFT else y
            if not held & 1:
                lean = 0 - lean
            # It must come well back, or a trembling thumb would press again and again.
            now = held if 4 * lean > 3 * dead_zone else _CENTRED
        else:
            across = x if x > 0 else 0 - x
            along = y if y > 0 else 0 - y
            if across <= dead_zone and along <= dead_zone:
                now = _CENTRED
            elif across > along:
                now = _LEFT + int(x > 0)
            else:
                now = _UP + int(y > 0)
        if now != held or now != int(self._seen):
            self._move(now)

    def _move(self, now: int) -> None:
        """A press must be seen twice: a stick that is let go springs past the middle for a moment."""
        if self._held != _CENTRED:
            self.keys[self._held].is_down = False
            self._held = _CENTRED
        elif now == self._seen:
            self._held = now
            key = self.keys[now]
            key.is_down = True
            key.edge_at = self._buttons.system.ticks_ms()
            self._buttons.push(now)
            self._buttons.system.rest_limit = 0
        self._seen = now
