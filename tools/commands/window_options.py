"""What the commands that open a window have in common."""

import argparse
import os

from ..errors import UserError


def add_window_size(parser: argparse.ArgumentParser) -> None:
    about = "the window's pixels for each of the panel's, from 1 to 8 (default: 2)"
    parser.add_argument("--scale", type=int, choices=range(1, 9), default=2, metavar="N", help=about)
    parser.add_argument("--full-screen", action="store_true", help="fill the screen, as F11 does")


def require_display(remedy: str) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ...sim.window import NoDisplay, open_display

    try:
        open_display()
    except NoDisplay:
        raise UserError(f"there is no display to open a window on. {remedy}") from None
