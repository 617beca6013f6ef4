"""The name, and a stick of dynamite whose fuse burns down, sputters, and is paid out again."""

from ....engine.native import const
from ...style import PAPER, SPARK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ...canvas import Canvas

LOGO_HEIGHT = const(104)
SMALL_LOGO_WIDTH = const(108)
_ROPE = const(14)  # its slot in the menus' palette
_WAVE = b"\x00\x00\x00\x01\x01\x02\x03\x03\x04\x04\x04\x03\x03\x02\x01\x01"  # how far the fuse sags
_SPARK = const(30)  # the size of all that is drawn around it
_FRAME_MS = const(110)
_FLICKERS = const(4)
_SPUTTERS = const(12)  # frames at the dynamite
_PAID_OUT = const(12)  # pixels a frame


class Logo:
    def __init__(self, canvas: "Canvas", is_small: bool, height: int, corner: int) -> None:
        """It has so many rows, at the left if it `is_small`. The fuse ends short of `corner`."""
        px = canvas.px
        self._canvas = canvas
        self._is_small = is_small
        self._width = px(SMALL_LOGO_WIDTH + 2) if is_small else canvas.width
        self._height = height
        self._start = self._width // 2 + (px(4) if is_small else -px(66))
        self._end = self._width - px(_SPARK // 2) - (0 if is_small else corner)
        self._fuse_y = height // 2 - px(47 if is_small else 45)
        self._x = self._end  # of the spark
        self._frame = self._sputters = self._since_ms = 0

    def burn(self, elapsed: int) -> int:
        """Let time pass, and return how long it is until the next frame."""
        self._since_ms += elapsed
        if self._since_ms >= _FRAME_MS:
            self._since_ms = 0
            self._frame = (self._frame + 1) % _FLICKERS
            before = self._x
            self._move()
            size = self._canvas.px(_SPARK)
            left = min(before, self._x) - size // 2
            self._canvas.mark(left, self._fuse_y - size // 2, size + abs(self._x - before), size + 4)
        return _FRAME_MS - self._since_ms

    def draw(self, canvas: "Canvas") -> None:
        if not canvas.shows(0, 0, self._width, self._height):
            return
        if canvas.shows(0, self._fuse_y, self._width, 8):
            for x in range(max(self._start, canvas.clip[0] - 1 & -2) & -2, min(self._x, canvas.clip[2]), 2):
                canvas.fill(x, self._y_at(x), 2, canvas.px(3), _ROPE)
        canvas.sprite("title-logo", self._is_small, self._width // 2, self._height // 2)
        x, y = self._x, self._y_at(self._x) + 1
        if canvas.shows(x - _SPARK // 2, y - _SPARK // 2, _SPARK, _SPARK):
            canvas.sprite("title-spark", self._frame, x, y)
            flown = canvas.px(9 + self._frame)
            canvas.fill(x + flown, y + 3 * self._frame - 5, 2, 2, SPARK)
            canvas.fill(x - 2 * self._frame, y + flown, 1, 1, PAPER)

    def _y_at(self, x: int) -> int:
        return self._fuse_y + _WAVE[x - self._start >> 1 & 15]

    def _move(self) -> None:
        if self._sputters == _SPUTTERS:
            self._x = min(self._x + _PAID_OUT, self._end)
            self._sputters = 0 if self._x == self._end else _SPUTTERS
        elif self._x > self._start:
            self._x -= 1
        else:
            self._sputters += 1
