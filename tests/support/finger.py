"""The firmware worked by touch."""

from shortfuse.firmware.pointer.spot import nearest
from shortfuse.hw.intents import BACK, CONFIRM
from shortfuse.hw.touches import Touches
from support.handheld import Handheld

_LABELS = {"a": ("key", CONFIRM), "b": ("key", BACK)}
_SWIPES = {"left": (60, 0), "right": (-60, 0), "up": (0, 60), "down": (0, -60)}


class Finger(Handheld):
    checking = False

    def fit(self, system):
        self.touches = Touches(system)

    def spots(self):
        return {spot.name: spot for spot in self.console.pointer.spots()}

    def above_footer(self):
        top = self.console.canvas.height - self.console.canvas.footer
        return [name for name, spot in self.spots().items() if spot.area[1] < top]

    def place_of(self, name):
        """Return a point where nothing lies over a spot, as near to its middle as can be."""
        spots = self.spots()
        x, y, width, height = spots[name].area
        shares = (4, 3, 5, 2, 6, 1, 7, 0.2, 7.8)
        points = (
            (x + int(width * across / 8), y + int(height * down / 8)) for down in shares for across in shares
        )
        return next((point for point in points if nearest(spots.values(), *point, 0).name == name), None)

    def touch(self, touch):
        self.touches.add(touch)
        self.wait(100)

    def tap(self, *names):
        for name in names:
            self.touch(self.place_of(name) * 2)

    def swipe(self, towards):
        """Move the cursor that way."""
        across, down = _SWIPES[towards]
        self.touch((70, 60, 70 + across, 60 + down))


class LabelTapper(Finger):
    """Taps a menu's items, and the footer in place of A and B wherever it names them."""

    def press(self, keys):
        for key in keys.split():
            if _LABELS.get(key) in self.spots():
                self.tap(_LABELS[key])
            else:
                super().press(key)

    def point_at(self, key, nth=0):
        index = [at for at, item in enumerate(self.screen.items) if item.key == key][nth]
        for _ in self.screen.items:
            if index not in self.spots():
                self.swipe("down" if index > self.screen.cursor else "up")
        if self.screen.cursor != index:
            self.tap(index)
        assert self.screen.cursor == index
        return self.screen.items[index]
