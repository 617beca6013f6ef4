"""Checks each picture that reaches the panel, in mid-animation too, against a full redraw."""

from contextlib import contextmanager

from PIL import Image, ImageChops

from shortfuse.sim.framebuf import GS4_HMSB, FrameBuffer


def full_redraw(console):
    """Return what the panel should show: the top screen drawn in one piece."""
    canvas = console.canvas
    size = (canvas.width, canvas.height)
    pixels = bytearray(canvas.width * canvas.height // 2)
    own = (canvas.pixels, canvas.fill_rect)
    canvas.pixels, canvas.fill_rect = pixels, FrameBuffer(pixels, *size, GS4_HMSB).fill_rect
    canvas.clip[0], canvas.clip[1], canvas.clip[2], canvas.clip[3] = 0, 0, *size
    try:
        console.shown().draw(canvas)
    finally:
        canvas.pixels, canvas.fill_rect = own
    picture = Image.frombytes("P", size, bytes(pixels), "raw", "P;4")
    picture.putpalette(canvas.palette)
    return picture.convert("RGB")


@contextmanager
def every_frame_checked(handheld):
    """Within this, fail as soon as the panel differs from a full redraw. Lists each frame's jolt."""
    console, canvas = handheld.console, handheld.console.canvas
    jolts = []

    def flush(screen):
        sent = type(canvas).flush(canvas, screen)
        if sent or screen.script:
            console.display.shift(0)
            shown = handheld.image().convert("RGB").rotate(180 * console.setting("flipped"))
            console.display.shift(canvas.jolted_by)
            # The panel keeps five bits of a colour.
            wrong = ImageChops.difference(full_redraw(console), shown).point(lambda gap: gap > 7).getbbox()
            assert not wrong, f"frame {len(jolts)} on {handheld.rig.board.name} is wrong in {wrong}"
        if sent or canvas.jolted_by != (jolts or [0])[-1]:
            jolts.append(canvas.jolted_by)
        return sent

    canvas.flush = flush
    try:
        yield jolts
    finally:
        del canvas.flush
