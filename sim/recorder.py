"""Pictures and films of what a panel shows."""

from PIL import GifImagePlugin, Image, ImageChops

from .panel import Panel

# In hundredths of a second, as GIF counts. Viewers slow down any frame that is shorter than two.
_SHORTEST_FRAME = 2
_LONGEST_FRAME = 65535
_LAST_FRAME = 100
_KEEP_PREVIOUS = 1


def photograph(panel: Panel) -> Image.Image:
    """Return the picture at full brightness, or black if the panel is dark."""
    return panel.image() if panel.visible else Image.new("RGB", (panel.width, panel.height))


class Film:
    """A looping GIF in true time. Each frame holds only what changed, and is compressed at once."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._content = bytearray()
        self._seen: tuple[int, bool] | None = None
        self._written: Image.Image | None = None
        self._showing: Image.Image | None = None
        self._since = 0

    def capture(self, now_ms: int) -> None:
        seen = (self._panel.bytes_received, self._panel.visible)
        if seen == self._seen:
            return
        self._seen = seen
        image = photograph(self._panel)
        if self._showing is None:
            self._since = now_ms // 10
        elif now_ms // 10 - self._since >= _SHORTEST_FRAME and image != self._showing:
            self._write(self._showing, now_ms // 10 - self._since)
            self._since = now_ms // 10
        self._showing = image

    def finish(self, now_ms: int) -> bytes:
        self.capture(now_ms)
        assert self._showing
        self._write(self._showing, max(now_ms // 10 - self._since, _LAST_FRAME))
        return bytes(self._content + b";")

    def _write(self, image: Image.Image, length: int) -> None:
        while length:
            part = min(length, _LONGEST_FRAME)
            length -= part
            if self._written is None:
                header, _ = GifImagePlugin.getheader(Image.new("P", image.size), bytes(6), {"loop": 0})
                self._content += b"".join(header)
                box = (0, 0, image.width, image.height)
            else:
                box = ImageChops.difference(image, self._written).getbbox() or (0, 0, 1, 1)
            patch = image.crop(box)
            patch = patch.quantize(len(patch.getcolors(256) or range(256)), dither=Image.Dither.NONE)
            self._content += b"".join(
                GifImagePlugin.getdata(
                    patch, box[:2], duration=10 * part, disposal=_KEEP_PREVIOUS, include_color_table=True
                )
            )
            self._written = image
