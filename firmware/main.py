"""Where the firmware starts, and where an unexpected exception ends up."""

from ..engine import modules
from ..engine.native import const
from ..hw.buttons import Buttons
from ..hw.display import Display
from ..hw.stack import unlock_heap
from ..hw.system import STARTING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..hw.system import System
    from .console import Console
    from .crash import CrashReport


def main(system: "System", firmware: "Firmware | None" = None) -> None:
    """Run for good. Ctrl-C is no `Exception`, so it always gets through to the REPL."""
    firmware = firmware or Firmware(system)
    try:
        while True:
            firmware.step(rest=True)
            try:
                while firmware.console:  # directly, to spare the stack a call
                    firmware.console.step()
            except Exception as error:  # noqa: BLE001
                firmware.report(error)
    finally:
        firmware.shut_down()


class Firmware:
    """The console, or else the report of its crash. A host that must not block calls `step` itself."""

    def __init__(self, system: "System") -> None:
        self._system = system
        system.limit_garbage(STARTING)
        self._display = Display(system)  # first, while there is room for the frame in one piece
        self._buttons = Buttons(system)
        self._report: "CrashReport | None" = None
        self._has_crashed = False
        self.console: "Console | None" = None

    def step(self, rest: bool = False) -> int:
        """Go once round the loop, and return how many milliseconds may pass before the next turn."""
        if self._report:
            wait = self._report.step()
            if not wait:
                self._report = None
            elif rest:
                self._system.idle(wait)
            return wait
        try:
            if not self.console:
                from .console import Console

                self.console = Console(self._system, self._display, self._buttons, not self._has_crashed)
                self.console.step(False)  # the first picture does not wait for what follows
                self._system.collect()
                with modules.borrowed():
                    modules.load("firmware.all_names")
                return 0
            return self.console.step(rest)
        except Exception as error:  # noqa: BLE001
            self.report(error)
            return 0

    def report(self, error: Exception) -> None:
        if self.console and self.console.survives(error):
            return
        self._has_crashed = True
        self.shut_down()
        from .crash import CrashReport

        self._report = CrashReport(self._system, self._display, self._buttons, error)

    def shut_down(self) -> None:
        unlock_heap()
        if self.console:
            self.console.shut_down()
        self.console = None
        self._system.collect()
