"""What every screen has: a picture, an answer to each press, and a way to run animations.

An animation is a generator that changes what `draw` shows, marks it, and yields how long to leave it up.
"""

from ..engine.native import const
from ..hw.intents import CONFIRM, PREVIOUS, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator

    from .canvas import Canvas
    from .console import Console

    Area = tuple[int, int, int, int]  # x, y, width, height

IDLE = const(1000)  # the rest that a screen with nothing to do asks for
FRAME = const(30)
UNTIL_CONFIRMED = const(-1)  # yielded by an animation that waits for the player


def step_of(intent: int) -> int:
    """Return which way a press moves a cursor: on, unless it says back."""
    return -1 if intent == PREVIOUS or intent == UP else 1


class Screen:
    script: "Iterator[int] | None" = None
    wait = 0
    skipping = False
    is_card = False

    def __init__(self, console: "Console") -> None:
        self.console = console
        self.canvas = console.canvas

    def catch_up(self) -> None:
        """Mark any changes that have been left until just before a picture, even under another screen."""

    def draw(self, canvas: "Canvas") -> None:
        """Paint all that `canvas.shows`, background included. Changes nothing and allocates nothing."""
        raise NotImplementedError

    def press(self, intent: int) -> None:
        """Act on an intent."""

    def work(self, elapsed: int) -> int:
        """Do a few milliseconds of work, when no animation runs. Return how long the loop may rest."""
        return IDLE

    def resume(self) -> None:
        """Carry on, now that the screen above has closed."""

    def hide(self) -> None:
        """Hide any secret, as whoever looks next may be somebody else."""

    def dismiss(self) -> None:
        """Let go of what is large as the route ends: a stray word on the stack may keep the screen."""

    def suspend(self) -> None:
        """Stop any clock too, as the picture goes out of sight."""

    def has_unsaved_play(self) -> bool:
        """Tell whether going elsewhere now would throw play away."""
        return False

    def idle_frame(self) -> int:
        """Move on whatever lives at rest, and return how soon to again. This keeps no panel awake."""
        return IDLE

    def offers_hint(self) -> bool:
        """Tell whether HINT is taken here. Elsewhere that key is a second MENU."""
        return False

    def settle(self) -> None:
        """Do what stalls the chip, such as saving: the picture is up, and will stay for a moment."""

    def run(self, script: "Iterator[int]") -> None:
        self.script = script
        self.wait = 0

    def receive(self, intent: int) -> None:
        """Take a press. During an animation it only skips."""
        if not self.script:
            self.press(intent)
        elif self.wait != UNTIL_CONFIRMED:
            self.skip()
            if intent == CONFIRM:
                self.console.guard.hold()  # more taps may follow
        elif intent == CONFIRM:
            self.wait = 0

    def skip(self) -> None:
        """Run the animation to its end, or to where it waits for the player."""
        self.skipping = True
        while self.script and self.wait != UNTIL_CONFIRMED:
            self._next_frame()
        self.skipping = False

    def finish_animation(self) -> None:
        """Run the animation to its very end, so that it leaves nothing in mid-air."""
        while self.script:
            self.wait = 0
            self.skip()

    def advance(self, elapsed: int) -> int:
        """Let time pass, and return how long the loop may rest."""
        if not self.script:
            return self.work(elapsed)
        if self.wait != UNTIL_CONFIRMED:
            self.wait -= elapsed
            if self.wait <= 0:
                self._next_frame()
        return IDLE if self.wait == UNTIL_CONFIRMED else min(self.wait, IDLE - 1)

    def tween(self, ms: int) -> "Iterator[int]":
        """Count up to 256, quickly at first, in a step for each FRAME. With reduced motion, in one."""
        frames = 1 if self.console.setting("still") else self.console.paced(ms) // FRAME
        for frame in range(1, frames):
            if self.skipping:
                break
            left = frames - frame
            yield 256 - 256 * left * left // (frames * frames)
        yield 256

    def _next_frame(self) -> None:
        self.wait = 0
        for wait in self.script or ():
            self.wait = self.console.paced(wait) if wait > FRAME else wait
            if wait == UNTIL_CONFIRMED:
                self.console.guard.hold()
            return
        self.script = None
