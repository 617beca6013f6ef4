"""An owner who answers `shortfuse calibrate` from nothing but what a simulated panel shows."""

import re

from PIL import ImageOps

_NAMES = {(255, 0, 0): "red", (0, 0, 255): "blue", (0, 255, 255): "cyan", (255, 255, 0): "yellow"}
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


class Owner:
    """`board` is the hardware as it truly is. `hold` presses one of its keys for a moment."""

    def __init__(self, board, panel, hold):
        self.board, self.panel, self.hold = board, panel, hold
        self.questions = []
        self.typed = []  # answers to give before looking at anything
        self.printed = ""

    def take_over(self, monkeypatch):
        monkeypatch.setattr("builtins.input", self.answer)
        monkeypatch.setattr("builtins.print", self.read)
        return self

    def read(self, text="", **_):
        self.printed += f"{text}\n"
        if wanted := re.match(r"Hold (the stick|[A-Z]+\b)", text):
            self.hold("press" if wanted[1] == "the stick" else wanted[1].lower())

    def answer(self, question):
        self.questions.append(question)
        assert len(self.questions) < 80, self.questions
        if self.typed:
            return self.typed.pop(0)
        looks = {
            "an ST7735": lambda: self.board.controller == "st7735",
            "analogue": lambda: bool(self.board.stick),
            "black and white stripes": self._sees_stripes,
            "still lit": self._sees_stripes,
            "Which colour": lambda: _NAMES[self._image().getpixel((9, 9))],
            "arrow": self._arrow,
            "line missing": self._missing_lines,
            "Which controller": lambda: self.board.controller,
            "speckles": lambda: len(self._image().getcolors(2**16)) == 4,
            "white frame": self._sees_frame,
            "four directions": lambda: "up" in self.board.keys,
            "pressed in": lambda: "press" in self.board.keys,
            "four buttons": lambda: "x" in self.board.keys,
            "again?": lambda: False,
        }
        (answer,) = (look() for words, look in looks.items() if words in question)
        return {True: "y", False: "No"}.get(answer, answer)

    def _image(self):
        image = self.panel.image()
        return image if self.panel.visible else image.point(lambda _: 0)

    def _middle(self):
        """The owner has been told that an ST7735's edges may be speckled."""
        return ImageOps.crop(self._image(), 4 * (self.board.controller == "st7735"))

    def _sees_stripes(self):
        return {colour for _, colour in self._middle().getcolors(2**16)} == {_WHITE, _BLACK}

    def _arrow(self):
        """The head is the heavier half."""
        image = self._middle().convert("L")
        arrow = image.crop(image.getbbox())
        width, height = arrow.size
        halves = {"left": (0, 0, width // 2, height), "right": (width // 2, 0, width, height)}
        if height > width:
            halves = {"up": (0, 0, width, height // 2), "down": (0, height // 2, width, height)}
        return max(halves, key=lambda side: sum(arrow.crop(halves[side]).tobytes()))

    def _missing_lines(self):
        image = self._image()
        inner = self._middle()
        x, y, *_ = inner.convert("L").point(lambda grey: 255 * (0 < grey < 255)).getbbox()
        x, y = (at + (image.width - inner.width) // 2 for at in (x, y))
        width, height = image.size
        rays = {"left": (0, y, x, y + 1), "right": (x, y, width, y + 1)}
        rays |= {"top": (x, 0, x + 1, y), "bottom": (x, y, x + 1, height)}
        missing = [side for side, ray in rays.items() if image.crop(ray).getextrema()[0][1] == 0]
        return " and ".join(missing) or "none"

    def _sees_frame(self):
        image = self._image()
        width, height = image.size
        places = [(0, 70), (width - 2, 70), (70, 0), (70, height - 1), (20, 20), (width // 2, 20)]
        seen = [image.getpixel(place) for place in places]
        seen[1] = max(seen[1], image.getpixel((width - 1, 70)))
        return seen == [_WHITE] * 4 + [(255, 0, 0), (0, 255, 0)]
