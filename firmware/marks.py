"""The parts of the picture that are out of date, as a short list of rectangles.

The list opens with where it ends and the panel's size. A rectangle is its left, top, right and bottom.
"""

from array import array

from ..engine.native import const, micropython, ptr16

END = const(0)
_WIDTH = const(1)
_HEIGHT = const(2)
FIRST = const(3)
_FULL = const(FIRST + 4 * 8)


def no_marks(width: int, height: int) -> "array[int]":
    return array("H", [FIRST, width, height] + [0] * (_FULL - FIRST))


@micropython.viper
def add_mark(marks: object, left: int, top: int, right: int, bottom: int):
    """Add as much of a rectangle as is on the panel, merged with those that it touches."""
    boxes = ptr16(marks)
    left = left if left > 0 else 0
    top = top if top > 0 else 0
    right = right if right < boxes[_WIDTH] else boxes[_WIDTH]
    bottom = bottom if bottom < boxes[_HEIGHT] else boxes[_HEIGHT]
    if left >= right or top >= bottom:
        return
    at = end = boxes[END]
    while at > FIRST:
        at -= 4
        its_left, its_top = boxes[at], boxes[at + 1]
        its_right, its_bottom = boxes[at + 2], boxes[at + 3]
        # Two of one width join as soon as they meet, as that sends nothing more.
        reach = int(left == its_left and right == its_right)
        is_across = left <= its_right and its_left <= right
        if (is_across and top < its_bottom + reach and its_top < bottom + reach) or end == _FULL:
            left = left if left < its_left else its_left
            top = top if top < its_top else its_top
            right = right if right > its_right else its_right
            bottom = bottom if bottom > its_bottom else its_bottom
            end -= 4
            for side in range(4):
                boxes[at + side] = boxes[end + side]
            at = end
    boxes[end] = left
    boxes[end + 1] = top
    boxes[end + 2] = right
    boxes[end + 3] = bottom
    boxes[END] = end + 4
