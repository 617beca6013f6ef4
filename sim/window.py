"""The window: shows a picture in a handheld's case, and turns keyboard, mouse and gamepad into its keys."""

import os
from collections.abc import Hashable, Sequence

import pygame
from PIL.Image import Image
from pygame._sdl2 import controller

from ..hw.touches import Touches
from .case import DESK, Case, case_size, icon
from .quiet import quietly
from .rig import STAND_INS

_KEYBOARD = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_SPACE: "press",
    pygame.K_a: "a",
    pygame.K_RETURN: "a",
    pygame.K_KP_ENTER: "a",
    pygame.K_b: "b",
    pygame.K_ESCAPE: "b",
    pygame.K_BACKSPACE: "b",
    pygame.K_x: "x",
    pygame.K_y: "y",
}
# By their places, for a layout that has no Latin letters.
_PLACES = {pygame.KSCAN_A: "a", pygame.KSCAN_B: "b", pygame.KSCAN_X: "x", pygame.KSCAN_Y: "y"}
_GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "press",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
}
_START = {pygame.CONTROLLER_BUTTON_START: "x"}  # beside a pad, X is the menu
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
# Two thresholds, so that a stick that trembles at one does not press again and again.
_STICK_PUSHED, _STICK_RELEASED = 20_000, 12_000
_BLIND_DRIVERS = ("dummy", "offscreen")


class NoDisplay(Exception):
    pass


def open_display() -> None:
    """Raise NoDisplay unless a window would be seen. With no display, SDL quietly draws to nowhere."""
    try:
        with quietly():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    driver = pygame.display.get_driver()
    if driver in _BLIND_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        raise NoDisplay


def _asks_for_full_screen(event: pygame.event.Event) -> bool:
    return bool(event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT))


def _key_of(event: pygame.event.Event) -> str | None:
    is_latin = event.key < 128
    return _KEYBOARD.get(event.key) or (None if is_latin else _PLACES.get(event.scancode))


def _is_text(event: pygame.event.Event) -> bool:
    return bool(event.unicode and event.unicode.isprintable())


