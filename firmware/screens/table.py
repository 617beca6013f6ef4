"""What a game's table must do. It draws one seat's view and never sees the position."""

from array import array

from ...engine.game import NOBODY
from ...engine.native import const
from ...hw.stack import set_heap_locked
from ..chrome import footer, paint_confirm
from ..items import NOTES, draw_layers
from ..layer import EVERY_CELL, Layer
from ..screen import IDLE
from ..sprites import Sprites
from ..style import BACKDROP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterator, Sequence

    from ..canvas import Canvas
    from ..parts.note import Note
    from ..parts.speech import Speech
    from ..pen import Pen
    from ..screen import Area
    from .play.host import Host


class Table:
    #: While a clock runs, a press that skips an animation counts too, and there are no hints.
    timed = False
    #: False where a person is never too late, as in a lesson.
    clock_expires = True
    #: Several people share the screen with no curtain between them.
    open_hands = False
    #: What to pass to `chrome.footer` as its hint.
    hint_key = ""
    #: Its painters allocate nothing, just as `draw` may not. That makes them several times as quick.
    paints_without_allocating = False

    def __init__(self, match: "Host", players: int, view_bytes: int) -> None:
        self.match = match
        self.console = match.console
        self.canvas: "Canvas" = match.canvas
        self.players = players
        self.view = bytearray(view_bytes)  # what is drawn, which lags while a move is animated
        self.next_view = bytearray(view_bytes)  # after that move
        self.seat = NOBODY  # whose view it is
        self.active = False  # whether that seat is a person's, and may move now
        self.note_box = (0, 0, 0, 0)  # where `draw` puts the note
        self.note = ""
        self._note_values = [0] * 4
        self._language = ""  # that the parts were painted in
        self._names: "list[bytes]" = []  # and with
        self._has_task = False
        # Each part puts itself here as it is made.
        self.parts: "list[Layer]" = []
        self.note_part: "Note | None" = None
        self.speech: "Speech | None" = None
        self.sprites: Sprites = Sprites(self.console.pack, self.console.system.is_roomy)
        self.pending: "array[int]" = array("H", bytes(2 * NOTES))  # for whichever part is being painted
        self.keys: "list[Any]" = [0, "", "", ""]  # what the footer says: see `chrome.footer`
        self._footer = Layer(self, 2, 15, self._paint_footer)  # what CONFIRM does changes most, so has a cell
        self._screen_count = 0
        self.is_put_away = False  # and so painted no more, until this is cleared

    def catch_up(self) -> None:
        """Paint the parts that have changed, as a picture is about to be drawn."""
        if self.is_put_away:
            return
        self._follow_the_console()
        set_heap_locked(self.paints_without_allocating)
        try:
            self._paint_stale_parts()
        finally:
            set_heap_locked(False)

    def _follow_the_console(self) -> None:
        canvas, note, screens = self.canvas, self.note_part, self.console.screens
        if len(screens) != self._screen_count:  # another footer may have moved the labels' spans
            self._screen_count = len(screens)
            self._footer.repaint()
        if canvas.language != self._language or canvas.pen.names != self._names:
            self._language = canvas.language
            self._names = list(canvas.pen.names)
            self._repaint_all()
        if note is not None and note.is_quiet != screens[-1].is_card:
            note.is_quiet = not note.is_quiet
            note.repaint(0)

    def _repaint_all(self) -> None:
        for part in self.parts:
            part.repaint()
        if self.speech is not None:
            self.speech.hush()

    def _paint_stale_parts(self) -> None:
        for part in self.parts:
            if part.is_stale:
                part.catch_up()
        if self.speech is not None:
            self.speech.keep_time()

    def put_away(self) -> None:
        """On a small heap, make room for what hides the table, or leaves it standing on the panel."""
        if not self.console.system.is_roomy:
            self.is_put_away = True
            for part in self.parts:
                part.forget()

    def free_layers(self) -> None:
        """Free what is large, as a stray word on the stack may keep the table while the next is made."""
        self.canvas.pen.layer = None  # which an error in a painter leaves set
        for part in self.parts:
            part.cells = []

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(BACKDROP)
        self.draw_parts(canvas)

    def draw_parts(self, canvas: "Canvas") -> None:
        draw_layers(canvas, self.parts, self.sprites)
        if self.speech is not None and self.speech.is_up:
            self.speech.draw(canvas)

    def show_keys(self, arrows: int, confirm: str, back: str, has_hint: bool = True) -> None:
        """Change the footer. It offers a hint too, when there is one to be had."""
        keys = self.keys
        hint = self.hint_key if has_hint and self.active else ""
        if keys[0] != arrows or keys[2] != back or keys[3] != hint:
            self._footer.repaint()
        elif keys[1] != confirm:
            self._footer.repaint(1 if back else EVERY_CELL)
        keys[0] = arrows
        keys[1] = confirm
        keys[2] = back
        keys[3] = hint

    def _paint_footer(self, layer: Layer, cell: int) -> None:
        arrows, confirm, back, hint = self.keys
        if not (arrows or confirm or back):  # the table draws its own
            return
        if cell:
            paint_confirm(layer, confirm)
        else:
            footer(self.canvas, arrows, "", back, hint)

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
        is_same = values[0] == number and values[1] == a and values[2] == b and values[3] == c
        if key != self.note or not is_same:
            self.note = key
            self._has_task = False
            values[0] = number
            values[1] = a
            values[2] = b
            values[3] = c
            if self.note_part is not None:
                self.note_part.repaint(0)
            else:
                x, y, width, height = self.note_box
                self.canvas.mark(x, y, width, height)

    @property
    def has_task(self) -> bool:
        """The note is a lesson's task, which should stay up until the next `refresh`."""
        return self._has_task

    @has_task.setter
    def has_task(self, has_task: bool) -> None:
        if has_task != self._has_task:
            self._has_task = has_task
            if self.note_part:
                self.note_part.repaint(0)

    def say_note(self, canvas: "Canvas") -> "Pen":
        """Pick up the note. It keeps quiet under a card of text, which may cover half of it."""
        return canvas.say(b"") if self.console.screens[-1].is_card else self.pick_up_note()

    def pick_up_note(self) -> "Pen":
        values = self._note_values
        return self.canvas.say_nth(self.note or b"", values[0], values[1], values[2], values[3])
