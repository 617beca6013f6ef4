"""On CPython, the display's innermost loop would take a third of all the time. This does the same in bulk."""

from array import array

from ..hw import display


def expand(_: int, __: int, count: int, strip: bytearray, pixels: bytearray, table: "array[int]") -> None:
    at, row_end = table[display.AT], table[display.ROW_END]
    span, stride = table[display.SPAN], table[display.STRIDE]
    pairs = bytearray()
    while left := count - len(pairs):
        end = min(at + left, row_end)
        pairs += pixels[at:end]
        at = end
        if at == row_end:
            row_end += stride
            at = row_end - span
    table[display.AT], table[display.ROW_END] = at, row_end
    wire = table.tobytes()
    for byte in range(4):
        strip[byte : 4 * count : 4] = pairs.translate(wire[byte:1024:4])
