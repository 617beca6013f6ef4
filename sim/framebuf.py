"""Stands in for MicroPython's `framebuf` on CPython: the one format and the calls that the firmware uses."""

GS4_HMSB = 2

# For each colour, tables that put it in a byte's left pixel and in its right, and a byte with it in both.
_WITH_LEFT = [bytes(byte & 0x0F | colour << 4 for byte in range(256)) for colour in range(16)]
_WITH_RIGHT = [bytes(byte & 0xF0 | colour for byte in range(256)) for colour in range(16)]
_PAIR = [bytearray((colour * 17,)) for colour in range(16)]


class FrameBuffer:
    def __init__(self, buffer: bytearray, width: int, height: int, layout: int) -> None:
        if layout != GS4_HMSB or width % 2 or len(buffer) < width * height // 2:
            raise ValueError("only whole GS4_HMSB frames of an even width are modelled")
        self._buffer = buffer
        self._width = width
        self._height = height

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        right, bottom = x + width, y + height
        # `min` and `max` would take a third of the time of a small fill.
        left, right = x if x > 0 else 0, right if right < self._width else self._width
        top, bottom = y if y > 0 else 0, bottom if bottom < self._height else self._height
        if left >= right or top >= bottom:
            return
        buffer, stride = self._buffer, self._width // 2
        colour &= 15
        start, end = top * stride, bottom * stride
        if left % 2:
            column = slice(start + left // 2, end, stride)
            buffer[column] = buffer[column].translate(_WITH_RIGHT[colour])
        if right % 2:
            column = slice(start + right // 2, end, stride)
            buffer[column] = buffer[column].translate(_WITH_LEFT[colour])
        first = start + (left + 1) // 2
        pairs = start + right // 2 - first
        if pairs == stride:
            buffer[start:end] = _PAIR[colour] * (end - start)
        elif pairs < bottom - top:
            run = _PAIR[colour] * (bottom - top)
            for at in range(first, first + pairs):
                buffer[at:end:stride] = run
        else:
            run = _PAIR[colour] * pairs
            for at in range(first, end, stride):
                buffer[at : at + pairs] = run
