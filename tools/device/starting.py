"""Restarts a board, and tells whether the game starts and, if not, whose fault that is."""

from .firmware import Firmware
from .link import Link, printable

GREETING = "Short Fuse starts"  # the launcher's first words
LISTEN_SECONDS = 1.5  # long enough for the game to have loaded, or to have said why it cannot
MEMORY_NEEDED = 160 * 1024  # the game's peak, and some room for garbage
BOOT_PY_WATCHDOG = (
    "the board's boot.py starts a watchdog. The game does not feed it, so unless boot.py does, the board "
    "will restart again and again. Mend it, or remove it with `mpremote rm boot.py`."
)
_MEND = "Mend it, or remove it with `mpremote resume rm /boot.py`."


def boot_py_fault(link: Link) -> str:
    """Return how boot.py has been seen to keep MicroPython from running main.py, or ""."""
    if link.boot_py_blocks:
        return f"the board's boot.py never ends, so main.py cannot start. {_MEND}"
    if link.boot_py_error:
        error = printable(link.boot_py_error)
        return f"the board's boot.py fails, so MicroPython skips main.py. {_MEND}\n{error}"
    if link.folder != "/":
        return f"the board's boot.py moves to {printable(link.folder)}, where main.py is not. {_MEND}"
    return ""


def start(link: Link, firmware: Firmware) -> str:
    """Start this version's launcher. Return why the game does not run, or ""."""
    printed = printable(link.restart(GREETING, LISTEN_SECONDS)).partition("\n>>> ")[0]
    _, greeting, since = printed.partition(GREETING)
    if link.has_boot_py and not greeting:
        return f"the board's boot.py keeps main.py from starting. {_MEND}\n{printed}".strip()
    failure = since if greeting else printed
    if "Traceback" not in failure:
        return ""
    if link.has_boot_py and firmware.free_memory < MEMORY_NEEDED:
        left = f"{firmware.free_memory // 1024} KB of memory, and the game needs {MEMORY_NEEDED // 1024}"
        return f"the board's boot.py leaves {left}. {_MEND}"
    suspect = "\nThe cause may be something that the board's boot.py leaves changed." * link.has_boot_py
    return f"it failed as it started:\n{failure.strip()}{suspect}"
