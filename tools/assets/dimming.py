"""Works out which colour stands in for each when a part of the picture is dimmed."""

import colorsys

from ...firmware.style import BACKDROP, GREY, INK, PANEL, RAISED

_ART = (13, 14, 15)
_LEAST_SATURATION = 0.3  # below this a colour is as good as grey
_ALIKE_DEGREES = 75


def darker_slots(palette: bytes) -> bytes:
    """Return for each slot the lightest plain colour that is darker, so that light on dark stays so.

    Where that has another hue, as a green backdrop has for red, a dark colour of its own hue is better.
    """
    colours = [palette[at : at + 3] for at in range(0, len(palette), 3)]
    light = [3 * red**2 + 10 * green**2 + blue**2 for red, green, blue in colours]

    def darker(slot: int) -> int:
        plain = [each for each in (BACKDROP, PANEL, RAISED, GREY) if light[each] < light[slot]]
        best = max([INK, *plain], key=light.__getitem__)
        if not _clash(colours[slot], colours[best]):
            return best
        others = [each for each in (*plain, *_ART) if light[each] < light[slot]]
        alike = [each for each in others if not _clash(colours[slot], colours[each])]
        # INK is read on a light colour, which therefore cannot fade to it.
        last_resort = best if 2 * light[slot] > light[GREY] else INK
        return max(alike, key=light.__getitem__, default=last_resort)

    return bytes(map(darker, range(len(colours))))


def _clash(one: bytes, other: bytes) -> bool:
    hue, saturation, _ = colorsys.rgb_to_hsv(*one)
    other_hue, other_saturation, _ = colorsys.rgb_to_hsv(*other)
    apart = 360 * abs(hue - other_hue)
    return min(saturation, other_saturation) > _LEAST_SATURATION and min(apart, 360 - apart) > _ALIKE_DEGREES
