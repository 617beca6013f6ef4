"""Works out which colour stands in for each when a part of the picture is dimmed."""

from ...firmware.style import BACKDROP, GREY, PANEL, RAISED


def darker_slots(palette: bytes) -> bytes:
    """Return for each slot the lightest of the plain colours that is darker. Light on dark stays so."""
    light = [
        3 * palette[at] ** 2 + 10 * palette[at + 1] ** 2 + palette[at + 2] ** 2 for at in range(0, 48, 3)
    ]
    darker = bytearray(len(light))
    for slot in range(len(light)):
        for plain in (BACKDROP, PANEL, RAISED, GREY):
            if light[darker[slot]] < light[plain] < light[slot]:
                darker[slot] = plain
    return bytes(darker)
