"""Draws the handheld round the screen: its body, its buttons, and the keys that work them."""

from collections.abc import Collection, Sequence

import pygame

Colour = tuple[int, int, int]

DESK = (24, 25, 31)
_BODY = (176, 48, 42)
_BODY_LIGHT = (205, 78, 66)
_BODY_DARK = (122, 30, 29)
_WELL = (148, 38, 35)
_BEZEL = (16, 16, 20)
_KEY = (44, 44, 52)
_KEY_EDGE = (20, 20, 25)
_LIT = (255, 196, 64)
_CREAM = (255, 238, 208)
_FADED = (150, 152, 164)
_SMOOTHING = 2  # drawn this many times larger, then scaled down
_MARGIN, _WING, _BEZEL_WIDTH, _TOP, _BOTTOM = 14, 196, 14, 50, 40
_LEAST_HEIGHT = 240
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_CAPTIONS = {"a": "A or Enter", "b": "B or Esc", "x": "X key", "y": "Y key"}
_STEPPING_CAPTIONS = _CAPTIONS | {"x": "X, Left or Up", "y": "Y, Right or Down"}


def icon() -> pygame.Surface:
    """Return the handheld in miniature, for the task bar."""
    surface = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(surface, _BODY, (0, 10, 64, 44), border_radius=12)
    pygame.draw.rect(surface, _BEZEL, (16, 16, 32, 32), border_radius=3)
    for centre, radius, colour in (((8, 32), 5, _KEY), ((56, 32), 5, _KEY), ((32, 32), 8, _LIT)):
        pygame.draw.aacircle(surface, colour, centre, radius)
    return surface


def case_size(screen_size: tuple[int, int]) -> tuple[int, int]:
    return (
        screen_size[0] + 2 * (_MARGIN + _WING + _BEZEL_WIDTH),
        max(screen_size[1], _LEAST_HEIGHT) + 2 * (_MARGIN + _BEZEL_WIDTH) + _TOP + _BOTTOM,
    )


