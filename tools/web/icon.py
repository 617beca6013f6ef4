"""The icon for a home screen: a bundle of dynamite, within the middle that every launcher's mask leaves."""

import cmath
import io
from functools import cache

from PIL import Image, ImageDraw

NIGHT, CASE = "#12162a", "#c4372d"
_INK, _RED, _SHADOW, _PAPER, _SPARK, _ROPE = "#0a0a10", "#e03428", "#901c18", "#fff6e0", "#ffae22", "#c89858"
_SIDE = 1024


def icon_png(side: int) -> bytes:
    content = io.BytesIO()
    _drawing().resize((side, side), Image.Resampling.LANCZOS).quantize(64).save(content, "PNG")
    return content.getvalue()


@cache
def _drawing() -> Image.Image:
    image = Image.new("RGB", (_SIDE, _SIDE), NIGHT)
    pen = ImageDraw.Draw(image)
    pen.arc((488, 262, 768, 542), 170, 280, _ROPE, 28)
    for left, top in ((296, 396), (568, 396), (432, 376)):
        pen.rounded_rectangle((left - 10, top - 10, left + 146, top + 450), 44, _INK)
        pen.rounded_rectangle((left, top, left + 136, top + 440), 36, _SHADOW)
        pen.rounded_rectangle((left, top, left + 106, top + 440), 36, _RED)
        pen.rounded_rectangle((left + 26, top + 44, left + 44, top + 150), 9, _PAPER)
    pen.rectangle((284, 640, 716, 704), _INK)
    pen.rounded_rectangle((452, 626, 548, 718), 12, _SPARK)
    for colour, reach in ((_SPARK, 120), (_PAPER, 58)):
        tips = (cmath.rect(reach * (1 - tip % 2 / 2), tip * cmath.tau / 16) for tip in range(16))
        pen.polygon([(660 + tip.real, 262 + tip.imag) for tip in tips], colour)
    return image.rotate(12, Image.Resampling.BICUBIC, fillcolor=NIGHT)
