"""Logs an unexpected exception, and shows it until a press. Waiting for one rules out a crash loop."""

import os
import sys

from ..engine.native import const
from ..hw.intents import CONFIRM
from .canvas import Canvas
from .pack import Pack
from .screen import IDLE, Screen
from .style import BACKDROP, CENTRE, GREY, LARGE, PAPER, SEATS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..hw.buttons import Buttons
    from ..hw.display import Display
    from ..hw.system import System

_CAUSE_LETTERS = const(64)
_WORD_LETTERS = const(28)  # a line


class CrashReport:
    def __init__(self, system: "System", display: "Display", buttons: "Buttons", error: Exception) -> None:
        trace = system.describe(error)
        build = getattr(sys.modules["shortfuse"], "BUILD", "")  # by which `doctor` finds the real names
        log = "Build " + build + "\n" + trace if build else trace
        print(log)
        _log(system.data_folder, log)
        self._buttons = buttons
        self._pack = Pack(system.assets_folder)
        self._canvas = Canvas(display, self._pack, buttons)
        self._canvas.load_theme(system.language or "", "")
        self._screen = Crash(trace)
        self._canvas.flush(self._screen)
        display.set_backlight(100)
        buttons.clear()

    def step(self) -> int:
        """Return how long to rest, or 0 once the report has been dismissed."""
        if self._buttons.poll() == CONFIRM:
            self._pack.close()
            return 0
        self._canvas.flush(self._screen)  # for a mirror
        return IDLE


def _log(folder: str, trace: str) -> None:
    """Keep the latest crash, for `shortfuse doctor`."""
    try:
        os.mkdir(folder)
    except OSError:
        pass  # it is there already, or else the next step fails too
    try:
        with open(folder + "/crash.txt", "wb") as file:
            file.write(trace.encode())
    except OSError:
        print("The crash could not be logged.")


class Crash(Screen):
    def __init__(self, trace: str) -> None:
        cause = trace.strip().split("\n")[-1][:_CAUSE_LETTERS]
        cause = " ".join(word[:_WORD_LETTERS] for word in cause.split())
        self._cause = bytes(ord(letter) if " " <= letter <= "~" else ord("?") for letter in cause)

    def draw(self, canvas: Canvas) -> None:
        width = canvas.width
        canvas.clear(BACKDROP)
        canvas.fill(0, 0, width, 26, SEATS)
        canvas.say("crash.title").write(4, 3, width - 8, PAPER, LARGE | CENTRE)
        canvas.say("crash.text").wrap(6, 28, width - 12, canvas.height - 74, PAPER, LARGE | CENTRE)
        canvas.say(self._cause).wrap(2, canvas.height - 44, width - 4, 42, GREY, CENTRE)
