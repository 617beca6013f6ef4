"""Turns bouncing contacts into intents. Interrupts latch each press, so a busy loop loses none."""

from collections import deque

from ..engine import modules
from ..engine.native import const, micropython
from .intents import BACK, DOWN, MENU

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from machine import Pin

    from .system import System

_BOUNCE_MS = const(10)
_LISTEN_MS = const(2)
_FIRST_REPEAT_MS = const(350)
_REPEAT_MS = const(90)
_HOLD_MS = const(500)
_MOST_WAITING = const(15)


class _Key:
    def __init__(self, buttons: "Buttons", index: int, pin: "Pin", down_level: int) -> None:
        self._buttons = buttons
        self._down_level = down_level
        self.index = index
        self.is_down = pin() == down_level  # as read after the latest edge
        self.edge_at = self._pressed_at = buttons.system.ticks_ms()
        self.calm_since = self.edge_at  # the latest edge after which the key is known to have kept still
        self.was_let_go = True  # as against reading open in the bounce of a press
        pin.irq(self._on_edge, pin.IRQ_FALLING | pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: "Pin") -> None:
        """Decide whether an edge starts a press. It may come a whole erase late, merged with others.

        As a hard interrupt it may not allocate. It calls no other Python, which would take more stack.
        """
        buttons = self._buttons
        system = buttons.system
        now = system.ticks_ms()
        is_down = pin() == self._down_level
        is_press = False
        if not self.is_down:
            is_bounce = 0 <= system.ticks_diff(now, self.edge_at) < _BOUNCE_MS
            # No erase hides a bounce if interrupts outlasted it, or if the write that saw it is over.
            # That includes one that ended just before, as it can make a whole tap look like a bounce.
            listened_ms = system.ticks_diff(buttons.listened_at, self.edge_at)
            has_settled = listened_ms >= (_BOUNCE_MS if buttons.is_writing else -_BOUNCE_MS) and not is_bounce
            was_calm = has_settled or self.calm_since == self.edge_at
            if is_down:
                is_press = was_calm or (self.was_let_go and not is_bounce)
            elif was_calm and buttons.is_writing:
                is_press = True  # a whole tap, hidden by an erase
            elif was_calm or self.was_let_go:
                return  # a spike, the end of a release, or a press that will close again at once
        if is_press:
            self._pressed_at = now
            if len(buttons.presses) < _MOST_WAITING:
                buttons.presses.append(self.index)
        self.was_let_go = not 0 <= system.ticks_diff(now, self._pressed_at) < _BOUNCE_MS
        self.is_down = is_down
        self.edge_at = now
        self.calm_since = -1
        system.rest_limit = 0


class Buttons:
    def __init__(self, system: "System") -> None:
        from machine import Timer

        self.system = system
        self.names = tuple(system.board.keys)
        self.has_pad = "up" in self.names
        self.is_writing = False
        self.listened_at = 0  # the latest moment of a write when interrupts are known to have been on
        self._timer = Timer(-1)
        self.is_repeat = False  # whether the latest intent came from holding a key, not from pressing it
        self.presses: "deque[int]" = deque((), _MOST_WAITING)  # noqa: RUF037 (MicroPython needs both)
        self._held: "_Key | None" = None
        self._held_at = self._held_wait = 0
        self.flipped = False
        self.keys: "list[Any]" = []
        self.stick: "Any" = None
        with modules.borrowed("hw.setting_up"):
            from .setting_up import intents_of, wire_keys

            self._intents = bytearray(intents_of(self.names, False))
            wire_keys(self, _Key)
        system.buttons = self

    def set_flipped(self, flipped: bool) -> None:
        """Make directions follow a picture that is turned over."""
        if flipped != self.flipped:
            self.flipped = flipped
            with modules.borrowed("hw.setting_up"):
                from .setting_up import intents_of

                self._intents[:] = intents_of(self.names, flipped)

    def push(self, index: int) -> None:
        """Queue a press of a key. A full queue drops it."""
        if len(self.presses) < _MOST_WAITING:
            self.presses.append(index)

    def set_writing(self, is_writing: bool) -> None:
        """Say when flash is being written. An erase holds interrupts back for up to 400 ms, so a key that
        has moved but reads open was tapped meanwhile. At any other time that is only a spike."""
        self._timer.deinit()
        self.listened_at = self.system.ticks_ms()
        if is_writing:
            self._timer.init(period=_LISTEN_MS, callback=self._note_listening)
        self.is_writing = is_writing

    @micropython.viper
    def _note_listening(self, timer: object):
        """Runs between the erases of one write. As viper it takes less stack, and swallows no Ctrl-C."""
        self.listened_at = self.system.ticks_ms()

    def poll(self) -> int:
        """Return the next intent, or 0."""
        now = self.system.ticks_ms()
        self._note_calm_keys(now)
        if not self.presses:
            return 0 if self._held is None else self._repeat(self._held, now)
        index = self.presses.popleft()
        self.is_repeat = False
        intent = self._intents[index]
        self._held = self.keys[index] if intent <= DOWN or intent == BACK else None
        self._held_at = now
        self._held_wait = _HOLD_MS if intent == BACK else _FIRST_REPEAT_MS
        self.system.rest_limit = 0
        return intent

    def _repeat(self, held: _Key, now: int) -> int:
        system = self.system
        left = self._held_wait - system.ticks_diff(now, self._held_at)
        if left > 0:
            system.rest_limit = min(system.rest_limit, left)
            return 0
        self._held = None
        if not held.is_down or 0 <= system.ticks_diff(now, held.edge_at) < _BOUNCE_MS:
            return 0
        intent = self._intents[held.index]
        self.is_repeat = True
        system.rest_limit = 0
        if intent == BACK:
            return MENU
        self._held = held
        self._held_at = now
        self._held_wait = _REPEAT_MS
        return intent

    def _note_calm_keys(self, now: int) -> None:
        system = self.system
        for key in self.keys:
            if key.calm_since < 0:
                # An edge that slips in here changes edge_at, which voids the note.
                edge_at = key.edge_at
                if system.ticks_diff(now, edge_at) >= _BOUNCE_MS:
                    key.calm_since = edge_at
                elif not (key.is_down or key.was_let_go):
                    system.rest_limit = min(system.rest_limit, _BOUNCE_MS)  # only another look can tell

    def forget_held(self) -> None:
        """Let the keys that are down now give no more repeats, and no menu."""
        self._held = None

    def clear(self) -> None:
        while self.presses:
            self.presses.popleft()

    def is_down(self, index: int) -> bool:
        return bool(self.keys[index].is_down)

    def label(self, intent: int) -> str:
        """Return the letter printed on the key for an intent, or "" if it has none."""
        for index in range(len(self.names)):
            if self._intents[index] == intent and len(self.names[index]) == 1:
                return "ABXY"["abxy".index(self.names[index])]
        return ""