class Case:
    def __init__(self, name: str, screen_size: tuple[int, int], keys: Sequence[str], has_led: bool) -> None:
        self._name = name
        width, height = screen_size
        middle = max(height, _LEAST_HEIGHT)
        self.size = case_size(screen_size)
        self.screen = pygame.Rect(0, 0, width, height)
        self.screen.center = (self.size[0] // 2, _MARGIN + _TOP + _BEZEL_WIDTH + middle // 2)
        self._left = (_MARGIN + _WING // 2, self.screen.centery)
        self._right = (self.size[0] - self._left[0], self.screen.centery)
        self._led = (self._right[0], _MARGIN + _TOP // 2 + 6) if has_led else None
        self._has_pad = "up" in keys
        self.buttons = self._lay_out(keys)
        self._fonts = {size: pygame.font.Font(None, size * _SMOOTHING) for size in (19, 32)}
        self._drawn: dict[frozenset[str], pygame.Surface] = {}

    def button_at(self, position: tuple[int, int]) -> str | None:
        return next((name for name, area in self.buttons.items() if area.collidepoint(position)), None)

    def draw(self, window: pygame.Surface, down: Collection[str], led: Sequence[float]) -> None:
        pressed = frozenset(down)
        if pressed not in self._drawn:
            self._drawn = {keys: drawn for keys, drawn in self._drawn.items() if len(keys) < 2}
            self._drawn[pressed] = self._render(pressed)
        window.blit(self._drawn[pressed], (0, 0))
        if self._led and any(led):
            colour = [round(255 * (share / max(led)) ** 0.5) for share in led]
            pygame.draw.aacircle(window, colour, self._led, 8)
            pygame.draw.aacircle(window, _CREAM, (self._led[0] - 2, self._led[1] - 3), 2)

    def _lay_out(self, keys: Sequence[str]) -> dict[str, pygame.Rect]:
        places = {name: (self._left, 42 * x, 42 * y) for name, (x, y) in _ARROWS.items()}
        places["press"] = (self._left, 0, 0)
        if not self._has_pad:
            places["press"] = (self._left, 0, 130)
            places |= {"a": (self._left, 0, -58), "b": (self._left, 0, 42)}
            places |= {"x": (self._right, 0, -58), "y": (self._right, 0, 42)}
        elif "x" in keys or "y" in keys:
            places |= {"a": (self._right, 42, 34), "b": (self._right, -42, 58)}
            places |= {"x": (self._right, 42, -70), "y": (self._right, -42, -46)}
        else:
            places |= {"a": (self._right, 42, -22), "b": (self._right, -42, 14)}
        buttons = {}
        for name in keys:
            (x, y), across, down = places[name]
            side = 54 if len(name) == 1 else 42
            buttons[name] = pygame.Rect(x + across - side // 2, y + down - side // 2, side, side)
        return buttons

    def _render(self, down: frozenset[str]) -> pygame.Surface:
        self._sheet = pygame.Surface((self.size[0] * _SMOOTHING, self.size[1] * _SMOOTHING))
        self._sheet.fill(DESK)
        body = pygame.Rect((0, 0), self.size).inflate(-2 * _MARGIN, -2 * _MARGIN)
        self._box(_BODY_DARK, body.move(0, 5), 56)
        self._box(_BODY_LIGHT, body, 56)
        self._box(_BODY, body.inflate(-2, -3).move(0, 2), 55)
        bezel = self.screen.inflate(2 * _BEZEL_WIDTH, 2 * _BEZEL_WIDTH)
        self._box(_BODY_LIGHT, bezel.move(0, 2), 14)
        self._box(_BEZEL, bezel, 14)
        self._text("S H O R T   F U S E", 32, _CREAM, (body.centerx, _MARGIN + _TOP // 2 + 3))
        self._text(self._name, 19, _CREAM, (body.centerx, body.bottom - _BOTTOM // 2))
        self._text("F11: full screen", 19, _CREAM, (self._left[0], _MARGIN + _TOP // 2 + 3))
        if self._led:
            self._disc(_BODY_DARK, self._led, 11)
            self._disc(_KEY, self._led, 8)
        if self._has_pad:
            self._draw_pad(down)
        for name, area in self.buttons.items():
            if len(name) == 1:
                self._draw_button(name, area, name in down)
        return pygame.transform.smoothscale(self._sheet, self.size)

    def _draw_pad(self, down: frozenset[str]) -> None:
        x, y = self._left
        self._disc(_WELL, self._left, 78)
        arms = (
            self.buttons["up"].union(self.buttons["down"]),
            self.buttons["left"].union(self.buttons["right"]),
        )
        for colour, drop in ((_KEY_EDGE, 4), (_KEY, 0)):
            for arm in arms:
                self._box(colour, arm.move(0, drop), 9)
        for name, (across, along) in _ARROWS.items():
            if name in down:
                self._box(_LIT, self.buttons[name], 9)
            tip = pygame.Vector2(across, along)
            corners = [self.buttons[name].center + tip.rotate(turn) * 10 for turn in (0, 120, 240)]
            ink = _KEY if name in down else _FADED
            pygame.draw.polygon(self._sheet, ink, [corner * _SMOOTHING for corner in corners])
        self._text("Arrow keys", 19, _CREAM, (x, y + 94))
        if "press" in self.buttons:
            self._disc(_LIT if "press" in down else _KEY_EDGE, self._left, 13)
            self._text("Space to press", 19, _CREAM, (x, y + 112))

    def _draw_button(self, name: str, area: pygame.Rect, is_down: bool) -> None:
        x, y = area.center
        self._disc(_WELL, (x, y + 2), 33)
        self._disc(_KEY_EDGE, (x, y + 4), 27)
        top = y + 3 * is_down
        self._disc(_LIT if is_down else _KEY, (x, top), 27)
        self._text(name.upper(), 32, _KEY if is_down else _CREAM, (x, top + 1))
        self._text((_CAPTIONS if self._has_pad else _STEPPING_CAPTIONS)[name], 19, _CREAM, (x, y + 48))

    def _box(self, colour: Colour, area: pygame.Rect, radius: int) -> None:
        large = [side * _SMOOTHING for side in area]
        pygame.draw.rect(self._sheet, colour, large, border_radius=radius * _SMOOTHING)

    def _disc(self, colour: Colour, centre: tuple[int, int], radius: int) -> None:
        pygame.draw.circle(self._sheet, colour, pygame.Vector2(centre) * _SMOOTHING, radius * _SMOOTHING)

    def _text(self, text: str, size: int, colour: Colour, centre: tuple[int, int]) -> None:
        written = self._fonts[size].render(text, True, colour)
        self._sheet.blit(written, written.get_rect(center=pygame.Vector2(centre) * _SMOOTHING))
