"""The loop: read a press, let the top screen work, send what changed, rest. It owns what screens share."""

import json

from ..engine import modules
from ..engine.native import const
from ..hw.intents import DOWN, HINT, MENU
from ..hw.stack import wipe_stack
from ..hw.system import GOING_HOME, OPENING, PLAYING
from . import routes
from .canvas import Canvas
from .guard import Guard
from .navigator import Navigator
from .pace import Pace
from .pack import Pack
from .power import Power
from .screen import IDLE
from .store import Store
from .style import SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from ..hw.buttons import Buttons
    from ..hw.buzzer import Buzzer
    from ..hw.display import Display
    from ..hw.led import Led
    from ..hw.system import System
    from .link import Link
    from .screen import Area, Screen

# All other settings start at 0.
_DEFAULTS = {"brightness": 80, "sound": 1, "volume": 2, "speed": 1, "timer": 1, "spi_mhz": 62, "dma": 1}
_SETTLED_MS = const(60)  # a rest this long hides a write to flash
_STORE_AFTER_MS = const(400)  # without a press
_NOTE_MS = const(10)


class Console:
    def __init__(
        self, system: "System", display: "Display", buttons: "Buttons", rejoins: bool = True
    ) -> None:
        self.system = system
        self.display = display
        self.buttons = buttons
        display.start()  # now, so that even a crash below can be shown
        self.pack = Pack(system.assets_folder)
        self.canvas = Canvas(display, self.pack, buttons)
        self.power = Power(display, _led(system), system.has_panel)
        self.buzzer = _buzzer(system)
        self.game = ""  # whose words, art and palette are in use
        self.busy = True
        self.link: "Link | None" = None
        self.pointer = None if system.touches is None else modules.load("firmware.pointer").Pointer(self)
        self._navigator = Navigator()
        self.screens = self._navigator.screens
        self.guard = Guard(self)
        self._make_next: "tuple[Callable[..., Screen | None], tuple[Any, ...], dict[str, Any]] | None" = None
        self._is_rearranged = False
        self._pace = Pace(system)
        self._settings_hash = 0  # of the settings as they were last renewed
        self._is_starting = True  # the heap is new, and the first picture is awaited
        self.store = Store(system, buttons.set_writing)  # last, or its garbage would lie amid what stays
        if system.language:
            self.store.settings["language"] = system.language
        routes.to_start(self, rejoins)

    def step(self, rest: bool = True) -> int:
        """Go once round the loop. Return the time until the next turn, having waited for it if `rest`.

        Screens are called from here and not from helpers, as each call takes some 300 B of an 8 KB stack.
        And it has few variables, or its frame would be in the heap, and leave a gap that slows the others'.
        """
        self.guard.tick(self._pace.begin_turn())
        wait = 0
        if self._make_next:
            if not self._is_starting:
                self._leave_route()
            wipe_stack()
            self.system.collect()
            self._open_route()
        elif self.store.notices:
            self._open_notice()
        elif intent := self.buttons.poll() or (self.pointer and self.pointer.poll()):
            if intent := self._take_press(intent):  # the picture goes out before any more work
                self.screens[-1].receive(intent)
        elif self._pace.may_collect(self.screens[-1]) and self._is_quiet() and self.system.collect_if_due():
            wait = 0 if self.busy else IDLE  # this and the next are too slow to share a turn
        elif self._pace.may_do_chore and self.store.job:
            self._pace.may_do_chore = False
            self.store.work()
        else:
            wait = self.screens[-1].advance(self._pace.give_turn_to(self.screens[-1]))
            self._pace.is_working = not wait
        if self._is_rearranged:
            self._greet_top_screen()
            wait = 0
        self.busy = wait < IDLE or self.is_changing_screens or self.guard.left_ms > 0
        if self.is_changing_screens:
            return 0
        for screen in self.screens:
            screen.catch_up()
        if not self.power.is_dimmed() and not self.setting("still"):
            wait = min(wait, self.screens[-1].idle_frame())
        if self.canvas.flush(self.shown()):
            wipe_stack()
        wait = self._do_chores(wait)
        if self._pace.comes_to_rest():
            self.system.fill_small_gaps()
        wait = self._pace.left_of(min(wait, self.guard.left_ms or IDLE))
        if rest:
            self.system.idle(wait)
        return wait

    @property
    def is_changing_screens(self) -> bool:
        return self._make_next is not None

    def shown(self) -> "Screen":
        """Return what draws the picture."""
        return self.guard if self.guard.left_ms else self.screens[-1]

    def open(self, screen: "Screen") -> None:
        """Put a screen on top of the others."""
        self._navigator.push(screen)
        self._is_rearranged = True

    def close(self) -> None:
        """Take the top screen away."""
        self._navigator.pop()
        self._is_rearranged = True
        self.screens[-1].resume()

    def go(self, make: "Callable[..., Screen | None]", *arguments: object, **keywords: object) -> None:
        """Unload all screens and the game, then show what `make` gives, or else the title. See `routes`."""
        self._make_next = make, arguments, keywords

    def tell(self, key: str, number: int = 0, a: int = 0, b: int = 0, avoid: "Sequence[Area]" = ()) -> None:
        """Show the phrase `key.number` on a card, clear of the areas to avoid."""
        from .screens.widgets.card import Card

        self.open(Card(self, self.canvas.say_nth(key, number, a, b).copy(), avoid))

    def ask(self, key: str, yes: str, no: str, on_yes: "Callable[[], None]", a: int = 0) -> None:
        """Ask before something is lost. The cursor starts on `no`, so that no stray press agrees."""
        from .screens.widgets.question import Question

        self.open(Question(self, self.canvas.say(key, a).copy(), yes, no, on_yes))

    def suspend(self) -> None:
        """Stop any clock, hide any cards and save, for a host whose picture goes out of sight."""
        if self.screens and not self._make_next:
            self.screens[0].suspend()
        self.store.flush()

    def has_unsaved_play(self) -> bool:
        return bool(self.screens) and self.screens[0].has_unsaved_play()

    def load_theme(self, game: str) -> None:
        """Load a game's words, art and palette; "" is the menus'."""
        self.canvas.mark_all()
        if game != self.game:
            self.game = game
            self.canvas.load_theme(self.setting("language"), game)

    def setting(self, name: str) -> "Any":
        return self.store.settings.get(name, _DEFAULTS.get(name, 0))

    def change_setting(self, name: str, value: "Any") -> None:
        """Change a setting. It is written once nobody is waiting."""
        if self.store.settings.get(name) != value:
            self.store.settings[name] = value
            self.store.settings_due = True
            self._settings_hash = 0  # even if it is changed back, the value is a new one

    def apply_settings(self) -> None:
        has_panel = self.system.has_panel  # a page has none, but its saves may have come from a board
        is_flipped = has_panel and self.setting("flipped")
        self.buttons.set_flipped(is_flipped)
        self.display.start(is_flipped, self.setting("spi_mhz"), self.setting("dma"))
        if self.buzzer:
            self.buzzer.volume = self.setting("volume")
        self.power.brightness = self.setting("brightness") if has_panel else 100
        self.system.language = self.setting("language") or None  # for the crash screen
        self.canvas.load_theme(self.setting("language"), self.game)

    def paced(self, ms: int) -> int:
        """Stretch or shorten a time by the speed setting."""
        speed: int = self.setting("speed")
        return ms * (3 - speed) // 2

    def sound(self, notes: bytes) -> None:
        """Start an effect: pairs of a MIDI note, or 0 for a rest, and a length in hundredths of a second."""
        if self.buzzer and self.setting("sound"):
            self.buzzer.play(notes)

    def light(self, seat: int) -> None:
        """Show a seat's colour on the LED; a seat below 0 puts it out."""
        at = 3 * (SEATS + seat)
        self.power.glow(self.canvas.palette[at : at + 3] if seat >= 0 else bytes(3))

    def shut_down(self) -> None:
        """Fall silent and free memory, for a crash screen or the REPL. Saves nothing: it may be unsound."""
        if self.buzzer:
            self.buzzer.stop()
        self.light(-1)
        self.pack.close()
        self._unlink()
        self._navigator.clear()
        self.system.collect()

    def survives(self, error: Exception) -> bool:
        """Leave a table whose host may have caused an error, and tell whether that is so."""
        if not self.link or not self.link.relies_on_peer or isinstance(error, MemoryError):
            return False
        self._unlink()
        routes.to_apology(self, "together.nonsense")
        return True

    def _unlink(self) -> None:
        if self.link:
            self.link.close()
            self.link = None

    def _is_quiet(self) -> bool:
        return self.link is None or self.link.is_quiet()

    def _open_notice(self) -> None:
        from .screens.home.notice import Notice

        self.open(Notice(self, *self.store.notices.pop(0)))

    def _take_press(self, intent: int) -> int:
        """Return what the top screen is to be given: 0 for a press that only wakes the panel."""
        if not self.busy:
            self._pace.owed_ms = 0  # time spent waiting for this press is not part of what it starts
        self._pace.note_press(intent <= DOWN)
        if self.power.rouse():
            self.buttons.forget_held()
            self.screens[0].hide()  # before the backlight comes on
            return 0
        if self.guard.stops(intent):
            return 0
        return MENU if intent == HINT and not self.screens[-1].offers_hint() else intent

    def _do_chores(self, wait: int) -> int:
        """Do what can wait for the picture. Return how long is left to rest."""
        store, screen, pace = self.store, self.screens[-1], self._pace
        link_wait = IDLE if self.link is None else self.link.work(pace.elapsed)
        wait = min(wait, link_wait)
        pace.is_working |= link_wait < IDLE or screen.script is not None or store.job is not None
        pace.limit_garbage()
        self.power.update(pace.elapsed, self.busy)
        if not store.job and wait >= _SETTLED_MS:
            screen.settle()
        if store.job:
            self.busy = True
            return 0
        if store.settings_due and store.saving and self.power.idle_ms >= _STORE_AFTER_MS:
            self.system.limit_garbage(PLAYING)
            store.flush()
        if self.buzzer and self.buzzer.update():
            wait = min(wait, _NOTE_MS)
        return 0 if store.notices else wait

    def _leave_route(self) -> None:
        self._unlink()
        if self.canvas.jolted_by:  # or the canvas would keep the screen until the next picture
            self.canvas.jolt(self.screens[0], 0)
        self._navigator.clear()
        self.store.close()
        if self.store.settings_due and self.store.saving:  # now, before there is a table
            self.store.flush()

    def _open_route(self) -> None:
        assert self._make_next
        make, arguments, keywords = self._make_next
        self._make_next = None
        self._renew()
        if not self._is_starting:
            self.system.limit_garbage(GOING_HOME if make is routes.title else OPENING)
        self._is_starting = False
        if make is not routes.title:
            self.system.fill_small_gaps()
        screen = make(*arguments, **keywords)
        if screen:
            self.open(screen)
        else:
            routes.to_title(self)

    def _renew(self) -> None:
        """Make again, while the heap is at its emptiest, whatever outlives the route in which it was made."""
        self.screens = self._navigator.renew()
        settings = self.store.settings
        text = json.dumps(settings)
        if hash(text) != self._settings_hash:
            settings.clear()
            settings.update(json.loads(text))
            self.apply_settings()
            self._settings_hash = hash(json.dumps(settings))
        self.light(-1)
        names = self.canvas.pen.names
        for seat, name in enumerate(names):
            names[seat] = bytes(memoryview(name))

    def _greet_top_screen(self) -> None:
        self._is_rearranged = False
        self.buttons.forget_held()
        self.canvas.mark_all()
        self._pace.start_afresh()


def _led(system: "System") -> "Led | None":
    if system.board.led is None:
        return None
    from ..hw.led import Led

    return Led(system)


def _buzzer(system: "System") -> "Buzzer | None":
    if system.board.buzzer is None:
        return None
    from ..hw.buzzer import Buzzer

    return Buzzer(system)
