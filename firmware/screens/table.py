"""What a game's table must do. It draws one seat's view and never sees the position."""

from ...engine.game import NOBODY
from ...engine.native import const
from ..screen import IDLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator, Sequence

    from ..canvas import Canvas
    from ..pen import Pen
    from ..screen import Area
    from .play.stage import Stage


class Table:
    #: While a clock runs, a press that skips an animation counts too, and there are no hints.
    timed = False
    #: False where a person is never too late, as in a lesson.
    clock_expires = True
    #: Several people share the screen with no curtain between them.
    open_hands = False
    #: The note is a lesson's task, which should stay up until the next `refresh`.
    has_task = False
    #: What to pass to `chrome.footer` as its hint.
    hint_key = ""

    def __init__(self, match: "Stage", players: int, view_bytes: int) -> None:
        self.match = match
        self.console = match.console
        self.canvas = match.canvas
        self.players = players
        self.view = bytearray(view_bytes)  # what is drawn, which lags while a move is animated
        self.next_view = bytearray(view_bytes)  # after that move
        self.seat = NOBODY  # whose view it is
        self.active = False  # whether that seat is a person's, and may move now
        self.note_box = (0, 0, 0, 0)  # where `draw` puts the note
        self.note = ""
        self._note_values = [0] * 4

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def press(self, intent: int) -> None:
        """Act on a direction, CONFIRM or BACK, by calling `match.play` or `match.pause` in the end.

        Directions also come while others move, so that a person can look through their cards.
        """
        raise NotImplementedError

    def animate(self, kind: int, seat: int, a: int, b: int) -> "Iterator[int]":
        """Show one event of the latest move, changing `view` to match as far as that is needed."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Take up a new `view`, `seat` or `active`: settle the cursor and mark what may have changed."""
        self.canvas.mark_all()

    def advise(self, moves: bytes) -> None:
        """Set the cursor so that CONFIRM alone, once or several times, makes these moves."""
        raise NotImplementedError

    def say_action(self, canvas: "Canvas", moves: bytes) -> "Pen":
        """Pick up the words for an action that is advised."""
        raise NotImplementedError

    def advice_areas(self, moves: bytes) -> "Sequence[Area]":
        """Return the parts of the picture that advice to make these moves speaks of, to be left in view."""
        return ()

    def lesson_areas(self, step: int) -> "Sequence[Area]":
        """Likewise for the lesson's card before a step."""
        return ()

    def glimpse_ms(self, moves: bytes) -> int:
        """Return how long the table stays up before a hurried computer makes these moves."""
        return 0

    def say_event(self, canvas: "Canvas", kind: int, seat: int, a: int, b: int) -> "Pen | None":
        """Pick up the words for an event in the log, if it is worth any."""
        return canvas.say_nth("event", kind, seat, a, b) if canvas.has_phrase("event", kind) else None

    def explanation(self) -> int:
        """Return N if the phrase `explain.N` is about the card under the cursor; else -1."""
        return -1

    def has_secrets(self, view: bytearray) -> bool:
        """Tell whether hands are secret in an onlooker's view, in a game with SECRET_HANDS."""
        return True

    def tick(self, elapsed: int) -> int:
        """Let time pass on the table's own clock, which stops under a menu. Return how long it may rest."""
        return IDLE

    def tell(self, key: str, number: int = 0, a: int = 0, b: int = 0, c: int = 0) -> None:
        """Change the note: the line of text that says what just happened, or what to do."""
        values = self._note_values
        if key != self.note or values[0] != number or values[1] != a or values[2] != b or values[3] != c:
            self.note = key
            self.has_task = False
            values[0] = number
            values[1] = a
            values[2] = b
            values[3] = c
            x, y, width, height = self.note_box
            self.canvas.mark(x, y, width, height)

    def say_note(self, canvas: "Canvas") -> "Pen":
        """Pick up the note. It keeps quiet under a card of text, which may cover half of it."""
        values = self._note_values
        key = b"" if self.console.screens[-1].is_card else self.note
        return canvas.say_nth(key or b"", values[0], values[1], values[2], values[3])
