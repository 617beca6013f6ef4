"""The firmware on a simulated board, checked after every press."""

from pathlib import Path

from PIL import Image, ImageChops

from shortfuse.sim.framebuf import GS4_HMSB, FrameBuffer
from shortfuse.tools.gallery.pilot import PANELS, Pilot
from support.text_audit import Audit

__all__ = ["PANELS", "Handheld"]

GOLDEN = Path(__file__).parent.parent / "firmware" / "golden"


class Handheld(Pilot):
    checking = True  # turn it off for speed, in long games
    update_golden = False

    def press(self, keys):
        for key in keys.split():
            super().press(key)
            if self.checking:
                self.check()

    def audit(self):
        """Draw the top screen anew, on a frame of its own."""
        canvas, display = self.console.canvas, self.console.display
        for screen in self.console.screens:
            screen.catch_up()
        size = (canvas.width, canvas.height)
        pixels = bytearray(canvas.width * canvas.height // 2)
        own = (canvas.pixels, canvas._fill_rect)
        canvas.pixels, canvas._fill_rect = pixels, FrameBuffer(pixels, *size, GS4_HMSB).fill_rect
        try:
            audit = Audit(canvas, self.screen, self.console.pack.language)
        finally:
            canvas.pixels, canvas._fill_rect = own
        drawn = Image.frombytes("P", size, bytes(pixels), "raw", "P;4")
        drawn.putpalette(display.palette)
        shown = self.image().rotate(180 * self.console.setting("flipped"))
        if self.console.shown() is not self.screen:  # the guard's sign lies over the footer
            above = (0, 0, canvas.width, canvas.height - canvas.footer)
            drawn, shown = drawn.crop(above), shown.crop(above)
        # The panel keeps five bits of a colour.
        audit.is_stale = any(
            most > 7 for _, most in ImageChops.difference(drawn.convert("RGB"), shown).getextrema()
        )
        return audit

    def check(self):
        """Fail on clipped or overlapping text, a change that was not marked, or a fault at the panel."""
        audit = self.audit()
        where = f"{self.screen_name} on {self.rig.board.name}"
        assert not audit.faults, f"{where}: {audit.faults}"
        assert not self.rig.panel.faults
        # A shake moves the picture behind the screen's back.
        if not self.screen.script and not self.console.is_changing_screens:
            assert not audit.is_stale, f"{where}: a part changed and was not marked"

    def words(self):
        """Return all the phrases on the screen, one a line."""
        return "\n".join(self.audit().phrases)

    def assert_golden(self, name):
        """Compare the panel with tests/firmware/golden/NAME.png, which --update-golden rewrites."""
        path = GOLDEN / f"{name}.png"
        image = self.image().convert("RGB")
        if self.update_golden:
            path.parent.mkdir(exist_ok=True)
            image.quantize(32, dither=Image.Dither.NONE).save(path, optimize=True)
        with Image.open(path) as golden:
            assert golden.size == image.size
            difference = ImageChops.difference(golden.convert("RGB"), image).getbbox()
        assert not difference, f"{name} differs in {difference}; if that is meant, run pytest --update-golden"
