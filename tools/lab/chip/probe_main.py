"""The main.py of a probed handheld: the unchanged firmware, on a System that reports to the emulator."""

import gc
import sys

from machine import mem32

# As main.py does.
sys.modules.pop("rp2", None)
globals().pop("rp2", None)
__import__("shortfuse")
sys.path[:] = [".frozen"]

from shortfuse.firmware.main import Firmware, main  # noqa: E402
from shortfuse.hw.system import PLAYING, System  # noqa: E402

# An address where the RP2040 has nothing. probe.py answers there.
_SEED, _REST, _DOZE, _WORK, _QUESTION = 0x4006_8000, 0x4006_8004, 0x4006_8008, 0x4006_800C, 0x4006_8010


class ProbedSystem(System):
    def __init__(self) -> None:
        super().__init__()
        self.firmware = Firmware(self)
        self._asked_ms = 0
        self._doze = self._doze_deeply

    def entropy(self) -> int:
        return int(mem32[_SEED])

    def idle(self, ms: int) -> None:
        console = self.firmware.console
        self._asked_ms = ms
        mem32[_REST] = 1 if console and not console.busy and self.rest_limit else 0
        super().idle(ms)
        mem32[_WORK] = 0

    def _doze_deeply(self) -> None:
        """Sleep through the rest. Waking each millisecond for nothing would cost the host dearly."""
        if mem32[_QUESTION]:
            self.limit_garbage(PLAYING)  # or a long answer could splinter a small heap
            known = {"console": self.firmware.console, "gc": gc, "loader": sys.modules["shortfuse"]}
            print(repr(eval(sys.stdin.readline(), known)))
            self.rest_limit = 0  # the question may have given the console work
        else:
            mem32[_DOZE] = min(self._asked_ms, self.rest_limit)


if __name__ == "__main__":
    probed = ProbedSystem()
    main(probed, probed.firmware)
