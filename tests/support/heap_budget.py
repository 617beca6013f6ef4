"""The chip's 128 KB of heap, scaled for the unix port."""

_FRAME = 240 * 120 // 2
# The frame takes the same there. All else takes more, by the ratio measured on the fullest tables.
BUDGET = _FRAME + int(1.3 * (128 * 1024 - _FRAME))
# Loading a module needs room beyond what stays live.
HEAP = BUDGET + 120 * 1024
