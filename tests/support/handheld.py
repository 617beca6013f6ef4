"""The firmware on a simulated board, checked after every press."""

from pathlib import Path

from PIL import Image, ImageChops

from shortfuse.tools.checking.text_audit import audit_of
from shortfuse.tools.gallery.pilot import PANELS, Pilot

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
        return audit_of(self)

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