class Window:
    def __init__(
        self, name: str, size: tuple[int, int], keys: Sequence[str], scale: int, has_led: bool = False
    ) -> None:
        """`name` is printed on the case, and `size` is the panel's."""
        open_display()
        pygame.font.init()
        controller.init()
        self.closed = False
        self.is_full_screen = False
        #: Where clicks on the picture and typed text go, if the firmware takes them.
        self.touches: Touches | None = None
        self._stroke_start: tuple[int, int] | None = None
        self._name = name
        self._panel_size = size
        self._has_led = has_led
        self._keys = keys
        self._held: dict[Hashable, str] = {}  # by what holds the key down
        self._gamepads: list[controller.Controller] = []
        self._picture = pygame.Surface(size)
        self._led: Sequence[float] = ()
        self._stale = True
        self._gamepad = _GAMEPAD | _START if "up" in keys else _GAMEPAD
        self.case = Case(name, self._scaled(scale), keys, has_led)
        self.frame = pygame.Window(f"Short Fuse on {name}", self.case.size, resizable=True)
        self.frame.minimum_size = size
        self.frame.set_icon(icon())
        self._lay_out()

    def close(self) -> None:
        self.frame.destroy()
        pygame.quit()

    def set_title(self, title: str) -> None:
        self.frame.title = title

    def set_full_screen(self, is_wanted: bool) -> None:
        self.is_full_screen = is_wanted
        if is_wanted:
            self.frame.set_fullscreen(desktop=True)
        else:
            self.frame.set_windowed()

    def show(self, image: Image, backlight: float, led: Sequence[float] = ()) -> None:
        """Take a new picture. `backlight` and `led` are shares of full power."""
        small = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
        level = round(255 * backlight**0.25)  # a monitor's gamma, and an eye that adapts
        small.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        self._picture = small
        self._led = led
        self._stale = True

    def update(self) -> list[tuple[str, bool]]:
        """Redraw if need be, and return the board's keys that have gone down or up."""
        moves = []
        for event in pygame.event.get():
            before = set(self._held.values())
            self._take(event)
            after = set(self._held.values())
            moves += [(key, False) for key in before - after] + [(key, True) for key in after - before]
        if self.frame.get_surface().get_size() != self._room:
            self._lay_out()
        if moves or self._stale:
            self._draw()
        return moves

    def _scaled(self, scale: int) -> tuple[int, int]:
        return self._panel_size[0] * scale, self._panel_size[1] * scale

    def _lay_out(self) -> None:
        """Centre the largest whole scale that fits. If the case does not fit, show just the picture."""
        self._room = self.frame.get_surface().get_size()
        room = pygame.Rect((0, 0), self._room)
        scales = range(max(min(room.w // self._panel_size[0], room.h // self._panel_size[1]), 1), 0, -1)
        in_case = next((each for each in scales if room.contains((0, 0), case_size(self._scaled(each)))), 0)
        self.screen = pygame.Rect((0, 0), self._scaled(in_case or scales[0]))  # where the picture is
        self.screen.center = room.center
        self._case_area = None
        if in_case:
            if self.case.screen.size != self.screen.size:
                self.case = Case(self._name, self.screen.size, self._keys, self._has_led)
            self._case_area = pygame.Rect((0, 0), self.case.size)
            self._case_area.center = room.center
            self.screen = self.case.screen.move(self._case_area.topleft)
        self._stale = True

    def _draw(self) -> None:
        self._stale = False
        surface = self.frame.get_surface()
        surface.fill(DESK)
        if self._case_area:
            self.case.draw(surface.subsurface(self._case_area), self._held.values(), self._led)
        surface.blit(pygame.transform.scale(self._picture, self.screen.size), self.screen)
        self.frame.flip()

    def _button_at(self, position: tuple[int, int]) -> str | None:
        area = self._case_area
        return self.case.button_at((position[0] - area.x, position[1] - area.y)) if area else None

    def _stroke(self, position: tuple[int, int], is_down: bool) -> None:
        scale = self.screen.width // self._panel_size[0]
        pixel = (position[0] - self.screen.x) // scale, (position[1] - self.screen.y) // scale
        if self._stroke_start and self.touches and not is_down:
            self.touches.add(self._stroke_start + pixel)
        self._stroke_start = pixel if is_down and self.screen.collidepoint(position) else None

    def _take(self, event: pygame.event.Event) -> None:
        kind = event.type
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.closed = True
        elif kind in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._stale = True
        elif kind == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif kind == pygame.KEYDOWN and _asks_for_full_screen(event):
            self.set_full_screen(not self.is_full_screen)
        elif kind == pygame.KEYDOWN and self.touches and self.touches.wants_text and _is_text(event):
            self.touches.add(event.unicode)
        elif kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._hold(("key", event.key), _key_of(event) if kind == pygame.KEYDOWN else None)
        elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_LEFT:
            self._hold("mouse", self._button_at(event.pos) if kind == pygame.MOUSEBUTTONDOWN else None)
            self._stroke(event.pos, kind == pygame.MOUSEBUTTONDOWN)
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            is_down = kind == pygame.CONTROLLERBUTTONDOWN
            self._hold(("pad", event.button), self._gamepad.get(event.button) if is_down else None)
        elif kind == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            if abs(event.value) > _STICK_PUSHED:
                self._hold(("stick", event.axis), _STICK[event.axis][event.value > 0])
            elif abs(event.value) < _STICK_RELEASED:
                self._hold(("stick", event.axis), None)
        elif kind in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._held.clear()
            found = filter(controller.is_controller, range(controller.get_count()))
            self._gamepads = [controller.Controller(index) for index in found]  # only open ones send events

    def _hold(self, source: Hashable, name: str | None) -> None:
        key = name if name in self._keys else STAND_INS.get(name or "")
        if key:
            self._held[source] = key
        else:
            self._held.pop(source, None)
