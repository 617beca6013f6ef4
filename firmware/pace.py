"""Keeps the loop's time, and chooses its turns for slow chores: a collection, or a step of a long write."""

from ..engine.native import const
from ..hw.system import PLAYING, POINTING, RESTING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..hw.system import System
    from .screen import Screen


class Pace:
    def __init__(self, system: "System") -> None:
        self._system = system
        self.elapsed = 0  # since the turn before
        self._was_working = True
        self._was_animating = False  # before the top screen's last turn
        self.start_afresh()

    def start_afresh(self) -> None:
        """Give a new top screen the next turn, and none of the time before."""
        self.is_working = True  # as against waiting for a press, which makes no garbage
        self.may_do_chore = False  # the top screen has had a turn since the last
        self.owed_ms = 0  # that it has not been told of
        self._time = self._system.ticks_ms()

    def begin_turn(self) -> int:
        now = self._system.ticks_ms()
        self.elapsed = self._system.ticks_diff(now, self._time)
        self._time = now
        self.owed_ms += self.elapsed
        return self.elapsed

    def note_press(self, is_cursor_move: bool) -> None:
        if not is_cursor_move:
            self.is_working, self.may_do_chore = True, False
        self._system.limit_garbage(POINTING if is_cursor_move else PLAYING)

    def give_turn_to(self, screen: "Screen") -> int:
        """Return the time that it is owed."""
        owed_ms, self.owed_ms = self.owed_ms, 0
        self._was_animating = screen.script is not None
        self.may_do_chore = True
        return owed_ms

    def may_collect(self, screen: "Screen") -> bool:
        """No collection delays an animation's first frame, or the choice that follows its last."""
        return self.may_do_chore and self.is_working and self._was_animating == (screen.script is not None)

    def limit_garbage(self) -> None:
        self._system.limit_garbage(PLAYING if self.is_working else RESTING)

    def comes_to_rest(self) -> bool:
        was_working, self._was_working = self._was_working, self.is_working
        return was_working and not self.is_working

    def left_of(self, wait: int) -> int:
        """Return how much of a wait from the start of this turn is still to come."""
        return max(0, wait - self._system.ticks_diff(self._system.ticks_ms(), self._time))
