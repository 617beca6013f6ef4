"""Animations that any table can use."""

from ..engine.native import const
from .screen import FRAME

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .screen import Screen
    from .screens.play.host import Host

    Point = tuple[int, int]


def between(start: int, end: int, progress: int) -> int:
    """Return the point that a `Screen.tween` has reached."""
    return start + ((end - start) * progress >> 8)


def shake(screen: "Screen | Host") -> "Iterator[int]":
    """Jolt the whole picture to and fro."""
    yield FRAME
    if screen.console.setting("still"):
        return
    for pixels in (6, -5, 4, -3, 2, 0):
        screen.canvas.jolt(screen.console.shown(), screen.canvas.px(pixels))
        yield FRAME


class Flight:
    """A card above the table. While it `is_up`, the picture draws `card` last, centred on `x` and `y`."""

    def __init__(self, screen: "Screen | Host", width: int, height: int) -> None:
        """The size is that of all that is drawn for the card. It may be changed while none is up."""
        self._screen = screen
        self.width = width
        self.height = height
        self.is_up = False
        self.card = self.x = self.y = 0

    def fly(self, card: int, start: "Point", end: "Point", ms: int) -> "Iterator[int]":
        """Move a card from one middle to another, and take it away."""
        for progress in self._screen.tween(ms):
            self.hold(card, between(start[0], end[0], progress), between(start[1], end[1], progress))
            yield FRAME
        self.land()

    def hold(self, card: int, x: int, y: int) -> None:
        """Show a card at a point until it lands."""
        self.land()
        self.card, self.x, self.y = card, x, y
        self.is_up = True
        self.mark()

    def land(self) -> None:
        if self.is_up:
            self.is_up = False
            self.mark()

    def mark(self) -> None:
        self._screen.canvas.mark(self.x - self.width // 2, self.y - self.height // 2, self.width, self.height)
