"""Reads a PNG for a sprite, and fits it to the palette."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from PIL import Image, UnidentifiedImageError

_LARGEST = 4096
_MOST_COLOURS = 14  # a sprite does without two, which stand for clear and for the tint
_OPAQUE = 128


def read_picture(path: Path) -> Image.Image:
    """Raise OSError, with the cause, for anything but a PNG of a fair size."""
    try:
        with Image.open(path, formats=["PNG"]) as image:
            if max(image.size) > _LARGEST:
                raise Image.DecompressionBombError
            return image.convert("RGBA")
    except Image.DecompressionBombError:
        raise OSError(f"it is over {_LARGEST} pixels wide or high") from None
    except (UnidentifiedImageError, SyntaxError):
        raise OSError("it is not a PNG") from None


def fit_to_palette(picture: Image.Image, palette: bytes, clear: int) -> Image.Image:
    """Return the nearest slot for each pixel, and `clear` for one that is mostly transparent."""
    rgba = picture.tobytes()
    pixels = [rgba[at : at + 3] if rgba[at + 3] >= _OPAQUE else None for at in range(0, len(rgba), 4)]

    def nearest(slots: Iterable[int]) -> list[int]:
        find = cache(lambda rgb: min(slots, key=lambda slot: _distance(rgb, palette[3 * slot :])))
        return [find(rgb) if rgb else clear for rgb in pixels]

    uses = Counter(slot for slot in nearest(range(16)) if slot != clear)
    commonest = [slot for slot, _ in uses.most_common(_MOST_COLOURS)]
    return Image.frombytes("L", picture.size, bytes(nearest(commonest)))


def _distance(one: bytes, other: bytes) -> int:
    """Weigh red, green and blue about as the eye does."""
    return sum(weight * (a - b) ** 2 for weight, a, b in zip((3, 4, 2), one, other, strict=False))
